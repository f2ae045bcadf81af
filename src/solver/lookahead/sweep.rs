//! The sweep: removes candidates box by box, in all lanes at once, with no branch.
//!
//! ```text
//!            lane 0  lane 1  lane 2 ...     one board a lane
//! cell 0   [  {3}    {1,8}   {2,5,9}    ]   one vector a cell
//! cell 1   [  {2,7}  {4}     {5,9}      ]
//!  ...
//! cell 80  [  {6}    {6,9}   {1}        ]
//! ```

use super::boards::Cells;
use super::boxes::{load_box, BOXES, BOX_SPAN, IN_BOX};
use crate::solver::lanes::{LaneSet, Lanes, ALL_DIGITS};

/// A lane is stuck if its last sweep settled no more cells than this.
const SLOW_PROGRESS: u16 = 1;

/// A lane in none of these sets is still making progress.
pub struct Standing {
    pub dead: LaneSet,
    pub solved: LaneSet,
    pub stuck: LaneSet,
    /// Stuck with four open cells. Those are the corners of a rectangle, and have the same two
    /// digits left, which go in either way round.
    pub two_ways: LaneSet,
}

/// For each box, the candidates of its three rows and of its three columns.
pub struct Triads<L> {
    rows: [[L; 3]; 9],
    columns: [[L; 3]; 9],
}

struct Totals<L> {
    /// Cells with one candidate.
    settled: L,
    /// Not 0 if a box lacks a digit or has one settled twice.
    faults: L,
    /// 0 if a cell has no candidate.
    least_mask: L,
}

impl<L: Lanes> Triads<L> {
    #[inline(always)]
    pub fn new() -> Self {
        let rows = [[L::splat(0); 3]; 9];
        Triads { rows, columns: rows }
    }

    /// Sweeps three times, which suits hard boards best, or if `is_hasty` sweeps twice and
    /// calls every open board stuck, which suits boards with many solutions.
    #[inline(always)]
    pub fn narrow(&mut self, cells: &mut Cells<L>, is_hasty: bool) -> Standing {
        for grid_box in &BOXES {
            let mut masks = load_box(cells, grid_box);
            remove_settled_digits(&mut masks);
            self.update(grid_box.number, &masks);
        }
        // The compiler drops the work for whatever part of the totals is not read.
        if !is_hasty {
            self.sweep(cells);
        }
        let before = self.sweep(cells).settled;
        let totals = self.sweep(cells);
        let alive = totals.faults.zero_lanes() & !totals.least_mask.zero_lanes();
        let solved = alive & (totals.settled ^ L::splat(81)).zero_lanes();
        let progress = (totals.settled - before).saturating_sub(L::splat(SLOW_PROGRESS));
        let slow = if is_hasty { LaneSet::MAX } else { progress.zero_lanes() };
        let two_ways =
            alive & ((totals.settled ^ L::splat(77)) | (before ^ L::splat(77))).zero_lanes();
        Standing { dead: !alive, solved, stuck: alive & !solved & slow, two_ways }
    }

    #[inline(always)]
    fn sweep(&mut self, cells: &mut Cells<L>) -> Totals<L> {
        let all = L::splat(ALL_DIGITS);
        let mut totals = Totals { settled: L::splat(0), faults: L::splat(0), least_mask: all };
        for grid_box in &BOXES {
            let (band, stack) = (grid_box.rest_of_band, grid_box.rest_of_stack);
            let rows = leftover(&self.rows[band.0], &self.rows[band.1]);
            let columns = leftover(&self.columns[stack.0], &self.columns[stack.1]);
            let mut masks = load_box(cells, grid_box);
            for k in 0..9 {
                masks[k] = masks[k] & rows[k / 3] & columns[k % 3];
            }
            settle_lone_digits(&mut masks);
            let (settled, repeats) = remove_settled_digits(&mut masks);
            let span = &mut cells[grid_box.corner..][..BOX_SPAN];
            for k in 0..9 {
                span[IN_BOX[k]] = masks[k];
                totals.least_mask = totals.least_mask.min(masks[k]);
            }
            let present = self.update(grid_box.number, &masks);
            totals.faults = totals.faults | repeats | (present ^ all);
            totals.settled = totals.settled + settled.count_ones();
        }
        totals
    }

    /// Records the triads of box `b`, and returns their union.
    #[inline(always)]
    fn update(&mut self, b: usize, masks: &[L; 9]) -> L {
        for k in 0..3 {
            self.rows[b][k] = masks[3 * k] | masks[3 * k + 1] | masks[3 * k + 2];
            self.columns[b][k] = masks[k] | masks[k + 3] | masks[k + 6];
        }
        self.rows[b][0] | self.rows[b][1] | self.rows[b][2]
    }
}

/// A digit may stay in a line of a box only if the two boxes beside it can put it
/// in the other two lines, one each. `a` and `b` are their triads.
#[inline(always)]
fn leftover<L: Lanes>(a: &[L; 3], b: &[L; 3]) -> [L; 3] {
    [(a[1] & b[2]) | (a[2] & b[1]), (a[0] & b[2]) | (a[2] & b[0]), (a[0] & b[1]) | (a[1] & b[0])]
}

/// A digit that only one cell of the box has takes that cell.
#[inline(always)]
fn settle_lone_digits<L: Lanes>(masks: &mut [L; 9]) {
    // The digits met at least once, and at least twice. Two cells a step take fewer operations.
    let (mut once, mut twice) = (masks[0], L::splat(0));
    for k in 0..4 {
        let (a, b) = (masks[2 * k + 1], masks[2 * k + 2]);
        twice = twice | (a & b) | (once & (a | b));
        once = once | a | b;
    }
    for mask in masks {
        *mask = twice.try_remove_from(*mask);
    }
}

/// A cell with one candidate removes it from the rest of the box. Returns those
/// digits, and a value that is not 0 if one is settled twice.
#[inline(always)]
fn remove_settled_digits<L: Lanes>(masks: &mut [L; 9]) -> (L, L) {
    let (mut union, mut sum) = (L::splat(0), L::splat(0));
    let mut singles = *masks;
    for single in &mut singles {
        // Keep a mask of one bit, and turn any other into 0. Subtracting 1 changes the
        // lowest bit and those under it, so the xor has just these. It is the larger of
        // the two only if the mask has no higher bit:
        //   mask 0b100: below 0b011, xor 0b111, and 0b111 - 0b011 = 0b100
        //   mask 0b110: below 0b101, xor 0b011, and 0b011 - 0b101 stops at 0
        let below = *single - L::splat(1);
        *single = (*single ^ below).saturating_sub(below);
        union = union | *single;
        sum = sum + *single;
    }
    for k in 0..9 {
        masks[k] = union.remove_from(masks[k]) | singles[k];
    }
    // Different bits add up to their union. A repeat carries: 0b1 + 0b1 is not 0b1 | 0b1.
    (union, sum ^ union)
}
