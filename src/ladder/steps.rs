//! Row-order backtracking one step at a time, on a board of any size. It makes the very
//! placements of the plain rungs, so it serves to explain them and to measure a board.

use crate::board::{box_size, first_clash, side};
use crate::grid::units_of;

#[derive(Clone, Copy)]
pub enum Step {
    Place { index: usize, digit: u8 },
    Clear { index: usize },
}

struct EmptyCell {
    index: usize,
    units: [usize; 3],
    /// Bit `d - 1` is set if digit `d` fits here and has not been tried.
    untried: u16,
}

/// It goes on past a solution, until it has tried everything.
pub struct Steps {
    pub cells: Vec<u8>,
    empty: Vec<EmptyCell>,
    /// The digits that each unit may still take.
    free: [u16; 64],
    /// How many of the empty cells are filled.
    pub depth: usize,
    pub placements: u64,
}

impl Steps {
    /// `None` if two clues clash.
    pub fn new(cells: &[u8]) -> Option<Steps> {
        if first_clash(cells).is_some() {
            return None;
        }
        let (side, box_size, empty) = (side(cells), box_size(cells), Vec::new());
        let free = [u16::MAX >> (16 - side); 64];
        let mut steps = Steps { cells: cells.to_vec(), empty, free, depth: 0, placements: 0 };
        for (index, &digit) in cells.iter().enumerate() {
            let units = units_of(index, box_size);
            match digit {
                0 => steps.empty.push(EmptyCell { index, units, untried: 0 }),
                _ => steps.toggle(units, digit),
            }
        }
        steps.enter_cell();
        Some(steps)
    }

    pub fn is_solved(&self) -> bool {
        self.depth == self.empty.len()
    }

    /// Runs on until it has seen `wanted` solutions or all there are, and gives how many.
    /// `None` if that takes more than `budget` placements.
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

    /// Follows one random line of placements to its end. If each cell on it had `n` options,
    /// the line stands for the product of the `n`, so this is a fair guess at the placements
    /// of the whole search (Knuth's estimate).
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
        if let Some(cell) = self.empty.get_mut(self.depth) {
            let [row, column, block] = cell.units;
            cell.untried = self.free[row % 64] & self.free[column % 64] & self.free[block % 64];
        }
    }

    #[inline]
    fn clear(&mut self) -> Step {
        self.depth -= 1;
        let EmptyCell { index, units, .. } = self.empty[self.depth];
        let digit = std::mem::take(&mut self.cells[index]);
        self.toggle(units, digit);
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
            (cell.index, cell.units, cell.untried.trailing_zeros() as u8 + 1);
        cell.untried &= cell.untried - 1;
        self.cells[index] = digit;
        self.toggle(units, digit);
        self.placements += 1;
        self.depth += 1;
        self.enter_cell();
        Some(Step::Place { index, digit })
    }
}
