//! Grids that wait for the end of their record, which tells puzzles from stored solutions.

use super::error::MOST_HELD;
use super::record::is_puzzle;
use super::Found;
use crate::grid::Grid;
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Open,
    Puzzle,
    Stored,
}

#[derive(Default)]
pub struct Held {
    waiting: VecDeque<(Found, Verdict)>,
    /// How many grids have left the front of `waiting`.
    gone: usize,
    /// Whether there has been a grid since `begin`, and an object.
    pub has_seen_any: bool,
    pub has_object: bool,
    /// Whether there has ever been a grid with a blank.
    has_seen_puzzle: bool,
}

impl Held {
    pub fn begin(&mut self) {
        (self.has_seen_any, self.has_object) = (false, false);
    }

    /// The number of the next grid.
    pub fn position(&self) -> usize {
        self.gone + self.waiting.len()
    }

    /// After a puzzle, a full grid that is called a solution is stored, in whatever record.
    pub fn push(&mut self, found: Found, is_called_solution: impl Fn() -> bool) {
        let is_full = !found.grid.cells.contains(&0);
        self.has_seen_any = true;
        self.has_seen_puzzle |= !is_full;
        if !(is_full && self.has_seen_puzzle && is_called_solution()) {
            self.waiting.push_back((found, Verdict::Open));
        }
    }

    /// Ends the record of the grids from number `first` on.
    pub fn end_record(&mut self, first: usize, is_object: bool) {
        self.judge(first.saturating_sub(self.gone)..self.waiting.len(), is_object);
    }

    pub fn end_all(&mut self) {
        self.end_record(0, self.has_object);
    }

    /// Ends all records at damage. A full grid may be the solution of the damaged puzzle.
    pub fn abandon(&mut self) {
        self.waiting
            .retain(|(found, verdict)| *verdict != Verdict::Open || found.grid.clue_count() < 81);
        self.end_all();
    }

    fn judge(&mut self, places: std::ops::Range<usize>, is_object: bool) {
        /// A stored solution or position lies within this many grids of its puzzle.
        const NEAR: usize = 16;
        if places.len() == 1 && self.waiting[places.start].1 == Verdict::Open {
            self.waiting[places.start].1 = Verdict::Puzzle;
            return;
        }
        let open: Vec<usize> = places.filter(|&k| self.waiting[k].1 == Verdict::Open).collect();
        let grids: Vec<Grid> = open.iter().map(|&k| self.waiting[k].0.grid).collect();
        for (n, &k) in open.iter().enumerate() {
            let (before, after) =
                (&grids[n.saturating_sub(NEAR)..n], &grids[n + 1..grids.len().min(n + NEAR)]);
            let is_puzzle = is_puzzle(&grids[n], before, after, is_object);
            self.waiting[k].1 = if is_puzzle { Verdict::Puzzle } else { Verdict::Stored };
        }
    }

    /// The next puzzle, once nothing before it is in doubt.
    pub fn next(&mut self) -> Option<Found> {
        loop {
            if self.waiting.len() > MOST_HELD && self.waiting[0].1 == Verdict::Open {
                // A record this long is cut, after a full grid if there is one.
                let is_full = |&k: &usize| self.waiting[k - 1].0.grid.clue_count() == 81;
                let cut = (MOST_HELD / 2..MOST_HELD).find(is_full).unwrap_or(MOST_HELD);
                self.judge(0..cut, false);
            }
            let &(found, verdict) =
                self.waiting.front().filter(|(_, verdict)| *verdict != Verdict::Open)?;
            self.waiting.pop_front();
            self.gone += 1;
            if verdict == Verdict::Puzzle {
                return Some(found);
            }
        }
    }
}
