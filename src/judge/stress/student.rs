//! Plain backtracking with the habits, and the slips, that learners' solvers have. It tells
//! what a board would cost them, and which boards would show a slip.

use crate::board::{blanks, box_size, side, UnitKind};
use crate::grid::units_of;

/// Where a cell is entered if the solver overlooks it. No board has so many units.
const UNSEEN: usize = 3 * 16;

/// Which blank is filled next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    ByIndex,
    FewestCandidates,
}

/// A slip: the test of one kind of unit overlooks some of its cells.
#[derive(Clone, Copy)]
pub struct Gap {
    pub kind: UnitKind,
    /// Bit `k` stands for the unit's `k`-th cell of nine.
    pub cells: u16,
}

pub struct Student {
    pub cells: Vec<u8>,
    pub placements: u64,
    order: Order,
    blanks: Vec<usize>,
    /// For each index, the units that it is tested against, and those that it is entered in.
    tested: Vec<[usize; 3]>,
    entered: Vec<[usize; 3]>,
    /// For each unit, bit `d - 1` is set if digit `d` may still go there.
    free: [u16; UNSEEN + 1],
}

impl Student {
    /// The clues must not clash. A gap needs a 9x9 board.
    pub fn new(cells: &[u8], order: Order, gap: Option<Gap>) -> Student {
        let box_size = box_size(cells);
        let tested: Vec<[usize; 3]> =
            (0..cells.len()).map(|index| units_of(index, box_size)).collect();
        let mut entered = tested.clone();
        if let Some(gap) = gap {
            for (index, units) in entered.iter_mut().enumerate() {
                let place =
                    [index % 9, index / 9, index / 9 % 3 * 3 + index % 3][gap.kind as usize];
                if gap.cells >> place & 1 == 1 {
                    units[gap.kind as usize] = UNSEEN;
                }
            }
        }
        let (free, blanks) = ([u16::MAX >> (16 - side(cells)); UNSEEN + 1], blanks(cells));
        let mut student =
            Student { cells: cells.to_vec(), placements: 0, order, blanks, tested, entered, free };
        for index in (0..cells.len()).filter(|&index| cells[index] != 0) {
            student.toggle(index);
        }
        student
    }

    /// The number of solutions, up to `wanted`, of which the last stays in `cells`. `None` if
    /// that takes more than `budget` placements.
    pub fn solutions(&mut self, wanted: u64, budget: u64) -> Option<u64> {
        self.fill(0, wanted, budget)
    }

    fn fill(&mut self, k: usize, wanted: u64, budget: u64) -> Option<u64> {
        if k == self.blanks.len() {
            return Some(1);
        }
        if self.order == Order::FewestCandidates {
            let options = |&place: &usize| {
                (self.candidates(self.blanks[place]).count_ones(), self.blanks[place])
            };
            let fewest = (k..self.blanks.len()).min_by_key(options)?;
            self.blanks.swap(k, fewest);
        }
        let (index, mut count) = (self.blanks[k], 0);
        let mut untried = self.candidates(index);
        while untried != 0 {
            self.cells[index] = untried.trailing_zeros() as u8 + 1;
            untried &= untried - 1;
            self.placements += 1;
            if self.placements > budget {
                return None;
            }
            self.toggle(index);
            count += self.fill(k + 1, wanted - count, budget)?;
            if count == wanted {
                break;
            }
            self.toggle(index);
        }
        Some(count)
    }

    fn candidates(&self, index: usize) -> u16 {
        let [row, column, block] = self.tested[index];
        self.free[row] & self.free[column] & self.free[block]
    }

    fn toggle(&mut self, index: usize) {
        for unit in self.entered[index] {
            self.free[unit] ^= 1 << (self.cells[index] - 1);
        }
    }
}

/// Whether a board can be filled by always taking a cell with one candidate left.
pub fn needs_no_guess(cells: &[u8]) -> bool {
    let mut student = Student::new(cells, Order::FewestCandidates, None);
    // A cell with two candidates would cost a second placement, as every solution is sought.
    student.solutions(u64::MAX, student.blanks.len() as u64) == Some(1)
}
