//! Chooses a guess in every lane: in the cell that `ranking.rs` ranks best, or at the first open index.

use super::boards::Cells;
use super::boxes::GridBox;
use super::choice::Guess;
use crate::solver::lanes::Lanes;
use crate::solver::ranking::{BoxSummary, NO_RANK, STEP};
use crate::solver::rules::without_least;

pub struct Chooser<L> {
    /// Indexed by band, and then by stack.
    summaries: [[BoxSummary<L>; 3]; 3],
    /// The rank of each box's best cell.
    best_cell: [L; 9],
    /// The rank of the best box.
    best_box: L,
}

impl<L: Lanes> Chooser<L> {
    #[inline(always)]
    pub fn new() -> Self {
        let zero = L::splat(0);
        Chooser { summaries: [[BoxSummary::new(); 3]; 3], best_cell: [zero; 9], best_box: zero }
    }

    /// Ranks the cells in all lanes. Call this before `guess`.
    #[inline(always)]
    pub fn rank(&mut self, cells: &Cells<L>) {
        for band in 0..3 {
            for stack in 0..3 {
                self.summaries[band][stack].take(&GridBox { band, stack }.load(cells));
            }
        }
        let mut best = L::splat(NO_RANK);
        for band in 0..3 {
            let summaries = &self.summaries[band];
            for stack in 0..3 {
                let in_band =
                    [&summaries[(stack + 1) % 3].counts, &summaries[(stack + 2) % 3].counts];
                let in_stack = [
                    &self.summaries[(band + 1) % 3][stack].counts,
                    &self.summaries[(band + 2) % 3][stack].counts,
                ];
                let (best_cell, cost) = summaries[stack].rank(in_band, in_stack);
                self.best_cell[3 * band + stack] = best_cell;
                best = best.min(cost + L::splat((3 * band + stack) as u16));
            }
        }
        self.best_box = best;
    }

    /// The guess for `lane`: its best cell, with a pivotal digit if that cell has one.
    #[inline(always)]
    pub fn guess(&self, cells: &Cells<L>, lane: usize) -> Guess {
        let lane = lane % L::WIDTH;
        let number = usize::from(self.best_box.words()[lane] % STEP);
        let k = usize::from(self.best_cell[number].words()[lane] % STEP);
        let grid_box = GridBox::numbered(number);
        let pivotal = self.summaries[grid_box.band][grid_box.stack].pivotal[k].words()[lane];
        let candidates = cells[grid_box.index(k)].words()[lane];
        Guess::least_of(if pivotal == 0 { candidates } else { pivotal }, grid_box.index(k))
    }
}

/// The first index that is not settled, in each lane. It is the last index if all are settled.
#[inline(always)]
pub fn first_open<L: Lanes>(cells: &Cells<L>) -> L {
    // `is_run` stays 1 for as long as every cell so far is settled.
    let (mut is_run, mut length) = (L::splat(1), L::splat(0));
    for &mask in &cells[..80] {
        is_run = is_run.saturating_sub(without_least(mask));
        length = length + is_run;
    }
    length
}
