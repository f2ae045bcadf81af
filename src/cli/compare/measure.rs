//! Times one solver.
//!
//! A first pass counts placements, checks the answers, watches the time limit and warms
//! the caches. If it finishes, passes compiled without any counting give the time.

use crate::answer::Goal;
use crate::baseline::meter::Metered;
use crate::baseline::Solver;
use crate::grid::Grid;
use crate::search::LookAhead;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Baekjoon 2580's limit for one puzzle.
const JUDGE_LIMIT: Duration = Duration::from_secs(1);
/// Passes are repeated for this long.
const SAMPLING_TIME: Duration = Duration::from_millis(200);
/// A sample repeats a shorter pass until it takes this long, to outweigh the clock.
const SAMPLE_TIME: Duration = Duration::from_micros(200);

pub struct Measurement {
	pub solver: Solver,
	/// If false, the solver ran out of time, and the next two are lower bounds.
	pub finished: bool,
	/// Means over the puzzles.
	pub seconds: f64,
	pub placements: f64,
	/// Whether the slowest puzzle fits `JUDGE_LIMIT`; `None` if stopped too soon to tell.
	pub fits_judge: Option<bool>,
}

/// The error is the index of a puzzle that `solver` answers otherwise than `answers`.
pub fn measure(
	solver: Solver,
	puzzles: &[Grid],
	answers: &[Option<Grid>],
	limit: Duration,
	look_ahead: &mut LookAhead,
) -> Result<Measurement, usize> {
	let (start, guesses_before) = (Instant::now(), look_ahead.memory.guesses);
	let mut meter = Metered::until(start + limit);
	let mut slowest = (Duration::ZERO, 0);
	for (k, puzzle) in puzzles.iter().enumerate() {
		let begun = Instant::now();
		let answer = solver.solve_metered(puzzle, look_ahead, &mut meter);
		slowest = slowest.max((begun.elapsed(), k));
		if !meter.expired && answer != answers[k] {
			return Err(k);
		}
		if solver == Solver::LookAhead {
			// The walk never backs up: it writes each empty cell once. Nor is it stopped,
			// since board by board it is slower than in the batches that are timed.
			meter.placements += answer.map_or(0, |_| puzzle.empty_indexes().len() as u64);
		} else {
			meter.expired |= k + 1 < puzzles.len() && start.elapsed() >= limit;
		}
		if meter.expired {
			break;
		}
	}
	let placements = meter.placements + look_ahead.memory.guesses - guesses_before;
	let fits = slowest.0 < JUDGE_LIMIT;
	let (time, fits_judge) = if meter.expired {
		(start.elapsed(), (!fits).then_some(false))
	} else {
		let time = median_time(solver, puzzles, look_ahead);
		// Counting may be what pushed the slowest puzzle over the judge's limit.
		let fits_uncounted = |look_ahead| match puzzles {
			[_] => time < JUDGE_LIMIT,
			_ => median_time(solver, &puzzles[slowest.1..][..1], look_ahead) < JUDGE_LIMIT,
		};
		(time, Some(fits || fits_uncounted(look_ahead)))
	};
	Ok(Measurement {
		solver,
		finished: !meter.expired,
		seconds: time.as_secs_f64() / puzzles.len() as f64,
		placements: placements as f64 / puzzles.len() as f64,
		fits_judge,
	})
}

/// The median time of a pass over `puzzles`, made as `sudoku --solver` makes it.
fn median_time(solver: Solver, puzzles: &[Grid], look_ahead: &mut LookAhead) -> Duration {
	let (start, mut samples, mut passes) = (Instant::now(), Vec::new(), 1);
	while samples.is_empty() || start.elapsed() < SAMPLING_TIME {
		let begun = Instant::now();
		for _ in 0..passes {
			for batch in puzzles.chunks(2048) {
				black_box(solver.answer_all(black_box(batch), Goal::Smallest, look_ahead));
			}
		}
		match begun.elapsed() {
			spent if spent < SAMPLE_TIME => passes *= 2,
			spent => samples.push(spent / passes),
		}
	}
	samples.sort_unstable();
	samples[samples.len() / 2]
}
