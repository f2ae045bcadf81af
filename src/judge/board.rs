//! Boards of any size: 1, 16, 81 or 256 cells, row by row, with 0 for a blank.

use std::fmt;

pub const UNIT_NAMES: [&str; 3] = ["row", "column", "box"];

/// The cells in a row.
pub fn side(cells: &[u8]) -> usize {
    cells.len().isqrt()
}

/// The row, column and box of an index, each counted from 0.
pub fn units_of(index: usize, side: usize) -> [usize; 3] {
    let (row, column, size) = (index / side, index % side, side.isqrt());
    [row, column, row / size * size + column / size]
}

/// Such as `row 1, column 9`.
pub fn cell_name(index: usize, side: usize) -> String {
    format!("row {}, column {}", index / side + 1, index % side + 1)
}

/// How a digit is written: as a letter on a 16x16 board.
pub fn symbol(digit: u8, side: usize) -> char {
    match digit {
        0 if side == 16 => '-',
        _ if side == 16 => char::from(b'A' + digit - 1),
        _ => char::from(b'0' + digit),
    }
}

pub fn transposed(cells: &[u8]) -> Vec<u8> {
    let side = side(cells);
    (0..cells.len()).map(|index| cells[index % side * side + index / side]).collect()
}

/// A digit that stands twice in a row, column or box.
pub struct Clash {
    digit: u8,
    side: usize,
    /// An index into `UNIT_NAMES`.
    pub kind: usize,
    pub indexes: [usize; 2],
}

/// The clashes, in the order met when reading row by row.
pub fn clashes(cells: &[u8]) -> impl Iterator<Item = Clash> + '_ {
    let (side, mut seen) = (side(cells), [[0u32; 16]; 3]);
    let placed = cells.iter().enumerate().filter(|&(_, &digit)| digit != 0);
    let in_units = placed.flat_map(move |(index, &digit)| {
        units_of(index, side).into_iter().enumerate().map(move |unit| (index, digit, unit))
    });
    in_units.filter_map(move |(index, digit, (kind, unit))| {
        let is_repeat = seen[kind][unit] & (1 << digit) != 0;
        seen[kind][unit] |= 1 << digit;
        let is_twin = |&i: &usize| cells[i] == digit && units_of(i, side)[kind] == unit;
        let twin = is_repeat.then(|| (0..index).find(is_twin))??;
        Some(Clash { digit, side, kind, indexes: [twin, index] })
    })
}

pub fn first_clash(cells: &[u8]) -> Option<Clash> {
    clashes(cells).next()
}

impl fmt::Display for Clash {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.indexes.map(|index| cell_name(index, self.side));
        let (digit, unit) = (symbol(self.digit, self.side), UNIT_NAMES[self.kind]);
        let number = units_of(self.indexes[0], self.side)[self.kind] + 1;
        write!(out, "{digit} stands twice in {unit} {number}, at {first} and at {second}")
    }
}
