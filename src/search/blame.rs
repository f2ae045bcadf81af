//! Where to guess on a sparse board. It can hide a contradiction among a few cells or
//! digits, and a search that guesses elsewhere first refutes it over and over. So each
//! restart prefers the choices whose guesses have most often died at once.

use super::boxes::{load_box, BOXES};
use super::lanes::Lanes;

/// A choice below this asks for the digit of that index. Choice `PLACES + 9 * b + d`
/// asks for the place of digit `d + 1` in box `b`.
pub const PLACES: usize = 81;
pub const NO_CHOICE: usize = 162;

/// A rank is a cost below 128 times this, plus the choice. The least rank wins.
const STEP: u16 = 256;
/// The cost of each option past the second, and of never having died.
const OPTION_COST: u16 = 8;
const INNOCENCE_COST: u64 = 60;

pub struct Blame {
	pub guesses: [u64; NO_CHOICE],
	pub dead_ends: [u64; NO_CHOICE + 1],
	costs: [u16; NO_CHOICE],
	noise: u32,
}

impl Blame {
	pub fn new() -> Blame {
		Blame {
			guesses: [0; NO_CHOICE],
			dead_ends: [0; NO_CHOICE + 1],
			costs: [0; NO_CHOICE],
			noise: 0,
		}
	}

	pub fn learn(&mut self) {
		for (choice, cost) in self.costs.iter_mut().enumerate() {
			// A guess makes two branches. An untried choice counts as dying one time in four.
			let guilt =
				INNOCENCE_COST * (self.dead_ends[choice] + 1) / (2 * self.guesses[choice] + 4);
			// A little noise keeps restarts from repeating each other.
			self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
			*cost = (INNOCENCE_COST - guilt) as u16 + (self.noise >> 30) as u16;
		}
	}

	/// The choice to make, in each lane.
	#[inline(always)]
	pub fn choose<L: Lanes>(&self, cells: &[L; 88]) -> L {
		let mut best = L::splat(i16::MAX as u16);
		for (index, cell) in cells[..81].iter().enumerate() {
			best = best.min(self.rank(index, cell.count_ones() * L::splat(STEP)));
		}
		for (b, place) in BOXES.iter().enumerate() {
			let masks = load_box(&cells[place.corner..][..21]);
			for d in 0..9 {
				let mut places = L::splat(0);
				for &mask in &masks {
					places = places + (mask & L::splat(1 << d));
				}
				best = best.min(self.rank(PLACES + 9 * b + d, places * L::splat(STEP >> d)));
			}
		}
		best & L::splat(STEP - 1)
	}

	/// `options` is in steps. A single option wraps, and so costs more than any choice.
	#[inline(always)]
	fn rank<L: Lanes>(&self, choice: usize, options: L) -> L {
		let extra = options - L::splat(2 * STEP);
		let base = L::splat(self.costs[choice] * STEP + choice as u16);
		((extra & L::splat(7 * STEP)) * L::splat(OPTION_COST) + base)
			| (extra & L::splat(120 * STEP))
	}
}
