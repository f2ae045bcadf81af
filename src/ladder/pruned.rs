//! The walk over the empty indexes, with a look-ahead that keeps it out of dead ends.
//! A set of digits is a mask, with bit `d - 1` for digit `d`: 0b101 is {1, 3}.

use super::BOX;

const SIDE: usize = BOX * BOX;
const CELLS: usize = SIDE * SIDE;
const ALL_DIGITS: u16 = u16::MAX >> (16 - SIDE);
/// The units are the rows, the columns and the boxes. A set of them is a mask too.
pub const ALL_UNITS: u64 = (1 << (3 * SIDE)) - 1;
/// Dead ends before the first restart: 68 on a 9x9 board. A larger one has many more.
const FIRST_PATIENCE: u64 = 4 + (1 << SIDE) / 8;

/// The digits that each cell may still take.
pub type Board = [u16; CELLS];

/// Fills in the smallest solution. False if there is none.
pub fn solve(cells: &mut [u8; CELLS]) -> bool {
    let empty_indexes: Vec<usize> = (0..CELLS).filter(|&index| cells[index] == 0).collect();
    let (mut look_ahead, mut board) = (LookAhead::new(), candidates(cells));
    let mut in_hand = match look_ahead.complete(&board) {
        Some(completion) => completion,
        None => return false,
    };
    for index in empty_indexes {
        // The completion in hand vouches for its own digit, so ask only about smaller
        // ones. One less than a bit is all the bits below it: 0b100 - 1 = 0b011.
        board[index] &= in_hand[index] - 1;
        while let Some(smaller) = look_ahead.complete(&board) {
            in_hand = smaller;
            board[index] &= in_hand[index] - 1;
        }
        board[index] = in_hand[index];
        meter!();
        cells[index] = board[index].trailing_zeros() as u8 + 1;
        look_ahead.narrow(&mut board, ALL_UNITS);
    }
    true
}

pub fn candidates(cells: &[u8; CELLS]) -> Board {
    cells.map(|digit| if digit == 0 { ALL_DIGITS } else { 1 << (digit - 1) })
}

pub fn units_of(index: usize) -> u64 {
    let (row, column) = (index / SIDE, index % SIDE);
    1 << row | 1 << (SIDE + column) | 1 << (2 * SIDE + row / BOX * BOX + column / BOX)
}

pub struct LookAhead {
    /// The indexes in each unit.
    units: Vec<Vec<usize>>,
    /// How much each cell has had to do with dead ends.
    blame: [u64; CELLS],
    /// Dead ends left before the search starts over.
    patience: u64,
}

impl LookAhead {
    pub fn new() -> LookAhead {
        let members = |unit| (0..CELLS).filter(|&index| units_of(index) >> unit & 1 == 1).collect();
        LookAhead { units: (0..3 * SIDE).map(members).collect(), blame: [1; CELLS], patience: 0 }
    }

    /// Any completion of `board`. An unlucky early guess can cost hours, so a search that
    /// drags on starts over, with more patience, at the cells that it has learnt to blame.
    pub fn complete(&mut self, board: &Board) -> Option<Board> {
        let (mut board, mut patience) = (*board, FIRST_PATIENCE);
        if board.contains(&0) || !self.narrow(&mut board, ALL_UNITS) {
            return None;
        }
        loop {
            self.patience = patience;
            let found = self.search(&board);
            if found.is_some() || self.patience > 0 {
                return found;
            }
            self.blame = self.blame.map(|blame| blame / 2 + 1);
            patience += patience / 4;
        }
    }

    /// Guesses that a cell has some digit, and then that it has not.
    fn search(&mut self, board: &Board) -> Option<Board> {
        let (index, digit) = match self.choose(board) {
            Some(guess) => guess,
            None => return Some(*board),
        };
        for &mask in &[digit, board[index] ^ digit] {
            let mut guess = *board;
            guess[index] = mask;
            if self.patience == 0 {
                break;
            }
            meter!();
            if !self.narrow(&mut guess, units_of(index)) {
                self.blame[index] += 4;
                self.patience -= 1;
            } else if let Some(completion) = self.search(&guess) {
                return Some(completion);
            }
        }
        None
    }

    /// An open cell with much blame and few options, and a digit to try there. A digit with
    /// two places in a unit is as good as a cell with two candidates.
    fn choose(&self, board: &Board) -> Option<(usize, u16)> {
        let mut paired = [0; CELLS];
        for indexes in &self.units {
            let [_, twice, thrice] = tally(indexes.iter().map(|&index| board[index]));
            indexes.iter().for_each(|&index| paired[index] |= board[index] & twice & !thrice);
        }
        let options = |index: usize| if paired[index] != 0 { 2 } else { board[index].count_ones() };
        let open = (0..CELLS).filter(|&index| !is_settled(board[index]));
        let index = open.max_by_key(|&i| 1000 * self.blame[i] / u64::from(options(i).pow(3)))?;
        let digits = if paired[index] != 0 { paired[index] } else { board[index] };
        Some((index, 1 << digits.trailing_zeros()))
    }

    /// Narrows the `changed` units, and those that this changes in turn. False at a dead end.
    pub fn narrow(&mut self, board: &mut Board, mut changed: u64) -> bool {
        let mut unit = 0;
        while changed != 0 {
            // Take the units in turn, round and round.
            unit = (unit + changed.rotate_right(unit).trailing_zeros()) % 64;
            changed ^= 1 << unit;
            let (indexes, blame) = (&self.units[unit as usize][..SIDE], &mut self.blame);
            if !narrow_unit(board, indexes, &mut changed) {
                indexes.iter().for_each(|&index| blame[index] += 1);
                return false;
            }
            unit += 1;
        }
        true
    }
}

/// A settled digit leaves the unit's other cells, and a digit with one place takes it.
fn narrow_unit(board: &mut Board, indexes: &[usize], changed: &mut u64) -> bool {
    let singles = indexes.iter().map(|&i| board[i] * u16::from(is_settled(board[i])));
    let [settled, clashes, _] = tally(singles);
    let [once, twice, _] = tally(indexes.iter().map(|&index| board[index]));
    // Only these can change a cell: settled but met again, or met once but not settled.
    let news = once & !(settled ^ twice);
    for &index in indexes.iter().take_while(|_| news != 0) {
        let (mask, lone) = (board[index], board[index] & !twice);
        if mask & news != 0 && !is_settled(mask) {
            board[index] = if lone != 0 { 1 << lone.trailing_zeros() } else { mask & !settled };
            *changed |= units_of(index);
            if board[index] == 0 {
                return false;
            }
        }
    }
    clashes == 0 && once == ALL_DIGITS
}

/// The digits that are in at least one, at least two and at least three of `masks`.
fn tally(masks: impl Iterator<Item = u16>) -> [u16; 3] {
    masks.fold([0; 3], |[one, two, three], mask| [one | mask, two | one & mask, three | two & mask])
}

/// Whether there is one candidate: `mask & (mask - 1)` clears the lowest bit.
pub fn is_settled(mask: u16) -> bool {
    mask & (mask - 1) == 0
}
