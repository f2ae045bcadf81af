//! A grid as a flat array of 81 cells.

/// A 9x9 grid, row by row in one flat array: 1 to 9 for a digit, 0 for an empty cell.
///
/// It parses from any layout that the `sudoku` command reads, and displays as nine lines
/// of nine digits with spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    pub(crate) cells: [u8; 81],
}

impl Grid {
    pub(crate) const EMPTY: Grid = Grid { cells: [0; 81] };

    #[inline]
    pub(crate) fn clue_count(&self) -> usize {
        usize::from(self.cells.iter().map(|&cell| u8::from(cell != 0)).sum::<u8>())
    }
}

/// The numbers of the row, the column and the box of an index. On a 9x9 board, the rows are units 0
/// to 8, the columns 9 to 17 and the boxes 18 to 26.
#[inline]
pub fn units_of(index: usize, box_size: usize) -> [usize; 3] {
    let side = box_size * box_size;
    let (row, column) = (index / side, index % side);
    [row, side + column, 2 * side + row / box_size * box_size + column / box_size]
}
