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
const PATIENCE: u64 = 1200;
/// The same for a puzzle known to be sparse or stubborn. It grows at each restart.
const SHORT_PATIENCE: u64 = 100;

/// The look-ahead, compiled for one instruction set that this CPU has.
#[derive(Clone, Copy)]
pub struct Backend {
	pub(crate) name: &'static str,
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
}

/// What a search found for one puzzle.
#[derive(Clone, Copy)]
pub struct Outcome {
	/// Solutions found, up to the limit.
	pub count: u64,
	/// The smallest of those, if `count` is not 0.
	pub smallest: Grid,
	/// Dead ends still allowed before the next solution. 0 means given up.
	patience: u64,
}

pub struct LookAhead {
	backend: Backend,
	pub memory: Memory,
}

impl LookAhead {
	pub fn new(backend: Backend) -> LookAhead {
		LookAhead { backend, memory: Memory::default() }
	}

	/// Counts each puzzle's solutions, up to `limit`.
	pub fn explore_all(&mut self, puzzles: &[Grid], limit: u64) -> Vec<Outcome> {
		let mut found = self.run(puzzles, limit, PATIENCE, None);
		for (puzzle, outcome) in puzzles.iter().zip(&mut found) {
			if outcome.patience == 0 {
				*outcome = self.explore_sparse(puzzle, limit);
			}
		}
		found
	}

	pub fn explore(&mut self, puzzle: &Grid, limit: u64) -> Outcome {
		self.explore_all(&[*puzzle], limit)[0]
	}

	/// Like `explore`, but restarts often, and learns from its dead ends.
	pub fn explore_sparse(&mut self, puzzle: &Grid, limit: u64) -> Outcome {
		let (mut blame, mut patience) = (Blame::new(), SHORT_PATIENCE);
		loop {
			let outcome = self.run(&[*puzzle], limit, patience, Some(&mut blame))[0];
			if outcome.patience > 0 {
				return outcome;
			}
			blame.learn(puzzle);
			patience += patience / 16;
		}
	}

	fn run(
		&mut self,
		puzzles: &[Grid],
		limit: u64,
		patience: u64,
		blame: Option<&mut Blame>,
	) -> Vec<Outcome> {
		let mut found = vec![Outcome { count: 0, smallest: Grid::EMPTY, patience }; puzzles.len()];
		let (outcomes, memory) = (&mut found[..], &mut self.memory);
		(self.backend.run)(Task { puzzles, outcomes, limit, patience, blame, memory });
		found
	}
}
