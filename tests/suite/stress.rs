//! `sudoku stress`, on a learner's solver with each of its bugs.

use crate::oracle::solutions;
use crate::support::{as_cells, assert_prints, problems, run, scratch, stdout, BINARY, LEARNER};
use assert_cmd::assert::Assert;
use std::fs;

/// A busy machine must not turn another verdict into a time-out.
const AMPLE_TIME: &str = "--time-limit=60";

fn stress(options: &[&str], bug: &str) -> Assert {
    run(&[&["stress"], options, &["--", &LEARNER, bug]].concat(), "")
}

#[test]
fn a_plain_solver_passes_in_any_plain_order() {
    for order in ["", "backwards"] {
        assert_prints(
            &stress(&["--tests=100", AMPLE_TIME], order).success(),
            "accepted: 100 tests",
        );
    }
}

/// The solver gives up where it would otherwise run long, so no clock decides these.
#[test]
fn hard_boards_come_only_where_they_are_asked_for_or_the_judge_has_them() {
    stress(&["--tests=19", AMPLE_TIME], "gives-up").success();
    assert_prints(
        &stress(&["--tests=19", "--hard", AMPLE_TIME], "gives-up").code(1),
        "crash on test 12:",
    );
    assert_prints(&stress(&["--tests=40", AMPLE_TIME], "gives-up").code(1), "crash on test 38:");
    stress(&["--tests=40", "--judge=luogu-p1784", AMPLE_TIME], "gives-up").success();
}

#[test]
fn each_bug_gets_its_verdict_and_its_evidence() {
    for (bug, verdict, evidence) in [
        ("ends-early", "wrong answer", "the search ends one cell early"),
        ("never-clears", "wrong answer", "the fault:"),
        ("transposes", "wrong answer", "rows and columns swapped"),
        ("never-reads", "wrong answer", "the output is empty"),
        ("opens-a-file", "crash", "hint: it opens a file"),
        ("knows-one-board", "wrong answer", "did not read stdin"),
        ("prints-lists", "wrong format", "printing a list adds brackets"),
        ("prompts", "wrong format", "Enter the board:    <-- here"),
        ("recurses", "crash", "stack overflow"),
        ("returns-3", "crash", "end of stderr:\nlast words"),
        ("floods-stdout", "too much output", "MiB to stdout"),
        ("floods-stderr", "too much output", "MiB to stderr"),
    ] {
        let run = stress(&[AMPLE_TIME], bug).code(1);
        assert!(stdout(&run).starts_with(verdict), "{bug}: {}", stdout(&run));
        assert_prints(&run, evidence);
        let report = stdout(&run);
        let mut rows = 0;
        let mut screen = report.lines().rev().take_while(|line| {
            rows += line.len().div_ceil(80).max(1);
            rows < 24
        });
        assert!(screen.any(|line| line.starts_with(verdict)), "{report}");
        assert_prints(&run, "\nto repeat: sudoku stress --time-limit 60 --seed 1 -- ");
    }
}

#[test]
fn a_rare_bug_is_found_shrunk_saved_and_repeated() {
    let saved = scratch("saved").join("failing.in");
    let options = ["--save", saved.to_str().unwrap(), AMPLE_TIME];
    let report = stdout(&stress(&options, "skips-a-box-row").code(1));
    assert!(report.starts_with("wrong answer on test 4:"), "{report}");
    let input = fs::read_to_string(&saved).unwrap();
    assert!(report.contains(&input) && input.matches('0').count() < 30, "{report}");
    assert_eq!(solutions(&as_cells(&input), 1).len(), 1);
    let repeat = report.lines().last().unwrap().strip_prefix("to repeat: sudoku ").unwrap();
    let (options, _) = repeat.split_once(" -- ").unwrap();
    let options: Vec<&str> = options.split(' ').skip(1).collect();
    assert!(stdout(&stress(&options, "skips-a-box-row").code(1)).starts_with("wrong answer"));
}

#[test]
fn a_program_that_never_ends_is_stopped_at_its_limit() {
    let report = stdout(&stress(&["--time-limit=0.05"], "sleeps").code(1));
    assert!(report.starts_with("time limit on test 1:"), "{report}");
}

#[test]
fn a_time_out_on_an_easy_board_is_called_a_logic_bug() {
    let report = stdout(&stress(&["--time-limit=2"], "hangs-on-a-blank").code(1));
    assert!(
        report.starts_with("time limit on test 2:") && report.contains("(1 blank)"),
        "{report}"
    );
    assert!(report.contains("needs only 1 placement here"), "{report}");
}

#[test]
fn one_slow_start_is_forgiven() {
    let note = scratch("slow-start").join("started");
    let args = [
        "stress",
        "--tests=2",
        "--time-limit=2",
        "--",
        &LEARNER,
        "starts-slowly",
        note.to_str().unwrap(),
    ];
    assert_prints(&run(&args, "").success(), "accepted: 2 tests");
    assert!(note.exists());
}

#[test]
fn our_own_answers_pass_for_every_problem() {
    for name in problems() {
        let args =
            ["stress", "--judge", &name, "--tests=16", AMPLE_TIME, "--", BINARY, "--judge", &name];
        assert_prints(&run(&args, ""), "accepted: 16 tests");
    }
}

#[test]
fn tests_have_no_or_several_solutions_only_where_a_problem_allows_it() {
    let args =
        ["stress", "--judge=kattis-sudokunique", AMPLE_TIME, "--", BINARY, "--judge=boj-2580"];
    assert_prints(&run(&args, "").code(1), "expected \"Find another job\"");
    let args = [
        "stress",
        "--judge=luogu-p1784",
        "--tests=50",
        AMPLE_TIME,
        "--",
        BINARY,
        "--judge=kattis-sudokunique",
    ];
    run(&args, "").success();
    let args =
        ["stress", "--judge=boj-2580", AMPLE_TIME, "--", BINARY, "--judge=kattis-sudokunique"];
    assert_prints(&run(&args, "").code(1), "\"Non-unique\"");
}

#[cfg(target_os = "linux")]
mod linux {
    use super::{assert_prints, fs, scratch, stress, AMPLE_TIME, BINARY, LEARNER};
    use std::process::{Command, Stdio};
    use std::{thread, time::Duration};

    /// The wait only turns a hang into a failure.
    fn wait_until(what: &str, is_so: impl Fn() -> bool) {
        for _ in 0..3000 {
            if is_so() {
                return;
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("waited in vain until {what}");
    }

    #[test]
    fn a_child_that_holds_the_pipe_does_not_hang_us() {
        assert_prints(&stress(&["--tests=3", AMPLE_TIME], "leaves-a-child"), "accepted");
    }

    #[test]
    fn a_program_that_stops_its_group_does_not_hang_us() {
        let args = ["stress", "--time-limit=0.2", "--", "sh", "-c", "kill -STOP 0"];
        assert_prints(&crate::support::run(&args, "").code(1), "time limit on test 1:");
    }

    #[test]
    fn the_program_ends_with_us_even_if_we_are_killed() {
        let note = scratch("killed").join("process");
        let mut command = Command::new(BINARY);
        command.args(["stress", AMPLE_TIME, "--", &LEARNER, "sleeps"]).arg(&note);
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        let noted = || fs::read_to_string(&note).unwrap_or_default();
        wait_until("it starts", || noted().ends_with('\n'));
        child.kill().and_then(|()| child.wait()).unwrap();
        // A process that has ended has no command line, even before it is reaped.
        let page = format!("/proc/{}/cmdline", noted().trim());
        wait_until("it ends", || fs::read(&page).unwrap_or_default().is_empty());
    }
}
