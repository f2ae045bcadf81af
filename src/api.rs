//! Solving, for callers of the library.

use crate::answer::{answer_all, Goal};
use crate::backtrack::smallest_solution;
use crate::grid::Grid;
use crate::search::{Backend, LookAhead};

/// The smallest solution of `puzzle`, or `None` if it has no solution.
pub fn solve(puzzle: &Grid) -> Option<Grid> {
	smallest_solution(puzzle, &mut LookAhead::new(Backend::fastest()))
}

impl Backend {
	/// The smallest solution of each puzzle. For many, this is several times faster
	/// than calling [`solve`] on each.
	pub fn solve_all(self, puzzles: &[Grid]) -> Vec<Option<Grid>> {
		let answers = answer_all(puzzles, Goal::Smallest, &mut LookAhead::new(self));
		answers.iter().map(|answer| answer.grid().copied()).collect()
	}

	/// A measure of the work of solving `puzzle` alone. Unlike a time it is repeatable,
	/// but it differs between back ends and may change between releases.
	pub fn effort(self, puzzle: &Grid) -> u64 {
		let mut look_ahead = LookAhead::new(self);
		smallest_solution(puzzle, &mut look_ahead);
		look_ahead.memory.rounds
	}
}
