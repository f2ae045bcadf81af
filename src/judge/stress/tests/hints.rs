//! Checks the hint that each kind of faulty solver gets, and the hints that it must not get.

use super::{greedy, hangs, hangs_over, inputs, ms, prints, problem, solves, Act, Script};
use crate::board::{blanks, transposed, with_digit, UnitKind};
use crate::grid::units_of;
use crate::judge::program::{End, Runtime, Stream};
use crate::judge::stress::fairness::{needs_no_guess, placements};
use crate::judge::stress::order::Order;
use crate::judge::stress::variants::{fitting, needs_more_than_forced_cells, without_wrong_turns};
use crate::judge::stress::{Investigation, Level};
use crate::ladder::steps::{SearchStrategy, Steps};
use crate::system::System;
use std::cell::Cell;

const BOJ: &str = "boj-2580";

#[track_caller]
fn assert_has(hint: &str, parts: &[&str]) {
    for part in parts {
        let is_there = hint.contains(part.trim_start_matches('!'));
        assert!(is_there != part.starts_with('!'), "{part:?} in {hint:?}");
    }
}

/// Checks that the solver's hint has all the `parts`. A part that starts with `!` must be absent.
#[track_caller]
fn assert_hint(solver: impl Fn(&[u8]) -> Act, parts: &[&str]) {
    assert_has(&Script::new(BOJ, &|cells, _| solver(cells)).hint(), parts);
}

/// Makes a solver that does `act` on the boards for which `fails` is true, and solves all others.
fn failing<'a>(fails: &'a dyn Fn(&[u8]) -> bool, act: fn() -> Act) -> impl Fn(&[u8]) -> Act + 'a {
    move |cells| if fails(cells) { act() } else { solves(cells) }
}

/// Goes over the board `rounds` times, and fills each blank for which `is_forced` is true.
fn filling(cells: &[u8], rounds: usize, is_forced: fn(&[u8], usize) -> bool) -> Vec<u8> {
    let mut cells = cells.to_vec();
    for index in blanks(&cells).repeat(rounds) {
        if cells[index] == 0 && is_forced(&cells, index) {
            cells[index] = fitting(&cells, index)[0];
        }
    }
    cells
}

fn is_single(cells: &[u8], index: usize) -> bool {
    fitting(cells, index).len() == 1
}

fn is_last_of_a_unit(cells: &[u8], index: usize) -> bool {
    let shares = |unit: &usize, other: usize| other != index && units_of(other, 3).contains(unit);
    units_of(index, 3)
        .iter()
        .any(|unit| !blanks(cells).into_iter().any(|other| shares(unit, other)))
}

#[test]
fn a_solver_that_never_takes_a_digit_back_is_shown_its_own_dead_end() {
    let mut turns_named = 0;
    for (seed, order) in (1..=64).zip(Vec::from_iter(Order::all()).repeat(4)) {
        let solver =
            |cells: &[u8], _| prints(order.view(&greedy(&order.view(cells), order.strategy)));
        let rejection =
            Script { seed, ..Script::new(BOJ, &solver) }.stress(Some(60)).rejection.unwrap();
        let hint = rejection.fault.hint.unwrap();
        assert_has(&hint, &["Check how you backtrack", "!guess"]);
        // The digit must fit where it is said to, and the program must have met that dead end.
        let left = order.view(&greedy(&order.view(&rejection.samples[0].cells), order.strategy));
        let numbers = Vec::from_iter(hint.chars().filter_map(|c| Some(c.to_digit(10)? as usize)));
        let index = |k: usize| 9 * numbers[k] + numbers[k + 1] - 10;
        let dead_end = index(if numbers.len() > 2 { 3 } else { 0 });
        assert!(left[dead_end] == 0 && fitting(&left, dead_end).is_empty(), "{hint}");
        if without_wrong_turns(&rejection.samples[0].cells, order).is_some() {
            assert_has(&hint, &["Your output has ", ", and no digit fits at ", "!Later"]);
            assert_eq!(usize::from(left[index(1)]), numbers[0], "{hint}");
            turns_named += 1;
        }
    }
    assert!(turns_named >= 60, "{turns_named}");
}

