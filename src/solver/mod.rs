//! The fast solver: sends each puzzle down the cheapest road to its answer.

pub mod guided;
pub mod lanes;
pub mod lookahead;
#[cfg(test)]
mod tests;
mod walk;

use self::lanes::Backend;
#[cfg(not(submission))]
use self::lookahead::{Finding, Learner, Order};
use self::lookahead::{Found, LookAhead};
use self::walk::{End, Walk, LONG_BUDGET, SHORT_BUDGET};
use crate::grid::Grid;
use std::ops::ControlFlow;

/// No puzzle with fewer clues has just one solution.
pub const LEAST_UNIQUE_CLUES: usize = 17;

/// A long list is solved in batches, as each picks its road by the one before it.
const FIRST_BATCH: usize = 64;
const LATER_BATCH: usize = 2048;

/// The smallest solution of `puzzle`, or `None` if it has no solution.
pub fn solve(puzzle: &Grid) -> Option<Grid> {
    smallest_of_one(puzzle, &mut LookAhead::new(Backend::fastest()))
}

/// The number of solutions of `puzzle`, or `limit` if it has more. A limit of 2 tests for
/// uniqueness.
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    LookAhead::new(Backend::fastest()).count_all(&[*puzzle], limit, None)[0]
}

impl Backend {
    /// The smallest solution of each puzzle. For many, this is several times faster
    /// than calling [`solve`] on each.
    pub fn solve_all(self, puzzles: &[Grid]) -> Vec<Option<Grid>> {
        let mut look_ahead = LookAhead::new(self);
        let (first, rest) = puzzles.split_at(FIRST_BATCH.min(puzzles.len()));
        let mut solutions = smallest_of_each(first, &mut look_ahead);
        for batch in rest.chunks(LATER_BATCH) {
            solutions.append(&mut smallest_of_each(batch, &mut look_ahead));
        }
        solutions
    }

    /// A measure of the work of solving `puzzle` alone. Unlike a time it is repeatable,
    /// but it differs between back ends and may change between releases.
    pub fn effort(self, puzzle: &Grid) -> u64 {
        let mut look_ahead = LookAhead::new(self);
        smallest_of_one(puzzle, &mut look_ahead);
        look_ahead.memory.rounds
    }
}

/// Some solution of each puzzle.
pub fn any_of_each(puzzles: &[Grid], look_ahead: &mut LookAhead) -> Vec<Option<Grid>> {
    sample(puzzles, 1, look_ahead).0
}

/// A solution of each puzzle, and its number of solutions up to `limit`.
fn sample(
    puzzles: &[Grid],
    limit: u64,
    look_ahead: &mut LookAhead,
) -> (Vec<Option<Grid>>, Vec<u64>) {
    let mut solutions = vec![None; puzzles.len()];
    let mut keep = |found: Found| solutions[found.puzzle] = Some(*found.solution);
    let counts = look_ahead.count_all(puzzles, limit, Some(&mut keep));
    (solutions, counts)
}

/// A lone board would leave most lanes idle, so the walk goes first.
pub fn smallest_of_one(puzzle: &Grid, look_ahead: &mut LookAhead) -> Option<Grid> {
    let may_be_unique = puzzle.clue_count() >= LEAST_UNIQUE_CLUES;
    let mut walk = Walk::new(puzzle, if may_be_unique { SHORT_BUDGET } else { LONG_BUDGET })?;
    let end = walk.fill(0);
    look_ahead.memory.guesses += walk.placements;
    match end {
        End::Solved => return Some(walk.grid),
        End::Unsolvable => return None,
        End::OutOfBudget => {}
    }
    if may_be_unique {
        let (solutions, counts) = sample(&[*puzzle], 2, look_ahead);
        if counts[0] < 2 {
            return solutions[0];
        }
    }
    smallest_of_stubborn(puzzle, look_ahead)
}

/// The smallest solution of each puzzle. Guessing in index order finds it directly, but is slow
/// on a hard puzzle. There it is better to guess freely, and show that there is no other.
pub fn smallest_of_each(puzzles: &[Grid], look_ahead: &mut LookAhead) -> Vec<Option<Grid>> {
    if let [puzzle] = puzzles {
        return vec![smallest_of_one(puzzle, look_ahead)];
    }
    if look_ahead.expects_several {
        let (guesses, dead_ends) = (look_ahead.memory.guesses, look_ahead.memory.dead_ends);
        let solutions = by_index_order(puzzles, look_ahead);
        // With one solution, half of the guesses or more lead nowhere; on the empty board, a third.
        look_ahead.expects_several = 5 * (look_ahead.memory.dead_ends - dead_ends)
            < 2 * (look_ahead.memory.guesses - guesses);
        return solutions;
    }
    let (mut solutions, counts) = sample(puzzles, 2, look_ahead);
    let several: Vec<usize> = (0..puzzles.len()).filter(|&k| counts[k] == 2).collect();
    let again: Vec<Grid> = several.iter().map(|&k| puzzles[k]).collect();
    for (&k, smallest) in several.iter().zip(by_index_order(&again, look_ahead)) {
        solutions[k] = smallest;
    }
    look_ahead.expects_several = 4 * several.len() > puzzles.len();
    solutions
}

/// The walk's order of guesses in the lanes, and the guided walk where that takes too long.
fn by_index_order(puzzles: &[Grid], look_ahead: &mut LookAhead) -> Vec<Option<Grid>> {
    let mut solutions = vec![None; puzzles.len()];
    let mut keep = |found: Found| solutions[found.puzzle] = Some(*found.solution);
    for k in look_ahead.walk_all(puzzles, &mut keep) {
        solutions[k] = smallest_of_stubborn(&puzzles[k], look_ahead);
    }
    solutions
}

/// For a puzzle on which guessing in index order thrashes.
fn smallest_of_stubborn(puzzle: &Grid, look_ahead: &mut LookAhead) -> Option<Grid> {
    #[cfg(not(submission))]
    {
        let (patience, rounds) = (look_ahead.patience.learning, &mut look_ahead.memory.rounds);
        match Learner::new(puzzle).search(Order::ByIndex, patience, rounds) {
            Finding::Solved(solution) => return Some(solution),
            Finding::Unsolvable => return None,
            Finding::Undecided => {}
        }
    }
    let mut smallest = None;
    guided::list(puzzle, 1, look_ahead, &mut |first| {
        smallest = Some(*first);
        ControlFlow::Break(())
    });
    smallest
}
