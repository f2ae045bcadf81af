//! Tests `stress` on a machine with broken tools. Shell scripts play the part of those tools.
#![cfg(unix)]

use crate::support::{assert_prints, assert_says, scratch, stderr, stdout, sudoku, BINARY};
use assert_cmd::assert::Assert;
use assert_cmd::Command;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::{env, fs};

fn stress(name: &str, source: [&str; 2], judge: &str, scripts: &[(&str, &str)]) -> Assert {
    command(name, source, judge, scripts).assert()
}

/// Makes a `stress` command for `source`, with these `scripts` first on the PATH. The scripts
/// themselves run with the normal PATH.
fn command(name: &str, source: [&str; 2], judge: &str, scripts: &[(&str, &str)]) -> Command {
    let (folder, path) = (scratch(name), env::var("PATH").unwrap());
    for (tool, script) in scripts {
        let text = format!("#!/bin/sh\nHERE='{}' PATH='{path}'\n{script}\n", folder.display());
        fs::write(folder.join(tool), text).unwrap();
        fs::set_permissions(folder.join(tool), fs::Permissions::from_mode(0o755)).unwrap();
    }
    fs::write(folder.join(source[0]), source[1]).unwrap();
    let mut command = sudoku(&["stress", "--tests=3", "--judge", judge, source[0]]);
    command.current_dir(&folder).env("PATH", format!("{}:{path}", folder.display()));
    command
}

/// Makes a fake compiler that answers `--version`, and otherwise runs `this`. There, `$out` is the
/// file to build, and `$program` is a command that does what the source file would do.
fn compiler(this: &str) -> String {
    format!(
        r#"[ $1 = --version ] && exit
        for word; do [ "$last" = -o ] && out=$word; last=$word; done
        program="'{BINARY}'"
        grep -q ready "$last" && program="echo ready"
        {this}"#
    )
}

const BUILDS: &str = r#"printf '#!/bin/sh\n%s\n' "$program" >"$out"; chmod +x "$out""#;
const CPP: [&str; 2] = ["a.cpp", ""];

fn all_compilers(script: &str) -> [(&str, &str); 3] {
    ["g++", "clang++", "c++"].map(|name| (name, script))
}