#[test]
fn a_solver_that_fails_in_any_way_at_a_dead_end_is_told_to_backtrack() {
    let is_stuck = |cells: &[u8]| greedy(cells, SearchStrategy::RowOrder).contains(&0);
    let acts: [fn() -> Act; 4] = [
        Act::default,
        || Act { words: "no luck\n", ..Act::default() },
        || Act { status: 3, ..Act::default() },
        hangs,
    ];
    for act in acts {
        assert_hint(failing(&is_stuck, act), &["never has to take one back", "!row"]);
    }
    let forcing = |cells: &[u8]| {
        prints(
            greedy(cells, SearchStrategy::RowOrder)
                .iter()
                .map(|&digit| if digit == 0 { 9 } else { digit })
                .collect(),
        )
    };
    assert_hint(forcing, &["Check how you backtrack", "!whether a digit fits"]);
}

#[test]
fn the_output_shows_the_dead_end_if_renaming_digits_does_not_help() {
    let has_no_variant =
        |cells: &[u8]| Order::all().all(|order| without_wrong_turns(cells, order).is_none());
    let is_stuck = |cells: &[u8]| {
        !needs_no_guess(cells) && greedy(cells, SearchStrategy::RowOrder).contains(&0)
    };
    let mut boards = (21..).map(|number| inputs(problem(BOJ)).make(number).samples.remove(0).cells);
    let hard = boards
        .find(|cells| blanks(cells).len() < 30 && is_stuck(cells) && has_no_variant(cells))
        .unwrap();
    let solver = |cells: &[u8], _| prints(greedy(cells, SearchStrategy::RowOrder));
    assert_has(
        &Script::new(BOJ, &solver).hint_on(&hard),
        &["Check how you backtrack", "In your output, no digit fits at row"],
    );
    let silent = |cells: &[u8], _| if cells == hard { Act::default() } else { solves(cells) };
    assert_has(&Script::new(BOJ, &silent).hint_on(&hard), &["just one possible digit", "!fits at"]);
}

#[test]
fn a_solver_that_never_guesses_is_told_what_it_can_fill() {
    let cause = "Check that your program can guess";
    assert_hint(|cells| prints(filling(cells, 81, is_single)), &["just one possible digit", cause]);
    assert_hint(
        |cells| prints(filling(cells, 81, is_last_of_a_unit)),
        &["the last blank of its row", "!Check"],
    );
    assert_hint(|cells| prints(filling(cells, 1, is_single)), &["solves boards on which"]);
    let is_last_of_its_row =
        |cells: &[u8], index: usize| blanks(&cells[index / 9 * 9..][..9]).len() == 1;
    assert_hint(
        |cells| prints(filling(cells, 1, is_last_of_its_row)),
        &["no two blanks share", "!Check"],
    );
    let is_stuck = |cells: &[u8]| filling(cells, 81, is_single).contains(&0);
    assert_hint(failing(&is_stuck, hangs), &["just one possible digit", cause]);
    // This solver gives up and clears all its digits if two blanks share a row.
    let shares_a_row = |cells: &[u8]| cells.chunks(9).any(|row| blanks(row).len() > 1);
    let too_strict =
        |cells: &[u8]| if shares_a_row(cells) { prints(cells.to_vec()) } else { solves(cells) };
    assert_hint(too_strict, &["no two blanks share a row", "!guess"]);
}

#[test]
fn a_clash_where_another_digit_fitted_is_blamed_on_the_digit_check() {
    let writing = |digit: u8| {
        move |cells: &[u8]| {
            prints(cells.iter().map(|&cell| if cell == 0 { digit } else { cell }).collect())
        }
    };
    assert_hint(
        writing(1),
        &["has 1 at row ", "Check your test of whether a digit fits.", "!clear"],
    );
    assert_hint(writing(9), &["has 9 at", "you clear a digit that fails it"]);
    for kind in UnitKind::ALL {
        let faulty = |cells: &[u8]| {
            let mut steps = Steps::new(cells, SearchStrategy::Overlooks(kind, 0o400)).unwrap();
            steps.solutions(1, u64::MAX);
            prints(steps.cells)
        };
        assert_hint(faulty, &[&format!("repeats a digit in a {}", kind.name()), "!back"]);
    }
}

