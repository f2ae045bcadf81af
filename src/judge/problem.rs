//! How a problem is described: its input, what it promises, what it asks, and its output.

use super::notation::Notation;
use crate::ladder::Solver;
use std::ops::RangeInclusive;
use std::time::Duration;

pub struct Problem {
    /// Its names on the judges that have it.
    pub names: &'static [&'static str],
    pub cases: Cases,
    pub heading: Heading,
    pub notation: Notation,
    /// The cells along a box; with `Heading::BoxSize`, the most.
    pub box_size: usize,
    /// Whether a blank line parts the cases of the input, and the answers of the output.
    pub parts_cases: bool,
    pub parts_answers: bool,
    pub promise: Promise,
    pub clues: RangeInclusive<usize>,
    pub question: Question,
    /// Whether an answer starts with `Case N: `.
    pub is_numbered: bool,
    pub time_limit: Duration,
    /// A submission has fewer bytes than this, with CRLF line ends.
    pub source_limit: usize,
    /// Whether the judge times so many boards that they are worth solving in batches.
    pub is_a_race: bool,
}

/// How the input tells its number of cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cases {
    One,
    Counted,
    UntilTheEnd,
    /// Up to a line with this word.
    Until(&'static str),
    /// There is no input: the judge calls this code.
    Function(&'static str),
}

/// The line before each board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    None,
    /// A title, which the answer repeats.
    Title,
    BoxSize,
}

/// What holds for every board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
    OneSolution,
    Solvable,
    NoClash,
    Nothing,
}

/// What is asked, with the words of each answer. Empty words are not printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// A solution after `solved`. Unless it must be the smallest, any is right.
    Solve { must_be_smallest: bool, solved: &'static str, unsolvable: &'static str },
    /// Whether there is just one solution. If `one` is empty, that solution is printed. If
    /// `clash` is, clashing clues count as `none`.
    Uniqueness { clash: &'static str, none: &'static str, one: &'static str, several: &'static str },
    /// The number of solutions, and the solution if that is 1.
    Count,
    /// The best score of any solution, or -1: see `ladder/score.rs`.
    BestScore,
    /// Whether no digits clash.
    Validity { valid: &'static str, invalid: &'static str },
}

impl Problem {
    /// Whether its boards are all 9x9, so that the one reader and every rung serve it.
    pub fn is_nine_by_nine(&self) -> bool {
        self.box_size == 3 && self.heading != Heading::BoxSize
    }

    /// The solvers that can answer it.
    pub fn solvers(&self) -> &'static [Solver] {
        match self.question {
            Question::Validity { .. } => &[],
            Question::Count => &[Solver::Pruned, Solver::LookAhead],
            Question::BestScore => &[Solver::Pruned],
            _ if self.is_nine_by_nine() => Solver::LADDER,
            _ => &[Solver::Pruned],
        }
    }

    pub fn is_a_function(&self) -> bool {
        matches!(self.cases, Cases::Function(_))
    }
}
