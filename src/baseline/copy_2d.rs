//! Rung 1: nested vectors, copied at each call.

use super::meter::Meter;
use crate::grid::Grid;

type Board = Vec<Vec<u8>>;

pub fn solve(puzzle: &Grid, meter: &mut impl Meter) -> Option<Grid> {
	let board: Board = puzzle.cells.chunks(9).map(<[u8]>::to_vec).collect();
	let solved = search(&board, meter)?;
	Grid::from_cells(solved.concat().try_into().ok()?)
}

fn search(board: &Board, meter: &mut impl Meter) -> Option<Board> {
	let mut copy = board.clone();
	let Some((row, column)) = first_empty(board) else {
		return Some(copy);
	};
	for digit in candidates(board, row, column) {
		copy[row][column] = digit;
		if meter.placed() {
			return Some(copy);
		}
		if let Some(solved) = search(&copy, meter) {
			return Some(solved);
		}
	}
	None
}

fn first_empty(board: &Board) -> Option<(usize, usize)> {
	(0..9).find_map(|row| Some((row, board[row].iter().position(|&cell| cell == 0)?)))
}

fn candidates(board: &Board, row: usize, column: usize) -> Vec<u8> {
	let mut taken = Vec::with_capacity(27);
	taken.extend(&board[row]);
	taken.extend(board.iter().map(|line| line[column]));
	for line in &board[row / 3 * 3..][..3] {
		taken.extend(&line[column / 3 * 3..][..3]);
	}
	(1..=9).filter(|digit| !taken.contains(digit)).collect()
}
