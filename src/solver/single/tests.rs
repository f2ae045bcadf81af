//! Checks the solver for one board against an independent solver, on each back end.

use super::{GaveUp, SingleSolver, MOST_COUNTED};
use crate::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::search::Effort;
use crate::solver::tests::oracle::{self, Cells, Random};
use crate::solver::Wanted;

/// Checks every answer that the solver gives. Returns how many boards have no solution, one
/// solution, and several.
fn assert_agrees_with_the_oracle(boards: &[Cells]) -> [usize; 3] {
    let mut kinds = [0; 3];
    for &cells in boards {
        let limit = MOST_COUNTED as usize;
        let Some(solutions) = oracle::solutions_within(&cells, limit, 3_000_000) else { continue };
        kinds[solutions.len().min(2)] += 1;
        for backend in Backend::available() {
            let (puzzle, effort) = (Grid { cells }, &mut Effort::default());
            let mut solver = SingleSolver { backend, max_dead_ends: 100_000, effort };
            let name = format!("{} on {puzzle:?}", backend.name());

            let smallest = solver.solve(&puzzle, Wanted::Smallest).unwrap();
            assert_eq!(smallest.map(|grid| grid.cells), solutions.first().copied(), "{name}");
            match solver.solve(&puzzle, Wanted::Any).unwrap() {
                Some(any) => assert!(oracle::solves(&cells, &any.cells), "{name}"),
                None => assert!(solutions.is_empty(), "{name}"),
            }
            let count = solutions.len() as u64;
            for limit in [0, 1, 2, MOST_COUNTED] {
                assert_eq!(solver.count(&puzzle, limit), Ok(count.min(limit)), "{name}");
            }
            let long_count = if count < 2 { Ok(count) } else { Err(GaveUp) };
            assert_eq!(solver.count(&puzzle, MOST_COUNTED + 1), long_count, "{name}");
        }
    }
    kinds
}

#[test]
fn ordinary_and_unsolvable_boards_get_the_oracles_answers() {
    let kinds = assert_agrees_with_the_oracle(&oracle::mixed_boards(7, 900));
    assert!(kinds.iter().all(|&count| count >= 50), "{kinds:?}");
}

#[test]
fn sparse_boards_get_the_oracles_answers() {
    let board = |k: u64| oracle::scattered_clues(k as usize % 25, &mut Random::new(8, k));
    let [unsolvable, _, several] =
        assert_agrees_with_the_oracle(&Vec::from_iter((0..200).map(board)));
    assert!(unsolvable > 0 && several > 100, "{unsolvable} and {several}");
}

#[test]
fn a_full_board_is_its_own_solution_unless_any_cell_is_wrong() {
    let full = oracle::solutions(&[0; 81], 1)[0];
    let mut boards = vec![full];
    for index in 0..81 {
        let (mut changed, mut swapped) = (full, full);
        changed[index] = full[index] % 9 + 1;
        // Two cells of one box change places, so only a row or a column shows the fault.
        swapped.swap(index, index / 3 * 3 + (index + 1) % 3);
        boards.extend([changed, swapped]);
    }
    assert_eq!(assert_agrees_with_the_oracle(&boards), [162, 1, 0]);
}

#[test]
fn two_clues_that_clash_leave_no_solution() {
    let mut boards = Vec::new();
    for (first, second) in (0..81).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let [own, other] = [first, second].map(|index| crate::grid::units_of(index, 3));
        if (0..3).any(|k| own[k] == other[k]) {
            let digit = (first % 9 + 1) as u8;
            boards.push(std::array::from_fn(|i| if i == first || i == second { digit } else { 0 }));
        }
    }
    assert_eq!(assert_agrees_with_the_oracle(&boards), [810, 0, 0]);
}

#[test]
fn a_hard_puzzle_takes_few_guesses_but_more_than_two_dead_ends() {
    let hard: Grid = include_str!("../../../inputs/hard.in").parse().unwrap();
    let solution: Grid = include_str!("../../../inputs/hard.out").parse().unwrap();
    for backend in Backend::available() {
        let effort = &mut Effort::default();
        let mut solver = SingleSolver { backend, max_dead_ends: 250, effort };
        assert_eq!(solver.solve(&hard, Wanted::Smallest), Ok(Some(solution)));
        assert!(solver.effort.guesses < 25, "{} guesses", solver.effort.guesses);
        solver.max_dead_ends = 2;
        assert_eq!(solver.solve(&hard, Wanted::Smallest), Err(GaveUp));
    }
}
