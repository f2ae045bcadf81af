//! The look-ahead: finds and counts completions, one board in each vector lane.

mod blame;
mod boards;
mod boxes;
mod choose;
mod lanes;
mod portable;
mod schedule;
mod sweep;
#[cfg(target_arch = "x86_64")]
#[macro_use]
mod x86;
// Cargo builds only: see build.rs.
#[cfg(avx512)]
#[clippy::msrv = "1.89"]
mod avx512;

use crate::grid::Grid;
use blame::Blame;
use schedule::{Memory, Task};

/// Dead ends in a row before a search starts over. The hardest puzzles need hundreds.
const PATIENCE: u32 = 1500;
/// The same for a puzzle known to be sparse or stubborn. It grows at each restart.
const SHORT_PATIENCE: u32 = 100;

/// The look-ahead, compiled for one instruction set that this CPU has.
#[derive(Clone, Copy)]
pub struct Backend {
	name: &'static str,
	run: fn(Task),
}

impl Backend {
	/// The back ends of this CPU, slowest first.
	pub fn available() -> Vec<Backend> {
		let all = std::iter::once(portable::BACKEND);
		#[cfg(target_arch = "x86_64")]
		let all = all.chain(x86::backends());
		#[cfg(avx512)]
		let all = all.chain(avx512::backend());
		all.collect()
	}

	/// The fastest back end of this CPU.
	pub fn fastest() -> Backend {
		Backend::available().pop().unwrap_or(portable::BACKEND)
	}

	/// Such as `portable` or `avx2`.
	pub fn name(self) -> &'static str {
		self.name
	}
}

/// What a search found for one puzzle.
#[derive(Clone, Copy)]
pub struct Outcome {
	/// Solutions found, up to the limit.
	pub count: u64,
	/// The smallest of those, if `count` is not 0.
	pub smallest: Grid,
	/// Dead ends still allowed before the next solution. 0 means given up.
	patience: u32,
}

impl Outcome {
	fn new(patience: u32) -> Outcome {
		Outcome { count: 0, smallest: Grid::EMPTY, patience }
	}
}

pub struct LookAhead {
	backend: Backend,
	pub memory: Memory,
}

impl LookAhead {
	pub fn new(backend: Backend) -> LookAhead {
		let memory = Memory::default();
		LookAhead { backend, memory }
	}

	/// Counts each puzzle's solutions, up to `limit`.
	pub fn explore_all(&mut self, puzzles: &[Grid], limit: u64) -> Vec<Outcome> {
		self.memory.blame = Blame::default();
		let mut outcomes = vec![Outcome::new(PATIENCE); puzzles.len()];
		self.run(puzzles, &mut outcomes, limit, PATIENCE);
		for (puzzle, outcome) in puzzles.iter().zip(&mut outcomes) {
			if outcome.patience == 0 {
				self.memory.blame = Blame::default();
				*outcome = self.explore_further(puzzle, limit);
			}
		}
		outcomes
	}

	pub fn explore(&mut self, puzzle: &Grid, limit: u64) -> Outcome {
		self.explore_all(&[*puzzle], limit)[0]
	}

	/// Like `explore`, but learns from dead ends, including those of the last search.
	pub fn explore_further(&mut self, puzzle: &Grid, limit: u64) -> Outcome {
		let mut patience = SHORT_PATIENCE;
		loop {
			let mut outcome = [Outcome::new(patience)];
			self.run(&[*puzzle], &mut outcome, limit, patience);
			if outcome[0].patience > 0 {
				return outcome[0];
			}
			self.memory.blame.learn();
			patience = patience.saturating_add(patience / 4);
		}
	}

	fn run(&mut self, puzzles: &[Grid], outcomes: &mut [Outcome], limit: u64, patience: u32) {
		(self.backend.run)(Task { puzzles, outcomes, limit, patience, memory: &mut self.memory });
	}
}
