//! The *fast path*: reading digits and dots as judges and data sets write them.
//!
//! `line` and `rows` read a whole puzzle without the importer, when the importer is idle. The other
//! functions are shortcuts that the importer uses. Anything ambiguous is left to the importer.

use super::source::{has, is_line_end};
use super::symbols::{digit, is_cell, is_delimiter, EMPTY};
use crate::grid::Grid;
use crate::text::Layout;

/// Whether `fault` gives 0 for every byte. It works on blocks with no early exit, so it compiles to
/// SIMD. With `bool` in place of `u8`, the compiler would generate slower code.
#[inline(always)]
fn has_no_fault(text: &[u8], fault: impl Fn(u8) -> u8) -> bool {
    let (blocks, mut faults) = (text.chunks_exact(16), [0; 16]);
    let in_rest = blocks.remainder().iter().fold(0, |all, &byte| all | fault(byte));
    for block in blocks {
        for k in 0..16 {
            faults[k] |= fault(block[k]);
        }
    }
    (in_rest == 0) && !has(&faults, |fault| fault != 0)
}

/// Gives 0 for a byte from `least` to `9`. A byte below `least` wraps around to a large number.
#[inline(always)]
fn past_nine(least: u8, byte: u8) -> u8 {
    byte.wrapping_sub(least).saturating_sub(b'9' - least)
}

/// Whether all of `text` is digits and dots.
#[inline(always)]
fn are_plain(text: &[u8]) -> bool {
    has_no_fault(text, |byte| past_nine(b'0', byte).min(byte ^ b'.'))
}

#[inline(always)]
pub fn is_full(symbols: &[u8; 81]) -> bool {
    // Most puzzles have a blank among their first 16 cells.
    let is_blank = |byte: u8| past_nine(b'1', byte);
    !symbols.first_chunk().is_some_and(|block| has(block, |byte| is_blank(byte) != 0))
        && has_no_fault(symbols, is_blank)
}

/// Whether every cell of `grid` is filled.
#[inline(always)]
pub fn has_no_blank(grid: &Grid) -> bool {
    !grid.cells.first_chunk().is_some_and(|block| has(block, |cell| cell == 0))
        && !grid.cells.contains(&0)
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

/// Parses the first 81 bytes of `text`, if they are all digits and dots.
#[inline(always)]
pub fn puzzle(text: &[u8]) -> Option<Grid> {
    let symbols = text.first_chunk::<81>()?;
    are_plain(symbols).then(|| grid_of(symbols))
}

/// Parses a line of exactly 81 cells.
#[inline(always)]
pub fn line(text: &[u8]) -> Option<Grid> {
    text.get(81).filter(|&&byte| is_line_end(byte)).and_then(|_| puzzle(text))
}

/// Parses nine lines of packed, spaced or comma-separated cells. Returns the grid, its layout, and
/// the number of bytes read.
#[inline]
pub fn rows(text: &[u8]) -> Option<(Grid, Layout, usize)> {
    let (found, layout) = match text.get(9..19)? {
        [b'\n', ..] => (rows_like::<1, 10>(text, b"\n"), Layout::Packed),
        [b'\r', ..] => (rows_like::<1, 11>(text, b"\r\n"), Layout::Packed),
        [.., b'\n', _] => (rows_like::<2, 18>(text, b"\n"), Layout::Spaced),
        [.., b'\r', _] => (rows_like::<2, 19>(text, b"\r\n"), Layout::Spaced),
        [.., b'\n'] => (rows_like::<2, 19>(text, b" \n"), Layout::Spaced),
        _ => (None, Layout::Spaced),
    };
    let ((grid, length), layout) = match found {
        Some(found) => (found, layout),
        None => (sheet(text)?, Layout::Spaced),
    };
    let may_be_numbering = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [1, 2, 3, 4, 5, 6, 7, 8, 9]]
        .iter()
        .any(|counting| grid.cells.starts_with(counting));
    (!may_be_numbering).then_some((grid, layout, length))
}

/// Parses nine rows of `WIDTH` bytes. Every `STRIDE`-th byte is a cell, and each row ends in `end`.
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
            // Read eight bytes at once. Every second one must be a space. The shifts remove the
            // spaces: d_c_b_a_ becomes __dc__ba, and then ____dcba.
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

