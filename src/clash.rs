//! A digit that stands twice in a row, column or box.

use crate::grid::Grid;
use crate::words::cell_name;
use std::fmt;

const UNIT_NAMES: [&str; 3] = ["row", "column", "box"];

pub struct Clash {
	digit: u8,
	/// An index into `UNIT_NAMES`.
	kind: usize,
	pub indexes: [usize; 2],
}

/// The row, column and box of an index, each counted from 0.
pub fn units_of(index: usize) -> [usize; 3] {
	[index / 9, index % 9, index / 27 * 3 + index % 9 / 3]
}

/// The first clash met when reading `grid` row by row.
pub fn first_clash(grid: &Grid) -> Option<Clash> {
	let mut seen = [[0u16; 9]; 3];
	for (index, &digit) in grid.cells.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
		for (kind, unit) in units_of(index).into_iter().enumerate() {
			if seen[kind][unit] & (1 << digit) != 0 {
				let is_twin = |&i: &usize| grid.cells[i] == digit && units_of(i)[kind] == unit;
				return Some(Clash { digit, kind, indexes: [(0..index).find(is_twin)?, index] });
			}
			seen[kind][unit] |= 1 << digit;
		}
	}
	None
}

impl fmt::Display for Clash {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		let [first, second] = self.indexes.map(cell_name);
		let (digit, unit) = (self.digit, UNIT_NAMES[self.kind]);
		let number = units_of(self.indexes[0])[self.kind] + 1;
		write!(out, "{digit} stands twice in {unit} {number}, at {first} and at {second}")
	}
}
