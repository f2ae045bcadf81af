//! What all experiments share: the failure, facts about its output, and a way to run the program on
//! variants of the board.

use super::fairness::{has_allowed_clues, is_easy, placements, EASY_PLACEMENTS};
use super::inputs::Level;
use super::referee::{Referee, Rejection};
use super::samples::Sample;
use super::verdict::Verdict;
use crate::board::{blanks, first_clash, keeps_clues};
use crate::judge::problem::{Problem, Question};
use crate::ladder::steps::{SearchStrategy, Steps};
use std::time::Duration;

/// With this many blanks, every search order is quick. With 50, each order has some slow boards.
pub const FEW_BLANKS: usize = 30;
/// A measured CPU time may be wrong by this much, or by one tick of the clock.
const TIME_NOISE: Duration = Duration::from_millis(1);
/// We rule out slow steps as the cause of a timeout if they explain less than a quarter of it.
const LEAST_GAP: u32 = 4;

pub struct Investigation<'a, 'b> {
    pub referee: &'a mut Referee<'b>,
    pub rejection: &'a Rejection,
    pub level: Level,
    /// The smallest input on which the program failed or seemed stuck. The report shows this input,
    /// unless the program passed it when it had the full time limit.
    pub smallest: &'a [Sample],
    /// Boards of the tests that the program has passed.
    pub passed: &'a [Vec<u8>],
}

/// One board that a program has failed to fill.
pub struct Unsolved {
    pub cells: Vec<u8>,
    pub solution: Vec<u8>,
    /// The grid that the program printed, if any. It keeps the clues, but has a blank or a clash.
    pub printed: Option<Vec<u8>>,
}

impl Investigation<'_, '_> {
    /// The board that the program could not solve. Returns `None` for another kind of fault, such
    /// as a wrong format, because variants of the board cannot explain that.
    pub fn unsolved(&self) -> Option<Unsolved> {
        let [Sample { cells, .. }] = self.smallest else { return None };
        let Rejection { verdict, fault, .. } = self.rejection;
        let printed = fault.picture.as_ref().map(|(grid, _)| grid.clone());
        let is_unfinished = |grid: &Vec<u8>| {
            keeps_clues(grid, cells) && (grid.contains(&0) || first_clash(grid).is_some())
        };
        // If the program has passed other tests, then text in place of a grid means that its search
        // failed.
        let has_given_up = !self.has_printed_a_grid()
            && (self.rejection.run.stdout.trim_ascii().is_empty() || self.has_passed_a_test());
        let is_unsolved = match verdict {
            Verdict::WrongAnswer | Verdict::WrongFormat | Verdict::Crash => {
                self.is_shown() && printed.as_ref().map_or(has_given_up, is_unfinished)
            }
            _ => self.rejection.is_for_cpu_time() && blanks(cells).len() <= FEW_BLANKS,
        };
        // A program that fails only on a hard board has already shown what these variants could.
        let is_useful = is_unsolved && self.level == Level::Easy;
        let solution = asked_solution(self.referee.problem, cells).filter(|_| is_useful)?;
        Some(Unsolved { cells: cells.clone(), solution, printed })
    }

    /// Whether the report shows the smallest input. Only then has the program really failed it.
    pub fn is_shown(&self) -> bool {
        self.smallest == self.rejection.samples
    }

    pub fn has_printed_a_grid(&self) -> bool {
        let symbols = self.rejection.run.stdout.iter().filter(|byte| byte.is_ascii_alphanumeric());
        symbols.count() >= self.smallest[0].cells.len()
    }

    pub fn has_passed_a_test(&self) -> bool {
        self.referee.passed_runs.quickest.is_some()
    }

    pub fn solves(&mut self, variant: &[u8]) -> Option<bool> {
        Some(self.run(variant)?.is_none())
    }

    /// Runs the program on `variant`, and returns its rejection if there is one. The outer `None`
    /// means that the problem does not allow this board, or that the time is up.
    pub fn run(&mut self, variant: &[u8]) -> Option<Option<Rejection>> {
        let problem = self.referee.problem;
        if !(has_allowed_clues(problem, variant) && is_easy(problem, variant, EASY_PLACEMENTS)) {
            return None;
        }
        let sample = Sample { cells: variant.to_vec(), source: variant.to_vec() };
        self.referee.experiment(&[sample], self.referee.short_limit())
    }

    /// Whether the program solves a variant that needs less search than `cells`. After a timeout,
    /// that is evidence only if `cells` would also have been quick at the speed seen on the
    /// variant.
    pub fn solves_with_less_search(&mut self, variant: &[u8], cells: &[u8]) -> bool {
        self.solves(variant) == Some(true) && {
            let (passed_runs, tick) =
                (self.referee.passed_runs, self.referee.program.system().tick());
            let searching = passed_runs.latest - passed_runs.quickest.unwrap_or_default()
                + TIME_NOISE.max(tick);
            let times_as_long = placements(cells, 1).div_ceil(blanks(variant).len() as u64) as u32;
            !self.rejection.is_for_cpu_time()
                || LEAST_GAP * times_as_long * searching < self.referee.short_limit()
        }
    }
}

/// Finds a solution of `cells`, if a solution is the whole answer that `problem` expects.
fn asked_solution(problem: &Problem, cells: &[u8]) -> Option<Vec<u8>> {
    let mut steps = Steps::new(cells, SearchStrategy::FewestCandidates)?;
    let solution = (steps.solutions(1, EASY_PLACEMENTS)? == 1).then(|| steps.cells.clone())?;
    let is_only =
        || Steps::new(cells, SearchStrategy::FewestCandidates)?.solutions(2, EASY_PLACEMENTS);
    (problem.asks_for_a_solution()
        || problem.question == Question::Uniqueness && is_only() == Some(1))
    .then_some(solution)
}
