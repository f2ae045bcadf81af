//! Checks each method on each back end against plain backtracking. With tiny limits on dead ends,
//! ordinary boards reach the methods that only the rarest boards would otherwise need.

#[path = "../../../tests/suite/oracle.rs"]
#[allow(clippy::duplicate_mod)] // The oracle also serves tests outside the crate.
pub mod oracle;
mod steps;

use super::batch::MaxDeadEnds;
use super::lanes::Backend;
use super::methods::solve_one;
use super::search::{Found, Sought};
use super::walk::{Walk, WalkEnd};
use super::{count_solutions, counts, guide, guided, patterns, solutions, LookAhead, Wanted};
use crate::grid::Grid;
use crate::ladder::{pruned, Solver};
use oracle::Random;
use std::ops::ControlFlow;
use std::sync::LazyLock;

/// A puzzle, and its smallest solutions.
struct Case {
    puzzle: Grid,
    solutions: Vec<Grid>,
}

const LIMIT: usize = 40;
const HIGH_LIMIT: usize = 3000;

/// 26 clues or more, with up to `LIMIT` solutions.
static MIXED: LazyLock<Vec<Case>> = LazyLock::new(|| cases(oracle::mixed_boards(1, 300), LIMIT));
/// 5 to 17 clues, with up to `LIMIT` solutions.
static SPARSE: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let board = |k: u64| oracle::scattered_clues(5 + k as usize % 13, &mut Random::new(2, k));
    cases((0..260).map(board).collect(), LIMIT)
});
/// Boards with all of their solutions, of which many have hundreds.
static COUNTED: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let thinned = (0..).zip(oracle::mixed_boards(3, 80)).map(|(k, mut cells)| {
        for index in Random::new(3, k).order::<81>() {
            if (Grid { cells }).clue_count() > 29 {
                cells[usize::from(index)] = 0;
            }
        }
        cells
    });
    // A hard puzzle reaches many dead ends after its solution, so it restarts after finding that.
    let hard: Grid = include_str!("../../../inputs/hard.in").parse().unwrap();
    let renamed = (0..9).map(|k| hard.cells.map(|d| if d == 0 { 0 } else { (d + k) % 9 + 1 }));
    let mut cases = cases(thinned.chain(renamed).collect(), HIGH_LIMIT);
    cases.retain(|case| case.solutions.len() < HIGH_LIMIT);
    assert!(cases.iter().filter(|case| case.solutions.len() > 200).count() >= 10);
    cases
});

/// Solves the boards with the oracle, and leaves out the few that would take it long.
fn cases(boards: Vec<oracle::Cells>, limit: usize) -> Vec<Case> {
    let case = |&cells: &oracle::Cells| {
        let solutions = oracle::solutions_within(&cells, limit, 3_000_000)?;
        let solutions = solutions.into_iter().map(|cells| Grid { cells }).collect();
        Some(Case { puzzle: Grid { cells }, solutions })
    };
    let cases: Vec<Case> = boards.iter().filter_map(case).collect();
    assert!(cases.len() > boards.len() / 2);
    cases
}

fn puzzles_of(cases: &[Case]) -> Vec<Grid> {
    cases.iter().map(|case| case.puzzle).collect()
}

/// Each back end, with its usual limits on dead ends and with two tiny limits.
fn look_aheads() -> Vec<(String, LookAhead)> {
    let mut all = Vec::new();
    for backend in Backend::available() {
        all.push((backend.name().to_owned(), LookAhead::new(backend)));
        for tiny in [0, 2] {
            let mut look_ahead = LookAhead::new(backend);
            look_ahead.batch.max_dead_ends =
                MaxDeadEnds { first: tiny, in_order: tiny, restart: tiny };
            look_ahead.single_dead_ends = tiny;
            all.push((format!("{} with at most {tiny} dead ends", backend.name()), look_ahead));
        }
    }
    all
}

fn read(text: &str) -> Vec<Grid> {
    crate::read_puzzles(text.as_bytes()).unwrap()
}

