//! The ladder: plain solvers that each change one thing, from a copied 2D board up to
//! the look-ahead. All take the cells row by row and the digits in rising order.

mod copy_2d;
mod flat;
mod in_place_2d;
mod masks;
pub mod meter;

use crate::answer::{answer_all, Answer, Goal};
use crate::backtrack::smallest_solution;
use crate::clash::first_clash;
use crate::grid::Grid;
use crate::search::{Backend, LookAhead};
use meter::{Meter, Unmetered};

/// A rung of the ladder. Every rung gives the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solver {
	/// Nested vectors, copied at each call.
	Copy2d,
	/// `Vec<Vec<u8>>` changed in place, over a list of the empty cells.
	Vec2d,
	/// The same on `[[u8; 9]; 9]`.
	Array2d,
	/// The same on `[u8; 81]`.
	Flat,
	/// The same with bit masks in place of scans.
	Masks,
	/// The same walk, pruned by the vector look-ahead.
	LookAhead,
}

impl Solver {
	/// The rungs, from the bottom up.
	pub const LADDER: &[Solver] = &[
		Solver::Copy2d,
		Solver::Vec2d,
		Solver::Array2d,
		Solver::Flat,
		Solver::Masks,
		Solver::LookAhead,
	];

	/// The name that `--solver` takes.
	pub fn name(self) -> &'static str {
		match self {
			Solver::Copy2d => "copy-2d",
			Solver::Vec2d => "vec-2d",
			Solver::Array2d => "array-2d",
			Solver::Flat => "flat",
			Solver::Masks => "masks",
			Solver::LookAhead => "lookahead",
		}
	}

	/// The smallest solution of `puzzle`, if it has any. Below `LookAhead`, a sparse
	/// board can take hours.
	pub fn solve(self, puzzle: &Grid) -> Option<Grid> {
		self.solve_metered(puzzle, &mut LookAhead::new(Backend::fastest()), &mut Unmetered)
	}

	/// The look-ahead is never slow and keeps its own count, so it ignores `meter`.
	pub(crate) fn solve_metered(
		self,
		puzzle: &Grid,
		look_ahead: &mut LookAhead,
		meter: &mut impl Meter,
	) -> Option<Grid> {
		match self {
			Solver::LookAhead => smallest_solution(puzzle, look_ahead),
			// The plain rungs test only the digits that they place themselves.
			_ if first_clash(puzzle).is_some() => None,
			Solver::Copy2d => copy_2d::solve(puzzle, meter),
			Solver::Vec2d => in_place_2d::solve_vec(puzzle, meter),
			Solver::Array2d => in_place_2d::solve_array(puzzle, meter),
			Solver::Flat => flat::solve(puzzle, meter),
			Solver::Masks => masks::solve(puzzle, meter),
		}
	}

	pub(crate) fn answer_all(
		self,
		puzzles: &[Grid],
		goal: Goal,
		look_ahead: &mut LookAhead,
	) -> Vec<Answer> {
		if self == Solver::LookAhead {
			return answer_all(puzzles, goal, look_ahead);
		}
		let answers = puzzles.iter().map(|puzzle| {
			// A plain rung stops at its first solution, and cannot tell if there are more.
			if goal == Goal::Unique && look_ahead.explore(puzzle, 2).count == 2 {
				return Answer::Ambiguous;
			}
			self.solve_metered(puzzle, look_ahead, &mut Unmetered).into()
		});
		answers.collect()
	}
}
