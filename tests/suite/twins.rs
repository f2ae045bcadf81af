//! The hints that `stress` finds by running twins of a failing board: one test for each kind.

use crate::oracle::solutions;
use crate::support::{as_cells, run, stdout, LEARNER};

const AMPLE_TIME: &str = "--time-limit=60";
const SHORT_TIME: &str = "--time-limit=0.3";

/// The report on a learner with this `bug`, whose hint must have each of `parts`.
#[track_caller]
fn report(bug: &str, limit: &str, parts: &[&str]) -> String {
    let report = stdout(&run(&["stress", limit, "--", &LEARNER, bug], "").code(1));
    let hint = report.lines().nth(1).unwrap();
    assert!(parts.iter().all(|part| hint.contains(part)), "{bug}: {report}");
    assert!(!hint.contains("stdin") && !hint.contains("logic bug"), "{bug}: {report}");
    report
}

#[test]
fn a_digit_that_it_never_tries_is_named() {
    for bug in ["stops-at-8", "silent-stops-at-8", "gives-words-stops-at-8"] {
        report(
            bug,
            AMPLE_TIME,
            &["when the missing digit is 9, and is right when it is 1", "too short"],
        );
    }
    report("hangs-as-it-stops-at-8", SHORT_TIME, &["when the missing digit is 9,"]);
}

#[test]
fn a_place_that_it_never_fills_is_named() {
    report(
        "ends-early",
        AMPLE_TIME,
        &["where the blank is: it fails at row 9, column 9,", "in 1 of "],
    );
}

#[test]
fn it_is_told_if_it_fills_no_blank_at_all() {
    report("drops-the-result", AMPLE_TIME, &["even one blank", "loses its solution"]);
    report("hangs-on-a-blank", SHORT_TIME, &["even one blank"]);
}

#[test]
fn the_digit_that_it_cannot_take_back_is_named() {
    for (bug, limit, cause) in [
        ("never-clears", AMPLE_TIME, "Perhaps a failed digit stays"),
        ("silent-never-clears", AMPLE_TIME, "Perhaps a failed digit stays"),
        ("backwards-never-clears", AMPLE_TIME, "Perhaps a failed digit stays"),
        ("hangs-at-a-dead-end", SHORT_TIME, "Perhaps it does not return"),
    ] {
        let report = report(bug, limit, &["when it has to take a digit back: ", cause]);
        // By the rules, that digit must fit, and must lead to no solution.
        let (_, turn) = report.split_once("digit back: ").unwrap();
        let numbers: Vec<usize> =
            turn.chars().filter_map(|c| Some(c.to_digit(10)? as usize)).collect();
        let (_, input) = report.split_once("blanks):\n").unwrap();
        let mut cells = as_cells(&input[..162]);
        let (digit, row, column) = (numbers[0] as u8, numbers[1] - 1, numbers[2] - 1);
        let peers = |k: usize| {
            [9 * row + k, 9 * k + column, (row / 3 * 3 + k / 3) * 9 + column / 3 * 3 + k % 3]
        };
        assert!((0..9).flat_map(peers).all(|peer| cells[peer] != digit), "{report}");
        assert_eq!(std::mem::replace(&mut cells[9 * row + column], digit), 0, "{report}");
        assert!(solutions(&cells, 1).is_empty(), "{report}");
    }
}

#[test]
fn it_is_told_if_it_never_guesses() {
    report("never-guesses", AMPLE_TIME, &["it has to guess", "singles and nothing else"]);
}

#[test]
fn it_is_told_if_it_needs_a_blank() {
    report("needs-a-blank", AMPLE_TIME, &["with one blank, and fails it with none"]);
}

#[test]
fn a_right_but_slow_program_is_only_called_slow() {
    let report = report("is-slow", SHORT_TIME, &["it is slow even ", "each step is costly"]);
    assert!(!report.contains("digit back") && !report.contains("guess"), "{report}");
}

#[cfg(unix)]
#[test]
fn boards_that_it_solves_alone_are_shown_apart() {
    let first_case_only = format!("'{}' --judge poj-2676 | head -n 9", crate::support::BINARY);
    let args = ["stress", "--judge=poj-2676", AMPLE_TIME, "--", "sh", "-c", &first_case_only];
    let report = stdout(&run(&args, "").code(1));
    assert!(
        report.contains("hint: it is right on each of these boards alone. Perhaps"),
        "{report}"
    );
    let (_, input) = report.split_once("input (2 boards, with 0 blanks in all").unwrap();
    let lengths: Vec<usize> = input.lines().skip(1).take(20).map(str::len).collect();
    assert_eq!(lengths, [&[1][..], &[9; 9], &[0], &[9; 9]].concat());
}