#[test]
fn a_machine_that_fails_our_own_program_too_gives_no_verdict() {
    for (fault, cause) in [
        ("echo No space left >&2; exit 1", "No space left"),
        (r#"echo >"$out""#, "it cannot be started"),
        (&format!("program='exit 7'; {BUILDS}"), "status: 7"),
    ] {
        let run = stress("broken", CPP, "boj-2580", &all_compilers(&compiler(fault))).code(2);
        for words in ["a one-line program of ours fails here too", "/sudoku-", cause] {
            assert_says(&run, words);
        }
    }
}

#[test]
fn our_own_program_is_said_not_to_end_only_if_it_was_waiting() {
    for (program, cause) in [
        ("while :; do :; done", "\nit used over 2 s of CPU time"),
        ("head -c 2000000 /dev/zero", "\nit printed too much"),
        ("sleep 600", "\nit did not end"),
    ] {
        // The first Python fails the user's script, and runs `program` in place of ours.
        let python =
            format!("case $1 in -c | -m) exit; esac\ngrep -q ready $1 || exit 1\n{program}");
        let scripts =
            [("pypy3", &*python), ("python3", "exit 1"), ("python", "exit 1"), ("py", "exit 1")];
        assert_says(&stress("slow-control", ["a.py", ""], "boj-2580", &scripts).code(2), cause);
    }
}

#[test]
fn another_standard_or_compiler_takes_over_from_a_broken_one() {
    let choosy = compiler(&format!(r#"[ $3 = -std=gnu++17 ] && program='exit 7'; {BUILDS}"#));
    let run = stress("standard", CPP, "boj-2580", &[("g++", &choosy)]);
    assert_prints(&run.success(), "built by: g++ -std=gnu++2b\n");
    let scripts = [("g++", &*compiler("exit 1")), ("clang++", &compiler(BUILDS))];
    assert_prints(&stress("compiler", CPP, "boj-2580", &scripts).success(), "built by: clang++");
}

#[test]
fn a_fault_that_our_own_program_does_not_have_is_the_programs() {
    let crashes =
        compiler(&format!(r#"[ "$program" = "echo ready" ] || program='exit 7'; {BUILDS}"#));
    assert_prints(
        &stress("crashes", CPP, "boj-2580", &[("g++", &crashes)]).code(1),
        "crash on test 1",
    );
}

#[test]
fn an_error_that_three_standards_share_is_not_tried_under_the_others() {
    for (error, builds) in [("error: a typo", 4), ("error: not in $3", 7)] {
        let script = format!(
            r#"echo >>"$HERE/log"; grep -q ready "$last" || {{ echo "{error}"; exit 1; }}"#
        );
        let run =
            stress("typo", CPP, "boj-2580", &[("g++", &compiler(&format!("{script}; {BUILDS}")))]);
        assert_prints(&run.code(1), &error.replace("$3", "-std=gnu++17"));
        let log = fs::read_to_string(Path::new(env!("CARGO_TARGET_TMPDIR")).join("typo/log"));
        assert_eq!(log.unwrap().lines().count(), builds);
    }
}

#[test]
fn no_escape_code_of_a_compiler_reaches_the_terminal() {
    let script = compiler(&format!(
        r#"grep -q ready "$last" || {{ printf 'odd\033[2J'; exit 1; }}; {BUILDS}"#
    ));
    let judged = stress("escapes", CPP, "boj-2580", &[("g++", &script)]);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("escapes");
    let mut compare = sudoku(&["compare", "--time-limit=0.01", "example.in", "--against"]);
    let timed = compare.arg(folder.join("a.cpp")).env("PATH", &folder).assert();
    for said in [stdout(&judged.code(1)), stderr(&timed.code(1))] {
        assert!(said.contains("odd\u{FFFD}[2J"), "{said}");
    }
}

#[test]
fn an_error_of_clang_comes_with_a_word_on_gcc() {
    let refuses = compiler(&format!(r#"grep -q ready "$last" || exit 1; {BUILDS}"#));
    for (version, is_clang) in [("Apple clang version 17", true), ("g++ 12", false)] {
        let script = format!("[ $1 = --version ] && echo {version}\n{refuses}");
        let report = stdout(&stress("clang", CPP, "boj-2580", &[("g++", &script)]).code(1));
        assert_eq!(report.contains("Most judges have GCC"), is_clang, "{report}");
    }
}

#[test]
fn a_compiler_that_leaves_a_process_running_does_not_hang_us() {
    let script = format!("sleep 600 &\n{}", compiler(BUILDS));
    stress("daemon", CPP, "boj-2580", &[("g++", &script)]).success();
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let run = sudoku(&["stress", "--", BINARY]).env("TMPDIR", "/absent/folder").assert();
    assert_says(&run.code(2), "cannot make a folder in /absent/folder");
}

#[test]
fn a_temporary_folder_behind_a_link_is_left_out_of_a_compilers_words() {
    let folder = scratch("linked");
    std::os::unix::fs::symlink(&folder, folder.join("link")).unwrap();
    let says_where = compiler(&format!(
        r#"grep -q ready "$last" || {{ echo "at $(pwd -P)/$last:1"; exit 1; }}; {BUILDS}"#
    ));
    let run = command("behind-a-link", CPP, "boj-2580", &[("g++", &says_where)])
        .env("TMPDIR", folder.join("link"))
        .assert();
    assert_prints(&run.code(1), "\nat a.cpp:1\n");
}

const FUNCTIONS_PY: &str = include_str!("../programs/functions.py");

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn a_launcher_is_skipped_and_java_comes_from_the_same_install_as_javac() {
    let only_answers = r#"[ $1 = -c ] && exec python3 "$@""#;
    stress("launcher", ["a.py", FUNCTIONS_PY], "leetcode-37", &[("python3", only_answers)])
        .success();
    let java = ["Main.java", include_str!("../programs/Boj2580.java")];
    stress("old-java", java, "boj-2580", &[("java", "exit 1")]).success();
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn the_stack_is_the_programs_even_if_our_driver_is_slow_to_import() {
    let modules = scratch("slow-modules");
    fs::write(modules.join("sortedcontainers.py"), "import time\ntime.sleep(0.7)").unwrap();
    let mut command = command("slow-import", ["a.py", "while True: pass"], "leetcode-37", &[]);
    let run = command.arg("--time-limit=1").env("PYTHONPATH", modules).assert();
    assert_prints(&run.code(1), "was here:\n  a.py:1   while True: pass\n");
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn the_run_that_takes_the_stack_gets_more_time_on_a_busy_machine() {
    // This Python imitates a busy machine. For its first 3.5 s, it uses a third of a core.
    let busy = "import os, sys, time
while 'stack' in sys.argv[1] and time.process_time() < 1.2:
    start = time.process_time()
    while time.process_time() < start + 0.01: pass
    time.sleep(0.02)
os.execv(sys.executable, [sys.executable] + sys.argv[1:])";
    let python = format!(r#"[ $1 = -c ] || exec python3 -c "{busy}" "$@""#);
    let source = ["a.py", "while True: pass"];
    let mut command = command("busy", source, "boj-2580", &[("pypy3", &python)]);
    let run = command.arg("--time-limit=0.5").assert();
    assert_prints(&run.code(1), "was here:\n  a.py:1   while True: pass\n");
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn a_sanitizer_that_fails_one_start_in_four_is_left_out() {
    let flaky = r#"case "$*" in *sanitize*)
            for word; do [ "$last" = -o ] && out=$word; last=$word; done
            g++ "$@" -fno-sanitize=address -o "$out.real" || exit
            printf '#!/bin/sh\necho >>"%s"; [ $(($(wc -l <"%s") %% 4)) != 2 ] && exec "$0.real"' \
                "$HERE/starts" "$HERE/starts" >"$out"
            exec chmod +x "$out"
        esac
        exec g++ "$@""#;
    let source = ["a.cpp", include_str!("../programs/leetcode.cpp")];
    let run = stress("flaky", source, "leetcode-37", &[("g++", flaky)]).success();
    assert_prints(&run, "finds by AddressSanitizer. That does not work here");
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn a_library_that_only_the_judge_has_is_no_verdict() {
    // This Python cannot find installed libraries, and does not report its real path.
    let bare = r#"[ $1 = -c ] || exec python3 -S "$@""#;
    let pythons = ["pypy3", "python3", "python", "py"].map(|name| (name, bare));
    for (line, judge, words) in [
        ("import numpy", "luogu-p1784", "Luogu has numpy"),
        ("import numpy", "codewars-sudoku-solver", "Codewars has numpy"),
        ("SortedList()", "leetcode-37", "LeetCode has sortedcontainers"),
    ] {
        assert_says(&stress("library", ["a.py", line], judge, &pythons).code(2), words);
    }
    let run = stress("library", ["a.cpp", "#include <atcoder/all>"], "atcoder-abc327c", &[]);
    assert_says(&run.code(2), "AtCoder has <atcoder/all>");
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn a_package_json_above_the_temporary_folder_is_not_the_programs() {
    let home = scratch("home");
    fs::write(home.join("package.json"), r#"{"type": "module"}"#).unwrap();
    let source = ["a.js", include_str!("../programs/functions.js")];
    command("node", source, "leetcode-37", &[]).env("TMPDIR", home).assert().success();
}

#[test]
#[ignore = "needs gcc, g++, javac, python3 and node: .ci/run runs it"]
fn node_looks_like_the_judges_on_any_system() {
    let mac = scratch("mac").join("mac.js");
    fs::write(&mac, r#"Object.defineProperty(process, "platform", {value: "darwin"})"#).unwrap();
    let text = include_str!("../programs/functions.js").to_owned()
        + r#"const path = process.platform === "linux" ? "dev/stdin" : "input.txt";
        const lines = require("fs").readFileSync(path, "utf8").trim().split("\n");
        const rows = sudoku(lines.map((line) => line.split(" ").map(Number)));
        console.log(rows.map((row) => row.join(" ")).join("\n"));"#;
    let mut command = command("node-on-a-mac", ["a.js", &text], "boj-2580", &[]);
    command.env("NODE_OPTIONS", format!("--require=\"{}\"", mac.display())).assert().success();
}

#[test]
fn an_old_compiler_gets_an_older_standard_for_a_function() {
    // Like MinGW 8.1, it cannot compile `bits/stdc++.h` from C++17 on.
    let old = compiler(&format!(
        r#"case $3 in *++14) ;; *) grep -q bits/stdc "$last" && exit 1; esac
        grep -q ready "$last" || program="echo The boards:; '{BINARY}' --format packed | grep ."
        {BUILDS}"#
    ));
    let run = stress("old-mingw", CPP, "leetcode-37", &[("g++", &old)]);
    assert_prints(&run.success(), "built by: g++ -std=gnu++14\n");
}

#[test]
fn compare_runs_the_control_after_a_timeout_too() {
    let hangs =
        compiler(&format!(r#"[ $3 = -std=gnu++17 ] && program='while :; do :; done'; {BUILDS}"#));
    let _ = command("compare-control", CPP, "boj-2580", &[("g++", &hangs)]);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compare-control");
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
    let mut compare = sudoku(&["compare", "--csv", "--time-limit=0.5", "example.in", "--against"]);
    assert_prints(&compare.arg(folder.join("a.cpp")).env("PATH", path).assert(), "a.cpp,finished,");
}
