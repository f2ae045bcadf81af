//! Tests the report of `sudoku compare`. No test here depends on how fast a solver is.

use crate::support::{
    assert_prints, assert_says, run, scratch, stdout, sudoku, text_of, BINARY, LEARNER,
};
use std::io::Write;
use std::process::{Command, Stdio};
use sudoku81::Backend;

const LADDER: [&str; 7] = ["copy-2d", "vec-2d", "array-2d", "flat", "masks", "pruned", "lookahead"];

fn csv_rows(args: &[&str]) -> Vec<Vec<String>> {
    let csv = stdout(&run(&[&["compare", "--csv"], args].concat(), "").success());
    let mut rows: Vec<Vec<String>> =
        csv.lines().map(|row| row.split(',').map(str::to_owned).collect()).collect();
    let header = rows.remove(0);
    assert!(header[0] == "solver" && rows.iter().all(|row| row.len() == header.len()));
    assert!(rows.iter().map(|row| &row[0]).take(7).eq(LADDER));
    rows
}

#[test]
fn the_plain_solvers_make_the_same_placements() {
    let rows = csv_rows(&["needs-guessing.in", "example.in", "--time-limit=100"]);
    assert!(rows.iter().all(|row| row[1] == "finished" && row[2].parse::<f64>().unwrap() > 0.0));
    assert!(rows[..5].iter().all(|row| row[5] == rows[0][5]));
    assert_eq!(rows[1][3], "1.000");
    assert!(rows.iter().all(|row| row[9].is_empty()), "our solvers have no start-up");
}

#[test]
fn a_board_with_one_blank_takes_one_placement() {
    let board = text_of("example.out").replacen('4', "0", 1);
    let csv = stdout(&run(&["compare", "--csv"], board).success());
    assert_eq!(csv.lines().filter(|row| row.split(',').nth(5) == Some("1.0")).count(), 7);
}

#[test]
fn a_stopped_solver_is_out_of_time_and_not_unsolvable() {
    let args = ["against-row-order.in", "hard.in", "--time-limit=0.000001"];
    let rows = csv_rows(&args);
    assert!(rows[..5].iter().all(|row| row[1] == "out of time"));
    assert_eq!(rows[6][1], "finished");

    let table = stdout(&run(&[&["compare"], &args[..]].concat(), "").success());
    assert!(table.lines().next().unwrap().contains(Backend::fastest().name()));
    assert!(table.lines().skip(3).take(7).filter_map(|row| row.split(' ').next()).eq(LADDER));
    assert!(table.lines().skip(3).take(5).all(|row| row.ends_with("#> out of time")));
}

#[test]
fn clashing_clues_are_caught_before_any_solver_runs() {
    let run = run(&["compare", "unsolvable/clashing-clues.in"], "").code(1);
    assert_says(&run, "5 appears twice");
    assert!(!stdout(&run).contains("out of time"));
    assert_eq!(crate::support::stderr(&run).contains("--release"), cfg!(debug_assertions));
}

/// The slow board would take a plain solver hours. The full grid takes no placement, so the clock
/// is never checked for it. So the result is the same for any time limit.
#[test]
fn a_solver_that_runs_out_of_time_has_a_ratio_on_what_it_finished() {
    let trap = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    let csv = stdout(
        &run(&["compare", "--csv", "already-full.in", trap, "--time-limit=0.05"], "").code(1),
    );
    for row in csv.lines().skip(1).take(5) {
        let row: Vec<&str> = row.split(',').collect();
        assert_eq!([row[1], row[4], row[7], row[8]], ["out of time", "", "1", "1"]);
        assert_eq!(row[10], ">");
        assert!(row[3].parse::<f64>().unwrap() > 0.0);
    }
}

