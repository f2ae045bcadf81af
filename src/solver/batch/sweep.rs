//! A *sweep* applies the rules of `rules.rs` to each box in turn, in all lanes at once.
//!
//! ```text
//!            lane 0  lane 1  lane 2 ...     one board per lane
//! cell 0   [  {3}    {1,8}   {2,5,9}    ]   one vector per cell
//! cell 1   [  {2,7}  {4}     {5,9}      ]
//!  ...
//! cell 80  [  {6}    {6,9}   {1}        ]
//! ```

use super::boards::Cells;
use super::boxes::GridBox;
use crate::solver::lanes::{LaneSet, Lanes, ALL_DIGITS};
use crate::solver::rules::{leftover, narrow_box, remove_settled_digits, triads};

/// A lane is stuck if its last sweep settled no more cells than this.
const SLOW_PROGRESS: u16 = 1;

/// The state of each lane after a round. A lane in none of these sets is still making progress.
pub struct LaneStatus {
    pub dead: LaneSet,
    pub solved: LaneSet,
    pub stuck: LaneSet,
    /// Lanes that are stuck with four open cells. Those cells form a rectangle and share two
    /// digits, so the board has exactly two solutions.
    pub two_solutions: LaneSet,
}

/// How much work a round does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SweepMode {
    /// Two sweeps, and then every unsolved board guesses. This suits boards with many solutions.
    Quick,
    /// Three sweeps.
    Usual,
    /// Three sweeps, of which the second also applies `crowded_out`. This pays only on hard
    /// puzzles.
    Thorough,
}

/// The triads of a diagonal's boxes: their rows by band, and their columns by stack.
#[derive(Clone, Copy)]
struct Diagonal<L> {
    rows: [[L; 3]; 3],
    columns: [[L; 3]; 3],
}

pub struct Triads<L>([Diagonal<L>; 3]);

struct Totals<L> {
    /// The number of cells with one candidate.
    settled: L,
    /// Not 0 if a box has no cell for a digit, or has one settled twice.
    faults: L,
    /// 0 if a cell has no candidate.
    least_mask: L,
}

impl<L: Lanes> Triads<L> {
    #[inline(always)]
    pub fn new() -> Self {
        let rows = [[L::splat(0); 3]; 3];
        Triads([Diagonal { rows, columns: rows }; 3])
    }

    #[inline(always)]
    pub fn narrow(&mut self, cells: &mut Cells<L>, mode: SweepMode) -> LaneStatus {
        // Lanes may hold new boards, so update the triads. Those of diagonal 0 are not read before
        // its sweep.
        for diagonal in 1..3 {
            for band in 0..3 {
                let grid_box = GridBox::on_diagonal(diagonal, band);
                let mut masks = grid_box.load(cells);
                remove_settled_digits(&mut masks);
                self.0[diagonal].keep(grid_box, &masks, cells);
            }
        }
        // The compiler removes the work for any part of the totals that is not read.
        if mode != SweepMode::Quick {
            self.sweep(cells, false);
        }
        let before = self.sweep(cells, mode == SweepMode::Thorough).settled;
        let totals = self.sweep(cells, false);
        let alive = totals.faults.zero_lanes() & !totals.least_mask.zero_lanes();
        let solved = alive & (totals.settled ^ L::splat(81)).zero_lanes();
        let progress = (totals.settled - before).saturating_sub(L::splat(SLOW_PROGRESS));
        let slow = if mode == SweepMode::Quick { LaneSet::MAX } else { progress.zero_lanes() };
        let two_solutions =
            alive & ((totals.settled ^ L::splat(77)) | (before ^ L::splat(77))).zero_lanes();
        LaneStatus { dead: !alive, solved, stuck: alive & !solved & slow, two_solutions }
    }

    #[inline(always)]
    fn sweep(&mut self, cells: &mut Cells<L>, crowds_out: bool) -> Totals<L> {
        let all = L::splat(ALL_DIGITS);
        let mut totals = Totals { settled: L::splat(0), faults: L::splat(0), least_mask: all };
        let [first, second, third] = &mut self.0;
        let mut turn = (first, second, third);
        // The boxes of a diagonal are independent, so the CPU can overlap their work.
        for diagonal in 0..3 {
            let (own, a, b) = turn;
            for band in 0..3 {
                let grid_box = GridBox::on_diagonal(diagonal, band);
                let rows = leftover(&a.rows[band], &b.rows[band]);
                let columns = leftover(&a.columns[grid_box.stack], &b.columns[grid_box.stack]);
                let mut masks = grid_box.load(cells);
                let (settled, faults) = narrow_box(&mut masks, rows, columns, crowds_out);
                own.keep(grid_box, &masks, cells);
                for &mask in &masks {
                    totals.least_mask = totals.least_mask.min(mask);
                }
                totals.faults = totals.faults | faults;
                totals.settled = totals.settled + settled.count_ones();
            }
            turn = (a, b, own);
        }
        totals
    }
}

impl<L: Lanes> Diagonal<L> {
    /// Stores the new `masks` of one of its boxes, and their triads.
    #[inline(always)]
    fn keep(&mut self, grid_box: GridBox, masks: &[L; 9], cells: &mut Cells<L>) {
        let (rows, columns) = triads(masks);
        self.rows[grid_box.band] = rows;
        self.columns[grid_box.stack] = columns;
        grid_box.store(masks, cells);
    }
}
