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
        Some(first) => first,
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

    /// Any completion of `board`. An unlucky early guess can cost hours, so a search that drags
    /// on starts over: in another of four styles, with the blame it has learnt and more patience.
    pub fn complete(&mut self, board: &Board) -> Option<Board> {
        let (mut board, mut restarts) = (*board, 0);
        if board.contains(&0) || !self.narrow(&mut board, ALL_UNITS) {
            return None;
        }
        loop {
            self.patience = FIRST_PATIENCE << (restarts / 4);
            match self.search(&board, restarts % 4) {
                None if self.patience == 0 => restarts += 1,
                found => return found,
            }
            self.blame = self.blame.map(|blame| blame / 2 + 1);
        }
    }

    /// Guesses that a cell has some digit, and then that it has not.
    fn search(&mut self, board: &Board, style: u32) -> Option<Board> {
        let (index, digit) = match self.choose(board, style) {
            Some((index, bit)) => (index, 1 << bit),
            None => return Some(*board),
        };
        for &mask in &[digit, board[index] ^ digit] {
            let mut guess = *board;
            guess[index] = mask;
            meter!();
            if self.patience == 0 {
                break;
            } else if !self.narrow(&mut guess, units_of(index)) {
                self.blame[index] += 4;
                self.patience -= 1;
            } else if let Some(found) = self.search(&guess, style) {
                return Some(found);
            }
        }
        None
    }

    /// A guess at an open, much blamed cell. Even styles like few options, such as a digit's
    /// two places in a unit. High styles like often-settled digits, which conflict the most.
    fn choose(&self, board: &Board, style: u32) -> Option<(usize, usize)> {
        let (mut paired, mut settled) = ([0; CELLS], [1u64; SIDE]);
        for indexes in &self.units {
            let [_, twice, thrice] = tally(indexes.iter().map(|&index| board[index]));
            indexes.iter().for_each(|&index| paired[index] |= board[index] & twice & !thrice);
        }
        board.iter().filter(|&&m| is_settled(m)).flat_map(bits).for_each(|bit| settled[bit] += 1);
        let blame = |i: usize| if is_settled(board[i]) { 0 } else { self.blame[i] };
        let most = (0..CELLS).map(blame).max()?;
        let open = (0..CELLS).filter(|&i| 3 * blame(i) > most);
        open.flat_map(|i| bits(&board[i]).map(move |bit| (i, bit))).max_by_key(|&(i, bit)| {
            let size = u64::from(board[i].count_ones());
            let cost = if paired[i] >> bit & 1 == 1 { 4 * size } else { size.pow(3) };
            1000 * blame(i) * settled[bit].pow(style) / if style % 2 == 0 { cost } else { 1 }
        })
    }

    /// Narrows the `changed` units, and those that this changes in turn. False at a dead end.
    pub fn narrow(&mut self, board: &mut Board, mut changed: u64) -> bool {
        let mut unit = 0; // The units take turns, round and round.
        while changed != 0 {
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

/// The places of a mask's bits. `mask & (mask - 1)` clears the lowest: 0b110 & 0b101 = 0b100.
fn bits(mask: &u16) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(*mask), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

pub fn is_settled(mask: u16) -> bool {
    mask & (mask - 1) == 0
}
