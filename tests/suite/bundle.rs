//! Bundles, compiled as a judge compiles them and run on each problem's pair.
//!
//! `JUDGE_RUSTC` names another compiler, and `JUDGE_EDITIONS` the editions to take in turn.

use crate::support::{cases_under, input, scratch, stdout, sudoku, text_of};
use assert_cmd::Command;
use std::path::PathBuf;
use std::{env, fs, thread};

fn source(args: &[&str]) -> String {
    let source =
        stdout(&sudoku(&["bundle"]).args(args).current_dir(env::temp_dir()).assert().success());
    assert!(source.len() < 50_000, "{} bytes", source.len());
    for banned in ["thread::", "stderr", "eprint"] {
        assert!(!source.contains(banned), "a bundle has {banned}");
    }
    source
}

fn editions() -> Vec<String> {
    let editions = env::var("JUDGE_EDITIONS").unwrap_or_else(|_| "2018 2021 2024".to_owned());
    editions.split(' ').map(str::to_owned).collect()
}

/// Compiles in an empty folder, and allows no warning.
fn compile(name: &str, source: &str, edition: &str) -> PathBuf {
    let folder = scratch(&format!("bundle-{name}-{edition}"));
    let program = format!("Main{}", env::consts::EXE_SUFFIX);
    fs::write(folder.join("Main.rs"), source).unwrap();
    let mut rustc = Command::new(env::var_os("JUDGE_RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc.args(["--edition", edition, "-O", "-o", &program, "Main.rs"]).current_dir(&folder);
    rustc.assert().success().stderr("");
    folder.join(program)
}

fn check_judge(name: &str, edition: &str) {
    let source = source(&["--judge", name]);
    assert!(source.lines().next().unwrap().contains(name));
    let program = compile(name, &source, edition);
    let (given, expected) =
        (text_of(&format!("judge/{name}.in")), text_of(&format!("judge/{name}.out")));
    let untidy = format!("\u{FEFF}{}\n\u{1A}", given.replace(' ', "  ").replace('\n', " \r\n\r\n"));
    for given in [&given, given.trim_end(), &untidy] {
        Command::new(&program)
            .write_stdin(given)
            .assert()
            .success()
            .stdout(expected.clone())
            .stderr("");
    }
    Command::new(&program)
        .write_stdin("0 0 10 0 0 0 0 0\n".repeat(9))
        .assert()
        .code(2)
        .stdout("")
        .stderr("");
}

#[test]
fn every_judge_gets_its_expected_output() {
    let (cases, editions) = (cases_under(&input("judge")), editions());
    thread::scope(|scope| {
        for (case, edition) in cases.iter().zip(editions.iter().cycle()) {
            scope.spawn(|| check_judge(case.file_stem().unwrap().to_str().unwrap(), edition));
        }
    });
}

#[test]
fn leetcode_gets_a_method_that_fills_the_board() {
    const HARNESS: &str = "
        struct Solution;
        fn main() {
            let text = PUZZLE.replace(' ', \"\").replace('0', \".\");
            let mut board: Vec<Vec<char>> = text.lines().map(|row| row.chars().collect()).collect();
            Solution::solve_sudoku(&mut board);
            board.iter().for_each(|row| println!(\"{}\", row.iter().collect::<String>()));
        }";
    let bundle = source(&["--judge", "leetcode-37"]);
    assert!(!bundle.contains("fn main"));
    let whole = format!("const PUZZLE: &str = {:?};\n{bundle}{HARNESS}", text_of("hard.in"));
    let program = compile("leetcode-37", &whole, editions().last().unwrap());
    Command::new(program).assert().success().stdout(text_of("hard.out").replace(' ', ""));
}

#[test]
fn the_default_is_boj_2580_with_the_modules_as_they_stand() {
    let bundle = source(&[]);
    assert_eq!(bundle, source(&["--judge", "boj-2580"]));
    assert!(bundle.contains(include_str!("../../src/backtrack.rs")));
    assert!(bundle.contains(include_str!("../../src/search/x86.rs")));
}
