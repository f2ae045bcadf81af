//! The *walk*: backtracking over the empty indexes, trying small digits first. So the first
//! solution that it reaches is the smallest.

use crate::grid::{units_of, Grid};

/// Bits 1 to 9.
const DIGITS: u16 = 0b11_1111_1110;

/// How many placements the walk may make before the SIMD solver takes over. The short budget is for
/// an ordinary puzzle. The long one is for a board with few clues, which the walk often solves.
pub const SHORT_BUDGET: u64 = 300;
pub const LONG_BUDGET: u64 = 6000;

/// How a walk ended.
pub enum WalkEnd {
    Solved,
    Unsolvable,
    /// It used up its placements, and the SIMD solver has to take over.
    OutOfBudget,
}

pub struct Walk {
    pub grid: Grid,
    /// Each empty index, in rising order, with its units.
    empty_indexes: Vec<(usize, [usize; 3])>,
    /// For each unit, bit `d` is set if digit `d` is used in it.
    used: [u16; 27],
    pub placements: u64,
    budget: u64,
}

impl Walk {
    /// A walk that may make `budget` placements, or more if it gets far.
    pub fn new(puzzle: &Grid, budget: u64) -> Walk {
        let empty_indexes = Vec::with_capacity(81);
        Walk { grid: *puzzle, empty_indexes, used: [0; 27], placements: 0, budget }
    }

    /// Enters the clues, lists the empty indexes, and fills them.
    pub fn run(&mut self) -> WalkEnd {
        for index in 0..81 {
            let units = units_of(index, 3);
            match self.grid.cells[index] {
                0 => self.empty_indexes.push((index, units)),
                clue if self.free_digits(units) & (1 << clue) != 0 => self.toggle(units, clue),
                _ => return WalkEnd::Unsolvable,
            }
        }
        self.fill(0)
    }

    /// Fills the `k`-th empty index and all after it.
    fn fill(&mut self, k: usize) -> WalkEnd {
        let (index, units) = match self.empty_indexes.get(k) {
            Some(&cell) => cell,
            None => return WalkEnd::Solved,
        };
        // A walk that gets deep is likely to finish soon, so its budget grows. It is at least 512 at
        // the 36th blank, and doubles every 4 blanks, up to `LONG_BUDGET`.
        self.budget = self.budget.max(LONG_BUDGET.min(1 << (k / 4)));
        let mut untried = self.free_digits(units);
        while untried != 0 {
            let digit = untried.trailing_zeros() as u8;
            untried ^= 1 << digit;
            if self.placements >= self.budget {
                return WalkEnd::OutOfBudget;
            }
            self.placements += 1;
            self.grid.cells[index] = digit;
            self.toggle(units, digit);
            match self.fill(k + 1) {
                WalkEnd::Unsolvable => self.toggle(units, digit),
                end => return end,
            }
        }
        WalkEnd::Unsolvable
    }

    fn free_digits(&self, [row, column, block]: [usize; 3]) -> u16 {
        DIGITS & !(self.used[row] | self.used[column] | self.used[block])
    }

    fn toggle(&mut self, units: [usize; 3], digit: u8) {
        for &unit in &units {
            self.used[unit] ^= 1 << digit;
        }
    }
}
