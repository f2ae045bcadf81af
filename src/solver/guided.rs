//! Backtracking in index order, guided by the SIMD solver. Before each step it asks whether the
//! grid still has a solution. So it never enters a dead end, and finds the solutions from the
//! smallest up.

use crate::grid::{units_of, Grid};
use crate::solver::search::{Found, Receiver, Sought};
use std::ops::ControlFlow;

/// The fewest and the most solutions that we ask for at a time. If fewer come back, we have them
/// all, and sorting them is faster than searching for each.
const LEAST_SAMPLE: u64 = 2;
const MOST_SAMPLE: u64 = 1024;

/// A callback that gets a solution, and says whether to go on.
pub type Visitor<'a> = dyn FnMut(&Grid) -> ControlFlow<()> + 'a;

/// A solver to ask. It counts the solutions of a grid, and passes each one to the receiver.
pub type Guide<'a> = dyn FnMut(&Grid, Sought, &mut Receiver) -> u64 + 'a;

/// Calls `visit` with the solutions of `puzzle`, smallest first. `wanted` is a guess at how many it
/// will take.
pub fn list(puzzle: &Grid, wanted: u64, guide: &mut Guide, visit: &mut Visitor) {
    let sample = wanted.clamp(LEAST_SAMPLE, MOST_SAMPLE);
    let _ = Guided { guide, sample, visit }.enter(puzzle);
}

pub fn smallest(puzzle: &Grid, guide: &mut Guide) -> Option<Grid> {
    let mut smallest = None;
    list(puzzle, 1, guide, &mut |first| {
        smallest = Some(*first);
        ControlFlow::Break(())
    });
    smallest
}

struct Guided<'a, 'b, 'c> {
    guide: &'a mut Guide<'c>,
    sample: u64,
    visit: &'a mut Visitor<'b>,
}

impl Guided<'_, '_, '_> {
    /// Visits the solutions of `grid`, which may have none.
    fn enter(&mut self, grid: &Grid) -> ControlFlow<()> {
        let mut completions: Vec<Grid> = Vec::new();
        let mut collect = |found: Found| {
            completions.truncate(found.earlier as usize);
            completions.push(*found.solution);
        };
        let count = (self.guide)(grid, Sought::UpTo(self.sample), &mut collect);
        completions.sort_unstable();
        if count < self.sample {
            return completions.iter().try_for_each(&mut self.visit);
        }
        let known = completions[0];
        drop(completions);
        self.fill(*grid, &known)
    }

    /// Tries each digit at the first empty index. `known` is a solution, so its digit needs no
    /// check.
    fn fill(&mut self, mut grid: Grid, known: &Grid) -> ControlFlow<()> {
        let index = match grid.cells.iter().position(|&cell| cell == 0) {
            Some(index) => index,
            None => return (self.visit)(&grid),
        };
        let mut taken = [false; 10];
        for (other, &digit) in grid.cells.iter().enumerate() {
            let is_peer = (0..3).any(|k| units_of(other, 3)[k] == units_of(index, 3)[k]);
            taken[usize::from(digit)] |= is_peer;
        }
        for digit in (1..=9).filter(|&digit| !taken[usize::from(digit)]) {
            grid.cells[index] = digit;
            if digit == known.cells[index] {
                self.fill(grid, known)?;
            } else {
                self.enter(&grid)?;
            }
        }
        ControlFlow::Continue(())
    }
}
