//! What is wrong with an answer to a puzzle.

use crate::clash::{first_clash, Clash};
use crate::grid::Grid;
use crate::words::cell_name;
use std::fmt;

pub enum Fault {
	EmptyCell { index: usize },
	ChangedClue { index: usize, clue: u8, digit: u8 },
	Repeat(Clash),
	NotSmallest { index: usize, least: u8, digit: u8 },
	SolutionDenied,
	SolutionInvented,
}

/// The first fault of `answer`, where `None` is "No solution". `solution` is one that the
/// puzzle really has; with `must_match` it is the smallest, and no other will do.
pub fn first_fault(
	puzzle: &Grid,
	answer: Option<&Grid>,
	solution: Option<&Grid>,
	must_match: bool,
) -> Option<Fault> {
	let (answer, solution) = match (answer, solution) {
		(None, None) => return None,
		(None, Some(_)) => return Some(Fault::SolutionDenied),
		(Some(_), None) => return Some(Fault::SolutionInvented),
		(Some(answer), Some(solution)) => (answer, solution),
	};
	if let Some(index) = answer.cells.iter().position(|&digit| digit == 0) {
		return Some(Fault::EmptyCell { index });
	}
	let first_change = |from: &Grid| {
		let index = (0..81).find(|&i| from.cells[i] != 0 && from.cells[i] != answer.cells[i])?;
		Some((index, from.cells[index], answer.cells[index]))
	};
	if let Some((index, clue, digit)) = first_change(puzzle) {
		return Some(Fault::ChangedClue { index, clue, digit });
	}
	if let Some(clash) = first_clash(answer) {
		return Some(Fault::Repeat(clash));
	}
	let (index, least, digit) = first_change(solution).filter(|_| must_match)?;
	Some(Fault::NotSmallest { index, least, digit })
}

impl Fault {
	/// Whether the cell at `index` of `answer` shows this fault.
	pub fn marks(&self, answer: &Grid, index: usize) -> bool {
		match self {
			Fault::EmptyCell { .. } => answer.cells[index] == 0,
			Fault::ChangedClue { index: at, .. } | Fault::NotSmallest { index: at, .. } => {
				index == *at
			}
			Fault::Repeat(clash) => clash.indexes.contains(&index),
			Fault::SolutionDenied => false,
			Fault::SolutionInvented => {
				let clash = first_clash(answer);
				answer.cells[index] == 0 || clash.is_some_and(|c| c.indexes.contains(&index))
			}
		}
	}

	/// The bug that most often lies behind this fault.
	pub fn hint(&self) -> Option<&'static str> {
		Some(match self {
            Fault::EmptyCell { .. } => {
                "print the grid before backtracking clears it, and clear a cell when its digit fails"
            }
            Fault::ChangedClue { .. } => "fill and clear only the cells that were empty",
            Fault::Repeat(_) => {
                "test the row, the column and the box, and clear a cell when its digit fails"
            }
            Fault::NotSmallest { .. } => {
                "fill the cells row by row, try 1 to 9 in that order, and stop at the first solution"
            }
            Fault::SolutionDenied => "clear a cell when its digit fails, or it blocks later tries",
            Fault::SolutionInvented => return None,
        })
	}
}

impl fmt::Display for Fault {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		match *self {
			Fault::EmptyCell { index } => {
				write!(out, "a cell is left empty, at {}", cell_name(index))
			}
			Fault::ChangedClue { index, clue, digit } => {
				write!(out, "the clue at {} was changed from {clue} to {digit}", cell_name(index))
			}
			Fault::Repeat(ref clash) => write!(out, "{clash}"),
			Fault::NotSmallest { index, least, digit } => write!(
				out,
				"valid but not the smallest solution: {} has {digit} where {least} is possible",
				cell_name(index)
			),
			Fault::SolutionDenied => {
				write!(out, "the answer is \"No solution\", but the puzzle is solvable")
			}
			Fault::SolutionInvented => {
				write!(out, "the answer is a grid, but the puzzle has no solution")
			}
		}
	}
}
