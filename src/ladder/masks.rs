//! Backtracking on a flat array, over a list of its empty indexes, with a bit mask for each row,
//! column and box. Bit `d` is set if digit `d` is used there.

/// The rows are units 0 to 8, the columns 9 to 17 and the boxes 18 to 26.
type Units = [usize; 3];
/// Bits 1 to 9.
const DIGITS: u16 = 0b11_1111_1110;

/// Fills in the smallest solution. Returns false if there is none. The clues must not clash.
pub fn solve(cells: &mut [u8; 81]) -> bool {
    let mut used = [0; 27];
    let mut empty_indexes = Vec::with_capacity(81);
    for (index, &digit) in cells.iter().enumerate() {
        let (row, column) = (index / 9, index % 9);
        let units = [row, 9 + column, 18 + row / 3 * 3 + column / 3];
        match digit {
            0 => empty_indexes.push((index, units)),
            _ => toggle(&mut used, units, digit),
        }
    }
    fill(cells, &mut used, &empty_indexes)
}

/// Fills all of the `empty` indexes. Returns true as soon as the board is solved.
fn fill(cells: &mut [u8; 81], used: &mut [u16; 27], empty: &[(usize, Units)]) -> bool {
    let (index, units) = match empty.first() {
        Some(&cell) => cell,
        None => return true,
    };
    let mut untried = DIGITS & !(used[units[0]] | used[units[1]] | used[units[2]]);
    while untried != 0 {
        let digit = untried.trailing_zeros() as u8; // The lowest bit: 2 for 0b1100.
        untried &= untried - 1; // Clears that bit: 0b1100 & 0b1011 = 0b1000.
        cells[index] = digit;
        toggle(used, units, digit);
        meter!(true);
        if fill(cells, used, &empty[1..]) {
            return true;
        }
        toggle(used, units, digit);
    }
    false
}

/// Marks `digit` as used in its row, column and box. A second call removes the marks.
fn toggle(used: &mut [u16; 27], units: Units, digit: u8) {
    for &unit in &units {
        used[unit] ^= 1 << digit;
    }
}
