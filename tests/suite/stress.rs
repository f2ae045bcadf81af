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

/// The solver gives up on a board that would take long, so these tests do not depend on the clock.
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
        ("never-clears", "wrong answer", "the fault:"),
        ("stops-at-8", "wrong answer", "if the missing digit is 9,"),
        ("transposes", "wrong answer", "rows and columns swapped"),
        ("never-reads", "wrong answer", "fails on a full board too"),
        ("opens-a-file", "crash", "opens a file that does not exist"),
        ("knows-one-board", "wrong answer", "Read the board from stdin"),
        ("prints-lists", "wrong format", "Printing a whole list"),
        ("prompts", "wrong format", "Enter the board:    <-- here"),
        // Wine does not give a program that overflows its stack the status that Windows gives it.
        #[cfg(unix)]
        ("recurses", "crash", "stack overflow"),
        ("aborts", "crash", if cfg!(windows) { "code 0xC" } else { "SIGABRT" }),
        ("returns-3", "crash", "end of stderr:\nlast words"),
        ("returns-1", "crash", "Your answer was right"),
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
        assert!(report.matches("hint: ").count() <= 1, "{report}");
        assert_prints(&run, "\nto repeat: sudoku stress --time-limit 60 --seed 1 -- ");
    }
}

#[test]
fn a_rare_bug_is_found_shrunk_saved_and_repeated() {
    let saved = scratch("saved").join("failing.in");
    let options = ["--save", saved.to_str().unwrap(), AMPLE_TIME];
    let report = stdout(&stress(&options, "overlooks box 678").code(1));
    assert!(report.starts_with("wrong answer on test 3:"), "{report}");
    let input = fs::read_to_string(&saved).unwrap();
    assert!(report.contains(&input) && input.matches('0').count() < 30, "{report}");
    assert_eq!(solutions(&as_cells(&input), 1).len(), 1);
    let repeat = report.lines().last().unwrap().strip_prefix("to repeat: sudoku ").unwrap();
    let (options, _) = repeat.split_once(" -- ").unwrap();
    let options: Vec<&str> = options.split(' ').skip(1).collect();
    assert!(stdout(&stress(&options, "overlooks box 678").code(1)).starts_with("wrong answer"));
}

#[test]
fn a_program_that_never_ends_is_stopped_at_its_limit() {
    let words = if cfg!(windows) { "had not ended" } else { "was waiting" };
    let report = stdout(&stress(&["--time-limit=0.05"], "sleeps").code(1));
    assert!(report.starts_with(&format!("time limit on test 1: the program {words}")), "{report}");
}

#[test]
fn a_search_that_hangs_at_a_dead_end_is_shown_it() {
    let run = stress(&["--time-limit=0.5"], "hangs-at-a-dead-end").code(1);
    assert_prints(&run, "never has to take one back");
}

#[cfg(unix)]
#[test]
fn boards_that_a_program_solves_one_at_a_time_are_shown_separately() {
    let first_case_only = format!("'{}' --judge poj-2676 | head -n 9", BINARY);
    let args = ["stress", "--judge=poj-2676", AMPLE_TIME, "--", "sh", "-c", &first_case_only];
    let report = stdout(&run(&args, "").code(1));
    assert!(report.contains("Your program is right on each of these boards alone."), "{report}");
    let (_, input) = report.split_once("input (2 boards, with 2 blanks in all").unwrap();
    let lengths: Vec<usize> = input.lines().skip(1).take(20).map(str::len).collect();
    assert_eq!(lengths, [&[1][..], &[9; 9], &[0], &[9; 9]].concat());
}

#[test]
fn the_memory_limit_is_the_problems_and_spares_an_interpreter() {
    stress(&["--tests=1", AMPLE_TIME], "holds-100-mb").success();
    let hoarding = stress(&[AMPLE_TIME], "hoards").code(1);
    assert!(stdout(&hoarding).starts_with("memory limit"));
    assert_prints(&hoarding, "and the problem allows 256 MB");
    let on_poj = stress(&["--tests=1", "--judge=poj-2676", AMPLE_TIME], "holds-100-mb");
    assert_prints(&on_poj.code(1), "the problem allows 64 MB");
    let python = scratch("interpreter").join(format!("python3{}", std::env::consts::EXE_SUFFIX));
    fs::hard_link(&*LEARNER, &python).unwrap();
    let args = ["stress", "--tests=1", AMPLE_TIME, "--", python.to_str().unwrap(), "hoards"];
    assert_prints(&run(&args, "").success(), "not judged: memory");
}

#[test]
fn an_acceptance_says_what_it_left_out_and_what_it_guessed() {
    let report = |options: &[&str]| stdout(&stress(options, "").success());
    let quick = report(&["--tests=2"]);
    assert!(quick.contains("not tried: boards as hard as the judge's") && quick.contains(" MB\n"));
    assert!(!quick.contains("guess") && !quick.contains("not judged: memory"), "{quick}");
    assert_eq!(quick.contains("not judged: any process that yours starts"), cfg!(windows));
    assert!(!report(&["--tests=20", AMPLE_TIME]).contains("not tried"));
    let luogu = report(&["--tests=20", "--judge=luogu-p1784", AMPLE_TIME]);
    assert!(luogu.contains("--hard adds some") && luogu.contains("not judged: memory"), "{luogu}");
    let run = run(&["stress", "--tests=2", "--judge=uva-989", "--", BINARY, "--judge=uva-989"], "");
    assert_prints(&run, "limit: 2 s, a guess");
}

