//! What both SIMD solvers are asked for, and what they report.

use crate::grid::Grid;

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

/// A callback that gets each solution when it is found.
pub type Receiver<'a> = dyn FnMut(Found) + 'a;

pub struct Found<'a> {
    /// The position of the puzzle among those searched.
    pub puzzle: usize,
    /// How many of this puzzle's solutions came before. After a restart it counts from 0 again.
    pub earlier: u64,
    pub solution: &'a Grid,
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
