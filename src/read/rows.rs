//! Nine rows to a grid.

use super::line::Row;
use super::Origin;
use crate::grid::Grid;

/// The rows of an unfinished grid, with their line numbers.
#[derive(Default)]
pub struct Rows(Vec<(Row, u64)>);

impl Rows {
	#[inline]
	pub fn push(&mut self, row: Row, line: u64) -> Option<(Grid, Origin)> {
		self.0.push((row, line));
		if self.0.len() < 9 {
			return None;
		}
		// Where blanks are written out, a spreadsheet's empty row is only a gap.
		let writes_blanks = |row: &Row| !row.has_empty_fields && row.cells.contains(&0);
		if self.0.iter().any(is_hollow) && self.0.iter().any(|(row, _)| writes_blanks(row)) {
			self.0.retain(|row| !is_hollow(row));
			return None;
		}
		let (Row { layout, .. }, line) = self.0[0];
		let mut grid = Grid::EMPTY;
		for (cells, (row, _)) in grid.cells.chunks_exact_mut(9).zip(self.0.drain(..)) {
			cells.copy_from_slice(&row.cells);
		}
		Some((grid, Origin { line, layout }))
	}

	/// How many rows wait for the rest of their grid, now that no row follows.
	#[inline]
	pub fn interrupt(&mut self) -> usize {
		if self.0.iter().all(is_hollow) {
			self.0.clear();
		}
		self.0.len()
	}
}

fn is_hollow((row, _): &(Row, u64)) -> bool {
	row.has_empty_fields && row.cells == [0; 9]
}