#[test]
fn only_the_puzzles_within_reach_are_timed_but_all_are_read() {
    let given = text_of("batch/minimal.in").repeat(3) + &text_of("unsolvable/dead-end.in");
    let run = run(&["compare", "--time-limit=0.001"], given).code(1);
    assert_prints(&run, "the first 1,000 of 1,501 puzzles");
    assert_says(&run, "line 1501: no solution");
    let rows = csv_rows(&[
        "batch/minimal.in",
        "batch/minimal.in",
        "batch/minimal.in",
        "--time-limit=0.03",
    ]);
    assert_eq!(rows[6][7], "1200");
    let just_in_reach = text_of("batch/minimal.in").repeat(2);
    let table = stdout(&crate::support::run(&["compare", "--time-limit=0.001"], just_in_reach));
    assert!(table.starts_with("1,000 puzzles, one thread"), "{table}");
}

#[test]
fn only_a_problem_that_solves_9x9_boards_is_compared() {
    for name in ["boj-9291", "boj-3763"] {
        let run = run(&["compare", "--judge", name, "example.in"], "").code(2);
        assert_says(&run, "only a problem that solves 9x9 boards");
    }
}

#[test]
fn a_program_given_as_puzzles_is_told_of_against() {
    for program in ["../tests/programs/plain.c", BINARY] {
        assert_says(&run(&["compare", program, program], "").code(2), "--against a.cpp");
    }
    let boards = scratch("boards-in-code").join("boards.py");
    std::fs::write(&boards, text_of("example.in")).unwrap();
    let timed = sudoku(&["compare", "--time-limit=0.01"]).arg(boards).assert().success();
    assert_says(&timed, "--against a.cpp");
    let damaged = run(&["compare", "refuse/line-of-80.in"], "").code(2);
    assert!(!crate::support::stderr(&damaged).contains("--against"));
}

#[test]
fn a_program_gets_the_format_of_its_judge() {
    for name in ["boj-7681", "luogu-p10481", "spoj-novice42", "kattis-sudokunique"] {
        let (input, program) = (format!("judge/{name}.in"), format!("'{BINARY}' --judge {name}"));
        let args = ["compare", &input, "--judge", name, "--time-limit=0.2", "--against", &program];
        run(&args, "").success();
    }
    let program = format!("'{BINARY}' --judge boj-2580");
    let args =
        ["compare", "--judge=boj-2239", "example.in", "--time-limit=30", "--against", &program];
    assert_says(&run(&args, "").code(1), "wrong format");
}

#[test]
fn a_program_that_wants_rows_is_told_that_it_was_fed_lines() {
    let compare = |file: &str, bug: &str, more: &[&str]| {
        let program = format!("'{}' {bug}", *LEARNER);
        run(&[&["compare", file, "--against", &program], more].concat(), "")
    };
    let hint = "it got lines of 81 cells";
    assert_says(&compare("layouts/line.in", "", &[]).code(1), hint);
    assert_says(&compare("layouts/packed.in", "", &[]).code(1), "Add `--judge boj-2580`");
    assert_says(&compare("example.in", "", &["layouts/line.in"]).code(1), hint);
    compare("layouts/line.in", "", &["--judge=boj-2580"]).success();
    // As with `scanf`, a cell that it cannot read stays blank.
    let array = stdout(&run(&["generate", "--seed=1", "--format=array"], ""));
    let program = format!("'{}' stops-reading", *LEARNER);
    assert_says(&run(&["compare", "--against", &program], array).code(1), "it got another layout");
    for (file, more) in [("layouts/line.in", &[][..]), ("example.in", &["--judge=boj-2239"])] {
        let bug = if more.is_empty() { "prompts" } else { "" };
        let said = crate::support::stderr(&compare(file, bug, more).code(1));
        assert!(said.contains(" on puzzle 1: ") && !said.contains("it got"), "{said}");
    }
}

