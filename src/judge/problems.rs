//! The problems. A new one is a row here, and a pair of files in `inputs/judge/`.

use super::notation::Notation::{Letters, Line, Packed, Spaced};
use super::problem::Cases::{Counted, Function, One, Until, UntilTheEnd};
use super::problem::Question::{BestScore, Count, Solve, Uniqueness, Validity};
use super::problem::{Heading, Problem, Promise, Question};
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);
pub const NO_SOLUTION: &str = "No solution";

const fn any_solution(solved: &'static str, unsolvable: &'static str) -> Question {
    Solve { must_be_smallest: false, solved, unsolvable }
}

const fn smallest_solution(unsolvable: &'static str) -> Question {
    Solve { must_be_smallest: true, solved: "", unsolvable }
}

const USUAL: Problem = Problem {
    names: &[],
    cases: One,
    heading: Heading::None,
    notation: Spaced,
    box_size: 3,
    parts_cases: false,
    parts_answers: true,
    promise: Promise::Solvable,
    clues: 0..=256,
    question: any_solution("", NO_SOLUTION),
    is_numbered: false,
    // Where the judge's own limit is not known.
    time_limit: Duration::from_secs(2),
    // SPOJ's usual limit, the least of the judges', is 50,000.
    source_limit: 45_000,
    is_a_race: false,
};

const SIXTEEN: Problem = Problem {
    notation: Letters(b'-'),
    box_size: 4,
    parts_cases: true,
    promise: Promise::OneSolution,
    ..USUAL
};

const FULL_GRID: Problem =
    Problem { promise: Promise::Nothing, clues: 81..=81, parts_answers: false, ..USUAL };

/// The first is the default.
pub const PROBLEMS: &[Problem] = &[
    Problem { names: &["boj-2580", "luogu-p1784"], time_limit: SECOND, ..USUAL },
    Problem {
        names: &["boj-2239"],
        notation: Packed,
        question: smallest_solution(NO_SOLUTION),
        ..USUAL
    },
    Problem {
        names: &["boj-4056"],
        cases: Counted,
        notation: Packed,
        promise: Promise::Nothing,
        clues: 76..=76,
        question: any_solution("", "Could not complete this grid."),
        ..USUAL
    },
    Problem {
        names: &["boj-7681", "poj-3074"],
        cases: Until("end"),
        notation: Line,
        parts_answers: false,
        promise: Promise::OneSolution,
        time_limit: SECOND,
        is_a_race: true,
        ..USUAL
    },
    Problem {
        names: &["kattis-sudokunique"],
        cases: UntilTheEnd,
        parts_cases: true,
        promise: Promise::Nothing,
        question: Uniqueness {
            clash: "",
            none: "Find another job",
            one: "",
            several: "Non-unique",
        },
        ..USUAL
    },
    Problem {
        names: &["luogu-p10481", "poj-2676"],
        cases: Counted,
        notation: Packed,
        parts_answers: false,
        ..USUAL
    },
    Problem { names: &["hackerrank-sudoku"], cases: Counted, parts_answers: false, ..USUAL },
    Problem {
        names: &["spoj-sud"],
        cases: Counted,
        notation: Line,
        parts_answers: false,
        promise: Promise::OneSolution,
        question: any_solution("Y", "N"),
        is_a_race: true,
        ..USUAL
    },
    Problem {
        names: &["spoj-easudoku"],
        cases: Counted,
        parts_answers: false,
        promise: Promise::NoClash,
        source_limit: 5000,
        ..USUAL
    },
    Problem {
        names: &["spoj-novice42"],
        cases: Counted,
        heading: Heading::Title,
        notation: Packed,
        question: smallest_solution(NO_SOLUTION),
        ..USUAL
    },
    Problem {
        names: &["spoj-sudogob"],
        cases: Counted,
        parts_cases: true,
        parts_answers: false,
        promise: Promise::Nothing,
        question: Count,
        ..USUAL
    },
    Problem {
        names: &["luogu-p1074"],
        parts_answers: false,
        promise: Promise::NoClash,
        clues: 24..=81,
        question: BestScore,
        time_limit: SECOND,
        ..USUAL
    },
    Problem {
        names: &["uva-10957"],
        cases: UntilTheEnd,
        parts_cases: true,
        parts_answers: false,
        promise: Promise::Nothing,
        question: Uniqueness {
            clash: "Illegal.",
            none: "Impossible.",
            one: "Unique.",
            several: "Ambiguous.",
        },
        is_numbered: true,
        ..USUAL
    },
    Problem {
        names: &["boj-9291"],
        cases: Counted,
        parts_cases: true,
        question: Validity { valid: "CORRECT", invalid: "INCORRECT" },
        is_numbered: true,
        ..FULL_GRID
    },
    Problem {
        names: &["atcoder-abc327c"],
        question: Validity { valid: "Yes", invalid: "No" },
        ..FULL_GRID
    },
    Problem { names: &["boj-3763"], ..SIXTEEN },
    Problem { names: &["spoj-sudoku"], cases: Counted, ..SIXTEEN },
    Problem { names: &["poj-3076"], cases: UntilTheEnd, time_limit: SECOND, ..SIXTEEN },
    Problem { names: &["codingame-16x16"], notation: Letters(b'.'), ..SIXTEEN },
    Problem {
        names: &["codingame-mini"],
        notation: Packed,
        box_size: 2,
        promise: Promise::OneSolution,
        ..USUAL
    },
    Problem {
        names: &["uva-989"],
        cases: UntilTheEnd,
        heading: Heading::BoxSize,
        parts_cases: true,
        promise: Promise::NoClash,
        question: smallest_solution("NO SOLUTION"),
        ..USUAL
    },
    Problem {
        names: &["leetcode-37"],
        cases: Function(
            "\
impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut cells = cells_of(board);
        if solve(&mut cells) {
            for (symbol, &digit) in board.iter_mut().flatten().zip(&cells) {
                *symbol = char::from(b'0' + digit);
            }
        }
    }
}",
        ),
        ..USUAL
    },
    Problem {
        names: &["leetcode-36"],
        cases: Function(
            "\
impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        !has_clash(&cells_of(&board))
    }
}",
        ),
        question: Validity { valid: "", invalid: "" },
        ..USUAL
    },
    Problem {
        names: &["codewars-sudoku-solver"],
        cases: Function(
            "\
fn sudoku(puzzle: &mut [[u8; 9]; 9]) {
    let mut cells = [0; 81];
    cells.copy_from_slice(&puzzle.concat());
    if solve(&mut cells) {
        for (row, digits) in puzzle.iter_mut().zip(cells.chunks(9)) {
            row.copy_from_slice(digits);
        }
    }
}",
        ),
        ..USUAL
    },
];

/// Every name, with its problem.
pub fn by_name() -> impl Iterator<Item = (&'static str, &'static Problem)> {
    PROBLEMS.iter().flat_map(|problem| problem.names.iter().map(move |&name| (name, problem)))
}
