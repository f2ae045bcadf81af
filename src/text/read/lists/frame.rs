//! What is known of one open bracket.

use crate::text::read::error::{Cause, ReadError};
use crate::text::read::record::names_solutions;
use crate::text::read::symbols::shown;

/// The name that a value stands under.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Name {
    #[default]
    None,
    /// `x = ...`, or a key such as `row3`: rows under these are in order.
    Ordered,
    /// `"solution": ...`, or the like.
    Solution,
    /// Any other key. Lists under nine of these may be columns or boxes.
    Key,
}

impl Name {
    pub fn of(word: &[u8]) -> Name {
        if names_solutions(word) {
            Name::Solution
        } else if word.windows(3).any(|part| part.eq_ignore_ascii_case(b"row")) {
            Name::Ordered
        } else {
            Name::Key
        }
    }
}

/// What an open bracket has collected.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub opener: u8,
    pub line: u64,
    /// Where its own cells, rows and grids start in the lists that all frames share.
    pub first_cell: usize,
    pub first_row: usize,
    pub first_grid: usize,
    /// The lines of its first and last cells.
    pub cell_lines: (u64, u64),
    /// Values that are no cell, and the first character of the first.
    pub strays: usize,
    pub first_stray: u8,
    /// Values left out between commas, as in `[3,,7]`.
    pub holes: usize,
    /// Whether nothing has come since the bracket or the last comma.
    pub expects_value: bool,
    /// The name of the value to come.
    pub name: Name,
    /// Whether it stands under the name of a solution, however far out.
    pub is_in_solution: bool,
    /// Whether it has a grid as an item, a row as an item, and a row under each kind of name.
    pub has_grid_item: bool,
    pub has_row_item: bool,
    pub keyed_rows: usize,
    /// Items that are lists of candidates, and lists of three.
    pub candidate_lists: usize,
    pub triples: usize,
    /// Items that are nearly rows, and the first of them.
    pub near_rows: usize,
    pub first_near_row: NearRow,
}

impl Frame {
    /// Whether the value to come is called a solution.
    pub fn holds_solutions(&self) -> bool {
        self.is_in_solution || self.name == Name::Solution
    }
}

#[derive(Clone, Copy, Default)]
pub struct NearRow {
    pub line: u64,
    pub values: usize,
    pub stray: Option<u8>,
    /// It is three lists of three.
    pub is_box: bool,
}

impl NearRow {
    pub fn error(self) -> ReadError {
        let cause = match self.stray {
            _ if self.is_box => {
                Cause::TwoReadings("lists of 3 by 3, which may be rows or boxes", "lists of 9")
            }
            Some(stray) if self.values == 9 => Cause::Stray(shown(stray)),
            _ => Cause::Cells(self.values),
        };
        cause.at(self.line)
    }
}
