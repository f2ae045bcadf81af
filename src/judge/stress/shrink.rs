//! Makes a failing input small, by dropping cases and filling blanks.

use super::inputs::{Inputs, Sample};
use super::verdict::{Failure, Judge, Verdict};
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(10);

struct Shrinker<'a, 'b> {
    judge: &'a mut Judge<'b>,
    inputs: &'a Inputs<'b>,
    is_hard: bool,
    limit: Duration,
    deadline: Instant,
    best: Failure,
}

/// A smaller input with the same verdict as `failure`, which came from test `number`.
pub fn shrink<'b>(
    judge: &mut Judge<'b>,
    inputs: &Inputs<'b>,
    number: u64,
    limit: Duration,
    failure: Failure,
) -> Failure {
    let (is_hard, deadline) = (inputs.is_hard_test(number), Instant::now() + SHRINKING_TIME);
    let mut shrinker = Shrinker { judge, inputs, is_hard, limit, deadline, best: failure };
    // Each success can open the way to others.
    while shrinker.drop_cases() | shrinker.fill_blanks() {}
    shrinker.best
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
