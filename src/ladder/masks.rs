//! Backtracking on a flat array, over a list of its empty indexes, with a bit mask for
//! each row, column and box: bit `d` is set if digit `d` stands there.

/// The rows are units 0 to 8, the columns 9 to 17 and the boxes 18 to 26.
type Units = [usize; 3];

/// Fills in the smallest solution. False if there is none. The clues must not clash.
pub fn solve(cells: &mut [u8; 81]) -> bool {
    let (mut used, mut empty_indexes) = ([0; 27], Vec::with_capacity(81));
    for (index, &digit) in cells.iter().enumerate() {
        let units = [index / 9, 9 + index % 9, 18 + index / 27 * 3 + index % 9 / 3];
        match digit {
            0 => empty_indexes.push((index, units)),
            _ => toggle(&mut used, units, digit),
        }
    }
    fill(cells, &mut used, &empty_indexes)
}

/// Fills all of the `empty` indexes. True means solved: stop at once.
fn fill(cells: &mut [u8; 81], used: &mut [u16; 27], empty: &[(usize, Units)]) -> bool {
    let (index, units) = match empty.first() {
        Some(&cell) => cell,
        None => return true,
    };
    let mut untried = 0b11_1111_1110 & !(used[units[0]] | used[units[1]] | used[units[2]]);
    while untried != 0 {
        cells[index] = untried.trailing_zeros() as u8;
        untried &= untried - 1; // Clears the lowest bit: 0b1100 & 0b1011 = 0b1000.
        toggle(used, units, cells[index]);
        meter!(true);
        if fill(cells, used, &empty[1..]) {
            return true;
        }
        toggle(used, units, cells[index]);
    }
    false
}

fn toggle(used: &mut [u16; 27], units: Units, digit: u8) {
    units.iter().for_each(|&unit| used[unit] ^= 1 << digit);
}
