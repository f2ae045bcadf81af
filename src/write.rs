//! Grids to text.

use crate::grid::Grid;

/// A way to write a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
	/// Nine lines of nine digits, with spaces.
	Spaced,
	/// The same without spaces.
	Packed,
	/// One line of 81.
	Line,
	/// A JSON array of rows.
	Array,
	/// Rows with borders around the boxes.
	Boxed,
}

impl Layout {
	/// Appends `grid` and a line end. A blank is `.` in `Line` and `Boxed`, else `0`.
	#[inline]
	pub fn write(self, grid: &Grid, text: &mut Vec<u8>) {
		if self == Layout::Line {
			text.extend(grid.cells.iter().map(|&cell| symbol(cell, b'.')));
			text.push(b'\n');
		} else {
			self.write_rows(grid, text);
		}
	}

	fn write_rows(self, grid: &Grid, text: &mut Vec<u8>) {
		let blank = if self == Layout::Boxed { b'.' } else { b'0' };
		const RULE: &str = "+-------+-------+-------+\n";
		for (r, row) in grid.cells.chunks_exact(9).enumerate() {
			// What goes above the row, the row, and where its cells go.
			let (above, pattern, first, step, gap) = match (self, r) {
				(Layout::Spaced, _) => ("", "0 0 0 0 0 0 0 0 0\n", 0, 2, 0),
				(Layout::Array, 0) => ("[\n", "  [0, 0, 0, 0, 0, 0, 0, 0, 0]", 3, 3, 0),
				(Layout::Array, _) => (",\n", "  [0, 0, 0, 0, 0, 0, 0, 0, 0]", 3, 3, 0),
				(Layout::Boxed, 0 | 3 | 6) => (RULE, "| 0 0 0 | 0 0 0 | 0 0 0 |\n", 2, 2, 2),
				(Layout::Boxed, _) => ("", "| 0 0 0 | 0 0 0 | 0 0 0 |\n", 2, 2, 2),
				_ => ("", "000000000\n", 0, 1, 0),
			};
			text.extend_from_slice(above.as_bytes());
			let start = text.len() + first;
			text.extend_from_slice(pattern.as_bytes());
			for (column, &cell) in row.iter().enumerate() {
				text[start + column * step + column / 3 * gap] = symbol(cell, blank);
			}
		}
		text.extend_from_slice(match self {
			Layout::Array => b"\n]\n",
			Layout::Boxed => RULE.as_bytes(),
			_ => b"",
		});
	}
}

fn symbol(cell: u8, blank: u8) -> u8 {
	if cell == 0 {
		blank
	} else {
		b'0' + cell
	}
}
