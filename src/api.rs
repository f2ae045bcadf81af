//! What only callers of the library need, kept out of the modules that a bundle carries.

use crate::answer::{answer_all, Goal};
use crate::backtrack::smallest_solution;
use crate::grid::Grid;
use crate::search::{Backend, LookAhead};

/// The smallest solution of `puzzle`, or `None` if it has no solution.
pub fn solve(puzzle: &Grid) -> Option<Grid> {
	smallest_solution(puzzle, &mut LookAhead::new(Backend::fastest()))
}

impl Grid {
	/// The grid with these cells, or `None` if one is above 9. Clues may clash.
	pub fn from_cells(cells: [u8; 81]) -> Option<Grid> {
		let in_range = cells.iter().all(|&cell| cell <= 9);
		in_range.then_some(Grid { cells })
	}

	/// The cells; the one in row `r` and column `c` has index `9 * r + c`.
	pub fn cells(&self) -> &[u8; 81] {
		&self.cells
	}
}

impl Backend {
	/// `portable`, `sse2`, `avx2` or `avx512`.
	pub fn name(self) -> &'static str {
		self.name
	}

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
