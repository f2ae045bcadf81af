//! The languages that a source file may be in: how to build and run each, and the time it gets.

use crate::judge::sites::{ExtraTime, Site};
use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

/// The time limit for a problem whose own limit is not known.
const GUESSED_LIMIT: Duration = Duration::from_secs(2);

/// How to build and run one language. The three commands are run in the workspace, after these
/// words in them are replaced:
///
/// TOOL is one of `tools`, and RUNNER is its interpreter. FILE is the source file. OUTPUT is the
/// name of the built program, and BINARY is its full path. CLASS is Java's main class. STANDARD is
/// one of `standards`. DEFINES and STACK come from the site. PORTABILITY is
/// `Tool::portability_flags`.
pub struct Language {
    pub name: &'static str,
    /// File extensions, with the usual one first.
    pub extensions: &'static [&'static str],
    pub tools: &'static [&'static str],
    /// Arguments that make the tool print its version, or the path of its real interpreter.
    pub question: &'static [&'static str],
    pub standards: fn(&Site) -> &'static [&'static str],
    pub build: &'static str,
    pub run: &'static str,
    /// Like `run`, but the program prints its stack after half a second. Rust has no such command.
    pub sample: &'static str,
    /// A program that prints `CONTROL_LINE`.
    pub control: &'static str,
}

pub const CONTROL_LINE: &str = "ready";

/// On Windows, the `python.exe` of a venv only starts the real interpreter. This script is one line
/// with no `%`, so that a `.bat` file can pass it on.
const ASK_PYTHON: &str = "import os, sys; own = sys.executable; \
    real = getattr(sys, '_base_executable', own) if os.name == 'nt' else own; \
    print('runner = ' + real); print('' if real == own else 'venv = ' + own)";

pub const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        question: &["--version"],
        // The last one accepts old C code that GCC 14 and clang 16 would reject.
        standards: |_| {
            &[
                "-std=gnu11",
                "-std=gnu2x",
                "-std=gnu99 -fpermissive -Wno-error=implicit -Wno-error=int-conversion \
                 -Wno-error=return-type",
            ]
        },
        build: "TOOL -O2 -Wall STANDARD DEFINES -o OUTPUT FILE PORTABILITY",
        run: "BINARY",
        sample: "/bin/sh stack.sh BINARY",
        control: "#include <stdio.h>\nint main(void) { puts(\"ready\"); return 0; }",
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        question: &["--version"],
        standards: |site| site.cpp,
        build: "TOOL -O2 -Wall STANDARD DEFINES PORTABILITY -idirafter headers -include gnu_names.h -o OUTPUT FILE",
        run: "BINARY",
        sample: "/bin/sh stack.sh BINARY",
        control: "#include <iostream>\nint main() { std::cout << \"ready\"; }",
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        question: &["--version", "--verbose"],
        standards: |site| site.rust,
        build: "TOOL STANDARD PORTABILITY -A unused -A nonstandard-style --crate-name main -o OUTPUT FILE",
        run: "BINARY",
        sample: "",
        control: "fn main() { println!(\"ready\"); }",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        question: &["-J-XshowSettings:properties", "-version"],
        standards: |_| &[""],
        build: "TOOL -J-Duser.language=en -encoding UTF-8 -cp . -d . FILE sudoku81/Stack.java",
        run: "RUNNER STACK DEFINES -cp . CLASS",
        sample: "RUNNER STACK DEFINES -cp . sudoku81.Stack CLASS",
        control: "class Main { public static void main(String[] a) { System.out.print(\"ready\"); } }",
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["pypy3", "python3", "python", "py"],
        question: &["-c", ASK_PYTHON],
        standards: |_| &[""],
        build: "RUNNER -m py_compile FILE",
        run: "RUNNER FILE",
        sample: "RUNNER sudoku81_stack.py FILE",
        control: "print('ready')",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        tools: &["node"],
        question: &["-p", "'runner = ' + process.execPath"],
        standards: |_| &[""],
        build: "RUNNER --check FILE",
        run: "RUNNER --require ./judge.js FILE",
        sample: "RUNNER --require ./judge.js --require ./stack.js FILE",
        control: "console.log('ready');",
    },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Language> {
        let extension = file.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}

/// What a program runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runtime {
    Native,
    Java,
    Node,
    PyPy,
    CPython,
}

impl Runtime {
    /// Finds the runtime from an interpreter's name, such as `python3.11`, or a script's extension.
    pub fn of(program: &OsStr) -> Runtime {
        let name = Path::new(program).file_name().unwrap_or_default();
        let name = name.to_string_lossy().to_ascii_lowercase();
        let without_version = name
            .trim_end_matches(".exe")
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        match without_version.rsplit('.').next().unwrap_or_default() {
            "java" | "javac" | "kotlin" | "jar" => Runtime::Java,
            "node" | "nodejs" | "js" | "mjs" | "cjs" => Runtime::Node,
            "pypy" => Runtime::PyPy,
            "python" | "py" => Runtime::CPython,
            _ => Runtime::Native,
        }
    }

    /// The time limit that `site` gives this runtime if the problem's limit is `limit`. Also returns
    /// a few words that say where it comes from.
    pub fn allowance(self, limit: Option<Duration>, site: &Site) -> (Duration, String) {
        let (name, times, plus) = match self {
            _ if site.extra_time == ExtraTime::None => ("", 1, 0),
            Runtime::Native => ("", 1, 0),
            Runtime::Java => ("Java", 2, 1),
            Runtime::Node => ("Node", 3, 2),
            Runtime::PyPy | Runtime::CPython => ("Python", 3, 2),
        };
        let why = match (limit, site.extra_time) {
            (None, _) => "a guess, because we do not know this problem's limit".to_owned(),
            _ if times == 1 => format!("as on {}", site.name),
            (_, ExtraTime::Unknown) => {
                format!("a guess, because we do not know how much extra time {name} gets")
            }
            _ => format!("as on {}, with its extra time for {name}", site.name),
        };
        (limit.unwrap_or(GUESSED_LIMIT) * times + Duration::from_secs(plus), why)
    }
}

#[test]
fn a_runtime_is_recognised_by_its_interpreter_or_its_extension() {
    for (program, runtime) in [
        ("/usr/bin/python3.11", Runtime::CPython),
        ("./solver.py", Runtime::CPython),
        ("pypy3", Runtime::PyPy),
        ("Java.exe", Runtime::Java),
        ("node", Runtime::Node),
        ("./happy", Runtime::Native),
        ("./a.out", Runtime::Native),
    ] {
        assert_eq!(Runtime::of(program.as_ref()), runtime, "{program}");
    }
}

#[test]
fn a_slow_language_gets_the_extra_time_of_its_site() {
    let seconds = |runtime: Runtime, problem: &str, limit: Option<u64>| {
        runtime.allowance(limit.map(Duration::from_secs), Site::of(problem)).0.as_secs()
    };
    let runtimes = [Runtime::Native, Runtime::Java, Runtime::Node, Runtime::PyPy, Runtime::CPython];
    assert_eq!(runtimes.map(|runtime| seconds(runtime, "boj-2580", Some(1))), [1, 3, 5, 5, 5]);
    assert_eq!(runtimes.map(|runtime| seconds(runtime, "luogu-p1784", Some(1))), [1; 5]);
    assert_eq!(runtimes.map(|runtime| seconds(runtime, "uva-989", None)), [2, 5, 8, 8, 8]);
}
