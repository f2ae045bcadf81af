//! Makes a failing input small, by dropping cases and filling blanks.

use super::inputs::{Inputs, Sample};
use super::verdict::{Failure, Judge, Verdict};
use std::ops::Range;
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(10);
/// The part of that spent on looking for a plainer failure than a time-out.
const LOOKING_TIME: Duration = Duration::from_secs(4);
/// There a run is cut short after this, plus a few times the quickest that passed.
const GLANCE: Duration = Duration::from_millis(10);

struct Shrinker<'a, 'b> {
    judge: &'a mut Judge<'b>,
    inputs: &'a Inputs<'b>,
    is_hard: bool,
    limit: Duration,
    deadline: Instant,
    best: Failure,
}

/// The failure to show for one on the first of the tests that were `left`, and its test's number.
pub fn shrink<'b>(
    judge: &mut Judge<'b>,
    inputs: &Inputs<'b>,
    left: Range<u64>,
    limit: Duration,
    failure: Failure,
) -> (u64, Failure) {
    let (first, deadline) = (left.start, Instant::now() + SHRINKING_TIME);
    let is_suspect = failure.verdict == Verdict::TimeLimit && !inputs.is_hard_test(first);
    let plainer = (is_suspect && first > 0).then(|| plainer_failure(judge, inputs, left, limit));
    let (number, best) = plainer.flatten().unwrap_or((first, failure));
    let is_hard = inputs.is_hard_test(number);
    let mut shrinker = Shrinker { judge, inputs, is_hard, limit, deadline, best };
    // Each success can open the way to others.
    while shrinker.drop_cases() | shrinker.fill_blanks() {}
    (number, shrinker.best)
}

/// A time-out on an easy board often comes from a wrong rule, which lets in a digit that dooms
/// the search. A wrong answer on a later test shows such a bug far better.
fn plainer_failure(
    judge: &mut Judge,
    inputs: &Inputs,
    left: Range<u64>,
    limit: Duration,
) -> Option<(u64, Failure)> {
    let (start, glance) =
        (Instant::now(), limit.min(GLANCE + 3 * judge.quickest).min(LOOKING_TIME));
    let tests = left.skip(1).filter(|&number| !inputs.is_hard_test(number));
    tests.take_while(|_| start.elapsed() < LOOKING_TIME).find_map(|number| {
        let samples = inputs.make(number, &mut judge.look_ahead);
        let failure = judge.judge(&samples, glance).ok()??;
        (failure.verdict != Verdict::TimeLimit).then_some((number, failure))
    })
}

impl Shrinker<'_, '_> {
    /// Keeps `samples` if the program fails on them in the same way.
    fn attempt(&mut self, samples: &[Sample]) -> bool {
        let left = self.deadline.saturating_duration_since(Instant::now());
        // A run that we cut short would show nothing about the time limit.
        if left.is_zero() || left < self.limit && self.best.verdict == Verdict::TimeLimit {
            return false;
        }
        let failure = self.judge.judge(samples, self.limit.min(left)).ok().flatten();
        failure
            .filter(|failure| failure.verdict == self.best.verdict)
            .map(|failure| self.best = failure)
            .is_some()
    }

    fn drop_cases(&mut self) -> bool {
        let before = self.best.samples.len();
        for k in (0..before).rev() {
            let mut fewer = self.best.samples.clone();
            fewer.remove(k);
            if !fewer.is_empty() {
                self.attempt(&fewer);
            }
        }
        self.best.samples.len() < before
    }

    /// Tries all the blanks of a case, then each half of them, and so on down to each one.
    fn fill_blanks(&mut self) -> bool {
        let mut has_shrunk = false;
        for k in 0..self.best.samples.len() {
            let mut size = self.blanks(k).len();
            while size > 0 {
                for indexes in self.blanks(k).chunks(size) {
                    let mut fuller = self.best.samples.clone();
                    let Sample { case, source } = &mut fuller[k];
                    indexes.iter().for_each(|&index| case.cells[index] = source[index]);
                    has_shrunk |=
                        self.inputs.allows(&case.cells, self.is_hard) && self.attempt(&fuller);
                }
                size /= 2;
            }
        }
        has_shrunk
    }

    fn blanks(&self, k: usize) -> Vec<usize> {
        let cells = &self.best.samples[k].case.cells;
        (0..cells.len()).filter(|&index| cells[index] == 0).collect()
    }
}
