//! Where to guess on an ordinary board: at a cell with few candidates and few settled peers.

use super::boxes::{load_box, BOXES};
use super::lanes::Lanes;

/// A rank is a cost times `STEP`, plus the cell's index. The least rank wins.
const STEP: u16 = 128;
/// A settled peer costs 1, and each candidate past the second this much.
const CANDIDATE_COST: u16 = 4;

/// Scratch space, kept so that it is cleared only once.
pub struct Chooser<L> {
	/// The cost of each cell's own candidates.
	own: [L; 81],
	/// Settled cells, in steps, in each row of each box and likewise each column.
	across: [[L; 3]; 9],
	down: [[L; 3]; 9],
}

impl<L: Lanes> Chooser<L> {
	#[inline(always)]
	pub fn new() -> Self {
		Chooser {
			own: [L::splat(0); 81],
			across: [[L::splat(0); 3]; 9],
			down: [[L::splat(0); 3]; 9],
		}
	}

	/// The index to guess at, in each lane.
	#[inline(always)]
	pub fn choose(&mut self, cells: &[L; 88]) -> L {
		for (b, place) in BOXES.iter().enumerate() {
			let mut settled = load_box(&cells[place.corner..][..21]);
			for (own, cell) in self.own[b * 9..][..9].iter_mut().zip(&mut settled) {
				// A settled cell wraps to all ones: a huge cost, and a step for its peers.
				let extra = cell.count_ones() - L::splat(2);
				*own = (extra & L::splat(31)) * L::splat(CANDIDATE_COST * STEP);
				*cell = extra & L::splat(STEP);
			}
			for k in 0..3 {
				self.across[b][k] = settled[3 * k] + settled[3 * k + 1] + settled[3 * k + 2];
				self.down[b][k] = settled[k] + settled[k + 3] + settled[k + 6];
			}
		}
		let mut best = L::splat(i16::MAX as u16);
		for (b, place) in BOXES.iter().enumerate() {
			let (band, stack) = (place.rest_of_band, place.rest_of_stack);
			let mut columns = self.down[stack.0];
			for (c, column) in columns.iter_mut().enumerate() {
				*column = *column + self.down[stack.1][c] + L::splat(c as u16);
			}
			// What cells share is added once, after the best of them is known.
			let mut in_box = L::splat(place.corner as u16);
			let mut best_in_box = L::splat(i16::MAX as u16);
			for (r, own) in self.own[b * 9..][..9].chunks_exact(3).enumerate() {
				let best_in_row =
					(own[0] + columns[0]).min(own[1] + columns[1]).min(own[2] + columns[2]);
				let row = self.across[band.0][r] + self.across[band.1][r] + L::splat(9 * r as u16);
				best_in_box = best_in_box.min(best_in_row + row);
				in_box = in_box + self.across[b][r];
			}
			best = best.min(best_in_box + in_box);
		}
		best & L::splat(STEP - 1)
	}
}
