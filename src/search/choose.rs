//! Where to guess on an ordinary board: at a cell with few candidates and few settled peers.

use super::boxes::{load_box, BOXES, IN_BOX};
use super::lanes::Lanes;

/// A rank is a cost times `STEP`, plus the cell's index. The least rank wins.
const STEP: u16 = 128;
/// A settled peer costs 1, and each candidate past the second this much.
const CANDIDATE_COST: u16 = 6;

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
			let (mut rows, mut columns) = (self.across[band.0], self.down[stack.0]);
			let in_box = self.across[b][0] + self.across[b][1] + self.across[b][2];
			for k in 0..3 {
				rows[k] = rows[k] + self.across[band.1][k] + in_box;
				columns[k] = columns[k] + self.down[stack.1][k];
			}
			for k in 0..9 {
				let index = L::splat((place.corner + IN_BOX[k]) as u16);
				best = best.min(index + self.own[b * 9 + k] + rows[k / 3] + columns[k % 3]);
			}
		}
		best & L::splat(STEP - 1)
	}
}
