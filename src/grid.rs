//! The flat 81 cells.

/// A 9x9 grid, row by row in one flat array: 1 to 9 for a digit, 0 for an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
	pub(crate) cells: [u8; 81],
}

impl Grid {
	pub(crate) const EMPTY: Grid = Grid { cells: [0; 81] };

	pub(crate) fn empty_indexes(&self) -> Vec<usize> {
		let mut indexes = Vec::with_capacity(81);
		indexes.extend((0..81).filter(|&index| self.cells[index] == 0));
		indexes
	}

	/// Whether `digit` is absent from the row, column and box of `index`.
	#[inline]
	pub(crate) fn allows(&self, index: usize, digit: u8) -> bool {
		let (row, column) = (index / 9, index % 9);
		let corner = row / 3 * 27 + column / 3 * 3;
		(0..9).all(|k| self.cells[row * 9 + k] != digit)
			&& (0..9).all(|k| self.cells[k * 9 + column] != digit)
			&& (0..3).all(|r| (0..3).all(|c| self.cells[corner + r * 9 + c] != digit))
	}
}
