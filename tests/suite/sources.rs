//! `stress` and `compare` on source files. Only Rust's tests run unless `--ignored` is given.

use crate::support::{assert_prints, assert_says, run, scratch, stdout, sudoku};
use assert_cmd::assert::Assert;
use std::fs;
use std::path::Path;

/// Runs `stress` on a file of `tests/programs/`, with `old` in it replaced by `new`.
fn stress(file: &str, problem: &str, [old, new]: [&str; 2]) -> Assert {
    let text =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(file))
            .unwrap();
    assert!(text.contains(old), "{file} lacks {old}");
    let folder = scratch(&format!("source {file} {}{}", old.len(), new.len()));
    fs::write(folder.join(file), text.replacen(old, new, 1)).unwrap();
    let args = ["stress", "--tests=8", "--judge", problem, file];
    let run = sudoku(&args).current_dir(&folder).assert();
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1, "it left a file beside {file}");
    run.append_context("file", file.to_owned())
}

/// Each file tries the digits up to its `LAST`.
fn assert_is_judged(file: &str, problem: &str, limit: &str) {
    assert_prints(&stress(file, problem, ["", ""]).success(), &format!("\nlimit: {limit} s, "));
    let report = stdout(&stress(file, problem, ["LAST = 9", "LAST = 8"]).code(1));
    assert!(report.starts_with("wrong answer"), "{file}: {report}");
    let report = stdout(&stress(file, problem, ["LAST = 9", "LAST = 9)"]).code(1));
    assert!(
        report.starts_with("compile error") && report.contains("LAST = 9)"),
        "{file}: {report}"
    );
}

#[test]
fn rust_is_built_and_judged() {
    assert_prints(
        &stress("learner.rs", "boj-2580", ["", ""]).success(),
        "limit: 1 s, the problem's",
    );
    let report = stdout(&stress("learner.rs", "boj-2580", ["type Board", "type Bored"]).code(1));
    assert!(report.starts_with("compile error in learner.rs") && report.contains("learner.rs:"));
}

#[test]
fn our_own_functions_pass_under_their_drivers_even_in_utf16() {
    for problem in ["leetcode-37", "codewars-sudoku-solver"] {
        let source = stdout(&run(&["bundle", "--judge", problem], ""))
            .replace("let mut cells", "print!(\"7\"); let mut cells");
        let bytes: Vec<u8> =
            format!("\u{FEFF}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let file = scratch(problem).join("my solution.rs");
        fs::write(&file, bytes).unwrap();
        let run = sudoku(&["stress", "--tests=20", "--judge", problem]).arg(file).assert();
        assert_prints(&run.success(), "accepted: 20 tests");
    }
}

#[test]
fn a_missing_compiler_or_driver_is_a_usage_error() {
    let file = scratch("no-compiler").join("main.cpp");
    fs::write(&file, "int main() {}").unwrap();
    assert_says(&sudoku(&["stress"]).arg(&file).env("PATH", "").assert().code(2), "C++ needs g++");
    let run = sudoku(&["stress", "--judge=codewars-sudoku-solver"]).arg(&file).assert();
    assert_says(&run.code(2), "one of Rust, Python, JavaScript");
}

#[test]
fn compare_takes_a_source_file() {
    let args = [
        "compare",
        "--csv",
        "example.in",
        "--time-limit=30",
        "--against",
        "../tests/programs/learner.rs",
    ];
    assert_prints(&run(&args, "").success(), "learner.rs,finished,");
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn every_other_language_is_built_judged_and_given_its_time() {
    for (file, problem, limit) in [
        ("plain.c", "boj-2580", "1"),
        ("Boj2580.java", "boj-2580", "3"),
        ("leetcode.cpp", "leetcode-37", "2"),
        ("leetcode.java", "leetcode-37", "5"),
        ("functions.py", "leetcode-37", "8"),
        ("functions.py", "codewars-sudoku-solver", "8"),
        ("functions.js", "leetcode-37", "8"),
        ("functions.js", "codewars-sudoku-solver", "8"),
    ] {
        assert_is_judged(file, problem, limit);
    }
}