#[test]
fn only_baekjoon_2580_takes_a_blank_line_first() {
    stress(&["--tests=2", AMPLE_TIME], "starts-with-a-blank-line").success();
    let run = stress(&["--judge=luogu-p1784", AMPLE_TIME], "starts-with-a-blank-line");
    assert_prints(&run.code(1), "line 1 of the output is blank");
}

#[test]
fn a_program_that_reads_the_other_layout_is_told_so() {
    let run_for_2239 = stress(&["--judge=boj-2239", AMPLE_TIME], "").code(1);
    assert_prints(
        &run_for_2239,
        "if it has spaces between the digits, but this problem has no spaces",
    );
    // This program reads both layouts, but prints the wrong one.
    let printing = run(&["stress", AMPLE_TIME, "--", BINARY, "--format=packed"], "").code(1);
    assert!(!stdout(&printing).contains("how you read a row"));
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

/// The wait only turns a hang into a failure.
#[cfg(any(windows, target_os = "linux"))]
fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    for _ in 0..3000 {
        if is_so() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("waited in vain until {what}");
}

/// On Windows the program inherits our stdout, so that pipe stays open as long as the program runs.
#[cfg(windows)]
#[test]
fn the_program_ends_with_us_even_if_we_are_killed() {
    use std::process::{Command, Stdio};
    let (note, mut command) = (scratch("killed").join("process"), Command::new(BINARY));
    command.args(["stress", AMPLE_TIME, "--", &LEARNER, "sleeps"]).arg(&note);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    wait_until("it starts", || note.exists());
    child.kill().unwrap();
    let reading = std::thread::spawn(|| child.wait_with_output());
    wait_until("it ends", || reading.is_finished());
}

#[cfg(target_os = "linux")]
mod linux {
    use super::{
        assert_prints, fs, run, scratch, stdout, stress, wait_until, AMPLE_TIME, BINARY, LEARNER,
    };
    use std::process::{Command, Stdio};

    /// The program uses 0.4 s of CPU time, however long that takes on the wall clock.
    #[test]
    fn the_limit_is_cpu_time_and_no_more() {
        stress(&["--tests=1", "--time-limit=0.7"], "burns").success();
        let run = stress(&["--tests=1", "--time-limit=0.3"], "burns").code(1);
        assert_prints(&run, "time limit on test 1: the program used over 0.3 s of CPU time");
    }

    #[test]
    fn stdin_is_a_file() {
        let script = format!("test -f /dev/stdin && exec '{BINARY}'");
        run(&["stress", "--tests=1", "--", "sh", "-c", &script], "").success();
    }

    /// Whether a process has ended. It then has no command line, even before its parent waits for
    /// it.
    fn has_ended(process: &str) -> bool {
        fs::read(format!("/proc/{}/cmdline", process.trim())).unwrap_or_default().is_empty()
    }

    #[test]
    fn a_child_that_is_left_running_ends_with_its_parent() {
        let note = scratch("child").join("process");
        let args = ["stress", "--tests=3", AMPLE_TIME, "--", &LEARNER, "leaves-a-child"];
        run(&[&args[..], &[note.to_str().unwrap()]].concat(), "").success();
        wait_until("it ends", || has_ended(&fs::read_to_string(&note).unwrap()));
    }

    #[test]
    fn only_a_program_that_started_nothing_is_called_waiting() {
        let script = format!("'{}' hangs-on-a-blank; exit", *LEARNER);
        for words in [&["sh", "-c", &script][..], &["timeout", "99", &LEARNER, "hangs-on-a-blank"]]
        {
            let report =
                stdout(&run(&[&["stress", "--time-limit=0.1", "--"], words].concat(), "").code(1));
            assert!(
                report.starts_with("time limit on test 1: the program had not ended"),
                "{report}"
            );
            assert!(report.contains("cannot measure") && !report.contains("waiting"), "{report}");
        }
    }

    #[test]
    fn an_acceptance_mentions_time_that_we_could_not_measure() {
        let script = format!("sleep 0.6; '{BINARY}'");
        let args = ["stress", "--tests=1", "--time-limit=0.5", "--", "sh", "-c", &script];
        assert_prints(&run(&args, "").success(), "not judged: any process that yours starts");
    }

    #[test]
    fn a_program_that_stops_its_group_does_not_hang_us() {
        let args = ["stress", "--time-limit=0.2", "--", "sh", "-c", "kill -STOP 0"];
        assert_prints(&run(&args, "").code(1), "time limit on test 1:");
    }

    #[test]
    fn the_program_and_its_folder_end_with_us_even_if_we_are_killed() {
        let note = scratch("killed").join("process");
        let (mut command, temporary) = (Command::new(BINARY), scratch("killed-temporary"));
        command.env("TMPDIR", &temporary);
        command.args(["stress", AMPLE_TIME, "--", &LEARNER, "sleeps"]).arg(&note);
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        let noted = || fs::read_to_string(&note).unwrap_or_default();
        wait_until("it starts", || noted().ends_with('\n'));
        let folders = || fs::read_dir(&temporary).unwrap().count();
        assert_eq!(folders(), 1);
        child.kill().and_then(|()| child.wait()).unwrap();
        wait_until("it ends", || has_ended(&noted()));
        wait_until("its folder is gone", || folders() == 0);
    }
}
