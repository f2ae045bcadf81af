//! A row, with what we know about its surroundings.

use super::columns::assemble;
use crate::grid::Grid;
use crate::text::read::import::found::Context;
use crate::text::read::import::line::{names::Name, row::Role, row::Row};
use crate::text::read::ReadError;

/// What is between two rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Gap {
    /// A blank line or a border.
    pub is_drawn: bool,
    /// How many brackets around the first row have been closed. A name counts as one.
    pub brackets: usize,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub row: Row,
    pub role: Role,
    pub line: u64,
    /// The gap just before it.
    pub gap: Gap,
    /// In code, only the end of its list shows that a grid has no tenth row.
    pub is_in_code: bool,
    pub key: Option<Name>,
    /// How many consecutive rows, including this one, have had similar names.
    pub in_series: usize,
    pub context: Context,
}

impl Entry {
    pub fn drawn(row: Row, line: u64, context: Context) -> Entry {
        Entry {
            row,
            role: row.role(),
            line,
            gap: Gap::default(),
            is_in_code: false,
            key: None,
            in_series: 0,
            context,
        }
    }

    /// Makes the entry for a row in code. `key` is the row's own name, if it has one.
    pub fn in_code(row: Row, line: u64, context: Context, key: Option<Name>) -> Entry {
        let role = if key.is_some() { Role::Named } else { row.role() };
        // A key that holds one row does not hold a puzzle.
        let context = Context { key: if key.is_some() { 0 } else { context.key }, ..context };
        Entry { role, is_in_code: true, key, ..Entry::drawn(row, line, context) }
    }
}

pub fn grid(nine: &[Entry], numbering: Option<&Row>) -> Result<Grid, ReadError> {
    let rows = std::array::from_fn(|k| &nine[k].row);
    assemble(&rows, numbering).map_err(|(row, cause)| cause.at(nine[row].line))
}
