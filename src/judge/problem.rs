//! How a problem is described: its input, what it promises, what it asks, and its output.

use super::notation::Notation;
use super::sites::Site;
use crate::ladder::Solver;
use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::time::Duration;

#[derive(Clone)]
pub struct Problem {
    /// The site and the problem's name there, such as `boj-2580`.
    pub name: &'static str,
    pub cases: Cases,
    pub line_before: LineBefore,
    pub notation: Notation,
    /// The width of a box, such as 3. With `LineBefore::BoxSize`, it is the largest width.
    pub box_size: usize,
    /// Whether a blank line separates the cases of the input.
    pub separates_cases: bool,
    /// Whether a blank line separates the answers in the output.
    pub separates_answers: bool,
    pub promise: Promise,
    /// Whether the judge is known to accept solvers that fail on a board with no blank.
    pub never_has_a_full_board: bool,
    pub clues: RangeInclusive<usize>,
    pub question: Question,
    /// The line of text for each reply. A reply that is not listed prints only its grid.
    pub words: &'static [(Reply, &'static str)],
    /// Whether an answer starts with `Case N: `.
    pub is_numbered: bool,
    pub allows_trailing_spaces: bool,
    pub allows_a_blank_line_first: bool,
    /// The judge's limits on time and memory, if we know them.
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    pub hardest: Hardest,
    /// A submission must have fewer bytes than this, counted with CRLF line ends.
    pub source_limit: usize,
    pub default_solver: Solver,
    /// The source code that comes before the solver in a submission.
    pub pieces: &'static [&'static str],
}

/// How the input says how many cases it has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cases {
    One,
    Counted,
    UntilTheEnd,
    /// The cases end at a line with this word.
    Until(&'static str),
    /// There is no input, because the judge calls a function. These drivers do the same.
    Function(&'static [Driver]),
}

/// A program that calls a user's function.
#[derive(PartialEq, Eq)]
pub struct Driver {
    /// The file extension of its language.
    pub extension: &'static str,
    /// The line that must surround the function, such as `class Solution`. It may be empty.
    pub class: &'static str,
    /// The name of the function.
    pub function: &'static str,
    pub text: &'static str,
}

/// The line before each board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineBefore {
    None,
    /// A title, which the output repeats.
    Title,
    BoxSize,
}

/// What the problem promises about every board. Each promise implies those after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
    /// There is always a cell with one candidate to fill next.
    NoGuessing,
    OneSolution,
    Solvable,
    NoClash,
    Nothing,
}

/// What is known of the judge's hardest tests.
#[derive(Clone, Copy)]
pub enum Hardest {
    Unknown,
    /// For plain backtracking, they are about as hard as the last of these boards.
    Like(&'static [&'static str]),
    /// They include these boards, and may be harder.
    AtLeast(&'static [&'static str]),
    AgainstRowOrder,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    AnySolution,
    SmallestSolution,
    /// Whether there is exactly one solution. It is printed, unless `Reply::Unique` has a line of
    /// text.
    Uniqueness,
    /// The number of solutions, and the solution if that is 1.
    Count,
    /// The best score of any solution, or -1: see `ladder/pruned/score.rs`.
    BestScore,
    /// Whether no digits clash.
    Validity,
}

/// What an answer says of a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Solved,
    Unsolvable,
    /// The clues clash. If the problem has no text for this reply, the board is `Unsolvable`.
    Illegal,
    Unique,
    Several,
    Number(i128),
    Valid,
    Invalid,
}

impl Problem {
    pub fn site(&self) -> &'static Site {
        Site::of(self.name)
    }

    /// Whether all its boards are 9x9. Then the main reader and every solver can be used.
    pub fn is_nine_by_nine(&self) -> bool {
        self.box_size == 3 && self.line_before != LineBefore::BoxSize
    }

    pub fn is_a_function(&self) -> bool {
        matches!(self.cases, Cases::Function(_))
    }

    /// The driver for source files with this `extension`, if the problem is a function.
    pub fn driver(&self, extension: &str) -> Option<&'static Driver> {
        let Cases::Function(drivers) = self.cases else { return None };
        drivers.iter().find(|driver| driver.extension == extension)
    }

    pub fn has_one_case(&self) -> bool {
        self.cases == Cases::One
    }

    pub fn asks_for_a_solution(&self) -> bool {
        matches!(self.question, Question::AnySolution | Question::SmallestSolution)
    }

    /// The solvers that can answer it.
    pub fn solvers(&self) -> &'static [Solver] {
        match self.question {
            Question::Validity => &[],
            Question::Count => &[Solver::Pruned, Solver::LookAhead],
            Question::BestScore => &[Solver::Pruned],
            _ if self.is_nine_by_nine() => Solver::LADDER,
            _ => &[Solver::Pruned],
        }
    }

    pub fn words_for(&self, reply: Reply) -> Option<Cow<'static, str>> {
        match reply {
            Reply::Number(number) => Some(number.to_string().into()),
            _ => self.words.iter().find(|row| row.0 == reply).map(|row| row.1.into()),
        }
    }

    pub fn reply_of(&self, words: &str) -> Option<Reply> {
        match self.question {
            Question::Count | Question::BestScore => words
                .parse()
                .ok()
                .filter(|number: &i128| number.to_string() == words)
                .map(Reply::Number),
            _ => self.words.iter().find(|row| row.1 == words).map(|row| row.0),
        }
    }

    /// The text before the answer to case `number`, such as `Case 1: `. It is empty for most
    /// problems.
    pub fn label(&self, number: u64) -> String {
        if self.is_numbered {
            format!("Case {number}: ")
        } else {
            String::new()
        }
    }
}
