//! Tests `stress` and `compare` on source files. The tests of languages other than Rust need
//! `--ignored`.

use crate::support::{assert_prints, assert_says, run, scratch, stdout, sudoku};
use assert_cmd::assert::Assert;
use assert_cmd::Command;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::Duration;

/// Runs `stress` on a file of `tests/programs/`, with `old` in it replaced by `new`.
fn stress(file: &str, problem: &str, [old, new]: [&str; 2]) -> Assert {
    let text =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(file))
            .unwrap();
    assert!(text.contains(old), "{file} lacks {old}");
    stress_text(file, problem, text.replacen(old, new, 1).as_bytes())
}

fn stress_text(file: &str, problem: &str, text: &[u8]) -> Assert {
    let folder = scratch(&format!("source {:x}", RandomState::new().hash_one(text)));
    fs::write(folder.join(file), text).unwrap();
    let args = ["stress", "--tests=8", "--judge", problem, file];
    let limit =
        text.windows(STUCK.len()).any(|part| part == STUCK.as_bytes()).then_some("--time-limit=1");
    let run = sudoku(&args).args(limit).current_dir(&folder).assert();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "it left a file beside {file}");
    fs::remove_dir_all(folder).unwrap();
    run.append_context("file", file.to_owned())
}

/// Checks a correct and a broken version of `file`. Each file tries the digits up to its `LAST`.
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

const WRITES_A_FILE: &str = "std::fs::write(\"output.txt\", \"\")?;";
/// A source file with this word gets a short time limit.
const STUCK: &str = "STUCK";
const CODEWARS: &str = "codewars-sudoku-solver";

#[track_caller]
fn assert_reports(run: Assert, verdict: &str, words: &str) {
    assert!(stdout(&run).starts_with(verdict), "{}", stdout(&run));
    assert_prints(&run, words);
}

#[test]
fn a_function_is_caught_keeping_state_or_overflowing() {
    let source = stdout(&run(&["bundle", "--judge", CODEWARS], ""));
    let with = |line: &str| {
        let text = source.replacen("let mut cells", &format!("{line} let mut cells"), 1);
        stress_text("kata.rs", CODEWARS, text.as_bytes())
    };
    let once = "static DONE: std::sync::OnceLock<()> = std::sync::OnceLock::new();
                if DONE.set(()).is_err() { return; }";
    assert_reports(with(once), "wrong answer on test 2", "variable in each call");
    let run = with("if puzzle[0][0] < 10 { return; }");
    assert!(!stdout(&run).contains("each call"));
    assert_reports(run, "wrong answer on test 1", "the same as the input");
    assert_reports(with("std::hint::black_box(puzzle[0][0] - 10);"), "crash", "with overflow");
    assert_reports(with("std::process::exit(0);"), "wrong answer", "never returned");
    assert_reports(
        with("for _ in 0..1 << 20 { println!(\"trying\"); }"),
        "too much output",
        "\ntrying\n",
    );
}

#[test]
fn a_language_that_we_do_not_build_is_named() {
    let run = stress_text("Main.swift", "boj-2580", b"print(1)").code(2);
    assert_says(&run, "Main.swift: we do not build that language");
    assert_says(&run, "`sudoku stress -- PROGRAM`");
}

