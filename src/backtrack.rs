//! The walk: backtracking over the empty indexes, digits in rising order.

use crate::grid::Grid;
use crate::search::{LookAhead, Outcome};

/// Completions asked for at a time. Fewer come back only if they are all there are.
const SAMPLE: u64 = 16;

/// The smallest solution of `puzzle`, if it has any.
pub fn smallest_solution(puzzle: &Grid, look_ahead: &mut LookAhead) -> Option<Grid> {
	let known = look_ahead.explore(puzzle, SAMPLE);
	let mut walk = Walk { grid: *puzzle, empty_indexes: puzzle.empty_indexes(), look_ahead, known };
	(known.count > 0 && walk.fill(0)).then(|| walk.grid)
}

struct Walk<'a> {
	grid: Grid,
	empty_indexes: Vec<usize>,
	look_ahead: &'a mut LookAhead,
	/// The latest completions found; the smallest of them agrees with `grid`.
	known: Outcome,
}

impl Walk<'_> {
	/// Fills the `k`-th empty index and all after it. True means solved.
	fn fill(&mut self, k: usize) -> bool {
		if k == self.empty_indexes.len() {
			return true;
		}
		let index = self.empty_indexes[k];
		for digit in 1..=9 {
			if self.can_complete_with(index, digit) {
				self.grid.cells[index] = digit;
				if self.fill(k + 1) {
					return true;
				}
				self.grid.cells[index] = 0;
			}
		}
		false
	}

	fn can_complete_with(&mut self, index: usize, digit: u8) -> bool {
		if digit == self.known.smallest.cells[index] {
			return true;
		}
		let saw_every_completion = self.known.count < SAMPLE;
		if saw_every_completion || !self.grid.allows(index, digit) {
			return false;
		}
		let mut trial = self.grid;
		trial.cells[index] = digit;
		let found = self.look_ahead.explore_sparse(&trial, SAMPLE);
		if found.count > 0 {
			self.known = found;
		}
		found.count > 0
	}
}
