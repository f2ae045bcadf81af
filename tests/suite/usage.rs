//! Arguments, help and version.

use crate::support::{assert_says, input, problems, run, scratch, stdout, sudoku, text_of};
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
    let [short, rules] = [&["-h"][..], &["solve", "-h"]].map(|args| stdout(&run(args, "")));
    assert!(short.lines().count() <= 24 && rules.contains("\nInput. "), "{short}");
    assert!(short.lines().chain(rules.lines()).all(|line| line.len() <= 80));
    for command in ["solve", "bundle", "check", "compare", "count", "generate", "stress", "trace"] {
        let help = stdout(&run(&[command, "--help"], "").success());
        assert!(help.contains("\nUsage: sudoku ") && help.contains("\nExamples:\n"), "{help}");
        assert!(help.lines().all(|line| line.len() <= 80), "{help}");
        assert!(short.contains(&format!("\n  {command} ")));
    }
    run(&["--version"], "").success().stdout(format!("sudoku {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn every_problem_in_the_help_has_a_pair_or_is_a_function() {
    let help = stdout(&run(&["bundle", "--help"], ""));
    let rows = help.lines().skip_while(|line| !line.starts_with("Problems")).skip(2);
    let rows = rows.take_while(|row| !row.is_empty()).filter(|row| !row.contains("a function"));
    let mut names: Vec<&str> = rows.filter_map(|row| row.trim().split([' ', ',']).next()).collect();
    names.sort_unstable_by_key(|name| format!("{name}.in"));
    // These problems use the test files of other problems.
    names.retain(|name| !["luogu-p1784", "poj-2676", "poj-3074"].contains(name));
    assert_eq!(names, problems());
}

#[test]
fn a_word_or_a_puzzle_is_an_argument_even_if_a_file_has_a_commands_name() {
    let (puzzle, solution) = (text_of("layouts/line.in"), text_of("layouts/line.out"));
    run(&[puzzle.trim()], "").success().stdout(solution.clone());
    run(&["solve", "layouts/line.in"], "").success().stdout(solution.clone());
    run(&["help"], "").success().stdout(stdout(&run(&["--help"], "")));
    let folder = scratch("files-named-as-words");
    for name in ["help", "solve", "stress", "trace"] {
        fs::write(folder.join(name), &puzzle).unwrap();
        let here = |args: &[&str]| sudoku(args).current_dir(&folder).write_stdin("").assert();
        assert_eq!(here(&[name]).get_output(), run(&[name], "").get_output());
        here(&[&format!("./{name}")]).success().stdout(solution.clone());
    }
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
        ("--judge poj-3076 --solver masks", "cannot serve"),
        ("bundle --judge boj-9291 --solver pruned", "cannot serve"),
        ("bundle --judge spoj-easudoku --solver lookahead", "does not fit in 5000 bytes"),
        ("count --format line", "--format needs --list"),
        ("generate --unique --clues 16", "under 17 clues"),
        ("generate --hard --clues 30", "leave out --clues"),
        ("stress", "expected a program"),
        ("stress -- ./absent", "./absent"),
        ("trace --watch example.in", "needs a terminal"),
    ] {
        assert_says(&run(&args.split(' ').collect::<Vec<_>>(), "").code(2).stdout(""), message);
    }
    assert_says(&sudoku(&["example.in"]).env("SUDOKU_BACKEND", "gpu").assert().code(2), "portable");
}
