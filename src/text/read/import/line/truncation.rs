//! Weighs the evidence that a puzzle is truncated or missing. The caller turns `Yes` into an error.
//! `Perhaps` becomes a warning, or an error if more records follow or the input is a judge's.

use super::damage::{is_date, MOST_OF_A_PUZZLE, THIRD_OF_A_PUZZLE};
use crate::text::read::source::{find, has_odd_quotes};
use crate::text::read::symbols::{
    are_cells, bare, digit, has_digit, is_cell, is_delimiter, is_letter, is_null, number,
    split_tail,
};

/// From this length on, we can recognise cells by their blanks, as in `0070000600`. `20260314` is
/// too short.
const KNOWN_BY_ITS_BLANKS: usize = 10;
/// A number this short, as in `Total,250000`, may be between records. A longer one may only be
/// last.
pub const SMALL_NUMBER: usize = 6;
/// The length of a timestamp in milliseconds, which may have as many zeros as a puzzle.
const LONGEST_NUMBER: usize = 13;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Truncation {
    #[default]
    No,
    Perhaps,
    Yes,
}

/// Where we found a value that should be a puzzle.
#[derive(Clone, Copy)]
pub enum Place {
    /// Under the name `puzzle`. No record has had a puzzle there yet.
    Named,
    /// The last three are where an earlier record had a puzzle: among words, in a field, or in a
    /// string.
    Word,
    Field,
    Text,
}

/// Whether a record has lost its puzzle, given the `value` in that `place`. `blank` is the symbol
/// that this table uses for a blank. This one check serves CSV, JSON and lines of words.
pub fn lost_puzzle(value: &[u8], place: Place, blank: u8, has_solution: bool) -> Truncation {
    let is_padded = value.len() > 3 && value.starts_with(b"0");
    let is_number = number(value).is_some() && !is_padded || !has_digit(value);
    match (place, value.len()) {
        (_, 81..) => Truncation::No,
        _ if is_missing(value) => Truncation::Yes,
        (Place::Named, ..=SMALL_NUMBER) if number(value).is_some() => Truncation::No,
        _ if has_solution => Truncation::Yes,
        (Place::Named, _) | (Place::Word, ..=SMALL_NUMBER) => Truncation::No,
        _ if is_date(value) => Truncation::No,
        (Place::Text, _) if are_cells(value) => Truncation::Yes,
        _ if value.iter().any(|&byte| digit(byte) == 0 && byte != blank) => Truncation::No,
        (_, ..=SMALL_NUMBER) if is_number => Truncation::No,
        (_, ..=LONGEST_NUMBER) if is_number => Truncation::Perhaps,
        _ => Truncation::Yes,
    }
}

/// Whether `value` is what a program writes after it has lost a puzzle, such as `null`.
pub fn is_missing(value: &[u8]) -> bool {
    is_null(value) || value.ends_with(b"N/A") || has_a_rounded_puzzle(value)
}

/// Whether a `line` with no whole puzzle has a truncated one anywhere.
pub fn in_a_line(line: &[u8], is_in_a_table: bool) -> Truncation {
    let verdict = |cells: &[u8]| match by_its_blanks(cells) {
        Truncation::Yes if is_in_a_table && cells.len() > LONGEST_NUMBER => Truncation::Yes,
        Truncation::Yes => Truncation::Perhaps,
        _ => Truncation::No,
    };
    line.split(|&byte| !is_cell(byte)).map(verdict).max().unwrap_or(Truncation::No)
}

/// Whether a field of `line` is what a spreadsheet makes of a puzzle, such as `4.3E+78`.
pub fn has_a_rounded_puzzle(line: &[u8]) -> bool {
    let is_rounded = |field: &[u8]| {
        (4..THIRD_OF_A_PUZZLE).contains(&field.len())
            && number(bare(field)).is_some_and(|number| (1e40..1e81).contains(&number))
    };
    // Such a field has an exponent. Checking that first saves parsing rows and borders as numbers.
    let has_exponent = find(line, |byte| byte.eq_ignore_ascii_case(&b'e')).is_some();
    has_exponent && line.split(|&byte| is_delimiter(byte)).any(is_rounded)
}

/// Whether the `last` line of an input stops inside a puzzle. `lacks_one` says that the line should
/// have more puzzles than it has.
pub fn at_the_end(last: &[u8], lacks_one: bool, lacks_line_end: bool) -> Truncation {
    // We count only puzzles that are one run of 81 cells. After a grid that is written with
    // separators, a single cell at the end of the line is normal.
    let is_puzzle = |cells: &&[u8]| cells.len() == 81 && cells.iter().any(|&cell| digit(cell) == 0);
    let puzzles = last.split(|&byte| !is_cell(byte)).filter(is_puzzle).count();
    let (before, tail) = split_tail(last, is_cell);
    let opens =
        |text: &[u8]| text.trim_ascii().last().is_none_or(|byte| b":=,[({\\".contains(byte));
    let is_in_a_string = matches!(before, [start @ .., b'"' | b'\''] if opens(start));
    if is_in_a_string && (tail.len() % 81 != 0 || tail.is_empty() && has_odd_quotes(last))
        || puzzles > 1 && by_its_blanks(tail) == Truncation::Yes
    {
        return Truncation::Yes;
    }
    // A row may be truncated after a border, or inside a character. The `?` of `any ideas?` is not
    // a cell.
    let written = last.iter().rposition(|&byte| is_cell(byte) || byte.is_ascii_alphabetic());
    let (lead, cells) = split_tail(&last[..written.map_or(0, |at| at + 1)], is_cell);
    let ends_in_cells = cells.len() % 81 != 0 && !lead.last().is_some_and(|&byte| is_letter(byte));
    match lacks_one || puzzles > 1 || by_its_blanks(tail) != Truncation::No {
        true if lacks_line_end && ends_in_cells => Truncation::Perhaps,
        _ => Truncation::No,
    }
}

/// Whether a `last` line with no newline is garbled. It is if it is half as long as a puzzle, and
/// has no ASCII at all.
pub fn is_unreadable(last: &[u8]) -> bool {
    last.len() >= MOST_OF_A_PUZZLE - 1 && !last.iter().any(u8::is_ascii)
}

/// Recognises a truncated puzzle by its blanks. They are a third of it or more, and all use the
/// same symbol, unlike in `0.30000000`.
fn by_its_blanks(cells: &[u8]) -> Truncation {
    let blanks = || cells.iter().filter(|&&cell| digit(cell) == 0);
    let is_mixed = (cells.len().div_ceil(3)..cells.len()).contains(&blanks().count());
    match cells.len() {
        ..KNOWN_BY_ITS_BLANKS | 81.. => Truncation::No,
        _ if !is_mixed || blanks().min() != blanks().max() => Truncation::No,
        ..=LONGEST_NUMBER if cells[0] != b'0' && cells.contains(&b'0') => Truncation::Perhaps,
        _ => Truncation::Yes,
    }
}
