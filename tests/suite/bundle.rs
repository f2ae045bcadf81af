//! Compiles each submission as a judge would, and runs it on that problem's files in
//! `inputs/judge/`.
//!
//! Set `JUDGE_RUSTC` to use another compiler, and `JUDGE_EDITIONS` to a list of editions to test.

use crate::support::{self, assert_says, problems, run, scratch, stdout, sudoku, text_of};
use assert_cmd::Command;
use std::env;
use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;
use sudoku81::Solver;

const FUNCTIONS: [&str; 3] = ["leetcode-36", "leetcode-37", "codewars-sudoku-solver"];

fn source(args: &[&str]) -> String {
    let source =
        stdout(&sudoku(&["bundle"]).args(args).current_dir(env::temp_dir()).assert().success());
    for banned in ["thread::", "meter!"] {
        assert!(!source.contains(banned), "{args:?} has {banned}");
    }
    source
}

fn size_with_crlf(source: &str) -> usize {
    source.len() + source.lines().count()
}

fn editions() -> Vec<String> {
    let editions = env::var("JUDGE_EDITIONS").unwrap_or_else(|_| "2015 2018 2021 2024".to_owned());
    editions.split(' ').map(|edition| format!("--edition={edition}")).collect()
}

fn compile(name: &str, source: &str, flags: &[&str]) -> PathBuf {
    let rustc = env::var("JUDGE_RUSTC").unwrap_or_else(|_| "rustc".to_owned());
    support::compile(&format!("bundle-{name}"), source, flags, &rustc)
}

fn check_problem(name: &str, solver: &[&str], flags: &[&str]) {
    let source = source(&[&["--judge", name], solver].concat());
    assert!(source.lines().next().unwrap().contains(name));
    let program = compile(&format!("{name}{}", solver.concat()), &source, flags);
    let answer = |given: &str| {
        let run = Command::new(&program).write_stdin(given).assert();
        run.append_context("bundle", format!("{name} {solver:?}"))
    };
    let (given, expected) =
        (text_of(&format!("judge/{name}.in")), text_of(&format!("judge/{name}.out")));
    // The output repeats each title exactly, so we must not change its spaces.
    let wide = if name == "spoj-novice42" { given.clone() } else { given.replace(' ', "  ") };
    let untidy = format!("\u{FEFF}{}\n\u{1A}", wide.replace('\n', " \r\n\r\n"));
    for given in [&given, given.trim_end(), &untidy] {
        answer(given).success().stdout(expected.clone()).stderr("");
    }
    assert_answers_while_stdin_is_open(&program, &given, &expected);
    let is_counted = given.find('\n') == Some(1) && name != "uva-989";
    let no_case = [(is_counted, "0\n"), (given.ends_with("end\n"), "end\n")];
    for (_, given) in no_case.into_iter().filter(|&(is_allowed, _)| is_allowed) {
        answer(given).success().stdout("");
        run(&["--judge", name], given).success().stdout("");
    }
}

/// A student who pastes a board into a terminal does not end the input.
fn assert_answers_while_stdin_is_open(program: &Path, given: &str, expected: &str) {
    let mut command = process::Command::new(program);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(given.as_bytes()).unwrap();
    let (mut stdout, mut answer) = (child.stdout.take().unwrap(), vec![0; expected.len()]);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(stdout.read_exact(&mut answer).map(|()| answer).ok()));
    // The timeout only turns a hang into a failure.
    let answer = receiver.recv_timeout(Duration::from_secs(60));
    let _ = child.kill();
    child.wait().unwrap();
    assert_eq!(answer, Ok(Some(expected.into())), "{}", program.display());
}

/// We build without `-O`, which is quicker and also catches integer overflow.
#[test]
fn every_problem_gets_its_expected_output() {
    for (name, edition) in problems().iter().zip(editions().iter().cycle()) {
        check_problem(name, &[], &[edition]);
    }
}

#[test]
fn every_plain_solver_is_a_short_program() {
    for (solver, edition) in Solver::LADDER[..5].iter().zip(editions().iter().cycle()) {
        let source = source(&["--solver", solver.name()]);
        assert!(source.lines().count() < 130, "{source}");
        Command::new(compile(solver.name(), &source, &[edition]))
            .write_stdin(text_of("example.in"))
            .assert()
            .success()
            .stdout(text_of("example.out"));
    }
}

