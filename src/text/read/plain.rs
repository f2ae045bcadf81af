//! Digits and dots as judges and data sets write them. `line` and `rows` are the plain path, which
//! takes a puzzle that has arrived whole while the importer holds nothing. The others are short
//! cuts inside the importer. What may be a header or a gap is left to its rules.

use super::source::is_line_end;
use super::symbols::{is_delimiter, EMPTY};
use crate::grid::Grid;
use crate::text::Layout;

/// Whether all of `text` is digits and dots. In blocks with no early exit, this runs on vectors.
#[inline(always)]
fn are_plain(text: &[u8]) -> bool {
    let is_stray = |byte: u8| !byte.is_ascii_digit() & (byte != b'.');
    let (blocks, mut strays) = (text.chunks_exact(16), [0; 16]);
    let is_rest_plain = blocks.remainder().iter().fold(true, |all, &byte| all & !is_stray(byte));
    for block in blocks {
        for k in 0..16 {
            strays[k] |= u8::from(is_stray(block[k]));
        }
    }
    is_rest_plain & (strays == [0; 16])
}

#[inline(always)]
fn grid_of(symbols: &[u8; 81]) -> Grid {
    let mut grid = Grid { cells: *symbols };
    for cell in &mut grid.cells {
        // A dot and a space come before 0 in ASCII.
        *cell = cell.saturating_sub(b'0');
    }
    grid
}

/// The first 81 bytes of `text`, if they are all cells.
#[inline(always)]
pub fn puzzle(text: &[u8]) -> Option<Grid> {
    let symbols = text.first_chunk::<81>()?;
    are_plain(symbols).then(|| grid_of(symbols))
}

/// The puzzle of a line of just 81 cells.
#[inline(always)]
pub fn line(text: &[u8]) -> Option<Grid> {
    text.get(81).filter(|&&byte| is_line_end(byte)).and_then(|_| puzzle(text))
}

/// Nine whole lines of packed or spaced cells, or of a sheet: the grid, its layout and length.
#[inline]
pub fn rows(text: &[u8]) -> Option<(Grid, Layout, usize)> {
    let (found, layout) = match text.get(9..19)? {
        [b'\n', ..] => (rows_like::<1, 10>(text, b"\n"), Layout::Packed),
        [b'\r', ..] => (rows_like::<1, 11>(text, b"\r\n"), Layout::Packed),
        [.., b'\n', _] => (rows_like::<2, 18>(text, b"\n"), Layout::Spaced),
        [.., b'\r', _] => (rows_like::<2, 19>(text, b"\r\n"), Layout::Spaced),
        _ => (rows_like::<2, 19>(text, b" \n"), Layout::Spaced),
    };
    let ((grid, length), layout) = match found {
        Some(found) => (found, layout),
        None => (sheet(text)?, Layout::Spaced),
    };
    let may_be_header = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [1, 2, 3, 4, 5, 6, 7, 8, 9]]
        .iter()
        .any(|counting| grid.cells.starts_with(counting));
    (!may_be_header).then_some((grid, layout, length))
}

/// Rows of `WIDTH` bytes, with a cell at every `STRIDE`-th, spaces between, and `end` last.
#[inline(always)]
fn rows_like<const STRIDE: usize, const WIDTH: usize>(
    text: &[u8],
    end: &[u8],
) -> Option<(Grid, usize)> {
    let (mut symbols, mut faults) = ([0; 81], 0);
    let text = text.get(..9 * WIDTH)?;
    // Plain indexes let the compiler unroll these loops, which doubles their speed.
    for k in 0..9 {
        let (cells, row) = (&mut symbols[9 * k..][..9], &text[WIDTH * k..][..WIDTH]);
        faults |= u64::from(!row.ends_with(end));
        cells[8] = row[8 * STRIDE];
        if STRIDE == 1 {
            cells[..8].copy_from_slice(&row[..8]);
            continue;
        }
        for column in [0, 4] {
            // Eight bytes at once: the odd ones must be spaces, and the even ones close up,
            // from d_c_b_a_ over __dc__ba to ____dcba.
            let word = u64::from_le_bytes(*row[2 * column..].first_chunk()?);
            faults |= (word & 0xFF00_FF00_FF00_FF00) ^ 0x2000_2000_2000_2000;
            let word = word & 0x00FF_00FF_00FF_00FF;
            let word = (word | word >> 8) & 0x0000_FFFF_0000_FFFF;
            let four = (word | word >> 16) as u32;
            cells[column..][..4].copy_from_slice(&four.to_le_bytes());
        }
    }
    (faults == 0 && are_plain(&symbols)).then(|| (grid_of(&symbols), 9 * WIDTH))
}