#[test]
fn the_smallest_solution_is_found_alone_and_in_batches() {
    for (name, mut look_ahead) in look_aheads() {
        for (cases, size) in [(&MIXED, 1), (&MIXED, 7), (&SPARSE, 1), (&SPARSE, 50)] {
            for batch in cases.chunks(size) {
                let answers = solutions(&puzzles_of(batch), Wanted::Smallest, &mut look_ahead);
                let expected = batch.iter().map(|case| case.solutions.first().copied());
                assert_eq!(answers, expected.collect::<Vec<_>>(), "{name}, {size} at a time");
            }
        }
    }
}

#[test]
fn the_library_calls_answer_as_the_oracle_does() {
    for case in MIXED.iter().chain(SPARSE.iter()) {
        assert_eq!(super::solve(&case.puzzle).as_ref(), case.solutions.first());
        assert_eq!(count_solutions(&case.puzzle, LIMIT as u64), case.solutions.len() as u64);
    }
}

/// Alone or in a small batch, a board spreads its branches over the idle lanes.
#[test]
fn a_search_for_the_smallest_skips_only_larger_solutions() {
    let mut several = cases(oracle::mixed_boards(4, 1500), 51);
    several.retain(|case| (2..=50).contains(&case.solutions.len()));
    for (name, mut look_ahead) in look_aheads() {
        for size in [1, 6, 20, several.len()] {
            let mut decided = 0;
            for batch in several.chunks(size) {
                let mut latest = vec![None; batch.len()];
                let mut keep = |found: Found| latest[found.puzzle] = Some(*found.solution);
                let puzzles = puzzles_of(batch);
                let outcomes =
                    look_ahead.batch.count_all(&puzzles, Sought::Smallest, Some(&mut keep));
                for (k, case) in batch.iter().enumerate().filter(|&(k, _)| outcomes[k].count != 2) {
                    assert_eq!(latest[k], Some(case.solutions[0]), "{name}, {size} at a time");
                    decided += 1;
                }
            }
            // Without skipping, no puzzle would be decided. In a small batch, a lane gives its
            // branches to idle lanes, so it has nothing to skip.
            assert!(decided >= 5 || size < 20, "{name} decided {decided}, {size} at a time");
        }
    }
}

#[test]
fn a_long_list_keeps_its_order_as_the_method_changes() {
    let all = || [&SPARSE, &MIXED].repeat(5).into_iter().flat_map(|cases| cases.iter());
    let puzzles: Vec<Grid> = all().map(|case| case.puzzle).collect();
    let expected: Vec<Option<Grid>> = all().map(|case| case.solutions.first().copied()).collect();
    assert!(Backend::fastest().solve_all(&puzzles) == expected);
}

#[test]
fn any_solution_is_a_solution() {
    for (name, mut look_ahead) in look_aheads() {
        for cases in [&MIXED, &SPARSE] {
            for (case, answer) in
                cases.iter().zip(solutions(&puzzles_of(cases), Wanted::Any, &mut look_ahead))
            {
                let is_right = match answer {
                    Some(answer) => oracle::solves(&case.puzzle.cells, &answer.cells),
                    None => case.solutions.is_empty(),
                };
                assert!(is_right, "{name} on {:?}", case.puzzle);
            }
        }
    }
}

#[test]
fn counts_are_exact_in_batches_of_any_size() {
    let plans = [
        (&MIXED, 1, LIMIT),
        (&MIXED, 3, 1),
        (&MIXED, 33, 2),
        (&SPARSE, 300, LIMIT),
        (&COUNTED, 1, HIGH_LIMIT),
        (&COUNTED, 300, 150),
        (&COUNTED, 9, 1 << 20),
    ];
    for (name, mut look_ahead) in look_aheads() {
        for (cases, size, limit) in plans {
            for batch in cases.chunks(size) {
                let counts = counts(&puzzles_of(batch), limit as u64, &mut look_ahead);
                let expected = batch.iter().map(|case| case.solutions.len().min(limit) as u64);
                assert_eq!(counts, expected.collect::<Vec<_>>(), "{name}, limit {limit}");
            }
        }
    }
    assert_eq!(count_solutions(&Grid::EMPTY, 0), 0);
}

