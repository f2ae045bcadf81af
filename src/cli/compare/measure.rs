//! Times one solver of the ladder.
//!
//! A first pass counts placements, checks the answers, watches the time limit and warms the
//! caches. Passes with no counting then give the times of the puzzles that it finished.

use crate::grid::Grid;
use crate::judge::stress::Verdict;
use crate::ladder::Solver;
use crate::solver::lanes::Backend;
use crate::solver::lookahead::LookAhead;
use crate::solver::{solutions, Wanted};
use std::collections::VecDeque;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Baekjoon 2580's limit for one puzzle.
pub const JUDGE_LIMIT: Duration = Duration::from_secs(1);
/// Passes are repeated for this long.
const SAMPLING_TIME: Duration = Duration::from_millis(200);
/// A sample repeats a shorter pass until it takes this long, to outweigh the clock.
const SAMPLE_TIME: Duration = Duration::from_micros(200);

/// The puzzles, and the answer that each solver must give to each.
pub struct Course<'a> {
    pub puzzles: &'a [Grid],
    pub answers: &'a [Option<Grid>],
    pub limit: Duration,
    pub backend: Backend,
}

#[derive(Default)]
pub struct Measurement {
    pub name: String,
    /// The seconds for each puzzle that it finished.
    pub times: Vec<Option<f64>>,
    /// The mean over those. If there is none, the mean over all is more than this.
    pub seconds: f64,
    /// Likewise. Only the ladder's can be counted.
    pub placements: Option<f64>,
    /// Whether the slowest puzzle fits `JUDGE_LIMIT`; `None` if stopped too soon to tell.
    pub fits_judge: Option<bool>,
    /// What a program takes to start, which its times leave out.
    pub start_up: Option<f64>,
    /// Whether its times are lost in the noise of its start-up, and so only upper bounds.
    pub is_within_noise: bool,
    /// The verdict on a program that failed.
    pub verdict: Option<Verdict>,
}

impl Measurement {
    pub fn finished(&self) -> usize {
        self.times.iter().flatten().count()
    }

    /// Fills in `seconds` and `fits_judge`, after a first pass.
    pub fn summed_up(mut self, pass: &Pass) -> Measurement {
        let finished = self.finished();
        let slowest = self.times.iter().flatten().fold(0.0, |a, &b| f64::max(a, b))
            + self.start_up.unwrap_or(0.0);
        let is_too_slow =
            slowest >= JUDGE_LIMIT.as_secs_f64() || pass.longest_stopped >= JUDGE_LIMIT;
        self.fits_judge = (is_too_slow || finished == self.times.len()).then_some(!is_too_slow);
        self.seconds = match finished {
            0 => pass.longest_stopped.as_secs_f64() / self.times.len() as f64,
            _ => self.times.iter().flatten().sum::<f64>() / finished as f64,
        };
        self
    }
}

pub struct Pass {
    pub is_finished: Vec<bool>,
    /// The longest try that was stopped.
    pub longest_stopped: Duration,
}

/// Tries the puzzles in turn until time is up. `attempt` gets a puzzle's position and its
/// time, and says whether it finished. So that one slow puzzle cannot keep all others from
/// their turn, each of several first gets a quarter of the time, and later the rest.
pub fn first_pass<E>(
    course: &Course,
    mut attempt: impl FnMut(usize, Duration) -> Result<bool, E>,
) -> Result<Pass, E> {
    let (start, count) = (Instant::now(), course.puzzles.len());
    let mut pass = Pass { is_finished: vec![false; count], longest_stopped: Duration::ZERO };
    let share = if count == 1 { course.limit } else { course.limit / 4 };
    let (mut queue, mut left) =
        ((0..count).map(|k| (k, share)).collect::<VecDeque<_>>(), course.limit);
    while let Some((k, share)) = queue.pop_front().filter(|_| !left.is_zero()) {
        let begun = Instant::now();
        pass.is_finished[k] = attempt(k, share.min(left))?;
        if !pass.is_finished[k] {
            pass.longest_stopped = pass.longest_stopped.max(begun.elapsed());
            queue.extend((share < left).then_some((k, course.limit)));
        }
        left = course.limit.saturating_sub(start.elapsed());
    }
    Ok(pass)
}

