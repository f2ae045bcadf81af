//! One solver's row: what its trial found, and the figures that follow from its samples.
//!
//! The *trial* goes through the puzzles once. It counts placements, checks the answers, watches
//! the time limit and warms the caches. Only what it finished is timed after that.

use super::figure::{Figure, Trust};
use crate::cli::Failure;
use crate::judge::stress::Verdict;
use std::collections::VecDeque;

/// Baekjoon 2580's limit for one puzzle, in seconds.
const JUDGE_LIMIT: f64 = 1.0;
/// A solver that waits is charged this share of the wall time, so that it cannot hold us for ever.
const WAITING_CHARGE: f64 = 0.1;

/// Noise can make a time minus the start-up negative. It then counts as this many seconds.
const SHORTEST_TIME: f64 = 1e-12;

/// A solver to time: a rung, or a user's program. Its laps are the only clock that is read.
pub trait Entrant {
    /// Tries the `k`-th puzzle for `limit` seconds, and checks the answer.
    fn attempt(&mut self, k: usize, limit: f64) -> Result<Attempt, Stop>;
    /// Does `exercise` this many times.
    fn repeat(&mut self, exercise: &Exercise, times: u32) -> Result<Lap, Stop>;
    /// Whether it is a user's program, which has a start-up, and not a rung.
    fn is_a_program(&self) -> bool;
}

pub enum Stop {
    /// A user's program has failed, and stderr has been told how.
    Rejected(Verdict),
    Failed(Failure),
}

#[derive(Clone, PartialEq)]
pub enum Exercise {
    /// Solving the puzzles at these positions.
    Puzzles(Vec<usize>),
    /// Starting a program on a board with one blank.
    StartUp,
}

/// Seconds.
#[derive(Clone, Copy, Default)]
pub struct Lap {
    pub cpu: f64,
    pub wall: f64,
}

impl Lap {
    /// What it takes from a budget.
    pub fn charge(self) -> f64 {
        self.cpu.max(WAITING_CHARGE * self.wall)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Attempt {
    pub lap: Lap,
    pub is_finished: bool,
    /// Only a rung's can be counted.
    pub placements: Option<u64>,
}

/// The seconds that some work took, in each pass.
pub struct Timing {
    pub exercise: Exercise,
    pub samples: Vec<f64>,
    /// The round of each sample. A round is two passes: one forwards, and one backwards.
    pub rounds: Vec<u32>,
    /// How many times a sample repeats the work. It is 0 before the first sample.
    pub repeats: u32,
    /// What one tick of the clock adds to a sample.
    pub step: f64,
    /// What all of them have taken from the budget.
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
    pub entrant: Box<dyn Entrant + 'a>,
    /// The latest attempt at each puzzle.
    attempts: Vec<Attempt>,
    pub timings: Vec<Timing>,
    /// The verdict on a program that failed.
    pub verdict: Option<Verdict>,
}

impl<'a> Row<'a> {
    /// Tries `count` puzzles in turn for `limit` seconds. So that one slow puzzle cannot keep all
    /// others from their turn, each of several first gets a quarter of that, and later the rest.
    pub fn after_trial(
        name: String,
        entrant: Box<dyn Entrant + 'a>,
        count: usize,
        limit: f64,
    ) -> Result<Row<'a>, Failure> {
        let attempts = vec![Attempt::default(); count];
        let mut row = Row { name, entrant, attempts, timings: Vec::new(), verdict: None };
        let share = if count == 1 { limit } else { limit / 4.0 };
        let mut queue: VecDeque<(usize, f64)> = (0..count).map(|k| (k, share)).collect();
        let mut left = limit;
        while let Some((k, share)) = queue.pop_front() {
            let attempt = match row.entrant.attempt(k, share.min(left)) {
                Ok(attempt) => attempt,
                Err(stop) => return row.stop(stop).map(|()| row),
            };
            row.attempts[k] = attempt;
            left -= attempt.lap.charge();
            if left <= 0.0 {
                break;
            }
            if !attempt.is_finished && share < left {
                queue.push_back((k, limit));
            }
        }
        Ok(row)
    }

    /// A rejected program keeps its row, but no figure.
    pub fn stop(&mut self, stop: Stop) -> Result<(), Failure> {
        self.attempts.fill(Attempt::default());
        self.timings.clear();
        match stop {
            Stop::Rejected(verdict) => self.verdict = Some(verdict),
            Stop::Failed(failure) => return Err(failure),
        }
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.attempts.len()
    }

    pub fn finished(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.is_finished).count()
    }

