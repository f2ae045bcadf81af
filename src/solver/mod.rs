//! The fast solver. `methods.rs` picks the cheapest method that can answer each puzzle.

// A submission may include these modules, so they must build on a judge's old compiler.
#[clippy::msrv = "1.56"]
pub mod batch;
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

mod methods;
mod patterns;
mod single;
#[cfg(test)]
pub mod tests;
mod walk;

pub use methods::{guide, Wanted};

use crate::grid::Grid;
use batch::{LookAhead, MaxDeadEnds};
use lanes::Backend;
use methods::Goal;
use search::Effort;
use single::SingleSolver;
use std::sync::LazyLock;

/// A long list is solved in batches, because each batch picks its method from the one before it.
const FIRST_BATCH: usize = 64;
const LATER_BATCH: usize = 2048;
/// With this few clues, plain backtracking rarely goes back, and is the fastest solver.
const MOST_CLUES_TO_WALK: usize = 5;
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
/// For many puzzles, [`Backend::solve_all`] is faster.
pub fn solve(puzzle: &Grid) -> Option<Grid> {
    FASTEST.solve_one(puzzle, &mut Effort::default())
}

/// Counts the solutions of `puzzle`, and stops at `limit`. A limit of 2 tests for uniqueness.
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    let effort = &mut Effort::default();
    let count = FASTEST.single_solver(effort).count(puzzle, limit);
    count.unwrap_or_else(|_| {
        methods::after_single(puzzle, Goal::Count(limit), &mut LookAhead::new(*FASTEST)).counts[0]
    })
}

impl Backend {
    /// Finds the smallest solution of each puzzle. For many puzzles, this is two to three times as
    /// fast as calling [`solve`] on each.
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
    pub fn effort(self, puzzle: &Grid) -> u64 {
        let mut effort = Effort::default();
        self.solve_one(puzzle, &mut effort);
        effort.rounds + effort.single_rounds.div_ceil(SINGLE_ROUNDS_IN_A_ROUND)
    }

    /// Finds the smallest solution of one puzzle. The batch solver is set up only if it is needed.
    fn solve_one(self, puzzle: &Grid, effort: &mut Effort) -> Option<Grid> {
        let is_nearly_empty = puzzle.clue_count() <= MOST_CLUES_TO_WALK;
        if !is_nearly_empty {
            if let Ok(solution) = self.single_solver(effort).solve(puzzle, Wanted::Smallest) {
                return solution;
            }
        }
        let (mut look_ahead, goal) = (LookAhead::new(self), Goal::Solution(Wanted::Smallest));
        std::mem::swap(effort, &mut look_ahead.memory.effort);
        let solution = match is_nearly_empty {
            true => methods::answer(&[*puzzle], goal, &mut look_ahead).solutions[0],
            false => methods::after_single(puzzle, goal, &mut look_ahead).solutions[0],
        };
        *effort = look_ahead.memory.effort;
        solution
    }

    fn single_solver(self, effort: &mut Effort) -> SingleSolver<'_> {
        SingleSolver { backend: self, max_dead_ends: MaxDeadEnds::USUAL.single, effort }
    }
}
