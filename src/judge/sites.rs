//! How each judge site builds and runs a program.

/// What a site does for languages that are slower than C++.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExtraTime {
    None,
    /// Twice the limit plus 1 s for Java, and three times plus 2 s for Python and Node.
    Baekjoons,
    /// We do not know the site's rule, and use Baekjoon's.
    Unknown,
}

pub struct Site {
    pub name: &'static str,
    /// How the names of its problems start.
    prefix: &'static str,
    pub extra_time: ExtraTime,
    /// The macros or properties that it defines for C, C++ and Java.
    pub defines: &'static str,
    /// The options for each C++ standard that it offers. The usual, the newest and the oldest come
    /// first. We use the first that builds the program.
    pub cpp: &'static [&'static str],
    /// The options for each Rust edition that it offers, in the order in which we try them.
    pub rust: &'static [&'static str],
    /// How much stack Java gets.
    pub java_stack: &'static str,
    /// Whether `#pragma GCC optimize` is a compile error.
    pub bans_pragmas: bool,
    pub takes_rust: bool,
    pub has_pypy: bool,
    /// Whether Java's class must be `Main`, in no package.
    pub wants_main: bool,
    /// Libraries that the site has, and that a laptop may lack.
    pub libraries: &'static [Library],
}

pub struct Library {
    pub name: &'static str,
    /// An error has one of these texts if the library is missing.
    signs: &'static [&'static str],
    /// A line that loads it.
    pub import: &'static str,
}

const NUMPY: Library = Library { name: "numpy", signs: &["named 'numpy'"], import: "import numpy" };
const SORTED_CONTAINERS: Library = Library {
    name: "sortedcontainers",
    signs: &["named 'sortedcontainers'", "name 'Sorted"],
    import: "import sortedcontainers",
};
const LODASH: Library =
    Library { name: "lodash", signs: &["find module 'lodash"], import: "require('lodash');" };
const PROCONIO: Library =
    Library { name: "proconio", signs: &["`proconio`"], import: "use proconio;" };
const ATCODER_LIBRARY: Library = Library {
    name: "<atcoder/all>",
    signs: &["error: atcoder/", "error: 'atcoder/"],
    import: "#include <atcoder/all>",
};

/// The settings for a site that we know little about. They are chosen to accept more programs.
const USUAL: Site = Site {
    name: "the judge",
    prefix: "",
    extra_time: ExtraTime::Unknown,
    defines: "-DONLINE_JUDGE=1",
    cpp: &[
        "-std=gnu++17",
        "-std=gnu++2b",
        "-std=gnu++98",
        "-std=gnu++2a",
        "-std=gnu++14",
        "-std=gnu++11",
    ],
    rust: &["-O --edition 2021", "-O --edition 2024", "-O --edition 2015"],
    java_stack: "-Xss64m",
    bans_pragmas: false,
    takes_rust: true,
    has_pypy: true,
    wants_main: false,
    libraries: &[],
};

const SITES: &[Site] = &[
    Site {
        name: "Baekjoon",
        prefix: "boj-",
        extra_time: ExtraTime::Baekjoons,
        defines: "-DONLINE_JUDGE=1 -DBOJ=1",
        rust: &["-O --edition 2021", "-O --edition 2018", "-O --edition 2015"],
        java_stack: "-Xss512m",
        wants_main: true,
        ..USUAL
    },
    Site {
        name: "Luogu",
        prefix: "luogu-",
        extra_time: ExtraTime::None,
        rust: &["-O --edition 2024"],
        bans_pragmas: true,
        wants_main: true,
        libraries: &[NUMPY],
        ..USUAL
    },
    Site { name: "AtCoder", prefix: "atcoder-", libraries: &[PROCONIO, ATCODER_LIBRARY], ..USUAL },
    Site {
        name: "LeetCode",
        prefix: "leetcode-",
        // The later entries are for a compiler with no AddressSanitizer, or with no C++23.
        cpp: &[
            "-std=gnu++2b -g -fsanitize=address",
            "-std=gnu++2b",
            "-std=gnu++2a",
            "-std=gnu++17",
            "-std=gnu++14",
        ],
        rust: &["-C opt-level=2 --edition 2024"],
        has_pypy: false,
        libraries: &[LODASH, SORTED_CONTAINERS],
        ..USUAL
    },
    Site {
        name: "Codewars",
        prefix: "codewars-",
        extra_time: ExtraTime::None,
        rust: &["-C opt-level=1 -C debug-assertions -C overflow-checks --edition 2021"],
        has_pypy: false,
        libraries: &[NUMPY],
        ..USUAL
    },
    Site { name: "POJ", prefix: "poj-", takes_rust: false, ..USUAL },
    Site { name: "UVa", prefix: "uva-", takes_rust: false, ..USUAL },
];

impl Site {
    /// Finds the site of a problem from the problem's name.
    pub fn of(problem: &str) -> &'static Site {
        SITES.iter().find(|site| problem.starts_with(site.prefix)).unwrap_or(&USUAL)
    }

    /// Finds a library of this site that is missing here, from what a compiler or a program `said`.
    pub fn missing_library(&self, said: &str) -> Option<&'static Library> {
        self.libraries.iter().find(|library| library.signs.iter().any(|sign| said.contains(sign)))
    }
}

#[test]
fn an_error_that_only_mentions_a_library_does_not_make_it_missing() {
    let is_missing = |said: &str| Site::of("luogu-p1784").missing_library(said).is_some();
    assert!(is_missing("ModuleNotFoundError: No module named 'numpy'"));
    assert!(!is_missing("AttributeError: module 'numpy' has no attribute 'int'"));
}