#[test]
fn patterns_count_exactly_and_stop_at_their_limit() {
    let solvable = |case: &&Case| !case.solutions.is_empty();
    for case in COUNTED.iter().filter(solvable) {
        for limit in [1, 100, u64::MAX] {
            let expected = limit.min(case.solutions.len() as u64);
            assert_eq!(patterns::count_all(&[case.puzzle], limit), [expected], "{:?}", case.puzzle);
        }
    }
    assert_eq!(count_solutions(&Grid::EMPTY, 5000), 5000);
}

/// Each guess gives one or two solutions. Each lane may also be a few guesses deep at the limit.
#[test]
fn a_count_does_work_in_proportion_to_its_limit() {
    let puzzles = puzzles_of(&SPARSE[..5]);
    for backend in Backend::available() {
        let mut look_ahead = LookAhead::new(backend);
        assert_eq!(counts(&puzzles, 1000, &mut look_ahead), [1000; 5]);
        let guesses = look_ahead.effort().guesses;
        assert!((2000..15_000).contains(&guesses), "{guesses} guesses on {}", backend.name());
    }
}

#[test]
fn a_restart_loses_and_repeats_no_solution() {
    for backend in Backend::available() {
        let (mut look_ahead, mut restarts_while_holding) = (LookAhead::new(backend), 0);
        look_ahead.batch.max_dead_ends.restart = 0;
        for case in COUNTED.iter().chain(MIXED.iter().filter(|case| case.solutions.len() < LIMIT)) {
            let mut held: Vec<Grid> = Vec::new();
            let mut hold = |found: Found| {
                restarts_while_holding += usize::from(held.len() as u64 > found.earlier);
                held.truncate(found.earlier as usize);
                held.push(*found.solution);
            };
            let count = look_ahead
                .batch
                .count_sparse(&case.puzzle, Sought::UpTo(u64::MAX), Some(&mut hold))
                .count;
            held.sort_unstable();
            assert_eq!(count, case.solutions.len() as u64, "{:?}", case.puzzle);
            assert!(held == case.solutions, "{} on {:?}", backend.name(), case.puzzle);
        }
        assert!(restarts_while_holding >= 10, "only {restarts_while_holding}");
    }
}

#[test]
fn the_guided_walk_lists_solutions_in_rising_order() {
    for (name, mut look_ahead) in look_aheads() {
        for case in SPARSE.iter().step_by(8).chain(&MIXED[..60]).chain(COUNTED.iter().rev().take(9))
        {
            let mut listed = Vec::new();
            guided::list(&case.puzzle, 1, &mut guide(&mut look_ahead), &mut |solution| {
                listed.push(*solution);
                match listed.len() {
                    LIMIT => ControlFlow::Break(()),
                    _ => ControlFlow::Continue(()),
                }
            });
            assert!(listed == case.solutions, "{name} on {:?}", case.puzzle);
        }
    }
}

#[test]
fn the_walk_backtracks_by_itself_and_stops_at_its_budget() {
    let mut undone = 0;
    for case in MIXED.iter().chain(SPARSE.iter()) {
        let mut walk = Walk::new(&case.puzzle, u64::MAX);
        let is_solved = matches!(walk.run(), WalkEnd::Solved);
        assert_eq!(is_solved.then_some(&walk.grid), case.solutions.first());
        undone += walk.placements.saturating_sub(81);
    }
    assert!(undone > 0);
    let slow: Grid = include_str!("../../../inputs/against-row-order.in").parse().unwrap();
    assert!(matches!(Walk::new(&slow, 300).run(), WalkEnd::OutOfBudget));
}

#[test]
fn unique_unsolvable_and_sparse_boards_are_counted_side_by_side() {
    let mixed = MIXED.iter().zip(SPARSE.iter().cycle()).flat_map(|(a, b)| [a, b]);
    let cases: Vec<&Case> = mixed.take(60).collect();
    let puzzles: Vec<Grid> = cases.iter().map(|case| case.puzzle).collect();
    let long = counts(&puzzles, 4000, &mut LookAhead::new(Backend::fastest())).to_vec();
    for (case, count) in cases.iter().zip(long) {
        assert_eq!(count, pruned::count_solutions(&case.puzzle, 4000), "{:?}", case.puzzle);
        assert_eq!(count.min(LIMIT as u64), case.solutions.len() as u64);
    }
}

