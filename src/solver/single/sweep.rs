//! Applies the rules to all nine boxes of one board at once.

use super::layout::{neighbours, Board, Neighbours};
use crate::solver::lanes::{LaneSet, Lanes, ALL_DIGITS, MOST_LANES};
use crate::solver::rules::{leftover, narrow_box, triads};

/// The state of a board after a round of sweeps.
pub enum Status {
    DeadEnd,
    Solved,
    /// The last sweep settled no cell, so the search has to guess.
    Stuck,
    /// The rules are still settling cells.
    Progressing,
}

/// What one sweep found.
struct Sweep<L, const PARTS: usize> {
    /// The digits that are settled in each box.
    settled: [L; PARTS],
    /// Not 0 if the board has no solution.
    faults: L,
}

/// Runs one round of sweeps. A quick round has two sweeps and does not wait for the rules to
/// finish. That suits a board with many solutions, where almost any guess is right.
#[inline(always)]
pub fn narrow<L: Lanes, const PARTS: usize>(board: &mut Board<L, PARTS>, is_quick: bool) -> Status {
    let mut before = sweep(board, false).settled;
    if !is_quick {
        before = sweep(board, true).settled;
    }
    let last = sweep(board, false);
    let (mut open, mut progress) = (L::splat(0), L::splat(0));
    for part in 0..PARTS {
        // A board is solved only if a whole sweep has tested it since its last cell was settled.
        open = open | (before[part] ^ L::splat(ALL_DIGITS));
        progress = progress | (before[part] ^ last.settled[part]);
    }
    if !is_zero(last.faults) {
        Status::DeadEnd
    } else if is_zero(open) {
        Status::Solved
    } else if is_quick || is_zero(progress) {
        Status::Stuck
    } else {
        Status::Progressing
    }
}

#[inline(always)]
fn is_zero<L: Lanes>(vector: L) -> bool {
    vector.zero_lanes() == LaneSet::MAX >> (MOST_LANES - L::WIDTH)
}

/// Applies each rule once. The compiler drops the work for any result that is not read.
#[inline(always)]
fn sweep<L: Lanes, const PARTS: usize>(
    board: &mut Board<L, PARTS>,
    crowds_out: bool,
) -> Sweep<L, PARTS> {
    let zero = L::splat(0);
    let (mut rows, mut columns) = ([[zero; 3]; PARTS], [[zero; 3]; PARTS]);
    for part in 0..PARTS {
        (rows[part], columns[part]) = triads(&board[part]);
    }
    let neighbours = neighbours(&rows, &columns);
    let mut found = Sweep { settled: [zero; PARTS], faults: zero };
    for part in 0..PARTS {
        let Neighbours { in_band: [left, right], in_stack: [above, below] } = &neighbours[part];
        let (in_rows, in_columns) = (leftover(left, right), leftover(above, below));
        let (settled, faults) = narrow_box(&mut board[part], in_rows, in_columns, crowds_out);
        let mut least_mask = board[part][0];
        for k in 1..9 {
            least_mask = least_mask.min(board[part][k]);
        }
        let lacks_candidates = L::splat(1).saturating_sub(least_mask);
        found.settled[part] = settled;
        found.faults = found.faults | faults | lacks_candidates;
    }
    found
}
