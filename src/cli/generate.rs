//! `sudoku generate`

use super::args::{self, Args};
use super::pipeline::{self, Source};
use super::{output, Command, Failure, Status};
use crate::generate::{board_with_clues, minimal_puzzles};
use crate::write::Layout;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

pub const COMMAND: Command = Command {
	name: "generate",
	options: &["--clues", "--format", "--seed", "--threads"],
	help,
	run,
};

fn help() -> String {
	"\
Prints COUNT random puzzles (default: 1). Each has one solution, and needs every
one of its clues for that.

Usage: sudoku generate [COUNT] [OPTIONS]

Options:
  --seed N        the same seed gives the same puzzles on every machine
                  (default: random, and printed on stderr)
  --clues N       keep exactly N cells of a solved grid instead, 0 to 81: always
                  solvable and often in several ways, like a judge's tests
  --format NAME   spaced (default), packed, line, array or boxed
  --threads N     threads for many puzzles (default: one a core)
"
	.to_owned()
}

/// The numbers of the puzzles still to make.
impl Source for Range<u64> {
	type Batch = Range<u64>;

	fn fill(&mut self, batch: &mut Range<u64>, most: usize) -> Result<(), Failure> {
		*batch = self.start..self.end.min(self.start.saturating_add(most as u64));
		self.start = batch.end;
		Ok(())
	}

	fn size(batch: &Range<u64>) -> usize {
		(batch.end - batch.start) as usize
	}
}

fn run(args: &Args) -> Result<Status, Failure> {
	args.limit_operands(1)?;
	let count = match args.operands.first() {
		Some(count) => args::whole_number("COUNT", &count.to_string_lossy(), 0..=u64::MAX)?,
		None => 1,
	};
	let layout = args.layout()?.unwrap_or(Layout::Spaced);
	let (clues, threads) = (args.number("--clues", 0..=81)?, args.threads()?);
	let seed = args.number("--seed", 0..=u64::MAX)?.unwrap_or_else(random_seed);
	pipeline::run(0..count, threads, |numbers: &Range<u64>, look_ahead, report| {
		let puzzles = match clues {
			Some(clues) => {
				numbers.clone().map(|n| board_with_clues(seed, n, clues as usize)).collect()
			}
			None => minimal_puzzles(seed, numbers.clone(), look_ahead),
		};
		for (number, puzzle) in numbers.clone().zip(&puzzles) {
			if number > 0 && layout != Layout::Line {
				report.text.push(b'\n');
			}
			layout.write(puzzle, &mut report.text);
		}
	})
}

fn random_seed() -> u64 {
	// std keys its hash maps from the system's randomness.
	let seed = RandomState::new().hash_one(());
	output::note(&format!("seed {seed}"));
	seed
}
