//! The usual search orders. A solver goes forwards or backwards, by rows or by columns, and tries
//! small or large digits first. It takes the next blank, or the blank with the fewest candidates.

use crate::board::{transposed, with_digits_reversed};
use crate::ladder::steps::SearchStrategy;

#[derive(Clone, Copy)]
pub struct Order {
    pub strategy: SearchStrategy,
    is_backwards: bool,
    is_by_columns: bool,
    has_falling_digits: bool,
}

impl Order {
    /// All 16 orders. The two that go forwards by rows are the most common, and come first.
    pub fn all() -> impl Iterator<Item = Order> {
        (0..16).map(|bits| Order {
            strategy: if bits & 1 == 0 {
                SearchStrategy::RowOrder
            } else {
                SearchStrategy::FewestCandidates
            },
            is_backwards: bits & 2 != 0,
            has_falling_digits: bits & 4 != 0,
            is_by_columns: bits & 8 != 0,
        })
    }

    /// The 8 orders that take the next blank.
    pub fn plain() -> impl Iterator<Item = Order> {
        Order::all().filter(|order| order.strategy == SearchStrategy::RowOrder)
    }

    /// Transforms `cells` so that a forward search by rows, small digits first, makes the same
    /// steps as this order makes on `cells`. Calling `view` twice gives the original board.
    pub fn view(self, cells: &[u8]) -> Vec<u8> {
        let cells = self.moved(cells);
        if self.has_falling_digits {
            with_digits_reversed(&cells)
        } else {
            cells
        }
    }

    /// Converts an `index` in a view to the index in the original board, which has this many
    /// `cells`.
    pub fn index(self, index: usize, cells: usize) -> usize {
        let indexes = Vec::from_iter((0..cells).map(|index| index as u8));
        usize::from(self.moved(&indexes)[index])
    }

    fn moved(self, cells: &[u8]) -> Vec<u8> {
        let mut cells = if self.is_by_columns { transposed(cells) } else { cells.to_vec() };
        if self.is_backwards {
            cells.reverse();
        }
        cells
    }
}
