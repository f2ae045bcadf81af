/// The candidates of each cell: the digits that are still possible there. Bit `d - 1` stands for
/// digit `d`, so 0b101 means 1 or 3.
type Board = [u16; CELLS];
/// One bit for each digit: 0b1_1111_1111 for nine digits.
const ALL_DIGITS: u16 = u16::MAX >> (16 - SIDE);

/// A unit is a row, a column or a box. This array holds the indexes of its cells.
type Unit = [usize; SIDE];

struct Search {
    units: Vec<Unit>,
    /// How many dead ends we have reached. A dead end is a board that breaks a rule.
    dead_ends: u64,
    /// For each cell, a count of the dead ends that it was involved in.
    failures: [u64; CELLS],
}

impl Search {
    fn new() -> Search {
        let mut rows = [[0; SIDE]; SIDE];
        let mut columns = [[0; SIDE]; SIDE];
        let mut boxes = [[0; SIDE]; SIDE];
        for index in 0..CELLS {
            let (row, column) = (index / SIDE, index % SIDE);
            let which_box = row / BOX * BOX + column / BOX;
            let place_in_box = row % BOX * BOX + column % BOX;
            rows[row][column] = index;
            columns[column][row] = index;
            boxes[which_box][place_in_box] = index;
        }
        Search { units: [rows, columns, boxes].concat(), dead_ends: 0, failures: [1; CELLS] }
    }
}

/// A blank starts with all digits as candidates. A clue has only its own digit.
fn candidates_of(digit: u8) -> u16 {
    match digit {
        0 => ALL_DIGITS,
        _ => 1 << (digit - 1),
    }
}

/// Whether a cell has at most one candidate. `x & (x - 1)` clears the lowest bit of `x`: it is 0
/// for 0b100, but not for 0b110.
fn is_settled(candidates: u16) -> bool {
    candidates & candidates.wrapping_sub(1) == 0
}
