//! Guards the speed by counting steps. A solver that has lost a shortcut still gives right answers,
//! so only these tests would notice. Each limit is a little above today's count.

use super::oracle::{self, Random};
use super::read;
use crate::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::methods::solve_one;
use crate::solver::search::Effort;
use crate::solver::{counts, solutions, LookAhead, Wanted};

fn hard() -> Grid {
    include_str!("../../../inputs/hard.in").parse().unwrap()
}

/// The hard puzzle with its digits renamed in nine ways, each also mirrored.
fn hard_puzzles() -> Vec<Grid> {
    let renamed = |k: u8| hard().cells.map(|d| if d == 0 { 0 } else { (d + k) % 9 + 1 });
    let mirrored = |cells: [u8; 81]| std::array::from_fn(|index| cells[80 - index]);
    (0..9)
        .map(renamed)
        .flat_map(|cells| [cells, mirrored(cells)])
        .map(|cells| Grid { cells })
        .collect()
}

/// Fifty solvable boards, each with this many clues of a full grid.
fn boards_with(clues: usize) -> Vec<Grid> {
    let full = oracle::solutions(&hard().cells, 1)[0];
    let board = |k: u64| {
        let mut cells = [0; 81];
        Random::new(9, k).order::<81>()[..clues]
            .iter()
            .for_each(|&index| cells[usize::from(index)] = full[usize::from(index)]);
        Grid { cells }
    };
    (0..50).map(board).collect()
}

/// Checks one library call for each puzzle. None may need the batch solver.
#[track_caller]
fn assert_calls_take(puzzles: &[Grid], wanted: Wanted, most_rounds: u64) {
    for backend in Backend::available() {
        let mut effort = Effort::default();
        assert!(puzzles
            .iter()
            .all(|puzzle| solve_one(puzzle, wanted, backend, &mut effort).is_some()));
        let Effort { rounds, single_rounds, .. } = effort;
        assert!(
            rounds == 0 && single_rounds <= most_rounds,
            "{backend:?}: {rounds} and {single_rounds}"
        );
    }
}

/// This guards the choice of a pivotal digit.
#[test]
fn the_first_solution_of_a_hard_puzzle_takes_few_rounds() {
    assert_calls_take(&hard_puzzles(), Wanted::Any, 665);
}

/// This guards `keep_below` and `crowded_out`.
#[test]
fn proving_that_a_solution_is_the_smallest_takes_few_more_rounds() {
    assert_calls_take(&hard_puzzles(), Wanted::Smallest, 975);
}

#[test]
fn ordinary_puzzles_take_few_rounds() {
    assert_calls_take(
        &read(include_str!("../../../inputs/batch/minimal.in")),
        Wanted::Smallest,
        3150,
    );
}

/// This guards `is_lucky`.
#[test]
fn a_board_with_many_solutions_soon_changes_to_index_order() {
    assert_calls_take(&boards_with(20), Wanted::Smallest, 1470);
}

#[test]
fn a_sparse_board_starts_in_index_order() {
    assert_calls_take(&boards_with(8), Wanted::Smallest, 1920);
}

#[test]
fn the_command_needs_no_batch_solver_for_one_board() {
    for puzzle in [vec![hard()], boards_with(14), boards_with(20)].concat() {
        let mut look_ahead = LookAhead::new(Backend::fastest());
        for wanted in [Wanted::Smallest, Wanted::Any] {
            assert!(solutions(&[puzzle], wanted, &mut look_ahead)[0].is_some());
        }
        assert_ne!(counts(&[puzzle], 2, &mut look_ahead), [0]);
        assert_eq!(look_ahead.effort().rounds, 0, "{puzzle:?}");
    }
}

#[test]
fn the_guided_search_wastes_few_rounds_on_a_board_that_hides_a_contradiction() {
    let worst = read(include_str!("../../../inputs/worst/solvable.in"));
    let mut effort = Effort::default();
    for puzzle in &worst[24..26] {
        solve_one(puzzle, Wanted::Smallest, Backend::available()[0], &mut effort);
    }
    assert!(effort.single_rounds < 2600, "{}", effort.single_rounds);
}

/// A sweep that misses a kind of dead end still gives right answers, but needs more guesses.
#[test]
fn ordinary_puzzles_take_few_guesses() {
    let puzzles = read(include_str!("../../../inputs/batch/minimal.in"));
    for backend in Backend::available() {
        let mut look_ahead = LookAhead::new(backend);
        assert_eq!(counts(&puzzles, 2, &mut look_ahead), [1; 500]);
        let guesses = look_ahead.effort().guesses;
        assert!(guesses < 850, "{guesses} guesses on {}", backend.name());
    }
}

/// Without the rule `crowded_out`, these take 143 guesses.
#[test]
fn hard_puzzles_get_the_thorough_sweep() {
    let mut look_ahead = LookAhead::new(Backend::available()[0]);
    assert_eq!(
        counts(&Vec::from_iter(hard_puzzles().into_iter().step_by(2)), 2, &mut look_ahead),
        [1; 9]
    );
    assert!(look_ahead.effort().guesses < 140, "{} guesses", look_ahead.effort().guesses);
}
