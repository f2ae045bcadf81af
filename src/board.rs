//! Boards of any size: 1, 16, 81 or 256 cells, row by row, with 0 for a blank.

use crate::grid::{units_of, Grid};
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnitKind {
    Row,
    Column,
    Box,
}

impl UnitKind {
    /// All kinds, in the order that `units_of` uses.
    pub const ALL: [UnitKind; 3] = [UnitKind::Row, UnitKind::Column, UnitKind::Box];

    pub fn name(self) -> &'static str {
        match self {
            UnitKind::Row => "row",
            UnitKind::Column => "column",
            UnitKind::Box => "box",
        }
    }
}

/// The number of cells in a row.
pub fn side(cells: &[u8]) -> usize {
    cells.len().isqrt()
}

/// The width of a box, in cells.
pub fn box_size(cells: &[u8]) -> usize {
    side(cells).isqrt()
}

/// The indexes of the empty cells.
pub fn blanks(cells: &[u8]) -> Vec<usize> {
    (0..cells.len()).filter(|&index| cells[index] == 0).collect()
}

/// The name of a cell in messages, such as `row 1, column 9`.
pub fn cell_name(index: usize, side: usize) -> String {
    format!("row {}, column {}", index / side + 1, index % side + 1)
}

/// The character for a digit. A 16x16 board uses letters.
pub fn symbol(digit: u8, side: usize) -> char {
    match digit {
        0 if side == 16 => '-',
        _ if side == 16 => char::from(b'A' + digit - 1),
        _ => char::from(b'0' + digit),
    }
}

/// A copy with `digit` at `index`.
pub fn with_digit(cells: &[u8], index: usize, digit: u8) -> Vec<u8> {
    let mut copy = cells.to_vec();
    copy[index] = digit;
    copy
}

pub fn transposed(cells: &[u8]) -> Vec<u8> {
    let side = side(cells);
    (0..cells.len()).map(|index| cells[index % side * side + index / side]).collect()
}

/// Swaps the digits 1 and 9, 2 and 8, and so on. The board's largest solution becomes its smallest.
pub fn with_digits_reversed(cells: &[u8]) -> Vec<u8> {
    let past_highest = side(cells) as u8 + 1;
    cells.iter().map(|&digit| if digit == 0 { 0 } else { past_highest - digit }).collect()
}

/// A digit that appears twice in a row, column or box.
pub struct Clash {
    digit: u8,
    side: usize,
    unit: usize,
    pub kind: UnitKind,
    pub indexes: [usize; 2],
}

/// Finds all clashes, in the order in which they are met when reading row by row.
pub fn clashes(cells: &[u8]) -> Vec<Clash> {
    let (side, box_size) = (side(cells), box_size(cells));
    // For each unit and digit, the first index that has it.
    let mut firsts = [[None::<u8>; 16]; 3 * 16];
    let mut clashes = Vec::new();
    for (index, &digit) in cells.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        for (unit, kind) in units_of(index, box_size).into_iter().zip(UnitKind::ALL) {
            let first =
                usize::from(*firsts[unit][usize::from(digit) - 1].get_or_insert(index as u8));
            if first != index {
                clashes.push(Clash { digit, side, unit, kind, indexes: [first, index] });
            }
        }
    }
    clashes
}

/// Whether `cells` has every clue of `puzzle`. The loop has no early exit, so it compiles to SIMD.
#[inline]
pub fn keeps_clues(cells: &[u8], puzzle: &[u8]) -> bool {
    let is_changed = |(&clue, &cell): (&u8, &u8)| u8::from((clue != 0) & (clue != cell));
    puzzle.iter().zip(cells).map(is_changed).fold(0, |any, changed| any | changed) == 0
}

/// No puzzle with fewer clues has just one solution.
pub const LEAST_UNIQUE_CLUES: usize = 17;

/// Whether `full` is a solution of `puzzle`. The puzzle must have a blank and at least 17 clues.
pub fn completes(full: &Grid, puzzle: &Grid) -> bool {
    const ALL_DIGITS: u16 = 0b11_1111_1110;
    let (mut rows, mut columns, mut boxes) = ([0; 9], [0; 9], [0; 9]);
    for (row, digits) in full.cells.chunks_exact(9).enumerate() {
        for (column, digit) in digits.iter().enumerate() {
            rows[row] |= 1 << digit;
            columns[column] |= 1 << digit;
            boxes[row / 3 * 3 + column / 3] |= 1 << digit;
        }
    }
    [rows, columns, boxes] == [[ALL_DIGITS; 9]; 3]
        && keeps_clues(&full.cells, &puzzle.cells)
        && (LEAST_UNIQUE_CLUES..81).contains(&puzzle.clue_count())
}

pub fn first_clash(cells: &[u8]) -> Option<Clash> {
    clashes(cells).into_iter().next()
}

impl fmt::Display for Clash {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.indexes.map(|index| cell_name(index, self.side));
        let (digit, kind) = (symbol(self.digit, self.side), self.kind.name());
        let number = self.unit % self.side + 1;
        write!(out, "{digit} appears twice in {kind} {number}, at {first} and at {second}")
    }
}
