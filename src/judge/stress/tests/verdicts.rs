//! Which tests are run, for how long, and what verdict they lead to.

use super::{hangs, hangs_over, ms, prints, solves, status, Act, Script};
use crate::board::blanks;
use crate::judge::program::{End, Run, Runtime, Stream};
use crate::judge::stress::shrink::shrink;
use crate::judge::stress::verdict::{bad_end, crash, ExitCause};
use crate::judge::stress::{blank_count, Level, Sample, Verdict};
use crate::ladder::pruned;
use crate::solver::Wanted;
use crate::system::{System, Usage};
use std::cell::{Cell, RefCell};

const BOJ: &str = "boj-2580";

fn right(cells: &[u8], _: usize) -> Act {
    solves(cells)
}

#[test]
fn easy_tests_end_on_time_unless_a_number_is_asked_for_and_the_hardest_follow() {
    let slow = |cells: &[u8], _| Act { cpu: ms(799), ..solves(cells) };
    let tests = |asked: Option<u64>, is_hard: bool| {
        Script { is_hard, ..Script::new(BOJ, &slow) }.stress(asked).tests
    };
    assert_eq!(
        [tests(None, false), tests(None, true), tests(Some(30), false)],
        [15 + 3, 23 + 3, 30]
    );
    for (asked, last_is_easy) in [(19, true), (20, false)] {
        let mut script = Script::new(BOJ, &right);
        assert_eq!(
            script.stress(Some(asked)).left_out.is_some_and(|boards| boards.contains("--tests 20")),
            last_is_easy
        );
        assert_eq!(
            crate::judge::stress::fairness::placements(&script.runs.pop().unwrap().0[0], 1)
                < 20_000,
            last_is_easy
        );
    }
}

#[test]
fn an_acceptance_says_which_boards_it_left_out() {
    let left_out = |name: &str, is_hard: bool, tests: u64| {
        let inputs =
            crate::judge::stress::Inputs { is_hard, ..super::inputs(super::problem(name)) };
        crate::judge::stress::left_out(&inputs, tests)
            .map(|boards| boards[..11].to_owned())
            .unwrap_or_default()
    };
    for (name, usual, with_hard, when_short) in [
        (BOJ, "", "", "boards as h"),
        ("luogu-p1784", "boards hard", "", "boards as h"),
        ("poj-2676", "hard boards", "", ""),
        ("boj-4056", "", "", ""),
        ("codewars-sudoku-solver", "", "", ""),
    ] {
        assert_eq!(
            [left_out(name, false, 1), left_out(name, true, 1), left_out(name, true, 0)],
            [usual, with_hard, when_short],
            "{name}"
        );
    }
}

#[test]
fn a_failure_is_late_after_half_the_time_of_the_easy_tests() {
    for (last, is_late) in [(7, false), (8, true), (13, false)] {
        let count = Cell::new(0);
        let solver = |cells: &[u8], _| match count.replace(count.get() + 1) + 1 < last {
            true => Act { cpu: ms(999), ..solves(cells) },
            false => Act::default(),
        };
        let result = Script::new(BOJ, &solver).stress(None);
        assert_eq!((result.tests, result.is_late), (last, is_late));
    }
}

#[test]
fn the_times_of_the_runs_that_passed_set_the_short_limit() {
    let cpu = Cell::new(0);
    let solver =
        |cells: &[u8], _| Act { cpu: ms(cpu.get() - 1), megabytes: cpu.get(), ..solves(cells) };
    let mut script =
        Script { limit: ms(2000), runtime: Runtime::Java, ..Script::new(BOJ, &solver) };
    let (mut referee, samples) =
        (script.referee(), super::inputs(super::problem(BOJ)).make(0).samples);
    assert_eq!(referee.short_limit(), ms(1000));
    for (time, short_limit) in
        [(100, 1000), (50, 500), (10, 300), (400, 800), (1500, 2000), (20, 2000)]
    {
        cpu.set(time);
        assert!(referee.judge(&samples, ms(2000)).unwrap().is_none());
        assert_eq!(
            (referee.short_limit(), referee.passed_runs.latest),
            (ms(short_limit), ms(time))
        );
    }
    assert_eq!(
        (referee.passed_runs.peak_bytes, referee.passed_runs.longest_unseen),
        (1500 << 20, ms(0))
    );
}