/// Nine fields of one digit or none, and their length.
#[inline]
pub fn sheet_row(text: &[u8]) -> Option<([u8; 9], usize)> {
    let delimiter = *text.iter().take(2).find(|&&byte| is_delimiter(byte))?;
    let (mut fields, mut length, mut faults) = ([EMPTY; 9], 0, 0);
    let byte_at = |at: usize| text.get(at).copied().unwrap_or(b'\n');
    for (k, field) in fields.iter_mut().enumerate() {
        // Which fields are empty cannot be foreseen, so nothing here branches on it.
        let is_written = byte_at(length).is_ascii_digit();
        *field = if is_written { byte_at(length) } else { EMPTY };
        length += usize::from(is_written) + usize::from(k < 8);
        faults |= if k < 8 { byte_at(length - 1) ^ delimiter } else { 0 };
    }
    (faults == 0).then_some((fields, length))
}

/// Nine whole lines of such fields, with every blank left empty, and their length.
fn sheet(text: &[u8]) -> Option<(Grid, usize)> {
    let (mut symbols, mut rest) = ([EMPTY; 81], text);
    for cells in symbols.chunks_exact_mut(9) {
        let (fields, length) = sheet_row(rest)?;
        cells.copy_from_slice(&fields);
        rest =
            rest[length..].strip_prefix(b"\n").or_else(|| rest[length..].strip_prefix(b"\r\n"))?;
    }
    // An empty first row may be a gap, and one empty field among zeros a cell that was lost.
    let is_clear =
        symbols[..9] != [EMPTY; 9] && !(symbols.contains(&b'0') && symbols.contains(&EMPTY));
    is_clear.then(|| (grid_of(&symbols), text.len() - rest.len()))
}

/// The cells of a row that starts like `pattern`, which has a 0 for each of the nine.
#[inline]
pub fn row_like(pattern: &[u8], text: &[u8]) -> Option<[u8; 9]> {
    let (mut cells, mut count, mut fits) = ([0; 10], 0, text.len() >= pattern.len());
    for (&expected, &byte) in pattern.iter().zip(text) {
        cells[count] = byte;
        count += usize::from(expected == b'0');
        fits &= expected == b'0' || expected == byte;
    }
    cells.first_chunk().copied().filter(|cells: &[u8; 9]| fits && are_plain(cells))
}

/// A line of a data set: a puzzle, perhaps its solution after it, and a few short fields.
pub fn record(mut line: &[u8]) -> Option<Grid> {
    /// Too few to hide a puzzle or the start of one.
    const MOST_OTHER_BYTES: usize = 26;
    let (mut first, mut other_bytes) = (None::<Grid>, 0);
    let is_gap = |byte: &u8| matches!(byte, b',' | b';' | b' ' | b'\t' | b':');
    while let [byte, rest @ ..] = line {
        if is_gap(byte) {
            line = rest;
        } else if let Some(grid) = puzzle(line).filter(|_| line.get(81).is_none_or(is_gap)) {
            let is_solution =
                first.is_some_and(|first| first.clue_count() < 81) && grid.clue_count() == 81;
            if first.is_some() && !is_solution {
                return None;
            }
            first = first.or(Some(grid));
            line = &line[81..];
        } else {
            let length =
                line.iter().take_while(|&&b| b.is_ascii_alphanumeric() || b == b'.').count();
            other_bytes += length;
            if other_bytes > MOST_OTHER_BYTES || !line.get(length).is_none_or(is_gap) {
                return None;
            }
            line = &line[length..];
        }
    }
    first
}
