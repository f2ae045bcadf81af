//! Decides whether a puzzle was cut short. Strong evidence is an error: an open list or string, or
//! cells that are known by their blanks and stand where a puzzle should. Weak evidence is a doubt.
//! Many editors save no final line end, so its lack can raise a doubt, but never an error.

use super::code::Code;
use super::entry::Entry;
use super::symbols::{count_cells, is_cell, is_delimiter, is_letter};
use std::collections::BTreeSet;

/// `0070000600` is long enough to be known by its blanks. `20260314` is not.
const KNOWN_BY_ITS_BLANKS: usize = 10;
/// The digits of a time stamp in milliseconds, which may have as many zeros as a puzzle.
const LONGEST_NUMBER: usize = 13;

pub enum Cut {
    No,
    Perhaps,
    Yes,
}

/// Where some cells stand in a line: after so many delimiters and grids, and then after these letters.
pub type Place = (usize, Vec<u8>);

/// Whether a list that is still open where the input ends cuts a row or a puzzle short. `code`
/// has entered what was whole, and `rows` are in hand.
pub fn in_a_list(code: &Code, rows: &[Entry], was_in_a_row: bool, last_line: u64) -> bool {
    let is_begun = |row: &Entry| row.is_in_code && (was_in_a_row || row.key.is_none());
    let lacks_rows = rows.len() < 9 && rows.last().is_some_and(is_begun);
    let lacks_cells = !code.run.is_empty() || code.broken_list == Some(last_line);
    code.brackets.depth() > 0 && (lacks_rows || lacks_cells)
}

/// Whether a `line` with no puzzle has a short one. `above` gives the places in the record above.
pub fn in_a_line<'a>(line: &[u8], above: impl Fn() -> &'a BTreeSet<Place>) -> Cut {
    // Most titles have few cells, and that is the cheaper test.
    let runs = if count_cells(line) < KNOWN_BY_ITS_BLANKS { Vec::new() } else { long_runs(line) };
    match runs.into_iter().find(|(_, cells)| is_known_by_its_blanks(cells)) {
        Some((place, cells)) if above().contains(&place) && !may_be_a_number(cells) => Cut::Yes,
        Some(_) if !above().is_empty() => Cut::Perhaps,
        _ => Cut::No,
    }
}

/// Whether the `last` line of an input stops inside a puzzle.
pub fn at_the_end(
    last: &[u8],
    above: &BTreeSet<Place>,
    was_skipped: bool,
    lacks_line_end: bool,
) -> Cut {
    let (before, tail) = split_tail(last);
    if let ([start @ .., b'"' | b'\''], 1..) = (before, tail.len() % 81) {
        if start.trim_ascii().last().is_none_or(|byte| b":=,[({\\".contains(byte)) {
            return Cut::Yes;
        }
    }
    let puzzles = places_of_puzzles(last).count();
    let is_known = tail.len() % 81 != 0 && is_known_by_its_blanks(tail);
    let is_placed = puzzles > 1 || puzzles == 0 && matches!(in_a_line(last, || above), Cut::Yes);
    if is_known && is_placed && !may_be_a_number(tail) {
        return Cut::Yes;
    }
    // A row may be cut after a border, or inside a character. The end of `any ideas?` is no cell.
    let written = last.iter().rposition(|&byte| is_cell(byte) || byte.is_ascii_alphabetic());
    let (lead, cells) = split_tail(&last[..written.map_or(0, |at| at + 1)]);
    let ends_in_cells = cells.len() % 81 != 0 && !lead.last().is_some_and(|&byte| is_letter(byte));
    let lacks_a_puzzle = was_skipped || is_known || puzzles > 1 || puzzles < above.len();
    if lacks_line_end && ends_in_cells && lacks_a_puzzle {
        Cut::Perhaps
    } else {
        Cut::No
    }
}

pub fn places_of_puzzles(line: &[u8]) -> impl Iterator<Item = Place> + '_ {
    let is_puzzle =
        |cells: &[u8]| cells.len() == 81 && !cells.iter().all(|cell| matches!(cell, b'1'..=b'9'));
    long_runs(line).into_iter().filter(move |(_, cells)| is_puzzle(cells)).map(|(place, _)| place)
}

/// The cells that end `text`, and what is before them.
fn split_tail(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().rposition(|&byte| !is_cell(byte)).map_or(0, |at| at + 1))
}

/// The cells that stand side by side, where they are enough to be known by their blanks.
fn long_runs(line: &[u8]) -> Vec<(Place, &[u8])> {
    let (mut runs, mut column, mut letters) = (Vec::new(), 0, Vec::new());
    for run in line.chunk_by(|&a, &b| is_cell(a) && is_cell(b)) {
        if run.len() >= KNOWN_BY_ITS_BLANKS {
            runs.push(((column, std::mem::take(&mut letters)), run));
            column += run.len() / 81;
        } else if is_delimiter(run[0]) {
            (column, letters) = (column + 1, Vec::new());
        } else if is_letter(run[0]) {
            letters.push(run[0]);
        }
    }
    runs
}

fn may_be_a_number(cells: &[u8]) -> bool {
    cells.len() <= LONGEST_NUMBER && cells.iter().all(u8::is_ascii_digit) && cells[0] != b'0'
}

/// A third of it is blanks, all written alike, as they are not in `0.30000000`.
fn is_known_by_its_blanks(cells: &[u8]) -> bool {
    let blanks = || cells.iter().filter(|&&byte| !matches!(byte, b'1'..=b'9'));
    cells.len() >= KNOWN_BY_ITS_BLANKS
        && 3 * blanks().count() >= cells.len()
        && blanks().min() == blanks().max()
        && blanks().count() < cells.len()
}
