//! The errors of the reader.

use crate::text::words::plural;
use std::{error::Error, fmt, io};

/// The longest token that we accept, in bytes.
pub const LONGEST_TOKEN: usize = 64 * 1024;
/// The deepest nesting of brackets that we accept.
pub const DEEPEST: usize = 64;

const NOT_TEXT: &str = "this is not a text file. If it is a spreadsheet, save it as CSV. If it is compressed, unpack it first";

/// Why some input could not be read. Both `Display` and `Debug` give the line and the cause.
pub struct ReadError {
    /// The line number, or 0 if the error is not about one line.
    pub(super) line: u64,
    pub(super) cause: Cause,
    /// The text to quote in the message. It may be empty.
    pub(super) text: Vec<u8>,
    /// How many rows of a grid came before the error.
    pub(super) rows_before: usize,
}

pub enum Cause {
    Io(io::Error),
    /// This many cells, where a row or a puzzle should be.
    Cells(usize),
    /// Text that should have been a row or a puzzle. `diagnosis.rs` finds out what is wrong with it.
    Damaged(Vec<u8>),
    /// Something else where a row or a puzzle should be.
    Misplaced(String),
    /// A record has something else where its puzzle should be.
    LostPuzzle,
    /// The input ends in the middle of the thing that this text names.
    Truncated(&'static str),
    /// A field is a number such as `4.3E+78`.
    RoundedPuzzle,
    /// A row or a puzzle of a grid whose side is not 9.
    OtherSize(usize),
    NotText,
    /// What was found, and what was expected.
    Other(String, String),
}

impl Cause {
    pub fn new(found: impl Into<String>, expected: impl Into<String>) -> Cause {
        Cause::Other(found.into(), expected.into())
    }

    pub fn stray(character: char) -> Cause {
        Cause::Misplaced(format!("{character:?}, which is not 1-9 or a blank (0 . _ * ? x -),"))
    }

    pub fn long_token() -> Cause {
        Cause::Misplaced(format!("a token of over {} KiB", LONGEST_TOKEN / 1024))
    }

    pub fn truncated_grid(rows: usize, expected: usize) -> Cause {
        let [rows, expected] = [rows, expected].map(|count| plural(count as u64, "row"));
        Cause::new(format!("a grid that ends after {rows}"), expected)
    }

    pub fn miscounted(count: u64, found: u64) -> Cause {
        let is_size = found == 1 && matches!(count, 3 | 81) || count == 9;
        let hint = if is_size { ". If that is the grid's size, remove it" } else { "" };
        let found = if found > count { "more puzzles".to_owned() } else { plural(found, "puzzle") };
        Cause::new(found, format!("{count}, the count on this line{hint}"))
    }

    pub fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: self, text: Vec::new(), rows_before: 0 }
    }
}

impl ReadError {
    /// The number of the line that has the error, counted from 1. It is `None` if the error is
    /// about the input as a whole.
    pub fn line(&self) -> Option<u64> {
        (self.line > 0).then_some(self.line)
    }

    /// The I/O error, if the source itself could not be read. `Error::source` returns it too.
    pub fn io_error(&self) -> Option<&io::Error> {
        if let Cause::Io(error) = &self.cause {
            Some(error)
        } else {
            None
        }
    }

    pub(crate) fn quoting(self, text: &[u8]) -> ReadError {
        ReadError { text: text.to_vec(), ..self }
    }

    /// The side of the grid, if the error is that it is not 9x9.
    pub(crate) fn other_size(&self) -> Option<usize> {
        if let Cause::OtherSize(side) = self.cause {
            Some(side)
        } else {
            None
        }
    }

    pub(super) fn after_rows(self, rows_before: usize) -> ReadError {
        ReadError { rows_before, ..self }
    }
}

/// A hint for a first row whose number of cells suggests a format that we cannot read.
fn other_form(cells: usize) -> &'static str {
    match cells {
        3 => ". Clues as row, column and value cannot be read",
        18 | 27 => ". If these are grids side by side, put each under the last",
        _ => "",
    }
}

/// The start of `text`, for a message.
pub fn excerpt(text: &[u8]) -> String {
    const LONGEST: usize = 40;
    let text = String::from_utf8_lossy(&text[..text.len().min(8 * LONGEST)]);
    let mut characters = text.trim().chars();
    let start: String = characters.by_ref().take(LONGEST).collect();
    start + if characters.next().is_some() { "..." } else { "" }
}

impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(self.io_error()?)
    }
}

/// `main` prints a returned error with `Debug`, so that must be readable too.
impl fmt::Debug for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let next_row = |hint: &str| match self.rows_before {
            0 => format!("a row of 9 cells or a puzzle of 81{hint}"),
            rows => format!("row {} of the grid, with 9 cells", rows + 1),
        };
        let (found, expected) = match &self.cause {
            Cause::Io(error) => return write!(out, "cannot read: {error}"),
            Cause::NotText => return out.write_str(NOT_TEXT),
            Cause::OtherSize(side) => (format!("the cells of a {side}x{side} grid"), "9x9".into()),
            Cause::Cells(count) => (plural(*count as u64, "cell"), next_row(other_form(*count))),
            Cause::Damaged(text) => (excerpt(text), next_row("")),
            Cause::Misplaced(found) => (found.clone(), next_row("")),
            Cause::Truncated(part) => (
                format!("{part} where the input ends"),
                "the rest of it: is the file cut short?".into(),
            ),
            Cause::LostPuzzle => {
                ("the start of a puzzle, or none,".into(), "a whole one in each record".into())
            }
            Cause::RoundedPuzzle => (
                "a puzzle that a spreadsheet has turned into a number".into(),
                "its 81 cells: keep that column as text".into(),
            ),
            Cause::Other(found, expected) => (found.clone(), expected.clone()),
        };
        if let Some(line) = self.line() {
            write!(out, "line {line}: ")?;
        }
        if self.text.is_empty() {
            return write!(out, "found {found}; expected {expected}");
        }
        write!(out, "found {found} in {:?}; expected {expected}", excerpt(&self.text))
    }
}