#[test]
fn memory_is_judged_only_over_the_problems_limit_and_only_if_it_happens_again() {
    let verdict = |name: &str, megabytes: u64, times: u32| {
        let left = Cell::new(times);
        let solver = |cells: &[u8], _| Act {
            megabytes: if left.replace(left.get().saturating_sub(1)) > 0 { megabytes } else { 1 },
            ..solves(cells)
        };
        let result = Script::new(name, &solver).stress(Some(2));
        assert_eq!(result.is_memory_judged, name == BOJ);
        result.rejection.map(|rejection| rejection.verdict)
    };
    assert_eq!(verdict(BOJ, 257, 9), Some(Verdict::MemoryLimit));
    assert_eq!(
        [verdict(BOJ, 256, 9), verdict(BOJ, 257, 1), verdict("luogu-p1784", 999, 9)],
        [None; 3]
    );
}

#[test]
fn a_time_out_must_happen_again_and_a_wrong_answer_need_not() {
    for (act, is_rejected) in [(hangs as fn() -> Act, false), (Act::default, true)] {
        let is_first = Cell::new(true);
        let solver = |cells: &[u8], _| if is_first.take() { act() } else { solves(cells) };
        assert_eq!(Script::new(BOJ, &solver).stress(Some(3)).rejection.is_some(), is_rejected);
    }
}

#[test]
fn a_test_that_the_machine_fails_is_run_again() {
    let mut script = Script { broken_runs: 2, ..Script::new(BOJ, &right) };
    let result = script.stress(Some(3));
    assert!(result.rejection.is_none() && result.tests == 3 && script.runs.len() == 5);
}

#[test]
fn bad_luck_excuses_a_few_sparse_boards_that_are_quick_in_most_other_orders() {
    // The solver is slow on the first few sparse `boards`, and on this many `turns` (copies) of
    // each.
    let is_accepted = |boards: usize, turns: usize, tests: u64, sparse: usize, act: fn() -> Act| {
        let seen = RefCell::new(Vec::<usize>::new());
        let solver = |cells: &[u8], _| {
            let (mut seen, count) = (seen.borrow_mut(), blanks(cells).len());
            let is_new = seen.len() % 8 == 0 && count > sparse && seen.len() < 8 * boards;
            if is_new || seen.len() % 8 != 0 {
                seen.push(count);
                return if (seen.len() - 1) % 8 <= turns { act() } else { solves(cells) };
            }
            solves(cells)
        };
        let mut script = Script::new("luogu-p1784", &solver);
        let result = script.stress(Some(tests));
        // An excused board is run once with the full limit, and seven times with the short limit.
        let short_runs = script.runs.iter().filter(|(_, limit)| *limit == ms(300)).count();
        result.rejection.is_none()
            && short_runs == 7 * boards
            && script.runs.len() as u64 == tests + 7 * boards as u64
    };
    assert!(is_accepted(2, 3, 19, 30, hangs));
    assert!(!is_accepted(1, 4, 19, 30, hangs));
    assert!(!is_accepted(1, 0, 19, 0, hangs) && !is_accepted(1, 0, 19, 30, Act::default));
}

#[test]
fn two_sparse_boards_are_excused_and_one_more_for_each_hundred_tests() {
    // After `after` runs, the solver is slow on this many sparse `boards`, but on no copy of them.
    let is_accepted = |after: usize, boards: u32| {
        let (runs, left, turns) = (Cell::new(0), Cell::new(boards), Cell::new(0u32));
        let solver = |cells: &[u8], _| {
            let is_a_turn = turns.replace(turns.get().saturating_sub(1)) > 0;
            let is_due = runs.replace(runs.get() + 1) >= after && left.get() > 0;
            if is_a_turn || !is_due || blanks(cells).len() <= 30 {
                return solves(cells);
            }
            left.set(left.get() - 1);
            turns.set(7);
            hangs()
        };
        let mut script = Script::new("luogu-p1784", &solver);
        let result = script.stress(Some(after as u64 + 40));
        // An excused board is run again only in its seven other orders.
        result.rejection.is_none()
            && script.runs.len() as u64 == result.tests + 7 * u64::from(boards)
    };
    assert_eq!(
        [is_accepted(20, 2), is_accepted(20, 3), is_accepted(100, 3), is_accepted(100, 4)],
        [true, false, true, false]
    );
}

