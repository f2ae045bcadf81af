//! A sparse board can hide a contradiction in a few cells, and a search that guesses
//! elsewhere first refutes it over and over. So restarts favour cells that failed.

use super::choose::{MAX_BASE_COST, STEP};

pub struct Blame {
	/// Dead ends right after a guess at each index. The last is for "no guess yet".
	pub dead_ends: [u32; 82],
	pub base_ranks: [u16; 81],
}

impl Default for Blame {
	fn default() -> Blame {
		let mut base_ranks = [0; 81];
		for (index, rank) in (0..).zip(&mut base_ranks) {
			*rank = index;
		}
		Blame { dead_ends: [0; 82], base_ranks }
	}
}

impl Blame {
	/// Ranks the cells by their dead ends so far.
	pub fn learn(&mut self) {
		let most = self.dead_ends[..81].iter().fold(1, |most, &n| n.max(most));
		for (index, rank) in self.base_ranks.iter_mut().enumerate() {
			let share = (self.dead_ends[index] as f32 / most as f32).sqrt();
			let cost = (1.0 - share) * f32::from(MAX_BASE_COST);
			*rank = cost as u16 * STEP + index as u16;
		}
	}
}
