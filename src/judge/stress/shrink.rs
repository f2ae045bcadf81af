//! Makes a failing input small, by dropping cases and filling blanks.

use super::fairness::{has_allowed_clues, is_easy, EASY_PLACEMENTS};
use super::inputs::Level;
use super::referee::{Referee, Rejection};
use super::samples::Sample;
use super::verdict::Verdict;
use crate::board::blanks;
use std::time::Duration;

struct Shrinker<'a, 'b> {
    referee: &'a mut Referee<'b>,
    level: Level,
    given: Duration,
    verdict: Verdict,
    samples: Vec<Sample>,
}

/// Finds a smaller input that fails with the same verdict, until the referee's deadline. After a
/// timeout it uses the short limit, so the caller must confirm the result with the full limit.
pub fn shrink(referee: &mut Referee, level: Level, rejection: &Rejection) -> Option<Vec<Sample>> {
    let given = match rejection.verdict {
        _ if rejection.is_for_cpu_time() && level == Level::Easy => referee.short_limit(),
        // A hard board would shrink until it takes about the time limit. Its verdict would then be
        // noise.
        Verdict::TimeLimit => return None,
        _ => referee.limit,
    };
    let (verdict, samples) = (rejection.verdict, rejection.samples.clone());
    let mut shrinker = Shrinker { referee, level, given, verdict, samples };
    let mut has_shrunk = false;
    // After each success, an attempt that failed before may work.
    while shrinker.drop_cases() | shrinker.fill_blanks() {
        has_shrunk = true;
    }
    has_shrunk.then_some(shrinker.samples)
}

impl Shrinker<'_, '_> {
    /// Keeps `samples` if the program fails on them in the same way.
    fn attempt(&mut self, samples: Vec<Sample>) -> bool {
        let rejection = self.referee.experiment(&samples, self.given).flatten();
        let is_alike = rejection.is_some_and(|rejection| rejection.verdict == self.verdict);
        if is_alike {
            self.samples = samples;
        }
        is_alike
    }

    fn drop_cases(&mut self) -> bool {
        let mut has_shrunk = false;
        for k in (0..self.samples.len()).rev() {
            let mut fewer = self.samples.clone();
            fewer.remove(k);
            has_shrunk |= !fewer.is_empty() && self.attempt(fewer);
        }
        has_shrunk
    }

    /// Tries to fill all the blanks of a case, then each half of them, and so on down to single
    /// blanks.
    fn fill_blanks(&mut self) -> bool {
        let (problem, mut has_shrunk) = (self.referee.problem, false);
        for k in 0..self.samples.len() {
            let mut size = blanks(&self.samples[k].cells).len();
            while size > 0 {
                for indexes in blanks(&self.samples[k].cells).chunks(size) {
                    let mut fuller = self.samples.clone();
                    let Sample { cells, source } = &mut fuller[k];
                    indexes.iter().for_each(|&index| cells[index] = source[index]);
                    let is_fair = has_allowed_clues(problem, cells)
                        && (self.level != Level::Easy || is_easy(problem, cells, EASY_PLACEMENTS));
                    // We keep one blank. A full board may fail for another reason, which would hide
                    // this bug.
                    has_shrunk |= is_fair && cells.contains(&0) && self.attempt(fuller);
                }
                size /= 2;
            }
        }
        has_shrunk
    }
}
