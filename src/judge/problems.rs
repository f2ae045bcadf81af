//! The list of problems. To add one, add an entry here and a pair of files in `inputs/judge/`.

use super::notation::Notation::{Dotted, Letters, Line, Packed, Spaced};
use super::problem::Cases::{Counted, Function, One, Until, UntilTheEnd};
use super::problem::Question::*;
use super::problem::Reply::*;
use super::problem::{Driver, Hardest, LineBefore, Problem, Promise};
use crate::ladder::Solver;
use crate::text::NO_SOLUTION;
use std::time::Duration;

/// Includes a file from `submission/mains/`, and the files from `submission/parts/` that it needs.
macro_rules! pieces {
    ($main:ident: $($part:ident),*) => {
        &[
            include_str!(concat!("submission/mains/", stringify!($main), ".rs")),
            $(include_str!(concat!("submission/parts/", stringify!($part), ".rs"))),*
        ]
    };
}

/// Includes a file from `program/drivers/` for each extension, with the class and the function that
/// it calls.
macro_rules! drivers {
    ($name:literal: $($extension:literal $class:literal $function:literal),*) => {
        &[$(Driver {
            extension: $extension,
            class: $class,
            function: $function,
            text: include_str!(concat!("program/drivers/", $name, ".", $extension)),
        }),*]
    };
}

const SECOND: Option<Duration> = Some(Duration::from_secs(1));
const TWO_SECONDS: Option<Duration> = Some(Duration::from_secs(2));
const BAEKJOON_BYTES: usize = 512_000;

const USUAL: Problem = Problem {
    name: "",
    cases: One,
    line_before: LineBefore::None,
    notation: Spaced,
    box_size: 3,
    separates_cases: false,
    separates_answers: true,
    promise: Promise::Solvable,
    never_has_a_full_board: false,
    clues: 0..=256,
    question: AnySolution,
    words: &[(Unsolvable, NO_SOLUTION)],
    is_numbered: false,
    allows_trailing_spaces: true,
    allows_a_blank_line_first: false,
    time_limit: None,
    megabytes: None,
    hardest: Hardest::Unknown,
    // This is SPOJ's usual limit, and the smallest that we know on any judge.
    source_limit: 50_000,
    default_solver: Solver::Pruned,
    pieces: pieces!(one_board: boards, stdin, fail, digits, spaced),
};

const SIXTEEN: Problem = Problem {
    notation: Letters(b'-'),
    box_size: 4,
    separates_cases: true,
    promise: Promise::OneSolution,
    pieces: pieces!(one_sixteen: boards, stdin, fail, letters),
    ..USUAL
};

const FULL_GRID: Problem = Problem {
    promise: Promise::Nothing,
    clues: 81..=81,
    question: Validity,
    separates_answers: false,
    ..USUAL
};

const LINES_UNTIL_END: Problem = Problem {
    cases: Until("end"),
    notation: Line,
    separates_answers: false,
    promise: Promise::OneSolution,
    time_limit: SECOND,
    hardest: Hardest::AgainstRowOrder,
    source_limit: BAEKJOON_BYTES,
    pieces: pieces!(each_board: repeated, boards, stdin_to_end, fail, digits, line),
    ..USUAL
};

const COUNTED_AND_PACKED: Problem = Problem {
    cases: Counted,
    notation: Packed,
    separates_answers: false,
    pieces: pieces!(each_board: counted, count, boards, stdin, fail, digits, packed),
    ..USUAL
};