/// Adds a `main` to a submission. It runs `body` on the `board` from each line of stdin.
fn with_driver(name: &str, solver: &[&str], body: &str) -> String {
    let bundle = source(&[&["--judge", name], solver].concat());
    assert!(!bundle.contains("fn main"));
    let declared = if bundle.contains("impl Solution") { "struct Solution;" } else { "" };
    format!(
        "{bundle}{declared}
        fn main() {{
            let mut line = String::new();
            while std::io::stdin().read_line(&mut line).unwrap() > 0 {{
                let cells: Vec<char> = line.drain(..).take(81).collect();
                let board: Vec<Vec<char>> = cells.chunks(9).map(<[char]>::to_vec).collect();
                {body}
            }}
        }}"
    )
}

fn check_function(name: &str, solver: &[&str], flags: &[&str]) {
    let (puzzle, solution) =
        (text_of("layouts/line.in").replace('0', "."), text_of("layouts/line.out"));
    let (body, given, expected) = match name {
        "leetcode-36" => {
            // Two 5s in the same row, the same column, the same box, and in no common unit.
            let pair = |gap: usize| format!("{:.<81}\n", format!("5{}5", ".".repeat(gap)));
            let given = puzzle + &[7, 71, 9, 11].map(pair).concat();
            let body = "println!(\"{}\", Solution::is_valid_sudoku(board));";
            (body, given, "true\nfalse\nfalse\nfalse\ntrue\n".to_owned())
        }
        "leetcode-37" => {
            let body = "let mut board = board;
                Solution::solve_sudoku(&mut board);
                println!(\"{}\", board.iter().flatten().collect::<String>());";
            (body, puzzle, solution)
        }
        _ => {
            let body = "let mut rows = [[0; 9]; 9];
                (0..81).for_each(|i| rows[i / 9][i % 9] = board[i / 9][i % 9].to_digit(10).unwrap_or(0) as u8);
                sudoku(&mut rows);
                println!(\"{}\", rows.concat().iter().map(u8::to_string).collect::<String>());";
            (body, puzzle, solution)
        }
    };
    let source = with_driver(name, solver, body);
    let program = compile(&format!("{name}{}", solver.concat()), &source, flags);
    Command::new(program).write_stdin(given).assert().success().stdout(expected);
}

#[test]
fn functions_work_under_a_driver() {
    for (name, edition) in FUNCTIONS.iter().zip(editions().iter().cycle()) {
        check_function(name, &[], &[edition]);
    }
}

#[test]
fn the_default_is_safe_and_the_very_text_that_the_binary_runs() {
    let bundle = source(&[]);
    assert_eq!(bundle, source(&["--judge", "boj-2580", "--solver", "pruned"]));
    assert!(["unsafe", "#[allow", "mod ", "pub "].iter().all(|word| !bundle.contains(word)));
    let mut rest = bundle.as_str();
    for piece in [
        include_str!("../../src/ladder/pruned/walk.rs"),
        include_str!("../../src/ladder/pruned/singles.rs"),
        include_str!("../../src/ladder/pruned/rescue.rs"),
    ] {
        for line in piece.lines().filter(|line| line.trim() != "meter!();") {
            rest = rest.split_once(line).unwrap_or_else(|| panic!("{line}")).1;
        }
    }
}

#[test]
fn every_default_fits_its_judge_and_is_readable() {
    for name in problems().iter().map(String::as_str).chain(FUNCTIONS) {
        let bundled = run(&["bundle", "--judge", name], "").success();
        let (printed, said) = (stdout(&bundled), crate::support::stderr(&bundled));
        assert!(said.lines().all(|line| line.contains("takes no Rust")), "{said}");
        let limit = if name == "spoj-easudoku" { 5000 } else { 49_000 };
        assert!(size_with_crlf(&printed) < limit, "{name}");
        assert!(printed.lines().all(|line| line.len() <= 100), "{name}");
        let is_commented = printed.matches("///").count() > 2;
        assert_eq!(
            (printed.contains("unsafe"), is_commented),
            (name == "spoj-sud", name != "spoj-sud"),
            "{name}"
        );
    }
    for validator in ["boj-9291", "atcoder-abc327c", "leetcode-36"] {
        assert!(!source(&["--judge", validator]).contains("fn solve"));
    }
}

#[test]
fn the_vector_solver_keeps_its_comments_where_there_is_room() {
    assert!(source(&["--solver=lookahead"]).contains("// SAFETY"));
    assert!(size_with_crlf(&source(&["--solver=lookahead", "--judge=spoj-sudogob"])) < 49_000);
}

#[test]
fn what_does_not_fit_is_printed_whole_with_a_warning() {
    let printed = run(&["bundle", "--judge=spoj-easudoku", "--solver=pruned"], "").success();
    assert_says(&printed, "source limit of 5000 bytes");
    assert!(stdout(&printed).contains("        // Naked single"));
}

#[test]
fn a_bundle_is_saved_under_just_the_name_given() {
    #[cfg(target_os = "linux")]
    let name: OsString = std::os::unix::ffi::OsStringExt::from_vec(b"Main \xFF.rs".to_vec());
    #[cfg(not(target_os = "linux"))]
    let name = OsString::from("Main é.rs");
    let mut flag = OsString::from("--save=");
    flag.push(&name);
    let folder = scratch("bundle-saved");
    sudoku(&["bundle"]).arg(flag).current_dir(&folder).assert().success().stdout("");
    assert_eq!(std::fs::read_to_string(folder.join(name)).unwrap(), source(&[]));
}

#[test]
fn a_board_that_is_cut_short_is_refused() {
    let program = compile("cut-short", &source(&[]), &[]);
    let board = text_of("example.in");
    for (given, message) in [
        (&board[..8 * 18], "the input ends after 72 of 81 cells"),
        (&board[2..], "a cell is missing or extra in the line \"3 0 2 6 0 7 0 1\""),
        ("", "the input is empty"),
    ] {
        assert_says(
            &Command::new(&program).write_stdin(given).assert().code(2).stdout(""),
            message,
        );
    }
}

#[test]
fn a_count_that_shares_its_line_with_cells_is_refused() {
    let line = text_of("example.in").replace([' ', '\n'], "");
    for name in ["poj-2676", "spoj-sud"] {
        let program = compile(&format!("count-{name}"), &source(&["--judge", name]), &[]);
        let answer = |given: String| Command::new(&program).write_stdin(given).assert();
        assert_says(&answer(format!("1 {line}\n")).code(2).stdout(""), "line");
        assert!(stdout(&answer(format!("\u{FEFF}1\r\n{line}\r\n")).success()).contains("435269781"));
    }
}

#[test]
#[ignore = "takes minutes, and needs rustfmt: .ci/run runs it"]
fn every_solver_serves_every_problem_that_it_is_offered_for() {
    let (editions, problems) = (editions(), problems());
    let mut turns = editions.iter().cycle();
    for name in problems.iter().map(String::as_str).chain(FUNCTIONS) {
        let options = Solver::LADDER.iter().map(|solver| vec!["--solver", solver.name()]);
        for solver in options.chain([vec![]]) {
            let printed = sudoku(&["bundle", "--judge", name]).args(&solver).output().unwrap();
            if String::from_utf8_lossy(&printed.stderr).contains("cannot serve") {
                continue;
            }
            Command::new("rustfmt").write_stdin(printed.stdout).assert().success();
            let check = if FUNCTIONS.contains(&name) { check_function } else { check_problem };
            let level = if solver.is_empty() { "-O" } else { "-Copt-level=0" };
            check(name, &solver, &[turns.next().unwrap(), level]);
        }
    }
}

#[test]
fn a_judge_that_probably_takes_no_rust_is_noted() {
    for (name, site) in [("poj-3074", "POJ"), ("uva-989", "UVa")] {
        let said = crate::support::stderr(&run(&["bundle", "--judge", name], "").success());
        assert!(said.contains(&format!("{site} probably takes no Rust")), "{said}");
    }
    run(&["bundle", "--judge=boj-7681"], "").success().stderr("");
}
