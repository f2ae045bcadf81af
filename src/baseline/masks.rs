//! Rung 5: a bit mask for each row, column and box takes the place of the scans.

use super::meter::Meter;
use crate::clash::units_of;
use crate::grid::Grid;

/// Bits 1 to 9.
const DIGITS: u16 = 0b11_1111_1110;

struct Board {
	grid: Grid,
	/// Bit `d` is set if digit `d` stands in that row, column or box.
	rows: [u16; 9],
	columns: [u16; 9],
	boxes: [u16; 9],
}

pub fn solve(puzzle: &Grid, meter: &mut impl Meter) -> Option<Grid> {
	let mut board = Board { grid: *puzzle, rows: [0; 9], columns: [0; 9], boxes: [0; 9] };
	let mut empty_cells = Vec::with_capacity(81);
	for (index, &digit) in puzzle.cells.iter().enumerate() {
		match digit {
			0 => empty_cells.push((index, units_of(index))),
			_ => board.toggle(units_of(index), 1 << digit),
		}
	}
	board.fill(&empty_cells, 0, meter).then_some(board.grid)
}

impl Board {
	fn toggle(&mut self, [row, column, block]: [usize; 3], bit: u16) {
		self.rows[row] ^= bit;
		self.columns[column] ^= bit;
		self.boxes[block] ^= bit;
	}

	fn fill(
		&mut self,
		empty_cells: &[(usize, [usize; 3])],
		k: usize,
		meter: &mut impl Meter,
	) -> bool {
		let Some(&(index, units @ [row, column, block])) = empty_cells.get(k) else {
			return true;
		};
		let mut free = DIGITS & !(self.rows[row] | self.columns[column] | self.boxes[block]);
		while free != 0 {
			let digit = free.trailing_zeros();
			free &= free - 1;
			self.grid.cells[index] = digit as u8;
			self.toggle(units, 1 << digit);
			if meter.placed() || self.fill(empty_cells, k + 1, meter) {
				return true;
			}
			self.toggle(units, 1 << digit);
		}
		false
	}
}
