//! Counts the completions of a well-filled board without visiting each.
//!
//! Two ways to fill some cells often leave the same candidates in the rest: think of two
//! digits that can swap places in four cells. So each count is kept in a table, under the
//! candidates that were left, and is worked out only once.

use super::boards::Board;
use crate::grid::units_of;

/// A bit for each of some open cells, which are numbered afresh to fit in one word.
type CellSet = u64;

/// With more open cells, dead ends are common, and the sweeps find them sooner.
const MOST_OPEN: usize = 50;
/// The table has 2 to this power entries.
const TABLE_BITS: u32 = 11;

/// For each digit, the open cells that may take it.
type Places = [CellSet; 9];

#[derive(Clone, Copy, Default)]
struct Entry {
    board: u64,
    places: Places,
    count: u64,
}

#[derive(Default)]
pub struct Tally {
    /// For each open cell, its open peers.
    peers: Vec<CellSet>,
    /// A new entry may push out an old one.
    table: Vec<Entry>,
    /// The number of the board being counted. Entries of other boards are stale.
    board: u64,
}

impl Tally {
    /// The number of completions of `board`, unless it has too many open cells.
    #[inline(never)]
    pub fn count(&mut self, board: &Board) -> Option<u64> {
        let is_open = |mask: u16| mask & mask.wrapping_sub(1) != 0;
        if board.iter().filter(|&&mask| is_open(mask)).count() > MOST_OPEN {
            return None;
        }
        let open: Vec<usize> = (0..81).filter(|&index| is_open(board[index])).collect();
        let mut settled = [0; 27];
        for (index, &mask) in board.iter().enumerate().filter(|&(_, &mask)| !is_open(mask)) {
            for unit in units_of(index) {
                if mask & !settled[unit] == 0 {
                    return Some(0);
                }
                settled[unit] |= mask;
            }
        }
        let (mut places, mut open_in) = ([0; 9], [0; 27]);
        for (cell, &index) in open.iter().enumerate() {
            let mut mask = board[index];
            for unit in units_of(index) {
                mask &= !settled[unit];
                open_in[unit] |= 1 << cell;
            }
            for (digit, places) in places.iter_mut().enumerate() {
                *places |= CellSet::from(mask >> digit & 1) << cell;
            }
        }
        let peers = open.iter().enumerate().map(|(cell, &index)| {
            units_of(index).iter().fold(0, |peers, &unit| peers | open_in[unit]) ^ (1 << cell)
        });
        self.peers = peers.collect();
        self.table.resize(1 << TABLE_BITS, Entry::default());
        self.board += 1;
        Some(self.ways(places, (1 << open.len()) - 1))
    }

    /// The ways to fill the `open` cells.
    fn ways(&mut self, mut places: Places, mut open: CellSet) -> u64 {
        let with_three = loop {
            // The cells with at least one candidate, at least two, and at least three.
            let (mut one, mut two, mut three) = (0, 0, 0);
            for &cells in &places {
                three |= two & cells;
                two |= one & cells;
                one |= cells;
            }
            if one != open || two != open && !self.settle(open ^ two, &mut places) {
                return 0;
            }
            if two == 0 {
                return 1;
            }
            if two == open {
                break three;
            }
            open = two;
        };
        // The top bits of a product depend on all the bits of its factors.
        let mix = places.iter().fold(0, |mix: u64, &cells| mix.rotate_left(7) ^ cells);
        let slot = (mix.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - TABLE_BITS)) as usize;
        let entry = &self.table[slot];
        if entry.board == self.board && entry.places == places {
            return entry.count;
        }
        let with_two = open ^ with_three;
        let cell = if with_two != 0 { with_two } else { open }.trailing_zeros() as usize;
        let mut digits = (0..9).fold(0, |digits, d| digits | (places[d] >> cell & 1) << d);
        let mut count = 0;
        while digits != 0 {
            let digit = digits.trailing_zeros() as usize;
            digits ^= 1 << digit;
            let mut rest = places.map(|cells| cells & !(1 << cell));
            rest[digit] &= !self.peers[cell];
            count += self.ways(rest, open ^ (1 << cell));
        }
        self.table[slot] = Entry { board: self.board, places, count };
        count
    }

    /// Gives each of `singles` its one candidate. False if two peers get the same.
    #[inline(always)]
    fn settle(&self, singles: CellSet, places: &mut Places) -> bool {
        let (mut ruled_out, mut left) = ([0; 9], singles);
        while left != 0 {
            let cell = left.trailing_zeros() as usize;
            left ^= 1 << cell;
            for (ruled_out, cells) in ruled_out.iter_mut().zip(places.iter()) {
                // The negative of 1 is all ones, so this takes the peers or nothing.
                *ruled_out |= (cells >> cell & 1).wrapping_neg() & self.peers[cell];
            }
        }
        let mut clashes = 0;
        for (cells, ruled_out) in places.iter_mut().zip(ruled_out) {
            clashes |= *cells & singles & ruled_out;
            *cells &= !(ruled_out | singles);
        }
        clashes == 0
    }
}