#[test]
fn the_digits_or_cells_that_a_program_fails_on_are_shown() {
    let lacks = |digits: &'static [u8]| {
        move |cells: &[u8]| {
            digits.iter().any(|digit| cells.iter().filter(|&cell| cell == digit).count() < 9)
        }
    };
    assert_hint(
        failing(&lacks(&[9]), Act::default),
        &["fails if the missing digit is 9, and is right if it is 1, 2,"],
    );
    assert_hint(failing(&lacks(&[1]), hangs), &["missing digit is 1,"]);
    assert_hint(failing(&lacks(&[6, 4]), Act::default), &["digit is 4 or 6,"]);
    assert_hint(
        failing(&lacks(&[2, 3, 4, 5, 6, 7, 8, 9]), hangs),
        &["fails if the missing digit", "!only"],
    );
    let at = |is_bad: fn(usize) -> bool, parts: &[&str]| {
        assert_hint(failing(&|cells| blanks(cells).into_iter().any(is_bad), Act::default), parts);
    };
    let (right, wrong) = ("\n  o o o o o o o o o", "\n  X X X X X X X X X");
    at(|index| index >= 63, &["row, column and box index", &(right.repeat(7) + &wrong.repeat(2))]);
    at(|index| index % 9 == 8, &[&"\n  o o o o o o o o X".repeat(9)]);
    // There is no time to try every cell.
    assert_hint(failing(&|cells| cells[72..].contains(&0), hangs), &["box index", " . "]);
}

#[test]
fn a_program_that_fails_on_every_single_blank_is_told_what_was_seen() {
    assert_hint(
        |cells| prints(cells.to_vec()),
        &["prints the board unchanged", "we tried 9 missing digits and 81 cells", "!cannot"],
    );
    assert_hint(failing(&|cells| cells.contains(&0), Act::default), &["by hand", "!full board"]);
    assert_hint(|_| Act::default(), &["fails on a full board too", "!stdin"]);
    assert_hint(|_| hangs(), &["This input is easy", "!read and print", "!Look for"]);
    let just_in_time = |_: &[u8]| Act { cpu: ms(499), ..Act::default() };
    assert_hint(just_in_time, &["9 missing digits and 7 cells"]);
    let needs_a_blank = failing(&|cells| !cells.contains(&0), Act::default);
    let hint = Script::new("luogu-p1784", &|cells, _| needs_a_blank(cells)).hint();
    assert_has(&hint, &["if there is no blank"]);
}

#[test]
fn nothing_is_guessed_beside_an_exception_or_a_sanitizers_line() {
    let throws = |stderr: &'static str| move |_: &[u8]| Act { stderr, status: 1, ..Act::default() };
    assert_eq!(
        Script::new(BOJ, &|cells, _| throws("IndexError")(cells)).hint(),
        "Read the error message under \"end of stderr\"."
    );
    assert_hint(throws("RecursionError"), &["a recursion that never ends"]);
    assert_hint(throws("stack level too deep"), &["a recursion that never ends"]);
    assert_hint(throws("ENOENT: open 'input.txt'"), &["opens a file"]);
    assert_hint(
        throws(r"Error: ENOENT: no such file or directory, open 'C:\dev\stdin'"),
        &["readFileSync(0)"],
    );
    assert_hint(throws("a log of /dev/stdin"), &["a single blank"]);
    assert_hint(|_| Act { stderr: "Error: stuck", ..Act::default() }, &["a single blank"]);
    assert_hint(
        failing(&|cells| cells[80] == 0, || Act { stderr: "NoSuchFile", ..Act::default() }),
        &["box index"],
    );
    let with = |finding: &'static str, act: fn(&[u8], usize) -> Act| {
        Script { finding: Some(finding), ..Script::new(BOJ, &act) }.hint()
    };
    assert_eq!(with("a.c:3", |_, _| Act { stderr: "Error", status: 1, ..Act::default() }), "a.c:3");
    assert_eq!(with("a.c:3", |cells, _| Act { status: 1, ..solves(cells) }), "a.c:3");
    assert_has(&with("a.c:3: stack-overflow", |_, _| hangs()), &["a.c:3", "recursion"]);
    assert_has(
        &with("a.c:3", |cells, _| Act { words: "Enter:\n", ..solves(cells) }),
        &["all of stdout. a.c:3"],
    );
}

