//! Why input was refused.

use crate::text::words::plural;
use std::{fmt, io};

/// The longest token, in bytes.
pub const LONGEST_TOKEN: usize = 64 * 1024;
/// The deepest nesting of brackets.
pub const DEEPEST: usize = 64;
/// The most grids that one list or record may hold back.
pub const MOST_HELD: usize = 1024;

/// Why some input could not be read. Its `Display` gives the line and the cause.
#[derive(Debug)]
pub struct ReadError {
    line: u64,
    cause: Cause,
    /// The start of the text at fault.
    excerpt: Option<String>,
    /// The row of a grid that was due, counted from 1.
    row_due: Option<usize>,
}

#[derive(Debug)]
pub enum Cause {
    Io(io::Error),
    NoPuzzle,
    /// What should be one grid holds this many.
    Several(usize),
    LongToken,
    TooDeep,
    TooMuchHeld,
    WrongEncoding,
    /// This many cells, where a row or a puzzle should be.
    Cells(usize),
    /// A character that is no cell, among cells.
    Stray(char),
    /// A group of another size than those beside it.
    UnevenGroup(String),
    Candidates,
    /// Text, or a whole puzzle, where it cannot stand.
    Misplaced(&'static str),
    /// A row's number of fields, and that of the grid's other rows.
    Fields(usize, usize),
    /// The rows of a grid that ended too soon.
    CutShort(usize),
    /// The rows in a list.
    Rows(usize),
    Unclosed,
    /// What can be read in two ways, and how to settle it.
    TwoReadings(&'static str, &'static str),
    /// The count that was given, and the puzzles that were found.
    Miscounted(u64, u64),
    /// What was found and what was expected, in a judge's format.
    Format(String, String),
}

impl Cause {
    pub fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: self, excerpt: None, row_due: None }
    }
}

impl ReadError {
    pub(crate) fn quoting(self, text: &[u8]) -> ReadError {
        ReadError { excerpt: Some(excerpt(text)), ..self }
    }

    /// Notes that `rows` rows of a grid came before.
    pub(super) fn after_rows(self, rows: usize) -> ReadError {
        ReadError { row_due: (rows > 0).then_some(rows + 1), ..self }
    }

    fn found_and_expected(&self) -> (String, String) {
        let cells = match self.row_due {
            Some(row) => format!("row {row} of the grid, with 9 cells"),
            None => "a row of 9 cells or a puzzle of 81".to_owned(),
        };
        let fixed = |found: &str, expected: &str| (found.to_owned(), expected.to_owned());
        match &self.cause {
            Cause::Io(error) => (error.to_string(), cells),
            Cause::NoPuzzle => fixed("no puzzle", "9 rows of 9 cells, or a line of 81"),
            Cause::Several(count) => (format!("{count} puzzles"), "one".to_owned()),
            Cause::LongToken => (format!("a token of over {} KiB", LONGEST_TOKEN / 1024), cells),
            Cause::TooDeep => (format!("brackets nested over {DEEPEST} deep"), cells),
            Cause::TooMuchHeld => (
                format!("a list with the cells of over {MOST_HELD} grids"),
                "each grid in a list of its own".to_owned(),
            ),
            Cause::WrongEncoding => fixed(
                "a zero byte, or UTF-8 mixed with UTF-16",
                "UTF-8, or UTF-16 with a byte-order mark",
            ),
            Cause::Cells(count) => {
                let hint = other_size(*count).filter(|_| self.row_due.is_none());
                (plural(*count as u64, "cell"), cells + hint.unwrap_or_default())
            }
            Cause::Stray(stray) => {
                let comma = if self.excerpt.is_some() { "," } else { "" };
                (format!("{stray:?}, which is not 1-9 or a blank (0 . _ * ? x -){comma}"), cells)
            }
            Cause::UnevenGroup(group) => (format!("the uneven group {group:?}"), cells),
            Cause::Candidates => {
                fixed("a grid of candidates (pencil marks)", "one digit or a blank in each cell")
            }
            Cause::Misplaced(what) => (what.to_string(), cells),
            Cause::Fields(found, others) => {
                (plural(*found as u64, "field"), format!("{others}, as in the grid's other rows"))
            }
            Cause::CutShort(rows) => {
                (format!("a grid that ends after {}", plural(*rows as u64, "row")), "9 rows".into())
            }
            Cause::Rows(rows) => (format!("a list of {}", plural(*rows as u64, "row")), "9".into()),
            Cause::Unclosed => fixed(
                "a bracket that is still open where the input ends",
                "its closing bracket: is the file cut short?",
            ),
            Cause::TwoReadings(found, remedy) => fixed(found, remedy),
            Cause::Miscounted(count, found) => (
                if found > count { "more puzzles".to_owned() } else { plural(*found, "puzzle") },
                format!("{count}, the count on this line"),
            ),
            Cause::Format(found, expected) => fixed(found, expected),
        }
    }
}

/// What to say of a first row, or a line, with the cells of another size of grid.
fn other_size(cells: usize) -> Option<&'static str> {
    Some(match cells {
        4 => ". A 4x4 grid needs --judge codingame-mini, or with spaces --judge uva-989",
        6 => ". A 6x6 grid cannot be solved",
        12 => ". A 12x12 grid cannot be solved",
        16 | 256 => ". A 16x16 grid needs --judge boj-3763, with the letters A to P",
        25 | 625 => ". A 25x25 grid cannot be solved",
        _ => return None,
    })
}

/// The start of `text`, for a message.
pub fn excerpt(text: &[u8]) -> String {
    const LONGEST: usize = 40;
    let text = String::from_utf8_lossy(&text[..text.len().min(8 * LONGEST)]);
    let mut characters = text.trim_start_matches('\u{FEFF}').trim().chars();
    let start: String = characters.by_ref().take(LONGEST).collect();
    start + if characters.next().is_some() { "..." } else { "" }
}

impl std::error::Error for ReadError {}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (found, expected) = self.found_and_expected();
        match self.cause {
            Cause::Io(_) => return write!(out, "cannot read: {found}"),
            Cause::NoPuzzle | Cause::Several(_) => {}
            _ => write!(out, "line {}: ", self.line)?,
        }
        match &self.excerpt {
            Some(excerpt) => write!(out, "found {found} in {excerpt:?}; expected {expected}"),
            None => write!(out, "found {found}; expected {expected}"),
        }
    }
}
