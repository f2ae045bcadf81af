//! Arguments, help and version.

use crate::support::{assert_says, cases_under, input, run, scratch, stdout, sudoku, text_of};
use std::fs;

#[test]
fn options_go_anywhere_in_either_form() {
    let packed = text_of("example.out").replace(' ', "");
    run(&["--format", "packed", "example.in"], "").success().stdout(packed.clone());
    run(&["example.in", "--format=packed"], "").success().stdout(packed);
    run(&["--limit", "5", "count", "example.in"], "").success().stdout("1\n");
}

#[test]
fn a_double_dash_ends_options_and_commands() {
    let folder = scratch("odd-names");
    for name in ["--any", "count"] {
        fs::copy(input("example.in"), folder.join(name)).unwrap();
        sudoku(&["--", name])
            .current_dir(&folder)
            .assert()
            .success()
            .stdout(text_of("example.out"));
    }
}

#[test]
fn every_command_has_help_and_there_is_a_version() {
    for command in ["bundle", "check", "compare", "count", "generate"] {
        assert!(stdout(&run(&[command, "--help"], "").success())
            .contains(&format!("Usage: sudoku {command}")));
        assert!(stdout(&run(&["-h"], "").success()).contains(&format!("\n  {command} ")));
    }
    run(&["--version"], "").success().stdout(format!("sudoku {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_judges_are_those_with_a_pair_and_help_lists_them() {
    let cases = cases_under(&input("judge"));
    let names: Vec<&str> =
        cases.iter().map(|case| case.file_stem().unwrap().to_str().unwrap()).collect();
    let (help, refusal) = (stdout(&run(&["--help"], "")), run(&["--judge", "?"], "").code(2));
    for name in &names {
        assert!(help.contains(name));
        assert_says(&refusal, name);
    }
    assert_eq!(crate::support::stderr(&refusal).split(", ").count(), names.len());
}

#[test]
fn bad_usage_names_the_fault_and_exits_with_2() {
    for (args, message) in [
        ("--fast", "unknown option --fast"),
        ("count --any", "unknown option --any for `sudoku count`"),
        ("--any=yes", "--any takes no value"),
        ("--format", "--format needs a value"),
        ("--format grid", "expected one of spaced, packed, line, array, boxed"),
        ("--solver dlx", "expected one of copy-2d"),
        ("--judge boj-2580 --format line", "leave out --format"),
        ("--threads 0", "from 1 up"),
        ("count --limit 0", "from 1 up"),
        ("generate --clues 82", "from 0 to 81"),
        ("generate many", "COUNT is \"many\""),
        ("bundle boj-2239", "unexpected argument"),
        ("bundle --judge x", "leetcode-37"),
        ("compare --time-limit NaN", "seconds above 0"),
        ("check example.in", "expected INPUT and OUTPUT"),
        ("check - -", "only one"),
    ] {
        assert_says(&run(&args.split(' ').collect::<Vec<_>>(), "").code(2).stdout(""), message);
    }
    assert_says(&sudoku(&["example.in"]).env("SUDOKU_BACKEND", "gpu").assert().code(2), "portable");
}
