//! What the reader says aloud, where it is not sure enough to refuse.

use crate::grid::Grid;
use crate::text::words::{grouped, plural};

/// The lines that raise one kind of doubt. One note covers them all.
#[derive(Clone, Copy, Default)]
pub struct Doubt {
    count: u64,
    first_line: u64,
    last_line: u64,
}

impl Doubt {
    pub fn add(&mut self, line: u64) {
        if self.count == 0 {
            self.first_line = line;
        }
        self.count += 1;
        self.last_line = line;
    }

    pub fn ends_on(self, line: u64) -> bool {
        self.last_line == line
    }

    /// The note for lines that may have lost a puzzle.
    pub fn of_cuts(self) -> Option<String> {
        let others = match self.count.checked_sub(1)? {
            0 => String::new(),
            others => format!(", and so in {}", plural(others, "later line")),
        };
        Some(format!(
            "line {}: skipped some cells that may be a puzzle cut short{others}",
            self.first_line
        ))
    }

    /// The note for full grids that were answered, of so many grids in `all`. An input of nothing
    /// else is meant to be checked.
    pub fn of_full_grids(self, all: u64) -> Option<String> {
        let (count, all_shown) = (grouped(self.count), grouped(all));
        (1..all).contains(&self.count).then(|| {
            format!(
                "line {}: answered a full grid as a puzzle, though it may be a stored solution \
             ({count} of the {all_shown} grids, from this line on)",
                self.first_line
            )
        })
    }
}

/// Most puzzles have a blank among their first 16 cells, and one subtraction tests those. Only a
/// 0 borrows, and so sets the top bit of its byte: 0x0300 - 0x0101 = 0x01FF.
#[inline(always)]
pub fn is_full(grid: &Grid) -> bool {
    const ONES: u128 = u128::from_le_bytes([1; 16]);
    let first = grid.cells.first_chunk().map_or(0, |&cells| u128::from_le_bytes(cells));
    first.wrapping_sub(ONES) & (ONES << 7) == 0 && !grid.cells.contains(&0)
}

#[test]
fn a_grid_with_a_blank_anywhere_is_not_full() {
    for digit in 1..=9 {
        assert!(is_full(&Grid { cells: [digit; 81] }));
        for index in 0..81 {
            let mut grid = Grid { cells: [digit; 81] };
            grid.cells[index] = 0;
            assert!(!is_full(&grid), "{digit} at {index}");
        }
    }
}
