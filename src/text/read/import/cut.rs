//! Tells a puzzle that was cut short from a title or an id. A few cells prove nothing by
//! themselves, so it goes by what stands before them, and by the lines above.

use super::damage::ABOUT_A_ROW;
use super::row;
use super::symbols::{are_cells, count_cells, is_cell, is_delimiter, is_letter};

/// `0070000600` is long enough to be known by its blanks. `20260314` is not.
const KNOWN_BY_ITS_BLANKS: usize = 10;

/// Whether the `last` line of an input stops inside a puzzle. `record` is the latest line above
/// it that has a puzzle among other text. A line that `has_end` was probably not cut.
pub fn stops_in_a_puzzle(last: &[u8], record: &[u8], has_end: bool) -> bool {
    let length = last.iter().rev().take_while(|&&byte| is_cell(byte)).count();
    let (before, tail) = last.split_at(last.len() - length);
    if let [start @ .., b'"' | b'\''] = before {
        let opens_string = start.trim_ascii().last().is_none_or(|byte| b":=,[({\\".contains(byte));
        if opens_string && length % 81 != 0 {
            return true;
        }
    }
    if has_end || length > 0 && length % 81 == 0 || row::parse(last).is_some() {
        return false;
    }
    let is_like_the_line_above = leads(record).any(|lead| shape(lead) == shape(before));
    // Several puzzles on one line are parted alike.
    let is_like_those_beside = match puzzle_starts(before)[..] {
        _ if !record.is_empty() => false,
        [.., one, other] => shape(&before[one + 81..other]) == shape(&before[other + 81..]),
        [only] => before[only + 81..] == *b" " && is_known_by_its_blanks(tail),
        [] => false,
    };
    // The last character of `any ideas?` is no cell.
    let has_tail = length > 0 && !before.last().is_some_and(|&byte| is_letter(byte));
    is_start_of_a_row(last) || has_tail && (is_like_the_line_above || is_like_those_beside)
}

/// Whether a `line` with no grid has the start of a puzzle in the field where `record` has one.
pub fn has_short_puzzle(line: &[u8], record: &[u8]) -> bool {
    let fields = || line.split(|&byte| is_delimiter(byte));
    let is_short = |field: &[u8]| is_known_by_its_blanks(field.trim_ascii());
    let column = |lead: &[u8]| lead.iter().filter(|&&byte| is_delimiter(byte)).count();
    // Most titles have no such field, and that is the cheaper test.
    fields().any(is_short)
        && leads(record).any(|lead| fields().nth(column(lead)).is_some_and(is_short))
}

/// `3 2 -`, `| .` or `A | 3`. With more cells it is a row, or refused as a damaged one.
fn is_start_of_a_row(line: &[u8]) -> bool {
    let has_label = matches!(
        line.trim_ascii_start(),
        [b'A' | b'a', b' ', b'|', ..] | [b'A' | b'a', b',' | b';' | b'\t', ..]
    );
    let cells = &line.trim_ascii_start()[usize::from(has_label)..];
    // The last character may itself have been cut.
    let cells = &cells[..cells.iter().rposition(u8::is_ascii).map_or(0, |last| last + 1)];
    cells.iter().all(|&byte| is_cell(byte) || is_delimiter(byte) || b" |".contains(&byte))
        && cells.iter().any(|&byte| byte.is_ascii_digit() || byte == b'.')
        && count_cells(cells) < *ABOUT_A_ROW.start()
}

/// A third of it is blanks, all written alike, as they are not in `0.30000000`.
fn is_known_by_its_blanks(text: &[u8]) -> bool {
    let blanks = || text.iter().filter(|&&byte| !matches!(byte, b'1'..=b'9'));
    let is_of_one_kind = blanks().min() == blanks().max();
    text.len() >= KNOWN_BY_ITS_BLANKS
        && are_cells(text)
        && 3 * blanks().count() >= text.len()
        && is_of_one_kind
        && blanks().count() < text.len()
}

/// Where the runs of 81 cells start that have a blank.
fn puzzle_starts(line: &[u8]) -> Vec<usize> {
    let (mut starts, mut start) = (Vec::new(), 0);
    for run in line.split(|&byte| !is_cell(byte)) {
        if run.len() == 81 && !run.iter().all(|byte| matches!(byte, b'1'..=b'9')) {
            starts.push(start);
        }
        start += run.len() + 1;
    }
    starts
}

/// What stands before each puzzle of a line.
fn leads(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    puzzle_starts(line).into_iter().map(|start| &line[..start])
}

/// What the leads of one file share: their fields, else their key, else their words.
fn shape(lead: &[u8]) -> Vec<u8> {
    let is_kept: fn(u8) -> bool = if lead.iter().any(|&byte| is_delimiter(byte)) {
        is_delimiter
    } else if lead.iter().any(|byte| b":=".contains(byte)) {
        |byte| !is_cell(byte)
    } else {
        |byte| byte == b' '
    };
    lead.iter().copied().filter(|&byte| is_kept(byte)).collect()
}
