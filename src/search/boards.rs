//! Boards of candidates, and moving them in and out of lanes.

use super::blame::NO_CHOICE;
use super::lanes::Lanes;
use crate::grid::Grid;

/// A mask has bit `d - 1` set if digit `d` is a candidate.
pub const ALL_DIGITS: u16 = 0x1FF;

/// 81 masks, padded to whole blocks of eight.
pub type Board = [u16; 88];

/// The slot of the padding that holds the choice of the latest guess.
pub const LAST_GUESS: usize = 81;

#[inline(always)]
pub fn from_grid(grid: &Grid) -> Board {
	let mut board = [NO_CHOICE as u16; 88];
	for (mask, &cell) in board.iter_mut().zip(&grid.cells) {
		let single = (1u32 << (cell & 15) >> 1) as u16;
		*mask = if cell == 0 { ALL_DIGITS } else { single };
	}
	board
}

/// Writes the digits of a solved board.
#[inline(always)]
pub fn to_grid(board: &Board, grid: &mut Grid) {
	for (cell, &mask) in grid.cells.iter_mut().zip(board) {
		*cell = mask.trailing_zeros() as u8 + 1;
	}
}

/// A board for each lane. At rest, eight cells of a board lie side by side, so a
/// board moves in 11 copies. Transposed, vector `i` is cell `i` of every board.
pub struct Boards<L>(pub [L; 88]);

impl<L: Lanes> Boards<L> {
	/// Transposes each square of eight vectors by eight lanes. Twice undoes it.
	#[inline(always)]
	pub fn transpose(&mut self) {
		for square in self.0.chunks_exact_mut(8) {
			square.copy_from_slice(&riffle(&riffle(&riffle(square))));
		}
	}

	#[inline(always)]
	fn block(&mut self, lane: usize, block: usize) -> &mut [u16] {
		let start = lane % L::WIDTH / 8 * 8;
		&mut self.0[block * 8 + lane % 8].words_mut()[start..start + 8]
	}

	#[inline(always)]
	pub fn slot(&mut self, lane: usize, index: usize) -> &mut u16 {
		&mut self.block(lane, index / 8)[index % 8]
	}

	#[inline(always)]
	pub fn copy_to(&mut self, lane: usize, board: &mut Board) {
		for (block, masks) in board.chunks_exact_mut(8).enumerate() {
			masks.copy_from_slice(self.block(lane, block));
		}
	}

	#[inline(always)]
	pub fn set(&mut self, lane: usize, board: &Board) {
		for (block, masks) in board.chunks_exact(8).enumerate() {
			self.block(lane, block).copy_from_slice(masks);
		}
	}
}

#[inline(always)]
fn riffle<L: Lanes>(square: &[L]) -> [L; 8] {
	let mut riffled = [square[0]; 8];
	for k in 0..4 {
		riffled[2 * k] = square[k].zip_low(square[k + 4]);
		riffled[2 * k + 1] = square[k].zip_high(square[k + 4]);
	}
	riffled
}
