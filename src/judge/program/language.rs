//! The languages that a source file may be in: how to build and run each, and the time it gets.

use crate::judge::sites::{ExtraTime, Site};
use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

/// For a problem whose own limit is not known.
const GUESSED_LIMIT: Duration = Duration::from_secs(2);

/// In `build` and `run`, TOOL is the first of `tools` that is installed, FILE the source file,
/// BINARY a new file beside it, and CLASS Java's main class. STANDARD is one of `standards`, and
/// DEFINES are the site's. Both run in the source file's workspace.
pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub endings: &'static [&'static str],
    pub tools: &'static [&'static str],
    pub standards: fn(&Site) -> &'static [&'static str],
    pub build: &'static str,
    pub run: &'static str,
}

pub const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        endings: &["c"],
        tools: &["gcc", "clang", "cc"],
        // The last two let through what older compilers only warn of: on GCC 14, and on clang 16.
        standards: |_| {
            &[
                "-std=gnu11",
                "-std=gnu2x",
                "-std=gnu99 -fpermissive",
                "-std=gnu99 -Wno-error=implicit -Wno-error=int-conversion -Wno-error=return-type",
            ]
        },
        build: "TOOL -O2 -Wall STANDARD DEFINES -o BINARY FILE -lm",
        run: "BINARY",
    },
    Language {
        name: "C++",
        endings: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        standards: |site| site.cpp,
        build: "TOOL -O2 -Wall STANDARD DEFINES -idirafter headers -o BINARY FILE",
        run: "BINARY",
    },
    Language {
        name: "Rust",
        endings: &["rs"],
        tools: &["rustc"],
        standards: |site| site.rust,
        build: "TOOL STANDARD -A unused -A nonstandard-style --crate-name main -o BINARY FILE",
        run: "BINARY",
    },
    Language {
        name: "Java",
        endings: &["java"],
        tools: &["javac"],
        standards: |_| &[""],
        build: "TOOL -J-Duser.language=en -encoding UTF-8 -cp . -d . FILE",
        run: "java -Xss64m DEFINES -cp . CLASS",
    },
    Language {
        name: "Python",
        endings: &["py"],
        tools: &["pypy3", "python3", "python", "py"],
        standards: |_| &[""],
        build: "TOOL -m py_compile FILE",
        run: "TOOL FILE",
    },
    Language {
        name: "JavaScript",
        endings: &["js", "mjs", "cjs"],
        tools: &["node"],
        standards: |_| &[""],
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

    /// The time that `site` gives it, where a problem's own is `limit`, and why it is that.
    pub fn allowance(self, limit: Option<Duration>, site: &Site) -> (Duration, String) {
        let own = match limit {
            Some(limit) => format!("the problem's {} s", limit.as_secs_f64()),
            None => format!("our guess of {} s", GUESSED_LIMIT.as_secs()),
        };
        let (limit, judge) = (limit.unwrap_or(GUESSED_LIMIT), site.name);
        let (name, times, plus) = match self {
            Runtime::Native => return (limit, own),
            Runtime::Java => ("Java", 2, 1),
            Runtime::Node => ("Node", 3, 2),
            Runtime::PyPy => ("PyPy", 3, 2),
            Runtime::CPython => ("CPython", 3, 2),
        };
        let why = match site.extra_time {
            ExtraTime::None => return (limit, format!("{own}, as {judge} gives {name} no more")),
            ExtraTime::Baekjoons => format!("as {judge} gave {name}"),
            ExtraTime::Unknown => format!("a guess at what {judge} gives {name}"),
        };
        (limit * times + Duration::from_secs(plus), format!("{own} x {times} + {plus} s, {why}"))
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
