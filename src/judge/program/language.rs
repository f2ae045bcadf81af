//! The languages that a source file may be in: how to build and run each, and how slow it is.

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

/// In `build` and `run`, TOOL is the first of `tools` that is installed, FILE the source file,
/// FOLDER the one that it is built in, BINARY a new file there, and CLASS Java's main class.
pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub endings: &'static [&'static str],
    pub tools: &'static [&'static str],
    pub build: &'static str,
    pub run: &'static str,
}

pub const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        endings: &["c"],
        tools: &["gcc", "clang", "cc"],
        build: "TOOL -O2 -DONLINE_JUDGE -o BINARY FILE -lm",
        run: "BINARY",
    },
    Language {
        name: "C++",
        endings: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        build: "TOOL -O2 -std=gnu++2a -DONLINE_JUDGE -o BINARY FILE",
        run: "BINARY",
    },
    Language {
        name: "Rust",
        endings: &["rs"],
        tools: &["rustc"],
        build: "TOOL --edition 2021 -O -A warnings --crate-name main -o BINARY FILE",
        run: "BINARY",
    },
    Language {
        name: "Java",
        endings: &["java"],
        tools: &["javac"],
        build: "TOOL -encoding UTF-8 -cp . -d . FILE",
        run: "java -Xss64m -cp FOLDER CLASS",
    },
    Language {
        name: "Python",
        endings: &["py"],
        tools: &["pypy3", "python3", "python", "py"],
        build: "TOOL -m py_compile FILE",
        run: "TOOL FILE",
    },
    Language {
        name: "JavaScript",
        endings: &["js", "mjs", "cjs"],
        tools: &["node"],
        build: "TOOL --check FILE",
        run: "TOOL FILE",
    },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Language> {
        let ending = file.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.endings.contains(&ending.as_str()))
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
    /// Told by an interpreter's name, such as `python3.11`, or by a script's ending.
    pub fn of(program: &OsStr) -> Runtime {
        let name = Path::new(program).file_name().unwrap_or_default();
        let name = name.to_string_lossy().to_ascii_lowercase();
        let without_version = name
            .trim_end_matches(".exe")
            .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        match without_version.rsplit('.').next().unwrap_or_default() {
            "java" | "kotlin" | "jar" => Runtime::Java,
            "node" | "nodejs" | "js" | "mjs" | "cjs" => Runtime::Node,
            "pypy" => Runtime::PyPy,
            "python" | "py" => Runtime::CPython,
            _ => Runtime::Native,
        }
    }

    /// A problem's `limit` with the extra time that Baekjoon gave, and why it is that.
    pub fn allowance(self, limit: Duration) -> (Duration, String) {
        let own = format!("the problem's {} s", limit.as_secs_f64());
        let (name, times, plus) = match self {
            Runtime::Native => return (limit, own),
            Runtime::Java => ("Java", 2, 1),
            Runtime::Node => ("Node", 3, 2),
            Runtime::PyPy => ("PyPy", 3, 2),
            Runtime::CPython => ("Python", 3, 2),
        };
        let why = format!("{own} x {times} + {plus} s, as Baekjoon gave {name}");
        (limit * times + Duration::from_secs(plus), why)
    }

    /// Roughly how many times as long as C++ it takes over the same backtracking.
    pub fn slowness(self) -> f64 {
        match self {
            Runtime::Native => 1.0,
            Runtime::Java | Runtime::Node => 2.0,
            Runtime::PyPy => 8.0,
            Runtime::CPython => 70.0,
        }
    }
}

#[test]
fn a_runtime_is_told_by_its_interpreter_or_its_ending() {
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
