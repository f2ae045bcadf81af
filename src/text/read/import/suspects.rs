//! Parts of JSON or code that may be the remains of a puzzle. `code/` reports them here, and what
//! comes next decides whether they are errors.

use super::line::{damage::ABOUT_A_PUZZLE, names::Name};
use crate::text::read::{Cause, ReadError};

/// This many lists that are each almost a row are a damaged grid. Two may be a coincidence.
const NEAR_ROWS_OF_A_GRID: usize = 3;

/// We remember at most this many keys that have held a puzzle. A data set has one or two.
const MOST_KEYS: usize = 16;

#[derive(Default)]
pub struct Suspects {
    /// The lists that were almost rows, since the last row or grid.
    pub near_rows: Vec<ReadError>,
    /// The number of other cells since then.
    loose_cells: usize,
    /// The error for about 81 cells under numbered keys. They may be a column of ratings in a data
    /// frame, so the error is given only if the input has no puzzle.
    pub numbered_cells: Option<ReadError>,
    /// The keys that have held a puzzle.
    pub puzzle_keys: Vec<u32>,
    /// A record that has no puzzle under such a key, and the error to give if it has a stored
    /// solution.
    pub lacks_puzzle: Option<(u64, ReadError)>,
    /// A key named `puzzle` that held something else, such as the puzzle's title. The error is given
    /// if that key holds a puzzle in a later record.
    pub key_without_puzzle: Option<(u32, ReadError)>,
}

impl Suspects {
    pub fn has_cells(&self) -> bool {
        !self.near_rows.is_empty() || self.loose_cells > 0
    }

    /// Forgets the cells so far, because other text shows that they were not the start of a grid.
    pub fn forget_cells(&mut self) {
        self.loose_cells = 0;
        self.near_rows.clear();
    }

    /// Checks that no list that was almost a row comes just before a real row.
    pub fn before_row(&mut self) -> Result<(), ReadError> {
        self.loose_cells = 0;
        self.near_rows.pop().map_or(Ok(()), Err)
    }

    /// Takes a list that is almost a row. It is an error if it `must_be_a_row`, or is one of several.
    pub fn add_near_row(&mut self, error: ReadError, must_be_a_row: bool) -> Result<(), ReadError> {
        self.near_rows.push(error);
        if must_be_a_row || self.near_rows.len() == NEAR_ROWS_OF_A_GRID {
            return Err(self.near_rows.remove(0));
        }
        Ok(())
    }

    /// Takes cells that are in a list of another length, or under a `key`. About 81 of them are a
    /// puzzle in a format that we cannot read.
    pub fn add_loose_cells(
        &mut self,
        count: usize,
        key: Option<Name>,
        line: u64,
    ) -> Result<(), ReadError> {
        self.loose_cells += count;
        if self.loose_cells < *ABOUT_A_PUZZLE.start() {
            return Ok(());
        }
        let found = "cells under keys or by row and column, lists of 3, or candidates";
        let error = Cause::new(found, "a list of 9 rows of 9 cells").at(line);
        if !key.is_some_and(|key| key.is_index) {
            return Err(error);
        }
        self.loose_cells = 0;
        self.numbered_cells.get_or_insert(error);
        Ok(())
    }

    pub fn note_puzzle_key(&mut self, key: u32) -> Result<(), ReadError> {
        if key != 0 && self.puzzle_keys.len() < MOST_KEYS && !self.puzzle_keys.contains(&key) {
            self.puzzle_keys.push(key);
        }
        self.key_without_puzzle
            .take_if(|lacking| lacking.0 == key)
            .map_or(Ok(()), |lacking| Err(lacking.1))
    }
}
