//! The walk and each back end, called directly, against plain backtracking.

#[path = "../../tests/suite/oracle.rs"]
#[allow(clippy::duplicate_mod)] // The oracle also serves tests outside the crate.
mod oracle;

use crate::backtrack::smallest_solution;
use crate::grid::Grid;
use crate::search::{Backend, LookAhead, Outcome};

const LIMIT: usize = 40;

/// Boards, each with its solutions up to `LIMIT`.
fn solved_boards(seed: u64) -> (Vec<Grid>, Vec<Vec<Grid>>) {
    let boards = oracle::mixed_boards(seed, 300).into_iter().map(|cells| {
        let solutions = oracle::solutions(&cells, LIMIT).into_iter().map(|cells| Grid { cells });
        (Grid { cells }, solutions.collect())
    });
    boards.unzip()
}

fn assert_found(
    outcome: Outcome,
    puzzle: &Grid,
    solutions: &[Grid],
    limit: usize,
    backend: Backend,
) {
    let context = format!("{} with limit {limit} on {puzzle:?}", backend.name());
    assert_eq!(outcome.count as usize, solutions.len().min(limit), "{context}");
    if outcome.count == 0 {
        return;
    }
    if solutions.len() < limit {
        assert_eq!(outcome.smallest, solutions[0], "{context}");
    }
    let found = outcome.smallest.cells;
    assert_eq!(oracle::solutions(&found, 2), [found], "{context}");
    assert!((0..81).all(|i| [0, found[i]].contains(&puzzle.cells[i])), "{context}");
}

#[test]
fn the_walk_finds_the_smallest_solution() {
    let (puzzles, solutions) = solved_boards(1);
    for backend in Backend::available() {
        let mut look_ahead = LookAhead::new(backend);
        for (puzzle, solutions) in puzzles.iter().zip(&solutions) {
            let found = smallest_solution(puzzle, &mut look_ahead);
            assert_eq!(found.as_ref(), solutions.first(), "{} on {puzzle:?}", backend.name());
        }
    }
}

#[test]
fn batches_of_any_size_are_counted_exactly() {
    let (puzzles, solutions) = solved_boards(2);
    for backend in Backend::available() {
        let mut look_ahead = LookAhead::new(backend);
        for (size, limit) in [(1, LIMIT), (3, 1), (7, LIMIT), (33, 2), (300, 1), (300, LIMIT)] {
            let outcomes: Vec<Outcome> = puzzles
                .chunks(size)
                .flat_map(|batch| look_ahead.explore_all(batch, limit as u64))
                .collect();
            assert_eq!(outcomes.len(), puzzles.len());
            for (k, outcome) in outcomes.into_iter().enumerate() {
                assert_found(outcome, &puzzles[k], &solutions[k], limit, backend);
            }
        }
    }
}

#[test]
fn guessing_by_blame_counts_exactly() {
    let (puzzles, solutions) = solved_boards(3);
    for backend in Backend::available() {
        let mut look_ahead = LookAhead::new(backend);
        for (puzzle, solutions) in puzzles.iter().zip(&solutions) {
            let outcome = look_ahead.explore_sparse(puzzle, LIMIT as u64);
            assert_found(outcome, puzzle, solutions, LIMIT, backend);
        }
    }
}

#[test]
fn the_worst_boards_take_bounded_effort() {
    let text = [
        include_str!("../../inputs/worst/solvable.in"),
        include_str!("../../inputs/worst/unsolvable.in"),
    ];
    for puzzle in crate::read_puzzles(text.concat().as_bytes()).unwrap() {
        for backend in Backend::available() {
            let rounds = backend.effort(&puzzle);
            assert!(rounds < 5000, "{rounds} rounds for {} on {puzzle:?}", backend.name());
        }
    }
}
