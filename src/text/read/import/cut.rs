//! Decides whether a puzzle was cut short. Strong evidence is an error: an open list or string, or
//! cells that are known by their blanks and stand where a puzzle should. Weak evidence is a doubt.
//! Many editors save no final line end, so its lack can raise a doubt, but never an error.

use super::code::Code;
use super::entry::Entry;
use super::symbols::{digit, is_cell, is_delimiter, is_letter};
use std::collections::BTreeSet;

/// `0070000600` is long enough to be known by its blanks. `20260314` is not.
pub const KNOWN_BY_ITS_BLANKS: usize = 10;
/// The digits of a time stamp in milliseconds, which may have as many zeros as a puzzle.
const LONGEST_NUMBER: usize = 13;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cut {
    No,
    Perhaps,
    Yes,
}

/// Where cells stand in a line: after so many delimiters and grids, and then these letters.
pub type Place = (usize, usize, Vec<u8>);

/// Whether a list that is still open where the input ends cuts a row or a puzzle short.
pub fn in_a_list(code: &Code, rows: &[Entry], was_in_a_row: bool, last_line: u64) -> bool {
    let is_begun = |row: &Entry| row.is_in_code && (was_in_a_row || row.key.is_none());
    let lacks_rows = rows.len() < 9 && rows.last().is_some_and(is_begun);
    let lacks_cells = !code.run.is_empty() || code.broken_list == Some(last_line);
    code.brackets.depth() > 0 && (lacks_rows || lacks_cells)
}

/// Whether a `line` with no puzzle has a short one. `above` gives the places in the record above.
pub fn in_a_line<'a>(line: &[u8], above: impl Fn() -> &'a BTreeSet<Place>) -> Cut {
    let verdict = |(place, cells): (Place, &[u8])| match by_its_blanks(cells) {
        cut if cut == Cut::No || above().contains(&place) => cut,
        Cut::Yes => Cut::Perhaps,
        _ => Cut::No,
    };
    long_runs(line).into_iter().map(verdict).max().unwrap_or(Cut::No)
}

/// Whether the `last` line of an input stops inside a puzzle. It is `owed` so many puzzles.
pub fn at_the_end(last: &[u8], owed: usize, lacks_line_end: bool) -> Cut {
    let ((before, tail), puzzles) = (split_tail(last), places_of_puzzles(last).count());
    let opens =
        |text: &[u8]| text.trim_ascii().last().is_none_or(|byte| b":=,[({\\".contains(byte));
    let is_in_a_string = matches!(before, [start @ .., b'"' | b'\''] if opens(start));
    if is_in_a_string && tail.len() % 81 != 0 || puzzles > 1 && by_its_blanks(tail) == Cut::Yes {
        return Cut::Yes;
    }
    // A row may be cut after a border, or inside a character. The end of `any ideas?` is no cell.
    let written = last.iter().rposition(|&byte| is_cell(byte) || byte.is_ascii_alphabetic());
    let (lead, cells) = split_tail(&last[..written.map_or(0, |at| at + 1)]);
    let ends_in_cells = cells.len() % 81 != 0 && !lead.last().is_some_and(|&byte| is_letter(byte));
    match puzzles < owed || puzzles > 1 || by_its_blanks(tail) != Cut::No {
        true if lacks_line_end && ends_in_cells => Cut::Perhaps,
        _ => Cut::No,
    }
}

pub fn places_of_puzzles(line: &[u8]) -> impl Iterator<Item = Place> + '_ {
    let is_puzzle = |run: &[u8]| run.len() == 81 && run.iter().any(|&cell| digit(cell) == 0);
    long_runs(line).into_iter().filter(move |(_, cells)| is_puzzle(cells)).map(|(place, _)| place)
}

/// The cells that end `text`, and what is before them.
fn split_tail(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().rposition(|&byte| !is_cell(byte)).map_or(0, |at| at + 1))
}

/// The cells that stand side by side, where they are enough to be known by their blanks.
fn long_runs(line: &[u8]) -> Vec<(Place, &[u8])> {
    let (mut runs, mut column, mut grids, mut letters) = (Vec::new(), 0, 0, Vec::new());
    for run in line.chunk_by(|&a, &b| is_cell(a) && is_cell(b)) {
        if run.len() >= KNOWN_BY_ITS_BLANKS {
            runs.push(((column, grids, std::mem::take(&mut letters)), run));
            grids += run.len() / 81;
        } else if is_delimiter(run[0]) {
            (column, letters) = (column + 1, Vec::new());
        } else if is_letter(run[0]) {
            letters.push(run[0]);
        }
    }
    runs
}

/// A third of a short puzzle is blanks, all written alike, as they are not in `0.30000000`.
fn by_its_blanks(cells: &[u8]) -> Cut {
    let blanks = || cells.iter().filter(|&&cell| digit(cell) == 0);
    let is_mixed = (cells.len().div_ceil(3)..cells.len()).contains(&blanks().count());
    match cells.len() {
        ..KNOWN_BY_ITS_BLANKS | 81.. => Cut::No,
        _ if !is_mixed || blanks().min() != blanks().max() => Cut::No,
        ..=LONGEST_NUMBER if cells[0] != b'0' && cells.contains(&b'0') => Cut::Perhaps,
        _ => Cut::Yes,
    }
}
