//! Where to guess on a sparse board. It can hide a contradiction among a few cells or
//! digits, and a search that guesses elsewhere first refutes it over and over. So each
//! restart prefers the choices whose guesses have most often died at once.

use super::boxes::{load_box, BOXES};
use super::lanes::Lanes;
use crate::grid::Grid;

/// A choice below this asks for the digit of that index. Choice `PLACES + 9 * b + d`
/// asks for the place of digit `d + 1` in box `b`.
pub const PLACES: usize = 81;
pub const NO_CHOICE: usize = 162;

/// A rank is a cost below 128 times this, plus the choice. The least rank wins.
const STEP: u16 = 256;
/// The costs of an option past the second, of a clue short of five, and of never dying.
const OPTION_COST: u16 = 8;
const RARITY_COST: u16 = 3;
const INNOCENCE_COST: u64 = 40;

pub struct Blame {
	pub guesses: [u64; NO_CHOICE],
	pub dead_ends: [u64; NO_CHOICE + 1],
	costs: [u16; NO_CHOICE],
	noise: u32,
	restarts: u32,
}

impl Blame {
	pub fn new() -> Blame {
		Blame {
			guesses: [0; NO_CHOICE],
			dead_ends: [0; NO_CHOICE + 1],
			costs: [0; NO_CHOICE],
			noise: 0,
			restarts: 0,
		}
	}

	pub fn learn(&mut self, puzzle: &Grid) {
		// Forget now and then, or one wrong lesson could last.
		self.restarts += 1;
		if self.restarts % 4 == 0 {
			*self = Blame { noise: self.noise, ..Blame::new() };
		}
		// Digits with many clues are the likeliest to be in conflict.
		let mut rarity = [5u16; 10];
		for &digit in &puzzle.cells {
			rarity[usize::from(digit)] = rarity[usize::from(digit)].saturating_sub(1);
		}
		for (choice, cost) in self.costs.iter_mut().enumerate() {
			let rarity = if choice < PLACES { 1 } else { rarity[choice % 9 + 1] };
			// A guess makes two branches. Untried choices get even odds, so they get tried.
			let (deaths, branches) = (self.dead_ends[choice] + 1, 2 * self.guesses[choice] + 2);
			let innocence = (INNOCENCE_COST - INNOCENCE_COST * deaths / branches) as u16;
			// A little noise keeps restarts from repeating each other.
			self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
			*cost = rarity * RARITY_COST + innocence + (self.noise >> 29) as u16;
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