#[test]
fn what_the_output_alone_shows_is_kept() {
    let exits = |cells: &[u8], _| Act { status: 1, ..solves(cells) };
    let fault = Script::new(BOJ, &exits).stress(None).rejection.unwrap().fault;
    assert_has(&fault.what, &["status 1, though it had printed a right answer"]);
    assert_has(&fault.hint.unwrap(), &["Your answer was right"]);
    assert_hint(|cells| Act { words: "Enter the board:\n", ..solves(cells) }, &["Remove prompts"]);
    assert_hint(|cells| Act { words: "입력: ", ..solves(cells) }, &["Remove prompts"]);
    assert_hint(|_| Act { words: "Enter the board:\n", ..Act::default() }, &["Remove prompts"]);
    assert_hint(
        |cells| prints(transposed(&solves(cells).grid.unwrap())),
        &["rows and columns swapped"],
    );
    assert_hint(|_| solves(&[0; 81]), &["printed the same grid for another input"]);
    let changes_a_clue = |cells: &[u8]| prints(with_digit(&solves(cells).grid.unwrap(), 40, 0));
    assert_hint(changes_a_clue, &["clears a cell that holds a clue"]);
    assert_hint(|_| Act { end: Some(End::Waiting), ..Act::default() }, &["sleeps"]);
    let floods =
        Act { words: "trying\n", end: Some(End::Flooded(Stream::Stdout)), ..Act::default() };
    assert_hint(
        |_| Act { grid: Some(vec![1; 81]), ..floods },
        &["debugging lines", "!for another"],
    );
}

#[test]
fn a_function_is_told_its_judge_or_that_it_never_returned() {
    let hint = |name: &str, act: fn(&[u8], usize) -> Act| {
        Script { function_hint: Some("add --judge"), ..Script::new(name, &act) }.hint()
    };
    assert_eq!(hint(BOJ, |_, _| Act::default()), "add --judge");
    assert_has(&hint(BOJ, |cells, _| prints(cells.to_vec())), &["!--judge"]);
    assert_has(&hint(BOJ, |_, _| hangs()), &["!--judge"]);
    assert_has(&hint("leetcode-37", |_, _| Act::default()), &["never returned"]);
}

#[test]
fn state_is_claimed_only_if_each_board_is_right_alone() {
    let stale = |cells: &[u8], k: usize| {
        if k == 0 {
            solves(cells)
        } else {
            Act { stderr: "KeyError", status: 1, ..Act::default() }
        }
    };
    assert_has(
        &Script::new("poj-2676", &stale).hint(),
        &["each of these boards alone", "reset your arrays"],
    );
    assert_has(&Script::new("leetcode-37", &stale).hint(), &["variable in each call"]);
    let separates_answers =
        |cells: &[u8], k: usize| Act { words: if k == 0 { "" } else { "\n" }, ..solves(cells) };
    assert_has(&Script::new("poj-2676", &separates_answers).hint(), &["!alone"]);
    let adds_up = |cells: &[u8], _| Act { cpu: ms(300), ..solves(cells) };
    assert_has(
        &Script::new("poj-2676", &adds_up).hint(),
        &["quickest run of your program took 301 ms", "!alone"],
    );
}

#[test]
fn boards_that_are_run_alone_share_half_of_the_limit() {
    let stale = |cells: &[u8], k: usize| if k < 3 { solves(cells) } else { hangs() };
    let mut script = Script::new("poj-2676", &stale);
    assert_has(&script.hint(), &["each of these boards alone"]);
    let alone = script.runs.iter().rev().take_while(|(boards, _)| boards.len() == 1);
    assert_eq!(Vec::from_iter(alone.map(|&(_, limit)| limit)), [script.limit / 8; 4]);
}

#[test]
fn a_right_but_slow_solver_is_only_called_slow() {
    let taking = |each: u64| {
        move |cells: &[u8], _| Act { cpu: ms(each * placements(cells, 1)), ..solves(cells) }
    };
    for system in [System::Unix, System::Windows] {
        let hint = Script { system, ..Script::new(BOJ, &taking(40)) }.hint();
        assert_has(&hint, &["This input is easy", " by writing just "]);
    }
    for (quickest, has_room) in [(249, true), (250, false)] {
        let solver = |cells: &[u8], _| Act {
            cpu: ms(if blanks(cells).len() > 35 { 9000 } else { quickest }),
            ..solves(cells)
        };
        assert_eq!(Script::new(BOJ, &solver).hint().contains("quickest run"), !has_room);
    }
    let mut defeated =
        Script { is_hard: true, ..Script::new(BOJ, &|cells, _| hangs_over(50, cells)) };
    assert_has(&defeated.hint(), &["made to be slow in row order"]);
}

