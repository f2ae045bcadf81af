//! From a batch of puzzles to their answers.

use crate::backtrack::smallest_solution;
use crate::grid::Grid;
use crate::search::LookAhead;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
	Smallest,
	Any,
	/// The solution, if there is no other.
	Unique,
}

pub enum Answer {
	Solved(Grid),
	Unsolvable,
	Ambiguous,
}

impl Answer {
	pub fn grid(&self) -> Option<&Grid> {
		match self {
			Answer::Solved(grid) => Some(grid),
			_ => None,
		}
	}
}

impl From<Option<Grid>> for Answer {
	fn from(solution: Option<Grid>) -> Answer {
		solution.map_or(Answer::Unsolvable, Answer::Solved)
	}
}

/// A single board takes the walk. A batch fills the lanes first, and then only a
/// puzzle with several solutions needs it.
pub fn answer_all(puzzles: &[Grid], goal: Goal, look_ahead: &mut LookAhead) -> Vec<Answer> {
	if let ([puzzle], Goal::Smallest) = (puzzles, goal) {
		return vec![smallest_solution(puzzle, look_ahead).into()];
	}
	let outcomes = look_ahead.explore_all(puzzles, if goal == Goal::Any { 1 } else { 2 });
	let answers = outcomes.iter().zip(puzzles).map(|(found, puzzle)| match found.count {
		0 => Answer::Unsolvable,
		1 => Answer::Solved(found.smallest),
		_ if goal == Goal::Unique => Answer::Ambiguous,
		_ => smallest_solution(puzzle, look_ahead).into(),
	});
	answers.collect()
}