#[test]
fn a_failure_is_shrunk_to_its_case_and_its_blanks_but_never_to_a_full_board() {
    let shrunk = |name: &str, solver: &dyn Fn(&[u8], usize) -> Act| {
        let samples = Script::new(name, solver).stress(Some(60)).rejection.unwrap().samples;
        (samples.len(), blank_count(&samples))
    };
    let from = |least: usize, act: fn() -> Act| {
        move |cells: &[u8], _| if blanks(cells).len() >= least { act() } else { solves(cells) }
    };
    assert_eq!(shrunk(BOJ, &from(7, Act::default)), (1, 7));
    assert_eq!(shrunk(BOJ, &from(7, hangs)), (1, 7));
    assert_eq!(
        shrunk("poj-2676", &|cells, k| if k == 1 { Act::default() } else { solves(cells) }),
        (2, 2)
    );
    let is_odd = |cells: &[u8]| !(1..18).contains(&blanks(cells).len());
    assert_eq!(
        shrunk(BOJ, &|cells, _| if is_odd(cells) { Act::default() } else { solves(cells) }),
        (1, 18)
    );
    // A crash during shrinking is another bug. A hard board that times out is not shrunk.
    assert_eq!(
        shrunk(BOJ, &|cells, _| from(
            7,
            if blanks(cells).len() < 12 {
                || Act { status: 1, ..Act::default() }
            } else {
                Act::default
            }
        )(cells, 0)),
        (1, 12)
    );
    let mut script =
        Script { is_hard: true, ..Script::new(BOJ, &|cells, _| hangs_over(40, cells)) };
    assert!(
        blank_count(&script.stress(None).rejection.unwrap().samples) > 50
            && script.runs.len() == 13
    );
}

#[test]
fn shrinking_drops_cases_and_fills_blanks_in_one_go() {
    let solver = |cells: &[u8], k| if k == 1 { Act::default() } else { solves(cells) };
    let mut script = Script::new("poj-2676", &solver);
    let board = super::inputs(script.problem).make(2).samples.remove(0);
    let mut referee = script.referee();
    let rejection = referee.judge(&vec![board; 4], ms(1000)).unwrap().unwrap();
    let samples = shrink(&mut referee, Level::Easy, &rejection).unwrap();
    assert_eq!((samples.len(), blank_count(&samples)), (2, 2));
}

#[test]
fn shrinking_ends_on_time_and_a_board_that_only_looked_stuck_is_not_shown() {
    let costly = |cells: &[u8], _| {
        if blanks(cells).len() > 6 {
            Act { cpu: ms(899), words: "?", ..prints(cells.to_vec()) }
        } else {
            solves(cells)
        }
    };
    let mut script = Script::new(BOJ, &costly);
    script.stress(None);
    assert!(script.now < ms(5000 + 900 + 6000 + 900 + 100), "{:?}", script.now);
    let sluggish = |cells: &[u8], _| Act {
        cpu: ms([0, 500, 5000][(blanks(cells).len() / 6).min(2)]),
        ..solves(cells)
    };
    let rejection = Script::new(BOJ, &sluggish).stress(None).rejection.unwrap();
    assert!(
        blank_count(&rejection.samples) >= 12
            && rejection.fault.hint.unwrap().contains("This input is easy")
    );
}

#[test]
fn the_case_at_fault_is_named_among_several_and_one_that_we_cannot_answer_is_never_a_pass() {
    let what = |name: &str, k: usize| {
        let solver =
            |cells: &[u8], own| if own == k { prints(cells.to_vec()) } else { solves(cells) };
        Script::new(name, &solver).stress(Some(60)).rejection.unwrap().fault.what
    };
    assert!(
        what("poj-2676", 1).starts_with("case 2: the output")
            && what("poj-2676", 0).starts_with("the output")
    );
    let too_sparse = [Sample { cells: vec![0; 81], source: vec![0; 81] }];
    let judged = Script::new("luogu-p1074", &right).referee().judge(&too_sparse, ms(1000)).err();
    assert!(judged.unwrap().to_string().starts_with("bug: "));
}

