//! The SIMD solver for one board at a time. `layout.rs` shows how the board is stored.
//!
//! It has no protection against a long search, so it gives up after a number of dead ends.
//! `methods.rs` then asks the batch solver, which has that protection.
// This code uses one index for several small arrays, which is clearer than zipped iterators.
#![allow(clippy::needless_range_loop)]

mod guess;
mod layout;
mod search;
mod sweep;
#[cfg(test)]
mod tests;

pub use search::{End, Order};

use crate::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::search::{Effort, Receiver, Sought};
use search::Search;

/// For a search with more dead ends than this, the batch solver is just as fast.
pub const MAX_DEAD_ENDS: u64 = 250;

pub struct SingleSolver<'a> {
    pub backend: Backend,
    /// A search gives up after this many dead ends.
    pub max_dead_ends: u64,
    pub effort: &'a mut Effort,
}

impl SingleSolver<'_> {
    /// Counts the solutions that are `sought`, and hands each one to `receiver`.
    pub fn search(
        &mut self,
        puzzle: &Grid,
        sought: Sought,
        order: Order,
        receiver: Option<&mut Receiver>,
    ) -> End {
        let max_dead_ends = self.max_dead_ends;
        let (effort, mut end) = (&mut *self.effort, End::GaveUp);
        let search =
            Search { puzzle, sought, order, max_dead_ends, receiver, effort, end: &mut end };
        self.backend.run_on_at_most_16_lanes(search);
        end
    }
}
