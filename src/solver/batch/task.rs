//! The input and the result of a batch search.

use super::branches::Branches;
use super::failures::FailureCounts;
use crate::grid::Grid;
use crate::solver::lanes::MOST_LANES;
use crate::solver::search::{Effort, Receiver, Sought};

/// A search of several puzzles.
pub struct Task<'a, 'b> {
    pub puzzles: &'a [Grid],
    /// The result for each puzzle.
    pub outcomes: &'a mut [Outcome],
    pub sought: Sought,
    /// A search gives up after this many dead ends in a row.
    pub max_dead_ends: u64,
    pub strategy: Strategy<'a>,
    /// Gets each solution. With `None` we only count, which is faster.
    pub receiver: Option<&'a mut Receiver<'b>>,
    pub memory: &'a mut Memory,
}

/// Where a stuck board guesses.
pub enum Strategy<'a> {
    /// In the cell that `ranking.rs` ranks best.
    BestCell,
    /// At the first open index. The first solution is then the smallest.
    InOrder,
    /// Where earlier guesses have failed.
    ByFailures(&'a mut FailureCounts),
}

/// The state of the search of one puzzle.
#[derive(Clone, Copy)]
pub struct Outcome {
    /// Solutions found, up to the limit.
    pub count: u64,
    pub state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// The search goes on. If the task ends in this state, every sought solution has been found.
    Open {
        dead_ends_left: u64,
    },
    AtLimit,
    /// The search reached too many dead ends. The count is not valid.
    GaveUp,
}

/// The buffers and counters that are kept from one task to the next.
#[derive(Default)]
pub struct Memory {
    pub branches: [Branches; MOST_LANES],
    pub effort: Effort,
}
