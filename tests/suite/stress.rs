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
fn a_plain_solver_passes_unless_boards_are_made_against_it() {
    assert_prints(&stress(&["--tests=150", AMPLE_TIME], "").success(), "accepted: 150 tests");
    let hard = stress(&["--hard", "--tests=30", "--time-limit=0.02"], "").code(1);
    assert!(stdout(&hard).starts_with("time limit"));
}

#[test]
fn each_bug_gets_its_verdict_and_its_evidence() {
    for (bug, verdict, evidence) in [
        ("ends-early", "wrong answer", "the search ends one cell early"),
        ("never-clears", "wrong answer", "the fault:"),
        ("transposes", "wrong answer", "rows and columns swapped"),
        ("never-reads", "wrong answer", "the output is empty"),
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
        assert_prints(&run, "\nto repeat: sudoku stress --time-limit 60 --seed 1 -- ");
    }
}

#[test]
fn a_rare_bug_is_found_shrunk_saved_and_repeated() {
    let saved = scratch("saved").join("failing.in");
    let options = ["--save", saved.to_str().unwrap(), "--time-limit=0.3"];
    let report = stdout(&stress(&options, "skips-a-box-row").code(1));
    assert!(report.starts_with("wrong answer"), "{report}");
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
fn our_own_answers_pass_for_every_problem() {
    for name in problems() {
        let args =
            ["stress", "--judge", &name, "--tests=16", AMPLE_TIME, "--", BINARY, "--judge", &name];
        assert_prints(&run(&args, ""), "accepted: 16 tests");
    }
}

#[test]
fn tests_include_boards_with_several_solutions_where_a_problem_has_them() {
    let args =
        ["stress", "--judge=kattis-sudokunique", AMPLE_TIME, "--", BINARY, "--judge=boj-2580"];
    assert_prints(&run(&args, "").code(1), "the puzzle has several solutions");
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