#[test]
fn each_way_to_end_has_its_verdict_and_its_words() {
    let said = |end: End| {
        let run = Run {
            end,
            stdout: Vec::new(),
            stderr: Vec::new(),
            usage: Usage::default(),
            wall: ms(2500),
        };
        bad_end(&run, ms(1000), System::Windows)
            .map(|(verdict, fault)| format!("{}: {}", verdict.name(), fault.what))
    };
    assert_eq!(said(End::Exited(status(0))), None);
    for (end, start) in [
        (End::Exited(status(3)), "crash: the program exited with status 3"),
        (End::OutOfTime, "time limit: the program used over 1 s"),
        (
            End::Waiting,
            "time limit: the program was waiting: after 2.50 s it had used under 15.6 ms",
        ),
        (End::Unmeasured, "time limit: the program had not ended after 2.50 s"),
        (
            End::Flooded(Stream::Stderr),
            "too much output: the program printed over 16 MiB to stderr",
        ),
    ] {
        assert!(said(end).unwrap().starts_with(start), "{:?}", said(end));
    }
    #[cfg(unix)]
    for (signal, end) in [
        (11, "SIGSEGV (signal 11): it touched memory that is not its own"),
        (6, "SIGABRT (signal 6)"),
    ] {
        let killed = std::os::unix::process::ExitStatusExt::from_raw(signal);
        assert!(said(End::Exited(killed)).unwrap().ends_with(end));
    }
    let what = |code: u32, stderr: &str| crash(ExitCause::Status(code), stderr).what;
    assert!(what(0xC000_0005, "").contains("access violation (0xC0000005): it touched"));
    assert!(what(0xC000_00FD, "").contains("0xC00000FD, after a stack overflow"));
    assert!(what(3, "thread 'main' has overflowed its stack").contains("after a stack overflow"));
}

#[test]
fn failing_a_full_board_is_only_noted_where_the_judge_has_no_such_test() {
    let needs_a_blank = |cells: &[u8], _| {
        if cells.contains(&0) {
            prints(pruned::solution(cells, Wanted::Smallest).unwrap())
        } else {
            Act::default()
        }
    };
    for (name, is_accepted) in
        [(BOJ, true), ("boj-2239", true), ("leetcode-37", true), ("luogu-p1784", false)]
    {
        let result = Script::new(name, &needs_a_blank).stress(Some(40));
        assert_eq!(
            (result.rejection.is_none(), result.fails_a_full_board),
            (is_accepted, is_accepted)
        );
    }
    assert!(!Script::new(BOJ, &right).stress(Some(40)).fails_a_full_board);
}

#[test]
fn a_shrunk_board_is_shown_only_if_it_gets_the_same_verdict_with_the_full_time() {
    // With a few blanks, the solver is slow enough to seem stuck, and then prints nothing.
    let solver = |cells: &[u8], _| match blanks(cells).len() {
        ..3 => solves(cells),
        3..10 => Act { cpu: ms(500), ..Act::default() },
        _ => hangs(),
    };
    let rejection = Script::new(BOJ, &solver).stress(None).rejection.unwrap();
    assert!(rejection.verdict == Verdict::TimeLimit && blank_count(&rejection.samples) >= 10);
}

#[test]
fn a_timeout_is_reported_within_twice_the_limit_plus_five_seconds() {
    for (name, limit, start_up) in
        [(BOJ, 1000, 0), (BOJ, 3000, 150), ("poj-2676", 5000, 60), (BOJ, 60_000, 0)]
    {
        for most_blanks in [0, 1, 5, 25, 40] {
            let solver = |cells: &[u8], _| {
                let act = hangs_over(most_blanks, cells);
                Act { cpu: act.cpu + ms(start_up), ..act }
            };
            let mut script = Script { limit: ms(limit), ..Script::new(name, &solver) };
            let (start, result) = (script.now, script.stress(None));
            let passing = ms(start_up + 1) * 4 * (result.tests as u32 - 1);
            assert_eq!(result.rejection.unwrap().verdict, Verdict::TimeLimit);
            assert!(
                script.now - start <= passing + ms(2 * limit + 5000),
                "{name} {limit} {most_blanks}"
            );
        }
    }
}

#[test]
fn an_accepted_program_gets_the_finding_of_a_sanitizer() {
    let result = Script { finding: Some("a.c:3"), ..Script::new(BOJ, &right) }.stress(Some(3));
    assert!(result.rejection.is_none() && result.finding.as_deref() == Some("a.c:3"));
}
