//! The input and the result of a batch search.

use super::branches::Branches;
use super::failures::FailureCounts;
use crate::grid::Grid;
use crate::solver::lanes::MOST_LANES;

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

/// The solutions that a search is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sought {
    /// All of them, but no more than this.
    UpTo(u64),
    /// Only the smallest matters. After the first solution, the search may skip larger ones. If it
    /// finds just one, that is the smallest. If it finds a second, it stops without knowing the
    /// smallest.
    Smallest,
}

impl Sought {
    /// A search stops at this many solutions.
    #[inline(always)]
    pub fn limit(self) -> u64 {
        match self {
            Sought::UpTo(limit) => limit,
            Sought::Smallest => 2,
        }
    }
}

/// Where a stuck board guesses.
pub enum Strategy<'a> {
    /// In the cell that `choose.rs` ranks best.
    BestCell,
    /// At the first open index. The first solution is then the smallest.
    InOrder,
    /// Where earlier guesses have failed.
    ByFailures(&'a mut FailureCounts),
}

/// A callback that gets each solution when it is found.
pub type Receiver<'a> = dyn FnMut(Found) + 'a;

pub struct Found<'a> {
    /// The position of the puzzle among those searched.
    pub puzzle: usize,
    /// How many of this puzzle's solutions came before. After a restart it counts from 0 again.
    pub earlier: u64,
    pub solution: &'a Grid,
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

/// The work that searches have done.
#[derive(Default)]
pub struct Effort {
    pub guesses: u64,
    pub dead_ends: u64,
    /// Rounds of sweeps with one board in each lane.
    pub rounds: u64,
    /// Rounds of sweeps with one box in each lane.
    pub single_rounds: u64,
}