#[test]
fn rust_is_built_and_judged() {
    assert_prints(
        &stress("learner.rs", "boj-2580", ["misbehave(&bug)?;", WRITES_A_FILE]).success(),
        "limit: 1 s, as on Baekjoon",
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
fn a_function_with_no_judge_is_told_the_flag() {
    for problem in ["leetcode-37", CODEWARS] {
        let source = stdout(&run(&["bundle", "--judge", problem], ""));
        let run = stress_text("a.rs", "boj-2580", source.as_bytes());
        assert_reports(run, "compile error", &format!("Add `--judge {problem}`"));
    }
    let program = stress_text("a.rs", "boj-2580", b"fn sudoku() {} fn main() { sudoku(1) }");
    assert!(!stdout(&program.code(1)).contains("--judge"));
}

#[test]
fn a_crate_that_only_the_judge_has_is_no_verdict_unless_the_fault_is_another() {
    let judged = |text: &str| stress_text("a.rs", "atcoder-abc327c", text.as_bytes());
    assert_says(&judged("use proconio::input; fn main() {}").code(2), "AtCoder has proconio");
    assert_reports(judged("// Needs no proconio.\nfn main() {}"), "wrong answer", "on test 1");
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
fn c_and_cpp_are_built_judged_and_given_their_time() {
    assert_is_judged("plain.c", "boj-2580", "1");
    assert_is_judged("leetcode.cpp", "leetcode-37", "2");
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn java_is_built_judged_and_given_its_time() {
    assert_is_judged("Boj2580.java", "boj-2580", "3");
    assert_is_judged("leetcode.java", "leetcode-37", "5");
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn python_and_javascript_are_judged_and_given_their_time() {
    for file in ["functions.py", "functions.js"] {
        assert_is_judged(file, "leetcode-37", "8");
        assert_is_judged(file, CODEWARS, "12");
    }
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn the_surroundings_are_the_judges() {
    let (boj, leetcode) = ("boj-2580", "leetcode-37");
    let python = "print(defaultdict(list), List[str])";
    for (file, problem, edit, words) in [
        ("plain.c", boj, ["const int LAST = 9;", "typedef int bool; LAST = 9 * BOJ;"], "by: gcc"),
        ("plain.c", boj, ["#include <stdio.h>", ""], "by: gcc"),
        (
            "Boj2580.java",
            boj,
            ["", ""],
            "wants the class Main, in no package, and not practice.boj",
        ),
        ("Boj2580.java", boj, ["public class Main", "class A {}\n  public  class B"], "boj.B\n"),
        ("Boj2580.java", boj, ["LAST = 9", "LAST = 9 * Integer.getInteger(\"ONLINE_JUDGE\")"], ""),
        ("leetcode.java", leetcode, ["LAST = 9", "LAST = new Pair<>(9, 0).getKey()"], "a guess"),
        (
            "plain.c",
            "luogu-p1784",
            ["const int", "#pragma  GCC optimize(2)\nconst int"],
            "remove `#pragma",
        ),
        ("functions.py", leetcode, [python, "array('i'), array.array('i')"], ""),
        ("functions.py", leetcode, [python, "add(digits, 'x'), pow(2, 3, 5)"], "(CPython)"),
    ] {
        assert_reports(stress(file, problem, edit), "accepted", words);
    }
    let cpp = include_str!("../programs/plain.c")
        .replace("stdio.h>", "bits/stdc++.h>\nusing namespace std;");
    let run = stress_text("a.cpp", boj, (cpp.replace("cells", "data") + "auto a = 1;").as_bytes());
    assert_reports(run, "accepted", "-std=gnu++14\n");
    let text = include_bytes!("../programs/functions.py");
    for first in
        [&b"# coding: gbk\nname = '\xca\xfd\xb6\xc0\xca\xfd' # \xb0\n"[..], b"# \xca\xfd\n"]
    {
        for problem in [leetcode, CODEWARS] {
            stress_text("a.py", problem, &[first, text].concat()).success();
        }
    }
    let typo = [&b"// \xc7\xd1\xb1\xdb\n".repeat(20), &b"class Main { int a }"[..]].concat();
    assert_reports(stress_text("Main.java", boj, &typo), "compile error", "';' expected");
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn a_fault_in_another_language_gets_a_true_hint() {
    let leetcode = "leetcode-37";
    for (file, problem, edit, verdict, words) in [
        ("functions.py", CODEWARS, ["return puzzle", "pass"], "wrong answer", "returns nothing"),
        ("functions.js", CODEWARS, [" && puzzle", " && null"], "wrong answer", "returns nothing"),
        ("functions.py", leetcode, ["\"123456789\"[:LAST]", "\"0\""], "wrong answer", "holds '0'"),
        (
            "leetcode.cpp",
            leetcode,
            ["printf(", "board[0][9] = 0; printf("],
            "crash",
            "Look at leetcode.cpp:24, `board[0][9] = 0;",
        ),
        (
            "plain.c",
            "boj-2580",
            ["if (i == 81)", "if (i = 81)"],
            "wrong answer",
            "warned:\nplain.c:8",
        ),
        (
            "plain.c",
            "boj-2580",
            ["cells[i] = digit;", "cells[i + 81] = digit;"],
            "",
            "hint: Look at plain.c:",
        ),
        ("leetcode.java", leetcode, ["class Solution", "class Sudoku"], "compile error",
            "no `class Solution`",
        ),
        ("functions.py", CODEWARS, ["def sudoku(puzzle):\n    fill(puzzle, 0, range(1, LAST + 1))\n    return puzzle\n\n\nclass Solution", "class A"], "crash", "Name your function `sudoku`"),
        (
            "plain.c",
            "boj-2580",
            [
                "cells[i] = digit;",
                "static volatile char used[9][9]; used[0][cells[i] = digit] = 1;",
            ],
            "accepted",
            "may fail on the judge.\nhint: Look at plain.c:16",
        ),
        ("Boj2580.java", "boj-2580", ["void main", "void run"], "compile error", "no class has"),
    ] {
        assert_reports(stress(file, problem, edit), verdict, words);
    }
    for (text, is_a_function) in [
        ("sudoku = []", false),
        ("def solve_sudoku(board): return board", false),
        ("def sudoku(k): return k > 80", false),
        ("def sudoku(board): return board", true),
    ] {
        let report = stdout(&stress_text("a.py", "boj-2580", text.as_bytes()).code(1));
        assert_eq!(report.contains("--judge codewars"), is_a_function, "{report}");
    }
    let run = stress_text("a.py", "luogu-p1784", b"");
    assert_reports(run, "wrong answer", "limit: 1 s, as on Luogu\n");
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn a_timeout_shows_the_line_at_which_the_program_is_stuck() {
    let (boj, leetcode) = ("boj-2580", "leetcode-37");
    let (c, java) = (
        "for (volatile int STUCK = i; STUCK == 5;) {} if (i == 81)",
        "while (i == 5) {} /* STUCK */ if (i == 81)",
    );
    for (file, problem, edit, line, depth) in [
        ("plain.c", boj, ["if (i == 81)", c], 8, "in fill, 6 calls deep"),
        ("Boj2580.java", boj, ["if (i == 81)", java], 8, "in fill, 6 calls deep"),
        (
            "leetcode.cpp",
            leetcode,
            ["printf(", "for (volatile int STUCK = 1; STUCK;) {} printf("],
            24,
            "solveSudoku",
        ),
        ("leetcode.java", leetcode, ["if (i == 81)", java], 6, "in fill, 6 calls deep"),
        (
            "functions.py",
            leetcode,
            ["print(defaultdict", "while True: pass  # STUCK"],
            24,
            "in solveSudoku",
        ),
        ("functions.py", boj, ["LAST = 9", "while True: pass  # STUCK"], 2, "STUCK\n"),
        ("functions.js", CODEWARS, ["const LAST = 9;", "while (true) {} // STUCK"], 2, "STUCK\n"),
    ] {
        let report = stdout(&stress(file, problem, edit).code(1));
        // MinGW has no sanitizer, so there the report has no stack.
        if cfg!(windows) && file.contains(".c") {
            assert!(report.starts_with("time limit") && !report.contains("was here"), "{report}");
            continue;
        }
        let stack = report.split_once("your program was here:\n").unwrap_or_default().1;
        assert!(report.starts_with("time limit") && stack.contains(depth), "{report}");
        assert!(
            stack.starts_with(&format!("  {file}:{line} ")) && !stack.contains("Driver"),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn the_sampler_ends_a_node_script_that_is_idle() {
    let folder = scratch("idle");
    fs::write(folder.join("a.js"), "setInterval(() => {}, 1e9);").unwrap();
    let sampler = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/judge/program/samplers/stack.js");
    let mut node = Command::new("node");
    node.arg("--require").arg(sampler).arg(folder.join("a.js")).timeout(Duration::from_secs(60));
    assert_says(&node.assert(), "The stack:");
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn node_can_open_dev_stdin_in_every_way() {
    let text = include_str!("../programs/functions.js").to_owned()
        + r#"const fs = require("fs");
        (async () => {
            const texts = [
                fs.readFileSync(fs.openSync("/dev/stdin"), "utf8"),
                await require("util").promisify(fs.readFile)("./dev/stdin", "utf8"),
                await require("fs/promises").readFile("/dev/stdin", "utf8"),
                await (await fs.promises.open("/dev/stdin")).readFile("utf8"),
                await new Promise((done) => fs.createReadStream("/dev/stdin", "utf8").on("data", done)),
            ];
            if (new Set(texts).size > 1 || !fs.existsSync("/dev/stdin")) throw texts;
            const rows = sudoku(texts[0].trim().split("\n").map((line) => line.split(" ").map(Number)));
            console.log(rows.map((row) => row.join(" ")).join("\n"));
        })();"#;
    // Linux has no ./dev/stdin in this folder either, so this also tests our stand-in there.
    stress_text("a.js", "boj-2580", text.as_bytes()).success();
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn the_temporary_folder_may_have_a_name_in_any_script() {
    let (folder, mut command) =
        (scratch("수도쿠"), sudoku(&["stress", "--tests=1", "../tests/programs/plain.c"]));
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &folder))).assert().success();
}

#[cfg(windows)]
#[test]
fn a_batch_file_serves_as_a_program_or_as_python() {
    let (folder, solves) = (scratch("batch"), format!("@\"{}\"\r\n", crate::support::BINARY));
    let python =
        format!("@if \"%1\"==\"-c\" exit /b 0\r\n@if \"%1\"==\"-m\" exit /b 0\r\n{solves}");
    fs::create_dir(folder.join("shims")).unwrap();
    for (file, text) in [("run.bat", &*solves), ("shims/python.bat", &python), ("a.py", "")] {
        fs::write(folder.join(file), text).unwrap();
    }
    for (program, words) in [("run.bat", "accepted: 2 tests"), ("a.py", "run by: python ")] {
        let mut command = sudoku(&["stress", "--tests=2", "--time-limit=60", "--", program]);
        let run = command.current_dir(&folder).env("PATH", folder.join("shims")).assert();
        assert_prints(&run.success(), words);
    }
}
