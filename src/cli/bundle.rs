//! `sudoku bundle`

use super::args::Args;
use super::{output, Command, Failure, Status};
use crate::bundle;

const DEFAULT_JUDGE: &str = "boj-2580";

pub const COMMAND: Command = Command { name: "bundle", options: &["--judge"], help, run };

fn help() -> String {
	let judges = list(bundle::names());
	format!(
		"\
Prints the solver as one Rust file to submit to an online judge. The file is
under 50,000 bytes and builds with bare `rustc -O` on Rust 1.56 or later.

Usage: sudoku bundle [--judge NAME] > Main.rs

Options:
  --judge NAME    the problem (default: {DEFAULT_JUDGE}):{judges}
"
	)
}

/// Problem names for a help text, three to a line.
pub fn list(names: impl Iterator<Item = &'static str>) -> String {
	let names: Vec<&str> = names.collect();
	let lines: Vec<String> =
		names.chunks(3).map(|line| format!("\n{:20}{}", "", line.join(", "))).collect();
	lines.join(",")
}

fn run(args: &Args) -> Result<Status, Failure> {
	args.limit_operands(0)?;
	let name = args.choice("--judge", bundle::names().map(|name| (name, name)))?;
	output::print(bundle::source(name.unwrap_or(DEFAULT_JUDGE)).as_bytes())?;
	Ok(Status::Done)
}
