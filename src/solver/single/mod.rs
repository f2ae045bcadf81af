//! The SIMD solver for one board at a time. `layout.rs` shows how the board is stored.
//!
//! It shares its rules and its choice of guesses with `batch/`, which solves a batch with one
//! board in each lane. It has no protection against a long search, so it gives up after a number
//! of dead ends. The caller then asks the batch solver, which has that protection.
// This code uses one index for several small arrays, which is clearer than zipped iterators.
#![allow(clippy::needless_range_loop)]

mod guess;
mod layout;
mod search;
mod sweep;
#[cfg(test)]
mod tests;

use crate::board::LEAST_UNIQUE_CLUES;
use crate::grid::Grid;
use crate::solver::batch::LookAhead;
use crate::solver::lanes::Backend;
use crate::solver::search::{Effort, Found, Receiver, Sought};
use crate::solver::Wanted;
use search::{Order, Search};

/// Counting more solutions than this is faster with one branch in each lane, as the batch
/// solver does it.
pub const MOST_COUNTED: u64 = 16;

/// The search took too long. The batch solver should take over.
#[derive(Debug, PartialEq)]
pub struct GaveUp;

pub struct SingleSolver<'a> {
    pub backend: Backend,
    /// A search gives up after this many dead ends.
    pub max_dead_ends: u64,
    pub effort: &'a mut Effort,
}

impl SingleSolver<'_> {
    /// Makes a solver with the settings of `look_ahead`. Its effort is added to that of
    /// `look_ahead`.
    pub fn of(look_ahead: &mut LookAhead) -> SingleSolver<'_> {
        let LookAhead { backend, max_dead_ends, memory, .. } = look_ahead;
        SingleSolver {
            backend: *backend,
            max_dead_ends: max_dead_ends.single,
            effort: &mut memory.effort,
        }
    }

    /// Finds the solution that is `wanted`. Returns `None` if the puzzle has no solution.
    #[inline]
    pub fn solve(&mut self, puzzle: &Grid, wanted: Wanted) -> Result<Option<Grid>, GaveUp> {
        let mut solution = None;
        let mut keep = |found: Found| solution = Some(*found.solution);
        // Index order finds the smallest solution at once, but it is slow on a hard puzzle. There
        // it is faster to find any solution, and then show that no solution is smaller.
        let mut has_several = puzzle.clue_count() < LEAST_UNIQUE_CLUES;
        if !has_several {
            let sought = if wanted == Wanted::Any { Sought::UpTo(1) } else { Sought::Smallest };
            has_several = self.find(puzzle, sought, Some(&mut keep))? > 1;
        }
        if has_several {
            self.search(puzzle, Sought::UpTo(1), Order::ByIndex, Some(&mut keep))?;
        }
        Ok(solution)
    }

    /// Counts the solutions, up to `limit`. If `limit` is above `MOST_COUNTED`, it gives up at the
    /// second solution.
    pub fn count(&mut self, puzzle: &Grid, limit: u64) -> Result<u64, GaveUp> {
        if limit <= MOST_COUNTED {
            return self.find(puzzle, Sought::UpTo(limit), None);
        }
        match self.find(puzzle, Sought::UpTo(2), None)? {
            2 => Err(GaveUp),
            count => Ok(count),
        }
    }

    /// Counts the solutions that are `sought`, and hands each one to `receiver`.
    pub fn find(
        &mut self,
        puzzle: &Grid,
        sought: Sought,
        receiver: Option<&mut Receiver>,
    ) -> Result<u64, GaveUp> {
        self.search(puzzle, sought, Order::BestCell, receiver)
    }

    fn search(
        &mut self,
        puzzle: &Grid,
        sought: Sought,
        order: Order,
        receiver: Option<&mut Receiver>,
    ) -> Result<u64, GaveUp> {
        let max_dead_ends = self.max_dead_ends;
        let (effort, mut count) = (&mut *self.effort, Err(GaveUp));
        let search =
            Search { puzzle, sought, order, max_dead_ends, receiver, effort, result: &mut count };
        self.backend.run_on_at_most_16_lanes(search);
        count
    }
}