#[test]
fn pruned_solves_and_counts_as_the_oracle_does() {
    for case in MIXED.iter().chain(SPARSE.iter()) {
        assert_eq!(Solver::Pruned.solve(&case.puzzle).as_ref(), case.solutions.first());
    }
    for case in COUNTED.iter() {
        let count = case.solutions.len() as u64;
        assert_eq!(pruned::count_solutions(&case.puzzle, 500), count.min(500));
    }
}

#[test]
fn the_best_score_is_that_of_the_best_solution() {
    let ring = |index: usize| (index / 9).abs_diff(4).max((index % 9).abs_diff(4)) as u32;
    let score = |grid: &Grid| (0..81).map(|i| u32::from(grid.cells[i]) * (10 - ring(i))).sum();
    for case in COUNTED.iter() {
        assert_eq!(pruned::best_score(&case.puzzle), case.solutions.iter().map(score).max());
    }
}

/// The expected scores come from the slow, simpler search of release 381720a.
#[test]
fn clues_that_are_crowded_into_a_few_lines_are_scored_with_bounded_effort() {
    for (board, score) in [
        ("029370500475960312680000000090000000050000000340000000960000000530000000010000000", 2858),
        ("..........3..5..4..........369528....52..4938.4...3652.2........1.....2.....1....", 2876),
    ] {
        let reading = crate::ladder::measure(None, || pruned::best_score(&read(board)[0]));
        assert_eq!(reading.result, Some(Some(score)));
        assert!(reading.placements < 20_000, "{} placements on {board}", reading.placements);
    }
}

/// The oracle cannot finish these, so two solvers that share no code must agree.
#[test]
fn the_worst_boards_take_bounded_effort() {
    let boards = [
        read(include_str!("../../../inputs/worst/solvable.in")),
        read(include_str!("../../../inputs/worst/unsolvable.in")),
    ];
    for puzzle in boards.concat() {
        let pruned = Solver::Pruned.solve_metered(&puzzle, Backend::fastest(), None);
        assert!(pruned.placements < 250_000, "{} placements on {puzzle:?}", pruned.placements);
        for backend in Backend::available() {
            let mut look_ahead = LookAhead::new(backend);
            assert_eq!(
                Some(solutions(&[puzzle], Wanted::Smallest, &mut look_ahead)[0]),
                pruned.result
            );
            assert_eq!(
                Some(solve_one(&puzzle, Wanted::Smallest, backend, &mut Default::default())),
                pruned.result
            );
            let rounds = backend.effort(&puzzle);
            assert!(rounds < 2000, "{rounds} rounds for {} on {puzzle:?}", backend.name());
        }
    }
}

#[test]
fn one_call_for_any_solution_keeps_the_rules_on_every_back_end() {
    let worst = read(include_str!("../../../inputs/worst/solvable.in"));
    let known =
        MIXED.iter().chain(SPARSE.iter()).map(|case| (case.puzzle, !case.solutions.is_empty()));
    let unsolvable = read(include_str!("../../../inputs/worst/unsolvable.in"));
    let all = known
        .chain(worst.into_iter().map(|puzzle| (puzzle, true)))
        .chain(unsolvable.into_iter().map(|puzzle| (puzzle, false)));
    for (puzzle, is_solvable) in all {
        let on_each = Backend::available()
            .into_iter()
            .map(|backend| solve_one(&puzzle, Wanted::Any, backend, &mut Default::default()));
        for answer in on_each.chain([super::solve_any(&puzzle)]) {
            let is_right = answer.map(|answer| oracle::solves(&puzzle.cells, &answer.cells));
            assert_eq!(is_right, is_solvable.then_some(true), "{puzzle:?}");
        }
    }
}