/// The judge's first hard board takes about 200,000 placements, and its second 2 million.
#[test]
fn a_time_out_on_the_judges_hardest_gets_the_cost_of_a_placement() {
    let hint = |name: &str, runtime: Runtime, nanoseconds: u64| {
        let cpu =
            |cells: &[u8]| std::time::Duration::from_nanos(nanoseconds * placements(cells, 1));
        let solver = |cells: &[u8], _| Act { cpu: ms(200) + cpu(cells), ..solves(cells) };
        Script { runtime, ..Script::new(name, &solver) }
            .stress(Some(20))
            .rejection
            .unwrap()
            .fault
            .hint
            .unwrap()
    };
    assert_has(
        &hint(BOJ, Runtime::Native, 2000),
        &["row order writes 1,997,547", "each takes about 2.00 us", "!PyPy"],
    );
    assert_has(&hint(BOJ, Runtime::CPython, 9000), &["each takes over 3.96 us", "PyPy"]);
    assert_has(
        &hint("leetcode-37", Runtime::CPython, 9000),
        &["writes 1,640,761", "each takes over 487 ns", "!PyPy"],
    );
}

#[test]
fn no_variant_is_run_that_the_problem_does_not_allow() {
    let five_blanks = |cells: &[u8], _| {
        assert_eq!(blanks(cells).len(), 5);
        Act::default()
    };
    assert_eq!(Script::new("boj-4056", &five_blanks).hint(), "");
    for name in ["luogu-p1074", "uva-10957"] {
        let mut script = Script::new(name, &|_, _| Act::default());
        assert_eq!(script.hint().contains("single blank"), name == "uva-10957");
    }
    let several = |cells: &[u8], _| prints(filling(cells, 81, is_single));
    let mut script = Script::new("kattis-sudokunique", &several);
    assert_has(&script.hint_on(&[0; 81]), &["!solves boards on which"]);
}

#[test]
fn a_blank_beside_a_repeated_digit_is_not_called_a_clash() {
    // Row 1 lacks its first three digits. The program leaves one blank, and then repeats a clue.
    let solution = solves(&[0; 81]).grid.unwrap();
    let cells = [&[0; 3], &solution[3..]].concat();
    let hint_for = |printed: &[u8]| {
        let solver =
            |board: &[u8], _| if board == cells { prints(printed.to_vec()) } else { solves(board) };
        Script::new(BOJ, &solver).hint_on(&cells)
    };
    assert_has(&hint_for(&[&[0, 5, 3], &solution[3..]].concat()), &["!has 0"]);
    // A repeated digit with no blank before it does get that hint.
    assert_has(&hint_for(&[&[5, 2, 3], &solution[3..]].concat()), &["has 5 at row 1, column 1"]);
}

#[test]
fn one_solved_board_is_no_proof_that_a_program_cannot_guess() {
    let mut boards = (21..).map(|number| inputs(problem(BOJ)).make(number).samples.remove(0).cells);
    let board = boards.find(|cells| blanks(cells).len() < 30 && !needs_no_guess(cells)).unwrap();
    let has_been_lucky = Cell::new(false);
    let lucky_once = |cells: &[u8], _| match needs_no_guess(cells) && !has_been_lucky.replace(true)
    {
        true => solves(cells),
        false => Act::default(),
    };
    assert_has(&Script::new(BOJ, &lucky_once).hint_on(&board), &["!solves boards on which"]);
    assert!(has_been_lucky.get());
}

#[test]
fn an_experiment_never_runs_a_board_that_breaks_the_problems_promise() {
    // The first problem promises one solution, and the second promises exactly five blanks.
    let one_blank = with_digit(&solves(&[0; 81]).grid.unwrap(), 0, 0);
    for (name, variant) in [("luogu-p1784", vec![0; 81]), ("boj-4056", one_blank)] {
        let mut script = Script::new(name, &|_, _| Act::default());
        let smallest = &inputs(script.problem).make(0).samples;
        let referee = &mut script.referee();
        let rejection = &referee.judge(smallest, referee.limit).unwrap().unwrap();
        let mut investigation =
            Investigation { referee, rejection, level: Level::Easy, smallest, passed: &[] };
        assert!(investigation.run(&variant).is_none(), "{name}");
        assert_eq!(script.runs.len(), 1, "{name}");
    }
}