/// All problems. The first is the default.
pub const PROBLEMS: &[Problem] = &[
    Problem {
        name: "boj-2580",
        time_limit: SECOND,
        megabytes: Some(256),
        allows_a_blank_line_first: true,
        never_has_a_full_board: true,
        hardest: Hardest::Like(UP_TO_2_MILLION),
        source_limit: BAEKJOON_BYTES,
        ..USUAL
    },
    Problem {
        name: "luogu-p1784",
        promise: Promise::OneSolution,
        time_limit: SECOND,
        hardest: Hardest::AtLeast(LUOGUS_SAMPLE),
        ..USUAL
    },
    Problem {
        name: "boj-2239",
        notation: Packed,
        question: SmallestSolution,
        time_limit: TWO_SECONDS,
        megabytes: Some(256),
        never_has_a_full_board: true,
        hardest: Hardest::Like(UP_TO_4_MILLION),
        source_limit: BAEKJOON_BYTES,
        pieces: pieces!(one_board: boards, stdin, fail, digits, packed),
        ..USUAL
    },
    Problem {
        name: "boj-4056",
        cases: Counted,
        notation: Packed,
        promise: Promise::Nothing,
        clues: 76..=76,
        words: &[(Unsolvable, "Could not complete this grid.")],
        source_limit: BAEKJOON_BYTES,
        pieces: pieces!(boj_4056: counted, count, boards, stdin, fail, digits, packed, clash),
        ..USUAL
    },
    Problem { name: "boj-7681", ..LINES_UNTIL_END },
    Problem { name: "poj-3074", megabytes: Some(64), ..LINES_UNTIL_END },
    Problem {
        name: "kattis-sudokunique",
        cases: UntilTheEnd,
        separates_cases: true,
        promise: Promise::Nothing,
        question: Uniqueness,
        words: &[(Unsolvable, "Find another job"), (Several, "Non-unique")],
        source_limit: 128_000,
        pieces: pieces!(sudokunique: unique, repeated, boards, stdin, fail, digits, spaced, clash),
        ..USUAL
    },
    Problem { name: "luogu-p10481", ..COUNTED_AND_PACKED },
    Problem {
        name: "poj-2676",
        time_limit: TWO_SECONDS,
        megabytes: Some(64),
        ..COUNTED_AND_PACKED
    },
    Problem {
        name: "hackerrank-sudoku",
        cases: Counted,
        separates_answers: false,
        pieces: pieces!(each_board: counted, count, boards, stdin, fail, digits, spaced),
        ..USUAL
    },
    Problem {
        name: "spoj-sud",
        cases: Counted,
        notation: Line,
        separates_answers: false,
        words: &[(Solved, "Y"), (Unsolvable, "N")],
        // This problem is scored on speed.
        default_solver: Solver::LookAhead,
        pieces: pieces!(sud: counted, count, boards, stdin, fail, digits, line),
        ..USUAL
    },
    Problem {
        name: "spoj-easudoku",
        cases: Counted,
        separates_answers: false,
        promise: Promise::NoClash,
        time_limit: SECOND,
        source_limit: 5000,
        // `pruned` does not fit, even with no comments.
        default_solver: Solver::Masks,
        pieces: pieces!(easudoku: counted, count, boards, stdin, fail, digits, spaced, clash),
        ..USUAL
    },
    Problem {
        name: "spoj-novice42",
        cases: Counted,
        line_before: LineBefore::Title,
        notation: Packed,
        question: SmallestSolution,
        time_limit: Some(Duration::from_millis(2419)),
        pieces: pieces!(novice42: count, boards, stdin, fail, digits, packed),
        ..USUAL
    },
    Problem {
        name: "spoj-sudogob",
        cases: Counted,
        separates_cases: true,
        separates_answers: false,
        promise: Promise::Nothing,
        question: Count,
        pieces: pieces!(sudogob: counted, count, boards, stdin, fail, digits, spaced),
        ..USUAL
    },
    Problem {
        name: "luogu-p1074",
        separates_answers: false,
        promise: Promise::NoClash,
        clues: 24..=81,
        question: BestScore,
        time_limit: SECOND,
        pieces: pieces!(p1074: boards, stdin, fail, digits),
        ..USUAL
    },
    Problem {
        name: "uva-10957",
        cases: UntilTheEnd,
        separates_cases: true,
        separates_answers: false,
        promise: Promise::Nothing,
        question: Uniqueness,
        words: &[
            (Illegal, "Illegal."),
            (Unsolvable, "Impossible."),
            (Unique, "Unique."),
            (Several, "Ambiguous."),
        ],
        is_numbered: true,
        pieces: pieces!(uva_10957: unique, repeated, boards, stdin, fail, digits, clash),
        ..USUAL
    },
    Problem {
        name: "boj-9291",
        cases: Counted,
        separates_cases: true,
        words: &[(Valid, "CORRECT"), (Invalid, "INCORRECT")],
        is_numbered: true,
        pieces: pieces!(boj_9291: counted, count, boards, stdin, fail, digits, clash),
        ..FULL_GRID
    },
    Problem {
        name: "atcoder-abc327c",
        words: &[(Valid, "Yes"), (Invalid, "No")],
        time_limit: TWO_SECONDS,
        pieces: pieces!(abc327c: boards, stdin, fail, digits, clash),
        ..FULL_GRID
    },
    Problem { name: "boj-3763", ..SIXTEEN },
    Problem {
        name: "spoj-sudoku",
        cases: Counted,
        pieces: pieces!(sixteen: counted, count, boards, stdin, fail, letters),
        ..SIXTEEN
    },
    Problem {
        name: "poj-3076",
        cases: UntilTheEnd,
        time_limit: SECOND,
        pieces: pieces!(sixteen: repeated, boards, stdin, fail, letters),
        ..SIXTEEN
    },
    Problem { name: "codingame-16x16", notation: Letters(b'.'), ..SIXTEEN },
    Problem {
        name: "codingame-mini",
        notation: Packed,
        box_size: 2,
        promise: Promise::OneSolution,
        clues: 6..=16,
        pieces: pieces!(one_board: boards, stdin, fail, digits, packed),
        ..USUAL
    },
    Problem {
        name: "uva-989",
        cases: UntilTheEnd,
        line_before: LineBefore::BoxSize,
        separates_cases: true,
        promise: Promise::NoClash,
        question: SmallestSolution,
        words: &[(Unsolvable, "NO SOLUTION")],
        allows_trailing_spaces: false,
        pieces: pieces!(uva_989: stdin, fail, digits),
        ..USUAL
    },
    Problem {
        name: "leetcode-37",
        cases: Function(drivers!("leetcode":
            "cpp" "class Solution" "solveSudoku",
            "rs" "impl Solution" "solve_sudoku",
            "java" "class Solution" "solveSudoku",
            "py" "class Solution" "solveSudoku",
            "js" "" "solveSudoku"
        )),
        notation: Dotted,
        separates_answers: false,
        hardest: Hardest::Like(LEETCODES_HARDEST),
        never_has_a_full_board: true,
        promise: Promise::OneSolution,
        pieces: pieces!(leetcode_37: characters),
        ..USUAL
    },
    Problem {
        name: "leetcode-36",
        cases: Function(&[]),
        question: Validity,
        pieces: pieces!(leetcode_36: characters, clash),
        ..USUAL
    },
    Problem {
        name: "codewars-sudoku-solver",
        cases: Function(drivers!("codewars": "rs" "" "sudoku", "py" "" "sudoku", "js" "" "sudoku")),
        notation: Packed,
        separates_answers: false,
        promise: Promise::NoGuessing,
        time_limit: Some(Duration::from_secs(12)),
        pieces: pieces!(codewars:),
        ..USUAL
    },
];

