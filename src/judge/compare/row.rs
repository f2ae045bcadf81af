//! One solver's row in the table: the result of its trial, and the figures from its samples.
//!
//! The *trial* solves each puzzle once. It counts placements, checks the answers, enforces the time
//! limit and warms the caches. After that, we time only the puzzles that the trial finished.

use super::figure::{Accuracy, Figure};
use std::collections::VecDeque;

/// Baekjoon 2580's limit for one puzzle, in seconds.
const JUDGE_LIMIT: f64 = 1.0;
/// A solver that waits uses little CPU time. We charge it this share of the wall time, so the run
/// ends.
const WAITING_CHARGE: f64 = 0.1;

/// A board is too easy to time if solving it takes less than this many times the start-up.
const LEAST_START_UPS: f64 = 5.0;
/// Noise can make a time minus the start-up negative. It then counts as this many seconds.
const SHORTEST_TIME: f64 = 1e-12;

/// A solver to time: one of ours, or a user's program. All times come from it, so tests can fake
/// them.
pub trait TimedSolver {
    /// Tries the `k`-th puzzle for `limit` seconds, and checks the answer.
    fn attempt(&mut self, k: usize, limit: f64) -> Result<Attempt, Stop>;
    /// Does the `work` this many times, and returns the total time.
    fn repeat(&mut self, work: &Work, times: u32) -> Result<Elapsed, Stop>;
    /// Whether this is a user's program, which needs time to start.
    fn is_a_program(&self) -> bool;
    /// How we built or ran the user's source file, as in `run by: pypy3 (PyPy)`.
    fn toolchain(&self) -> Option<String> {
        None
    }
}

/// Why the timing cannot go on.
pub enum Stop {
    /// A user's program has failed. The reason has already been printed on stderr.
    Rejected,
    Failed(String),
}

#[derive(Clone, PartialEq)]
pub enum Work {
    /// Solving the puzzles at these positions.
    Puzzles(Vec<usize>),
    /// Starting a program on a board with one blank.
    StartUp,
}

/// The time that some work took, in seconds.
#[derive(Clone, Copy, Default)]
pub struct Elapsed {
    pub cpu: f64,
    pub wall: f64,
}

impl Elapsed {
    /// The seconds that count against a time limit.
    pub fn charge(self) -> f64 {
        self.cpu.max(WAITING_CHARGE * self.wall)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Attempt {
    pub elapsed: Elapsed,
    pub is_finished: bool,
    /// We can count placements only for our own solvers.
    pub placements: Option<u64>,
}

/// All measurements of one piece of work. Each sample is in seconds.
pub struct Timing {
    pub work: Work,
    pub samples: Vec<f64>,
    /// The round of each sample. A round is two passes: one forwards, and one backwards.
    pub rounds: Vec<u32>,
    /// How many times a sample repeats the work. It is 0 before the first sample.
    pub repeats: u32,
    /// What one tick of the clock adds to a sample.
    pub step: f64,
    /// The seconds that all samples together have used.
    pub spent: f64,
}

impl Timing {
    pub fn mean(&self) -> Figure {
        Figure::mean(&self.samples, self.step)
    }

    /// The mean of its samples in this `round`, if it has any.
    fn in_round(&self, round: u32) -> Option<f64> {
        let start = self.rounds.partition_point(|&other| other < round);
        let samples = &self.samples[start..self.rounds.partition_point(|&other| other <= round)];
        (!samples.is_empty()).then(|| samples.iter().sum::<f64>() / samples.len() as f64)
    }
}

pub struct Row<'a> {
    pub name: String,
    pub solver: Box<dyn TimedSolver + 'a>,
    /// The latest attempt at each puzzle.
    attempts: Vec<Attempt>,
    pub timings: Vec<Timing>,
}

impl<'a> Row<'a> {
    /// Runs the trial on `count` puzzles, for `limit` seconds in all. At first each puzzle gets
    /// only a quarter of the limit, so one slow puzzle cannot use all the time. It is tried again
    /// at the end.
    pub fn after_trial(
        name: String,
        solver: Box<dyn TimedSolver + 'a>,
        count: usize,
        limit: f64,
    ) -> Result<Row<'a>, Stop> {
        let attempts = vec![Attempt::default(); count];
        let mut row = Row { name, solver, attempts, timings: Vec::new() };
        let share = if count == 1 { limit } else { limit / 4.0 };
        let mut queue: VecDeque<(usize, f64)> = (0..count).map(|k| (k, share)).collect();
        let mut left = limit;
        while let Some((k, share)) = queue.pop_front() {
            let attempt = row.solver.attempt(k, share.min(left))?;
            row.attempts[k] = attempt;
            left -= attempt.elapsed.charge();
            if left <= 0.0 {
                break;
            }
            if !attempt.is_finished && share < left {
                queue.push_back((k, limit));
            }
        }
        Ok(row)
    }

