//! Rungs 2 and 3: a 2D board changed in place, over a list of its empty cells.
//!
//! Only the type of a row differs, so the code is written once and compiled for each.

use super::meter::Meter;
use crate::grid::Grid;
use std::ops::IndexMut;

/// Rung 2: `Vec<Vec<u8>>`. Each row is behind a pointer, with a length to check.
pub fn solve_vec(puzzle: &Grid, meter: &mut impl Meter) -> Option<Grid> {
	let mut board: Vec<Vec<u8>> = puzzle.cells.chunks(9).map(<[u8]>::to_vec).collect();
	solve(&mut board, meter)
}

/// Rung 3: `[[u8; 9]; 9]`. The rows lie end to end, and their length is known.
pub fn solve_array(puzzle: &Grid, meter: &mut impl Meter) -> Option<Grid> {
	let mut board: [[u8; 9]; 9] =
		std::array::from_fn(|row| std::array::from_fn(|column| puzzle.cells[row * 9 + column]));
	solve(&mut board, meter)
}

/// Anything that can be read and written as `board[row][column]`.
trait Board: IndexMut<usize, Output: IndexMut<usize, Output = u8>> {}
impl Board for Vec<Vec<u8>> {}
impl Board for [[u8; 9]; 9] {}

fn solve(board: &mut impl Board, meter: &mut impl Meter) -> Option<Grid> {
	let mut empty_cells = Vec::with_capacity(81);
	for row in 0..9 {
		empty_cells.extend((0..9).filter(|&c| board[row][c] == 0).map(|c| (row, c)));
	}
	fill(board, &empty_cells, 0, meter)
		.then(|| Grid { cells: std::array::from_fn(|index| board[index / 9][index % 9]) })
}

fn fill(
	board: &mut impl Board,
	empty_cells: &[(usize, usize)],
	k: usize,
	meter: &mut impl Meter,
) -> bool {
	let Some(&(row, column)) = empty_cells.get(k) else {
		return true;
	};
	for digit in 1..10 {
		if allows(board, row, column, digit) {
			board[row][column] = digit;
			if meter.placed() || fill(board, empty_cells, k + 1, meter) {
				return true;
			}
			board[row][column] = 0;
		}
	}
	false
}

fn allows(board: &impl Board, row: usize, column: usize, digit: u8) -> bool {
	let (top, left) = (row / 3 * 3, column / 3 * 3);
	(0..9).all(|k| board[row][k] != digit)
		&& (0..9).all(|k| board[k][column] != digit)
		&& (0..3).all(|r| (0..3).all(|c| board[top + r][left + c] != digit))
}