/// `base` is the row that others are compared with, once that is measured. The error is the
/// position of a puzzle that `solver` answers wrongly.
pub fn measure(
    solver: Solver,
    course: &Course,
    base: Option<&Measurement>,
) -> Result<Measurement, usize> {
    // The look-ahead is never stopped: board by board it is slower than in the timed batches.
    let limit = if solver == Solver::LookAhead { Duration::MAX } else { course.limit };
    let (mut placements, mut most_stopped) = (0, 0);
    let pass = first_pass(&Course { limit, ..*course }, |k, time| {
        let reading = solver.solve_metered(
            &course.puzzles[k],
            course.backend,
            Instant::now().checked_add(time),
        );
        match reading.result {
            Some(answer) if answer != course.answers[k] => return Err(k),
            Some(_) => placements += reading.placements,
            None => most_stopped = most_stopped.max(reading.placements),
        }
        Ok(reading.result.is_some())
    })?;
    let times = match solver {
        Solver::LookAhead => times_in_batches(course, base),
        _ => times_one_by_one(solver, course, &pass),
    };
    let row = Measurement { name: solver.name().to_owned(), times, ..Measurement::default() }
        .summed_up(&pass);
    let placements = match row.finished() {
        0 => most_stopped as f64 / course.puzzles.len() as f64,
        finished => placements as f64 / finished as f64,
    };
    Ok(Measurement { placements: Some(placements), ..row })
}

fn times_one_by_one(solver: Solver, course: &Course, pass: &Pass) -> Vec<Option<f64>> {
    let sampling_time = SAMPLING_TIME.div_f64(course.puzzles.len() as f64);
    let time = |puzzle: &Grid| {
        median_time(sampling_time, || _ = black_box(solver.solve(black_box(puzzle))))
    };
    course
        .puzzles
        .iter()
        .zip(&pass.is_finished)
        .map(|(puzzle, is_finished)| is_finished.then(|| time(puzzle)))
        .collect()
}

/// Puzzles in a batch have no times of their own, so each gets the mean of its batch. Those
/// that `base` finished are a batch apart, which makes the ratio to it exact.
fn times_in_batches(course: &Course, base: Option<&Measurement>) -> Vec<Option<f64>> {
    let is_shared = |k: usize| base.is_some_and(|base| base.times[k].is_some());
    let mut look_ahead = LookAhead::new(course.backend);
    let means = [false, true].map(|wanted| {
        let chosen = (0..course.puzzles.len()).filter(|&k| is_shared(k) == wanted);
        let puzzles: Vec<Grid> = chosen.map(|k| course.puzzles[k]).collect();
        let pass = || {
            puzzles.chunks(2048).for_each(|batch| {
                _ = black_box(solutions(black_box(batch), Wanted::Smallest, &mut look_ahead))
            })
        };
        (!puzzles.is_empty()).then(|| median_time(SAMPLING_TIME, pass) / puzzles.len() as f64)
    });
    (0..course.puzzles.len()).map(|k| means[usize::from(is_shared(k))]).collect()
}

/// The median seconds of `work`, which is repeated for `sampling_time`.
fn median_time(sampling_time: Duration, mut work: impl FnMut()) -> f64 {
    let (start, mut samples, mut repeats) = (Instant::now(), Vec::new(), 1);
    while samples.is_empty() || start.elapsed() < sampling_time {
        let begun = Instant::now();
        (0..repeats).for_each(|_| work());
        match begun.elapsed() {
            spent if spent < SAMPLE_TIME.min(sampling_time / 8) => repeats *= 2,
            spent => samples.push(spent.as_secs_f64() / f64::from(repeats)),
        }
    }
    samples.sort_unstable_by(f64::total_cmp);
    samples[samples.len() / 2]
}