    pub fn count(&self) -> usize {
        self.attempts.len()
    }

    pub fn finished(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.is_finished).count()
    }

    pub fn is_complete(&self) -> bool {
        self.finished() == self.count()
    }

    /// The puzzles on which to compare this row with `other`. If either ran out of time, these are
    /// the first puzzles that both finished, up to a total of `budget` seconds.
    pub fn shared_with(&self, other: &Row, budget: f64) -> Vec<usize> {
        let (mut shared, mut spent) = (Vec::new(), 0.0);
        let are_complete = self.is_complete() && other.is_complete();
        for (k, (own, others)) in self.attempts.iter().zip(&other.attempts).enumerate() {
            if own.is_finished && others.is_finished && (are_complete || spent < budget) {
                shared.push(k);
                spent += own.elapsed.charge() + others.elapsed.charge();
            }
        }
        shared
    }

    fn timing(&self, work: &Work) -> Option<&Timing> {
        self.timings.iter().find(|timing| timing.work == *work)
    }

    fn mean(&self, work: &Work) -> Option<Figure> {
        self.timing(work).map(Timing::mean)
    }

    /// The seconds per puzzle in each round, without the start-up. Also returns the error, as a
    /// share, that the tick of the clock can cause.
    pub fn times_by_round(
        &self,
        puzzles: &[usize],
        rounds: u32,
    ) -> Option<(Vec<Option<f64>>, f64)> {
        let timing = self.timing(&Work::Puzzles(puzzles.to_vec()))?;
        let start_up = |round: u32| {
            let timing = self.timing(&Work::StartUp);
            timing.map_or(0.0, |timing| timing.in_round(round).unwrap_or(timing.mean().value))
        };
        let time = |round: u32| {
            let each = timing.in_round(round)? / puzzles.len() as f64;
            Some((each - start_up(round)).max(SHORTEST_TIME))
        };
        // A round has two samples, and each is rounded by under half a tick on average.
        Some(((0..rounds).map(time).collect(), timing.step / 4.0 / timing.mean().value))
    }

    pub fn start_up(&self) -> Option<Figure> {
        self.mean(&Work::StartUp)
    }

    /// Whether this is a program that takes so little time to solve that its start-up hides it.
    pub fn is_mostly_start_up(&self) -> bool {
        self.start_up().is_some_and(|start_up| self.time().value < LEAST_START_UPS * start_up.value)
    }

    /// The seconds per puzzle on these `puzzles`, without the start-up. `None` if they were not
    /// timed.
    pub fn time_on(&self, puzzles: &[usize]) -> Option<Figure> {
        let all = self.mean(&Work::Puzzles(puzzles.to_vec()))?;
        let each = Figure { value: all.value / puzzles.len() as f64, ..all };
        Some(self.start_up().map_or(each, |start_up| each.minus(start_up)))
    }

    /// The seconds per puzzle over all puzzles. If time ran out, this is a lower bound. The mean of
    /// only the finished puzzles would be misleading, because they are the easiest.
    pub fn time(&self) -> Figure {
        self.time_on(&Vec::from_iter(0..self.count())).unwrap_or_else(|| {
            let start_up = self.start_up().map_or(0.0, |start_up| start_up.value);
            let solving =
                self.attempts.iter().map(|attempt| (attempt.elapsed.cpu - start_up).max(0.0));
            Figure { value: solving.sum::<f64>() / self.count() as f64, accuracy: Accuracy::Over }
        })
    }

    /// The mean number of placements per puzzle. If time ran out, this is a lower bound.
    pub fn placements(&self) -> Option<f64> {
        let counts = self.attempts.iter().filter_map(|attempt| attempt.placements);
        Some(counts.reduce(|sum, count| sum + count)? as f64 / self.count() as f64)
    }

    /// Whether the slowest puzzle takes at most `JUDGE_LIMIT`. `None` if we stopped too early to
    /// know.
    pub fn fits_judge(&self) -> Option<bool> {
        let times = || self.attempts.iter().map(|attempt| attempt.elapsed.cpu);
        let slowest = times().fold(0.0, f64::max);
        let Some(all) = self.mean(&Work::Puzzles((0..self.count()).collect())) else {
            return (slowest >= JUDGE_LIMIT).then_some(false);
        };
        // Counting placements slows the trial, so we take from it only the slowest puzzle's share.
        Some(slowest * all.value <= JUDGE_LIMIT * times().sum::<f64>())
    }
}
