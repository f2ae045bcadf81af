//! The fast solver. `methods.rs` picks the cheapest method that can answer each puzzle.

// A submission may include these modules, so they must build on a judge's old compiler.
#[clippy::msrv = "1.56"]
mod batch;
#[clippy::msrv = "1.56"]
pub mod guided;
#[clippy::msrv = "1.56"]
pub mod lanes;
#[clippy::msrv = "1.56"]
mod ranking;
#[clippy::msrv = "1.56"]
mod rules;
#[clippy::msrv = "1.56"]
mod search;

mod look_ahead;
mod methods;
mod patterns;
mod single;
#[cfg(test)]
pub mod tests;
mod walk;

pub use look_ahead::LookAhead;
pub use methods::{guide, Wanted};

use crate::grid::Grid;
use lanes::Backend;
use methods::Goal;
use search::Effort;
use std::fmt;
use std::sync::LazyLock;

/// A long list is solved in batches, because each batch picks its method from the one before it.
const FIRST_BATCH: usize = 64;
const LATER_BATCH: usize = 2048;
/// One round of the batch solver takes about as long as this many rounds on a single board.
const SINGLE_ROUNDS_IN_A_ROUND: u64 = 6;

/// Solves each puzzle. The result is `None` for a puzzle with no solution.
pub fn solutions<'a>(
    puzzles: &[Grid],
    wanted: Wanted,
    look_ahead: &'a mut LookAhead,
) -> &'a [Option<Grid>] {
    &methods::answer(puzzles, Goal::Solution(wanted), look_ahead).solutions
}

/// Counts the solutions of each puzzle, and stops at `limit`.
pub fn counts<'a>(puzzles: &[Grid], limit: u64, look_ahead: &'a mut LookAhead) -> &'a [u64] {
    &methods::answer(puzzles, Goal::Count(limit), look_ahead).counts
}

/// Detecting the CPU takes about as long as solving an easy puzzle, so it is done once.
static FASTEST: LazyLock<Backend> = LazyLock::new(Backend::fastest);

/// Finds the smallest solution of `puzzle`, or `None` if it has no solution.
///
/// The *smallest* solution is the one that sorts first, read row by row. If any solution will do,
/// [`solve_any`] is faster. For many puzzles, so is [`solve_all`].
pub fn solve(puzzle: &Grid) -> Option<Grid> {
    methods::solve_one(puzzle, Wanted::Smallest, *FASTEST, &mut Effort::default())
}

/// Finds a solution of `puzzle`, or `None` if it has no solution.
///
/// It stops at the first solution that it finds, so on a hard puzzle it is up to twice as fast as
/// [`solve`]. If there are several, another release may return another one.
pub fn solve_any(puzzle: &Grid) -> Option<Grid> {
    methods::solve_one(puzzle, Wanted::Any, *FASTEST, &mut Effort::default())
}

/// Finds the smallest solution of each puzzle. For many puzzles, this is two to three times as fast
/// as calling [`solve`] on each.
pub fn solve_all(puzzles: &[Grid]) -> Vec<Option<Grid>> {
    FASTEST.solve_all(puzzles)
}

/// Counts the solutions of `puzzle`, and stops at `limit`. A limit of 2 tests for uniqueness.
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    methods::count_one(puzzle, limit, *FASTEST)
}

impl Backend {
    /// Like [`solve_all`], with the instructions of this back end.
    pub fn solve_all(self, puzzles: &[Grid]) -> Vec<Option<Grid>> {
        let mut look_ahead = LookAhead::new(self);
        let (first, rest) = puzzles.split_at(FIRST_BATCH.min(puzzles.len()));
        let mut all = solutions(first, Wanted::Smallest, &mut look_ahead).to_vec();
        for batch in rest.chunks(LATER_BATCH) {
            all.extend_from_slice(solutions(batch, Wanted::Smallest, &mut look_ahead));
        }
        all
    }

    /// Measures the work of solving `puzzle` alone. Unlike a time, the result is repeatable. It
    /// differs between back ends, and may change between releases.
    #[doc(hidden)]
    pub fn effort(self, puzzle: &Grid) -> u64 {
        let mut effort = Effort::default();
        methods::solve_one(puzzle, Wanted::Smallest, self, &mut effort);
        effort.rounds + effort.single_rounds.div_ceil(SINGLE_ROUNDS_IN_A_ROUND)
    }
}

impl fmt::Debug for Backend {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Backend({})", self.name())
    }
}