/// Baekjoon's tests are not public. From solutions with known verdicts, we estimate that the
/// hardest test of 2580 takes 2 million placements in row order, and that of 2239 takes 4 million.
/// These boards take that many, and no more in any other plain order. The first board takes a tenth
/// as many, so that we can measure a slow program's time per placement.
const UP_TO_2_MILLION: &[&str] = &[
    "...8......91.2....2...1...4.8.6..4..3.51....9......1.2........8.6..94.3...4.6....",
    "9..8.....5....3...823......1...5.9.4......3..7...9.2...9...2..5...58..2..7.....61",
    "...1.9..6......9.5..24......3.......6.......4.85..2.3....67......3...6......5.8.7",
];
const UP_TO_4_MILLION: &[&str] = &[
    "8...2..4.5...........9...727..2....4.2.8....5.4...9.3...756...8......62.4...8...7",
    "..85......7.......4....8.1......3...3.......9.1.2897...2.9...6......71.5.9.43..8.",
    "..4.2..5....14.........7.8......3..19........5....27...6.27....12..9.8.......4.36",
];
/// Many public solutions quote this test from LeetCode. It takes 1,640,761 placements.
const LEETCODES_HARDEST: &[&str] =
    &["..........9..1..3...6.2.7.....3.4...21.....98...........25.64...8.....1.........."];

/// Arto Inkala's puzzle of 2012, which is the sample in the statement of Luogu P1784.
const LUOGUS_SAMPLE: &[&str] =
    &["8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."];

/// Lists every problem with its name.
pub fn by_name() -> impl Iterator<Item = (&'static str, &'static Problem)> {
    PROBLEMS.iter().map(|problem| (problem.name, problem))
}
