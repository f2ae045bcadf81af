//! Conversions between a grid and arrays, for the library's users. Submissions do not need them.

use crate::grid::Grid;
use crate::text::read::{Cause, ReadError};

impl Grid {
    /// Makes a grid from these cells. Returns `None` if a cell is above 9. Clues may clash.
    #[inline]
    pub fn from_cells(cells: [u8; 81]) -> Option<Grid> {
        // With no early exit, the compiler tests many cells at once.
        (cells.iter().fold(0, |most, &cell| cell.max(most)) <= 9).then_some(Grid { cells })
    }

    /// Makes a grid from these rows. Returns `None` if a cell is above 9. Clues may clash.
    pub fn from_rows(rows: [[u8; 9]; 9]) -> Option<Grid> {
        let mut cells = [0; 81];
        cells.copy_from_slice(&rows.concat());
        Grid::from_cells(cells)
    }

    /// The cells. The cell in row `r` and column `c` has index `9 * r + c`.
    pub fn cells(&self) -> &[u8; 81] {
        &self.cells
    }

    /// The cells as a 2D array.
    pub fn rows(&self) -> [[u8; 9]; 9] {
        let mut rows = [[0; 9]; 9];
        for (row, cells) in rows.iter_mut().zip(self.cells.chunks(9)) {
            row.copy_from_slice(cells);
        }
        rows
    }
}

/// The empty grid.
impl Default for Grid {
    fn default() -> Grid {
        Grid::EMPTY
    }
}

/// Like [`Grid::from_cells`], with an error that names the first cell above 9.
impl TryFrom<[u8; 81]> for Grid {
    type Error = ReadError;

    fn try_from(cells: [u8; 81]) -> Result<Grid, ReadError> {
        match cells.iter().position(|&cell| cell > 9) {
            Some(index) => {
                Err(Cause::new(format!("{} at index {index}", cells[index]), "0 to 9").at(0))
            }
            None => Ok(Grid { cells }),
        }
    }
}
