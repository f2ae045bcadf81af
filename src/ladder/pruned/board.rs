/// The digits that each cell may still take, with bit `d - 1` for digit `d`: 0b101 is {1, 3}.
type Board = [u16; CELLS];
/// One bit for each digit: 0b1_1111_1111 for nine digits.
const ALL_DIGITS: u16 = u16::MAX >> (16 - SIDE);

/// The indexes of one row, one column or one box.
type Unit = [usize; SIDE];

struct Search {
    units: Vec<Unit>,
    /// How many boards were seen to have no solution.
    dead_ends: u64,
    /// For each cell, how many of those dead ends it had a part in.
    blame: [u64; CELLS],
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
        Search { units: [rows, columns, boxes].concat(), dead_ends: 0, blame: [1; CELLS] }
    }
}

/// A blank may take any digit, and a clue only its own.
fn candidates_of(digit: u8) -> u16 {
    match digit {
        0 => ALL_DIGITS,
        _ => 1 << (digit - 1),
    }
}

/// Whether at most one digit is left. Taking 1 away clears the lowest bit, and sets only
/// the bits below it: 0b100 & 0b011 is 0, but 0b110 & 0b101 is not.
fn is_settled(candidates: u16) -> bool {
    candidates & candidates.wrapping_sub(1) == 0
}
