//! What the look-ahead needs from a vector of 16-bit lanes.
//!
//! Code generic over `Lanes` is `inline(always)` and has no closure or recursion
//! around vector work, so that all of it compiles with the back end's features.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Sub};

/// One bit for each lane.
pub type LaneSet = u32;

/// Arithmetic wraps.
pub trait Lanes:
	Copy
	+ BitAnd<Output = Self>
	+ BitOr<Output = Self>
	+ BitXor<Output = Self>
	+ Add<Output = Self>
	+ Sub<Output = Self>
	+ Mul<Output = Self>
{
	/// 8, 16 or 32.
	const WIDTH: usize;

	fn splat(value: u16) -> Self;
	fn words(&self) -> &[u16];
	fn words_mut(&mut self) -> &mut [u16];
	/// `!self & other`
	fn remove_from(self, other: Self) -> Self;
	/// The same, but `masks` where nothing would be left.
	fn try_remove_from(self, masks: Self) -> Self;
	fn saturating_sub(self, other: Self) -> Self;
	/// For values below 2^15.
	fn min(self, other: Self) -> Self;
	/// For values below 2^9.
	fn count_ones(self) -> Self;
	/// In each group of eight lanes, interleaves the first fours.
	fn zip_low(self, other: Self) -> Self;
	/// Likewise the last fours.
	fn zip_high(self, other: Self) -> Self;
	fn zero_lanes(self) -> LaneSet;
}

/// Removes the first lane of a set that has one.
#[inline(always)]
pub fn take_lane(set: &mut LaneSet) -> usize {
	let lane = set.trailing_zeros() as usize;
	*set &= *set - 1;
	lane
}
