//! Ranks the cells of a box, to choose where to guess. Both SIMD solvers use this.
//!
//! A digit is *pivotal* in a cell if no other cell of its box has it in the same row or column.
//! In this box, only the cells marked 5 may still take a 5:
//!
//! ```text
//! 5 . .    The top left 5 is pivotal. If we place it, the other rows and columns of the box
//! . 5 5    lose the 5. If we remove it, the top row and the left column lose the 5. In both
//! . 5 .    cases the band and the stack learn something. Removing another 5 tells us less.
//! ```
//!
//! Each cell gets a cost, and we guess in the cheapest cell. The weights were tuned to minimise the
//! number of rounds. SIMD code cannot use `if` for one lane, but it can take a minimum. So a *rank*
//! is a cost times `STEP`, plus the cell's number. The low bits of the smallest rank then tell us
//! which cell is cheapest. Ranks are signed.

use crate::solver::lanes::Lanes;

/// This is larger than the numbers 0 to 8 of a box's cells, and of the boxes.
pub const STEP: u16 = 16;
/// Each candidate of the cell adds this to its cost, because each may need a branch. Each candidate
/// of a peer outside the cell's triads subtracts 1, because the guess may remove it.
const CANDIDATE_COST: u16 = 6;
/// A cell with a pivotal digit counts as having this many candidates fewer. The bonus cannot be
/// larger, because only a settled cell may go below 0.
const PIVOT_BONUS: u16 = 2;
/// A settled cell counts as having this many candidates, so that it never wins. The 16 peers that
/// lower its cost have at most 144 candidates, so it costs over 3 * (63 * 6 - 144) = 702. An open
/// cell costs under 3 * (9 * 6 + 9) + 36 * 9 = 513. Every cost is within 1,500 of 0, so a rank fits
/// in 16 bits.
const SETTLED: u16 = 63;
/// When we compare boxes, the costs above count this many times. Each candidate in the rest of the
/// band and the stack adds 1, because a guess forces more cells where those are nearly full.
const CELL_WEIGHT: u16 = 3;
/// This is larger than every rank.
pub const NO_RANK: u16 = i16::MAX as u16;

/// The number of candidates in each row of a box, in each column, and in the whole box. Each is
/// multiplied by `STEP`.
#[derive(Clone, Copy)]
pub struct Counts<L> {
    pub across: [L; 3],
    pub down: [L; 3],
    pub total: L,
}

/// The facts about one box that ranking needs.
#[derive(Clone, Copy)]
pub struct BoxSummary<L> {
    /// The pivotal digits of each cell.
    pub pivotal: [L; 9],
    /// The cost of each cell's own candidates, times `STEP`.
    own: [L; 9],
    pub counts: Counts<L>,
}

impl<L: Lanes> BoxSummary<L> {
    #[inline(always)]
    pub fn new() -> Self {
        let zero = L::splat(0);
        let counts = Counts { across: [zero; 3], down: [zero; 3], total: zero };
        BoxSummary { pivotal: [zero; 9], own: [zero; 9], counts }
    }

    /// Counts the candidates of a box, and finds its pivotal digits.
    #[inline(always)]
    pub fn take(&mut self, masks: &[L; 9]) {
        let mut counts = *masks;
        for count in &mut counts {
            *count = count.count_ones();
        }
        let Counts { across, down, total } = &mut self.counts;
        for k in 0..3 {
            across[k] = (counts[3 * k] + counts[3 * k + 1] + counts[3 * k + 2]) * L::splat(STEP);
            down[k] = (counts[k] + counts[k + 3] + counts[k + 6]) * L::splat(STEP);
        }
        *total = down[0] + down[1] + down[2];
        for r in 0..3 {
            for c in 0..3 {
                let k = 3 * r + c;
                let in_row = masks[3 * r + (c + 1) % 3] | masks[3 * r + (c + 2) % 3];
                let in_column = masks[(k + 3) % 9] | masks[(k + 6) % 9];
                self.pivotal[k] = (in_row | in_column).remove_from(masks[k]);
                // A settled digit is pivotal once its peers have lost it. Then 1 - 2 wraps to all
                // ones.
                let count = counts[k] - L::splat(PIVOT_BONUS).only_where(self.pivotal[k]);
                self.own[k] = (count & L::splat(SETTLED)) * L::splat(CANDIDATE_COST * STEP);
            }
        }
    }

    /// Ranks the cells of this box, given the other boxes of its band and its stack. Returns the
    /// rank of the best cell, and the cost of the box times `STEP`.
    #[inline(always)]
    pub fn rank(&self, in_band: [&Counts<L>; 2], in_stack: [&Counts<L>; 2]) -> (L, L) {
        // Below, we subtract all candidates of the box. So here we add back the cell's own two
        // triads.
        let mut columns = self.counts.down;
        for (c, column) in columns.iter_mut().enumerate() {
            let peers = in_stack[0].down[c] + in_stack[1].down[c];
            *column = *column - peers + L::splat(c as u16);
        }
        // A cost that several cells share is added once, after taking their minimum.
        let mut best = L::splat(NO_RANK);
        for (r, own) in self.own.chunks_exact(3).enumerate() {
            let in_row = (own[0] + columns[0]).min(own[1] + columns[1]).min(own[2] + columns[2]);
            let peers = in_band[0].across[r] + in_band[1].across[r];
            best = best.min(in_row + self.counts.across[r] - peers + L::splat(3 * r as u16));
        }
        let cost = L::splat(STEP - 1).remove_from(best) - self.counts.total;
        let beside = in_band[0].total + in_band[1].total + in_stack[0].total + in_stack[1].total;
        (best, cost * L::splat(CELL_WEIGHT) + beside)
    }
}