    pub fn is_whole(&self) -> bool {
        self.finished() == self.count()
    }

    /// The puzzles to compare it with `other` on. If either ran out of time, they are the first
    /// that both finished, for as long as those took the two together `budget` seconds.
    pub fn shared_with(&self, other: &Row, budget: f64) -> Vec<usize> {
        let (mut shared, mut spent) = (Vec::new(), 0.0);
        let are_whole = self.is_whole() && other.is_whole();
        for (k, (own, others)) in self.attempts.iter().zip(&other.attempts).enumerate() {
            if own.is_finished && others.is_finished && (are_whole || spent < budget) {
                shared.push(k);
                spent += own.lap.charge() + others.lap.charge();
            }
        }
        shared
    }

    fn timing(&self, exercise: &Exercise) -> Option<&Timing> {
        self.timings.iter().find(|timing| timing.exercise == *exercise)
    }

    fn mean(&self, exercise: &Exercise) -> Option<Figure> {
        self.timing(exercise).map(Timing::mean)
    }

    /// The seconds for each of `puzzles` in each of so many `rounds`, without the start-up. Also
    /// returns the share of that time which the tick of the clock can hide.
    pub fn times_by_round(
        &self,
        puzzles: &[usize],
        rounds: u32,
    ) -> Option<(Vec<Option<f64>>, f64)> {
        let timing = self.timing(&Exercise::Puzzles(puzzles.to_vec()))?;
        let start_up = |round: u32| {
            let timing = self.timing(&Exercise::StartUp);
            timing.map_or(0.0, |timing| timing.in_round(round).unwrap_or(timing.mean().value))
        };
        let time = |round: u32| {
            let each = timing.in_round(round)? / puzzles.len() as f64;
            Some((each - start_up(round)).max(SHORTEST_TIME))
        };
        // A round has two samples, and the rounding of each is under half a tick on average.
        Some(((0..rounds).map(time).collect(), timing.step / 4.0 / timing.mean().value))
    }

    pub fn start_up(&self) -> Option<Figure> {
        self.mean(&Exercise::StartUp)
    }

    /// The seconds for each of `puzzles`, less the start-up. `None` if those were not timed.
    pub fn time_on(&self, puzzles: &[usize]) -> Option<Figure> {
        let all = self.mean(&Exercise::Puzzles(puzzles.to_vec()))?;
        let each = Figure { value: all.value / puzzles.len() as f64, ..all };
        Some(self.start_up().map_or(each, |start_up| each.less(start_up)))
    }

    /// The seconds for each of all the puzzles. The mean of just those that it finished would
    /// flatter it, as they are the easiest. So where time ran out, this is a bound.
    pub fn time(&self) -> Figure {
        self.time_on(&Vec::from_iter(0..self.count())).unwrap_or_else(|| {
            let start_up = self.start_up().map_or(0.0, |start_up| start_up.value);
            let solving = self.attempts.iter().map(|attempt| (attempt.lap.cpu - start_up).max(0.0));
            Figure { value: solving.sum::<f64>() / self.count() as f64, trust: Trust::Over }
        })
    }

    /// Likewise.
    pub fn placements(&self) -> Option<f64> {
        let counts = self.attempts.iter().filter_map(|attempt| attempt.placements);
        Some(counts.reduce(|sum, count| sum + count)? as f64 / self.count() as f64)
    }

    /// Whether the slowest puzzle fits `JUDGE_LIMIT`; `None` if stopped too soon to tell.
    pub fn fits_judge(&self) -> Option<bool> {
        let times = || self.attempts.iter().map(|attempt| attempt.lap.cpu);
        let slowest = times().fold(0.0, f64::max);
        let Some(all) = self.mean(&Exercise::Puzzles((0..self.count()).collect())) else {
            return (slowest >= JUDGE_LIMIT).then_some(false);
        };
        // Counting slows the trial, so that tells only the slowest puzzle's share of the time.
        Some(slowest * all.value <= JUDGE_LIMIT * times().sum::<f64>())
    }
}
