//! Judges a solver's output. `exact.rs` or `any_layout.rs` reads each answer that the output
//! claims, and the verifier compares it with the right answer.

mod any_layout;
mod exact;
mod fault;

pub use fault::{only_clashing_unit, unit_hint, Fault, MANY_BLANKS};

use super::answer::{Answer, Answerer};
use super::cases::Case;
use super::problem::{Problem, Question, Reply};
use super::problems::PROBLEMS;
use crate::board::first_clash;
use crate::ladder::Solver;
use crate::solver::{LookAhead, Wanted};
use any_layout::AnyLayout;
use exact::Exact;
use std::io::{BufReader, Read};

/// What an output says about one case.
enum Claim {
    Grid(Vec<u8>),
    Words(Reply),
}

/// An output, read one claim at a time.
trait Claims {
    /// Reads the claim for case `number`, counted from 1. The `right` answer shows what form to
    /// expect.
    fn next(&mut self, case: &Case, number: u64, right: Answer) -> Result<Claim, Fault>;
    /// Checks that nothing follows the last claim.
    fn finish(&mut self) -> Result<(), Fault>;
}

pub struct Verifier<'a> {
    problem: &'a Problem,
    wanted: Wanted,
    claims: Box<dyn Claims + 'a>,
    /// The number of the case that was checked last, counted from 1.
    pub number: u64,
    /// The first fault, which is in case `number`. Later cases are not checked.
    pub fault: Option<Fault>,
}

impl<'a> Verifier<'a> {
    /// With a problem, `output` must have that problem's exact format. With `None`, it may have any
    /// layout. `wanted` can demand the smallest solution, even if the problem accepts any.
    pub fn new(problem: Option<&'a Problem>, wanted: Wanted, output: impl Read + 'a) -> Self {
        let claims: Box<dyn Claims> = match problem {
            Some(problem) => Box::new(Exact::new(problem, BufReader::new(output))),
            None => Box::new(AnyLayout::new(output)),
        };
        let problem = problem.unwrap_or(&PROBLEMS[0]);
        let asks_smallest = problem.question == Question::SmallestSolution;
        let wanted = if asks_smallest { Wanted::Smallest } else { wanted };
        Verifier { problem, wanted, claims, number: 0, fault: None }
    }

    /// Checks the claims for the next `cases`. An error says why we cannot answer one of them
    /// ourselves.
    pub fn check(&mut self, cases: &[Case], look_ahead: &mut LookAhead) -> Result<(), String> {
        let (problem, wanted, mut unchecked) = (self.problem, self.wanted, cases.iter());
        let mut answerer = Answerer { problem, solver: Solver::LookAhead, wanted, look_ahead };
        answerer.answer_cases(cases, &mut |right| {
            if let (Some(case), None) = (unchecked.next(), &self.fault) {
                self.number += 1;
                self.fault = self.check_one(case, right).err();
            }
        })
    }

    /// Ends the check. Returns the number of answers, or the first fault.
    pub fn finish(mut self) -> Result<u64, Fault> {
        self.fault.map_or_else(|| self.claims.finish().map(|()| self.number), Err)
    }

    fn check_one(&mut self, case: &Case, right: Answer) -> Result<(), Fault> {
        match self.claims.next(case, self.number, right)? {
            Claim::Words(reply) if reply == right.reply => Ok(()),
            Claim::Words(reply) => Err(self.wrong_words(&case.cells, reply, right.reply)),
            Claim::Grid(_) if right.reply == Reply::Several => {
                let fault =
                    Fault::answer("the answer is a grid, but the puzzle has several solutions");
                Err(fault
                    .showing(&case.cells, [])
                    .hint("Check that you search for a second solution after the first."))
            }
            Claim::Grid(grid) => {
                fault::first_fault(&case.cells, &grid, right.grid, self.wanted).map_or(Ok(()), Err)
            }
        }
    }

    fn wrong_words(&self, puzzle: &[u8], said: Reply, right: Reply) -> Fault {
        let said = self.problem.words_for(said).unwrap_or_default();
        let what = match self.problem.words_for(right) {
            _ if right == Reply::Solved => return Fault::solution_denied(puzzle, &said),
            None => format!("the answer is {said:?}, but the puzzle has just one solution"),
            Some(words) => format!("the answer is {said:?}, but should be {words:?}"),
        };
        match first_clash(puzzle) {
            Some(clash) => Fault::answer(format!("{what}: {clash}")).showing(puzzle, clash.indexes),
            None => Fault::answer(what).showing(puzzle, []),
        }
    }
}
