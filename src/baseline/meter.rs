//! Counting placements, at no cost to the runs that do not count.

use std::time::Instant;

pub trait Meter {
	/// Counts a digit written to a cell. True means time is up: leave as if solved.
	fn placed(&mut self) -> bool;
}

/// Compiles to nothing.
pub struct Unmetered;

impl Meter for Unmetered {
	fn placed(&mut self) -> bool {
		false
	}
}

pub struct Metered {
	pub placements: u64,
	pub expired: bool,
	deadline: Instant,
}

impl Metered {
	pub fn until(deadline: Instant) -> Metered {
		Metered { placements: 0, expired: false, deadline }
	}
}

impl Meter for Metered {
	fn placed(&mut self) -> bool {
		self.placements += 1;
		// Reading the clock costs as much as a placement.
		if self.placements % 4096 == 0 {
			self.expired = Instant::now() >= self.deadline;
		}
		self.expired
	}
}
