//! `sudoku count`

use super::args::Args;
use super::input::{Files, Puzzles};
use super::{pipeline, Command, Failure, Status};
use std::io::Write;

const DEFAULT_LIMIT: u64 = 1000;

pub const COMMAND: Command =
	Command { name: "count", options: &["--limit", "--threads"], help, run };

fn help() -> String {
	format!(
		"\
Prints the number of solutions of each puzzle. A count that reaches the limit
has a + after it. Zero is an ordinary answer.

Usage: sudoku count [FILE...] [OPTIONS]

Options:
  --limit N       stop counting at N (default: {DEFAULT_LIMIT}); 2 tests for uniqueness
  --threads N     threads for many puzzles (default: one a core)
"
	)
}

fn run(args: &Args) -> Result<Status, Failure> {
	let limit = args.number("--limit", 1..=u64::MAX)?.unwrap_or(DEFAULT_LIMIT);
	let at_limit = format!("{limit}+\n");
	let files = Files::new(&args.operands, None);
	pipeline::run(files, args.threads()?, |puzzles: &Puzzles, look_ahead, report| {
		for outcome in look_ahead.explore_all(&puzzles.batch.grids, limit) {
			if outcome.count == limit {
				report.text.extend_from_slice(at_limit.as_bytes());
			} else {
				// Writing to a vector cannot fail.
				let _ = writeln!(report.text, "{}", outcome.count);
			}
		}
	})
}