#[test]
fn a_program_that_hangs_is_out_of_time_unless_it_wants_rows() {
    let slow = format!("'{}' hangs-on-a-blank", *LEARNER);
    let rows = csv_rows(&["example.in", "--time-limit=0.05", "--against", &slow]);
    assert_eq!([&rows[7][1], &rows[7][10]], ["out of time", ">"]);
    let misreading = format!("'{}' hangs-on-a-line", *LEARNER);
    let args = ["compare", "layouts/line.in", "--time-limit=0.1", "--against", &misreading];
    assert_says(&run(&args, "").code(1), "it got lines of 81 cells");
}

#[test]
fn a_program_has_a_start_up_and_may_find_no_solution() {
    let table = stdout(&run(&["compare", "example.in", "--against", &LEARNER], "").success());
    assert!(table.starts_with("Your program: ") && !table.contains("gain"), "{table}");
    let rows = csv_rows(&["example.in", "--against", &format!("'{}'", *LEARNER)]);
    assert!(rows[7][9].parse::<f64>().unwrap() > 0.0, "no start-up in {:?}", rows[7]);
    let failing = format!("'{}' returns-3", *LEARNER);
    let args = ["compare", "--csv", "unsolvable/dead-end.in", "--against", &failing];
    assert_says(&run(&args, "").code(1), "returns-3: crash");
    let ours = format!("'{BINARY}'");
    let args = ["compare", "--csv", "unsolvable/dead-end.in", "--against", &ours];
    assert_prints(&run(&args, "").code(1), &format!("{ours},finished,"));
}

#[test]
fn a_rejection_outlives_a_closed_pipe() {
    let program = format!("'{}' transposes", *LEARNER);
    let mut command = Command::new(BINARY);
    command.args(["compare", "--time-limit=30", "--against", &program]).stderr(Stdio::null());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(text_of("example.in").as_bytes()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_name_in_the_csv_is_never_a_formula() {
    let folder = scratch("formula");
    std::fs::write(folder.join("=1+1.rs"), include_str!("../programs/learner.rs")).unwrap();
    let mut command = sudoku(&["compare", "--csv", "--against", "=1+1.rs"]);
    let run = command.current_dir(folder).write_stdin(text_of("example.in")).assert();
    assert_says(&run, "=1+1.rs: built by: rustc -O");
    assert_prints(&run.success(), "\n'=1+1.rs,finished,");
}

#[test]
fn a_program_that_fails_its_trial_ends_the_run_with_no_table() {
    let [right, wrong] = ["", " transposes"].map(|bug| format!("'{}'{bug}", *LEARNER));
    let args = ["compare", "example.in", "--against", &right, "--against", &wrong];
    let run = run(&[&args[..], &["--time-limit=30"]].concat(), "").code(1);
    assert_eq!(stdout(&run), "");
    assert_says(&run, &format!("{wrong}: wrong answer on puzzle 1"));
    assert_says(&run, "rows and columns swapped");
}

/// Times the learner's program with this `bug`. Returns the microseconds to solve, and to start.
fn times_of(bug: &str) -> [f64; 2] {
    let program = format!("'{}' {bug}", *LEARNER);
    let rows = csv_rows(&["example.in", "--time-limit=0.5", "--against", &program]);
    [2, 9].map(|column| rows[7][column].parse().unwrap())
}

#[test]
fn a_program_is_not_charged_for_sleep_and_its_start_up_is_not_its_work() {
    // It sleeps for 200,000 microseconds, and solves in about one.
    let [napping, usual_start_up] = times_of("naps");
    assert!(napping < 100_000.0);
    // This program works on the puzzle for dozens of times as long as it takes to start.
    let [_, start_up] = times_of("toils");
    assert!(start_up < 8.0 * usual_start_up, "{start_up} and {usual_start_up}");
}

#[test]
fn exit_status_1_is_a_crash_on_a_board_that_has_a_solution() {
    let program = format!("'{}' returns-1", *LEARNER);
    assert_says(
        &run(&["compare", "example.in", "--against", &program], "").code(1),
        "crash on puzzle 1",
    );
}
