//! Warnings, for input that is suspicious but not certainly wrong.

use crate::text::words::plural;

/// The lines that cause one kind of warning. One message covers them all.
#[derive(Clone, Copy, Default)]
pub struct Warning {
    count: u64,
    first_line: u64,
    last_line: u64,
}

impl Warning {
    pub fn add(&mut self, line: u64) {
        if self.count == 0 {
            self.first_line = line;
        }
        self.count += u64::from(line != self.last_line);
        self.last_line = line;
    }

    /// The note for lines that may have lost a puzzle.
    pub fn of_truncations(self) -> Option<String> {
        self.note("skipped some cells that may be a puzzle cut short")
    }

    pub fn of_rows_without_puzzle(self) -> Option<String> {
        self.note("this row of the table has no puzzle, so it has no answer")
    }

    /// The note for full grids that were skipped only for the title above them.
    pub fn of_wrong_solutions(self) -> Option<String> {
        self.note("skipped a full grid because its title calls it a solution, but it does not solve the puzzle before it")
    }

    fn note(self, what: &str) -> Option<String> {
        let others = match self.count.checked_sub(1)? {
            0 => String::new(),
            others => format!(" (the same goes for {})", plural(others, "later line")),
        };
        Some(format!("line {}: {what}{others}", self.first_line))
    }

    /// The note for full grids that were answered, among `all` grids. If every grid is full, the
    /// user probably wants them checked, so there is no note.
    pub fn of_full_grids(self, all: u64) -> Option<String> {
        self.note("answered a full grid as a puzzle, though it may be a stored solution")
            .filter(|_| self.count < all)
    }
}