/// Parses a spreadsheet row of nine fields, each empty or one digit. Also returns its length in
/// bytes.
#[inline]
pub fn sheet_row(text: &[u8]) -> Option<([u8; 9], usize)> {
    let delimiter = *text.iter().take(2).find(|&&byte| is_delimiter(byte))?;
    let (mut fields, mut length, mut faults) = ([EMPTY; 9], 0, 0);
    let byte_at = |at: usize| text.get(at).copied().unwrap_or(b'\n');
    for (k, field) in fields.iter_mut().enumerate() {
        // The CPU cannot predict which fields are empty, so we avoid branching on that.
        let is_written = byte_at(length).is_ascii_digit();
        *field = if is_written { byte_at(length) } else { EMPTY };
        length += usize::from(is_written) + usize::from(k < 8);
        faults |= if k < 8 { byte_at(length - 1) ^ delimiter } else { 0 };
    }
    (faults == 0).then_some((fields, length))
}

/// Parses nine spreadsheet rows. Also returns their length in bytes.
fn sheet(text: &[u8]) -> Option<(Grid, usize)> {
    let (mut symbols, mut rest) = ([EMPTY; 81], text);
    for cells in symbols.chunks_exact_mut(9) {
        let (fields, length) = sheet_row(rest)?;
        cells.copy_from_slice(&fields);
        rest =
            rest[length..].strip_prefix(b"\n").or_else(|| rest[length..].strip_prefix(b"\r\n"))?;
    }
    // An empty first row may be a gap. An empty field among zeros may be a lost cell.
    let is_clear =
        symbols[..9] != [EMPTY; 9] && !(symbols.contains(&b'0') && symbols.contains(&EMPTY));
    is_clear.then(|| (grid_of(&symbols), text.len() - rest.len()))
}

/// Parses a row that matches `pattern`, which has a 0 for each of the nine cells. After inlining,
/// the compiler knows the position of each cell.
#[inline(always)]
pub fn row_like(pattern: &[u8], text: &[u8]) -> Option<[u8; 9]> {
    let (mut cells, mut count) = ([0; 9], 0);
    for (&expected, &byte) in pattern.iter().zip(text.get(..pattern.len())?) {
        if expected == b'0' {
            cells[count] = byte;
            count += 1;
        } else if byte != expected {
            return None;
        }
    }
    are_plain(&cells).then_some(cells)
}

/// Finds the first run of 81 cell symbols in `text`.
#[inline(always)]
pub fn first_grid(text: &[u8]) -> Option<usize> {
    let mut start = 0;
    loop {
        // The window jumps past its last byte that is not a cell, so most text is never read.
        let mut window = text.get(start..start + 81)?;
        while let Some((rest, block)) = window.split_last_chunk() {
            if has(block, |byte| !byte.is_ascii_digit() & (byte != b'.')) {
                break;
            }
            window = rest;
        }
        match window.iter().rposition(|&byte| !is_cell(byte)) {
            Some(last) => start += last + 1,
            None => return Some(start),
        }
    }
}

/// Makes a grid from `symbols`, with any symbol for a blank. All blanks may be a ruler, and give
/// `None`.
#[inline(always)]
pub fn clues_of(symbols: &[u8; 81]) -> Option<Grid> {
    let mut grid = Grid { cells: *symbols };
    grid.cells.iter_mut().for_each(|cell| *cell = digit(*cell));
    (!has_no_fault(&grid.cells, |cell| cell)).then_some(grid)
}

#[cfg(test)]
mod tests {
    use super::{are_plain, is_full, sheet};

    #[test]
    fn every_byte_is_told_at_every_index() {
        for (byte, index) in (0..=255).flat_map(|byte| (0..81).map(move |index| (byte, index))) {
            let mut symbols = [b'5'; 81];
            symbols[index] = byte;
            assert_eq!(are_plain(&symbols), b".0123456789".contains(&byte));
            assert_eq!(is_full(&symbols), b"123456789".contains(&byte));
        }
    }

    #[test]
    fn a_sheet_that_may_have_lost_its_last_cell_is_left_to_the_importer() {
        let whole = "0,0,0,0,5,0,0,0,7\n".repeat(9);
        assert!(
            sheet(whole.as_bytes()).is_some() && sheet(whole.replace('0', "").as_bytes()).is_some()
        );
        assert!(sheet(format!("{}\n", &whole[..whole.len() - 2]).as_bytes()).is_none());
    }
}
