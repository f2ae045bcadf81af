//! Runs a program on an input, and judges what it does.

use super::samples::Sample;
use super::verdict::{bad_end, Verdict};
use crate::judge::cases::{self, Case};
use crate::judge::problem::Problem;
use crate::judge::program::{Program, Run};
use crate::judge::verify::{Fault, Verifier};
use crate::solver::lookahead::LookAhead;
use crate::solver::Wanted;
use std::io;
use std::time::Duration;

pub struct Rejection {
    pub verdict: Verdict,
    pub fault: Fault,
    pub samples: Vec<Sample>,
    pub input: Vec<u8>,
    pub run: Run,
    /// The time that this run was given. Shrinking may give less than the limit.
    pub given: Duration,
}

pub struct Referee<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    pub look_ahead: LookAhead,
    pub limit: Duration,
    /// The times of the runs that passed: the shortest, the longest, and the last.
    pub quickest: Option<Duration>,
    pub slowest: Duration,
    pub latest: Duration,
}

impl<'a> Referee<'a> {
    pub fn new(
        problem: &'a Problem,
        program: Program,
        look_ahead: LookAhead,
        limit: Duration,
    ) -> Self {
        let (slowest, latest) = Default::default();
        Referee { problem, program, look_ahead, limit, quickest: None, slowest, latest }
    }

    /// A time-out counts only if it happens again: the machine may have been busy.
    pub fn judge_twice(
        &mut self,
        samples: &[Sample],
        given: Duration,
    ) -> io::Result<Option<Rejection>> {
        match self.judge(samples, given)? {
            Some(rejection) if rejection.verdict == Verdict::TimeLimit => {
                self.judge(samples, given)
            }
            judged => Ok(judged),
        }
    }

    /// `None` if the program passes. An error means that it could not be started.
    pub fn judge(&mut self, samples: &[Sample], given: Duration) -> io::Result<Option<Rejection>> {
        let case = |(number, sample): (u64, &Sample)| Case::numbered(number, sample.cells.clone());
        let cases: Vec<Case> = (1..).zip(samples).map(case).collect();
        let input = cases::write(self.problem, &cases);
        let run = self.program.run(&input, given)?;
        let Some((verdict, fault)) =
            bad_end(&run, given).or_else(|| self.verify(&cases, &run.stdout))
        else {
            self.quickest = Some(self.quickest.unwrap_or(run.usage.cpu).min(run.usage.cpu));
            (self.slowest, self.latest) = (self.slowest.max(run.usage.cpu), run.usage.cpu);
            return Ok(None);
        };
        Ok(Some(Rejection { verdict, fault, samples: samples.to_vec(), input, run, given }))
    }

    fn verify(&mut self, cases: &[Case], output: &[u8]) -> Option<(Verdict, Fault)> {
        let mut verifier = Verifier::new(Some(self.problem), Wanted::Any, output);
        // Our own inputs keep the promises, so each has an answer.
        verifier.check(cases, &mut self.look_ahead).ok()?;
        if let Some(fault) = verifier.fault.as_mut().filter(|_| cases.len() > 1) {
            fault.what = format!("case {}: {}", verifier.number, fault.what);
        }
        verifier.finish().err().map(|fault| (Verdict::of(&fault), fault))
    }
}
