//! Plain backtracking, one step at a time, on a board of any size. It makes exactly the placements
//! of our plain solvers, or of a learner's solver with another strategy. `trace` uses it to explain
//! a search, and `stress` to measure how hard a board is.

use crate::board::{box_size, first_clash, side, UnitKind};
use crate::grid::units_of;

/// A dummy unit, for the cells that a faulty check misses. No real board has this many units.
const UNSEEN: usize = 63;

#[derive(Clone, Copy)]
pub enum Step {
    Place { index: usize, digit: u8 },
    Clear { index: usize },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchStrategy {
    /// Fill the blanks in index order.
    RowOrder,
    /// Fill the blank with the fewest candidates first.
    FewestCandidates,
    /// A faulty solver for 9x9 boards. Its check of this kind of unit misses some cells. Bit `k`
    /// stands for the unit's `k`-th cell.
    Overlooks(UnitKind, u16),
}

impl SearchStrategy {
    /// The kind of unit whose check misses the cell at `index`, if any.
    pub fn overlooks(self, index: usize) -> Option<UnitKind> {
        let SearchStrategy::Overlooks(kind, overlooked) = self else { return None };
        let position = [index % 9, index / 9, index / 9 % 3 * 3 + index % 3][kind as usize];
        (overlooked >> position & 1 == 1).then_some(kind)
    }
}

struct EmptyCell {
    index: usize,
    /// The units in which a digit for this cell is checked. `entered` has those in which it is
    /// marked.
    tested: [usize; 3],
    entered: [usize; 3],
    /// Bit `d - 1` is set if digit `d` fits here and has not been tried.
    untried: u16,
}

/// A backtracking search. It continues after a solution, until it has tried everything.
pub struct Steps {
    pub cells: Vec<u8>,
    strategy: SearchStrategy,
    empty: Vec<EmptyCell>,
    /// The digits that each unit may still take.
    free: [u16; 64],
    /// How many of the empty cells are filled.
    depth: usize,
    pub placements: u64,
}

impl Steps {
    /// Starts a search. Returns `None` if two clues clash.
    pub fn new(cells: &[u8], strategy: SearchStrategy) -> Option<Steps> {
        if first_clash(cells).is_some() {
            return None;
        }
        let (box_size, empty, free) =
            (box_size(cells), Vec::new(), [u16::MAX >> (16 - side(cells)); 64]);
        let mut steps =
            Steps { cells: cells.to_vec(), strategy, empty, free, depth: 0, placements: 0 };
        for (index, &digit) in cells.iter().enumerate() {
            let tested = units_of(index, box_size);
            let mut entered = tested;
            if let Some(kind) = strategy.overlooks(index) {
                entered[kind as usize] = UNSEEN;
            }
            match digit {
                0 => steps.empty.push(EmptyCell { index, tested, entered, untried: 0 }),
                _ => steps.toggle(entered, digit),
            }
        }
        steps.enter_cell();
        Some(steps)
    }

    pub fn is_solved(&self) -> bool {
        self.depth == self.empty.len()
    }

    /// Continues the search, and counts solutions up to `wanted`. Returns `None` if that takes more
    /// than `budget` placements.
    pub fn solutions(&mut self, wanted: u64, budget: u64) -> Option<u64> {
        let mut count = 0;
        while self.placements <= budget {
            count += u64::from(self.is_solved());
            if count == wanted || self.next().is_none() {
                return Some(count);
            }
        }
        None
    }

    /// Estimates the placements of the whole search, by Knuth's method. It follows one random path
    /// to its end. If the cells on the path had 3, 2 and 2 options, the estimate is 3 + 3*2 +
    /// 3*2*2.
    pub fn sample_size(&mut self, mut below: impl FnMut(usize) -> usize) -> u64 {
        let (mut lines, mut total) = (1u64, 0u64);
        while let Some(cell) = self.empty.get_mut(self.depth).filter(|cell| cell.untried != 0) {
            let options = cell.untried.count_ones() as usize;
            lines = lines.saturating_mul(options as u64);
            total = total.saturating_add(lines);
            for _ in 0..below(options) {
                cell.untried &= cell.untried - 1;
            }
            self.next();
        }
        while self.depth > 0 {
            self.clear();
        }
        self.enter_cell();
        total
    }

    #[inline]
    fn toggle(&mut self, units: [usize; 3], digit: u8) {
        for unit in units {
            self.free[unit % 64] ^= 1 << (digit - 1);
        }
    }

    #[inline]
    fn enter_cell(&mut self) {
        let candidates = |cell: &EmptyCell| {
            cell.tested.iter().fold(u16::MAX, |free, &unit| free & self.free[unit % 64])
        };
        let rest = &mut self.empty[self.depth..];
        if self.strategy == SearchStrategy::FewestCandidates {
            let options = |&k: &usize| (candidates(&rest[k]).count_ones(), rest[k].index);
            (0..rest.len()).min_by_key(options).into_iter().for_each(|fewest| rest.swap(0, fewest));
        }
        if let Some(cell) = rest.first_mut() {
            cell.untried = candidates(cell);
        }
    }

    #[inline]
    fn clear(&mut self) -> Step {
        self.depth -= 1;
        let EmptyCell { index, entered, .. } = self.empty[self.depth];
        let digit = std::mem::take(&mut self.cells[index]);
        self.toggle(entered, digit);
        Step::Clear { index }
    }
}

impl Iterator for Steps {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        let Some(cell) = self.empty.get_mut(self.depth).filter(|cell| cell.untried != 0) else {
            return (self.depth > 0).then(|| self.clear());
        };
        let (index, units, digit) =
            (cell.index, cell.entered, cell.untried.trailing_zeros() as u8 + 1);
        cell.untried &= cell.untried - 1;
        self.cells[index] = digit;
        self.toggle(units, digit);
        self.placements += 1;
        self.depth += 1;
        self.enter_cell();
        Some(Step::Place { index, digit })
    }
}