#[test]
fn a_search_that_goes_on_after_its_first_solution_is_told_to_stop() {
    let lists_all = |cells: &[u8]| {
        let count =
            Steps::new(cells, SearchStrategy::FewestCandidates).unwrap().solutions(400, u64::MAX);
        if count == Some(400) {
            hangs()
        } else {
            solves(cells)
        }
    };
    assert_hint(lists_all, &["stops at the first solution"]);
    // This solver is slow on a puzzle with one solution too.
    assert_hint(|cells| hangs_over(30, cells), &["!first solution"]);
}

#[test]
fn a_timing_line_does_not_hide_that_the_input_is_never_read() {
    let is_first = Cell::new(true);
    let words = || if is_first.take() { "took 1 ms\n" } else { "took 2 ms\n" };
    assert_hint(|_| Act { words: words(), ..solves(&[0; 81]) }, &["Read the board from stdin"]);
}

#[test]
fn one_rule_is_blamed_only_if_the_other_two_are_seen_to_work() {
    // This solver tests only boxes. On its first failing board, the only clash is in a row.
    let solution = solves(&[0; 81]).grid.unwrap();
    let cells = with_digit(&with_digit(&solution, 0, 0), 9, 0);
    let swapped = with_digit(&with_digit(&solution, 0, solution[9]), 9, solution[0]);
    let by_boxes = |board: &[u8]| {
        Vec::from_iter((0..81).map(|index| match board[index] {
            0 => (index / 9 % 3 * 3 + index % 3 + 1) as u8,
            clue => clue,
        }))
    };
    let solver =
        |board: &[u8], _| prints(if board == cells { swapped.clone() } else { by_boxes(board) });
    assert_has(&Script::new(BOJ, &solver).hint_on(&cells), &["!row test", "whether a digit fits"]);
    let solver =
        |board: &[u8], _| if board == cells { prints(swapped.clone()) } else { solves(board) };
    assert_has(&Script::new(BOJ, &solver).hint_on(&cells), &["row test"]);
}

#[test]
fn a_program_that_fills_one_blank_is_told_to_use_the_result_of_its_recursion() {
    let first_only = |cells: &[u8]| {
        let index = blanks(cells).first().copied().unwrap_or(0);
        prints(with_digit(cells, index, solves(cells).grid.unwrap()[index]))
    };
    assert_hint(first_only, &["the result of its recursive call", "fills only one blank"]);
    let all_but_the_last = |cells: &[u8]| match blanks(cells)[..] {
        [_, .., last] => prints(with_digit(&solves(cells).grid.unwrap(), last, 0)),
        _ => solves(cells),
    };
    assert_hint(all_but_the_last, &["!recursive"]);
}

#[test]
fn a_program_that_has_guessed_in_a_test_is_not_told_that_it_cannot() {
    let runs = Cell::new(0);
    let tires = |cells: &[u8]| match runs.replace(runs.get() + 1) < 30 {
        true => solves(cells),
        false => prints(filling(cells, 81, is_single)),
    };
    assert_hint(tires, &["!guess", "!solves boards on which"]);
    let puzzle: crate::Grid = include_str!("../../../../inputs/example.in").parse().unwrap();
    assert!(!needs_more_than_forced_cells(&puzzle.cells) && needs_more_than_forced_cells(&[0; 81]));
    let boards =
        (21..300).map(|number| inputs(problem("luogu-p1784")).make(number).samples.remove(0).cells);
    assert!(boards
        .filter(|cells| !needs_no_guess(cells))
        .any(|cells| !needs_more_than_forced_cells(&cells)));
}

#[test]
fn a_stronger_hint_is_not_hidden_by_a_sanitizer_or_by_endless_output() {
    let twice = |cells: &[u8], _| Act { words: "1 2 3 4 5 6 7 8 9\n", ..solves(cells) };
    let hint = Script { finding: Some("a.c:3"), ..Script::new(BOJ, &twice) }.hint();
    assert_has(&hint, &["Check each index", "a.c:3"]);
    let endless = |_: &[u8]| Act { end: Some(End::Flooded(Stream::Stdout)), ..solves(&[0; 81]) };
    assert_hint(endless, &["Read the board from stdin"]);
}
