//! Checks the solver for one board against an independent solver, on each back end.

use super::{End, Order, SingleSolver};
use crate::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::search::{Effort, Found, Sought};
use crate::solver::tests::oracle::{self, Cells, Random};

const LIMIT: u64 = 16;

/// Runs one search, and also returns the last solution that it found.
fn search(
    solver: &mut SingleSolver,
    cells: Cells,
    sought: Sought,
    order: Order,
) -> (End, Option<Cells>) {
    let mut last = None;
    let mut keep = |found: Found| last = Some(found.solution.cells);
    (solver.search(&Grid { cells }, sought, order, Some(&mut keep)), last)
}

/// Checks every answer that the solver gives. Returns how many boards have no solution, one
/// solution, and several.
fn assert_agrees_with_the_oracle(boards: &[Cells]) -> [usize; 3] {
    let mut kinds = [0; 3];
    for &cells in boards {
        let limit = LIMIT as usize;
        let Some(solutions) = oracle::solutions_within(&cells, limit, 3_000_000) else { continue };
        kinds[solutions.len().min(2)] += 1;
        for backend in Backend::available() {
            let (puzzle, effort) = (Grid { cells }, &mut Effort::default());
            let mut solver = SingleSolver { backend, max_dead_ends: 100_000, effort };
            let name = format!("{} on {puzzle:?}", backend.name());

            let (count, smallest) = (solutions.len() as u64, solutions.first().copied());
            let by_index = search(&mut solver, cells, Sought::UpTo(1), Order::ByIndex);
            assert_eq!(by_index, (End::Found(count.min(1)), smallest), "{name}");
            match search(&mut solver, cells, Sought::Smallest, Order::BestCell) {
                (End::Found(0 | 1), found) => assert_eq!(found, smallest, "{name}"),
                (end, _) => assert!(end == End::ProbablySeveral || count > 1, "{name}"),
            }
            for limit in [0, 1, 2, LIMIT] {
                let (end, last) = search(&mut solver, cells, Sought::UpTo(limit), Order::BestCell);
                assert_eq!(end, End::Found(count.min(limit)), "{name}");
                assert!(last.map_or(count == 0, |last| oracle::solves(&cells, &last)), "{name}");
            }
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
        let smallest = |solver: &mut SingleSolver| {
            search(solver, hard.cells, Sought::Smallest, Order::BestCell)
        };
        assert_eq!(smallest(&mut solver), (End::Found(1), Some(solution.cells)));
        assert!(solver.effort.guesses < 25, "{} guesses", solver.effort.guesses);
        solver.max_dead_ends = 2;
        assert_eq!(smallest(&mut solver).0, End::GaveUp);
    }
}
