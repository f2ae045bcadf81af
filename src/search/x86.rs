//! Lanes from x86-64 intrinsics, which keep their speed on old compilers.
//!
//! Every x86-64 CPU has SSE2. A wider type is private, and only code that runs
//! after its features were detected names it. `SAFETY: detected` refers to this.
#![allow(unsafe_code)]

use super::lanes::{LaneSet, Lanes};
use super::schedule::{self, Task};
use super::Backend;
use std::arch::x86_64::*;

/// Methods of two vectors that are one intrinsic each.
macro_rules! lanewise {
	($($method:ident = $intrinsic:ident),*) => {$(
		#[inline(always)]
		fn $method(self, other: Self) -> Self {
			// SAFETY: detected.
			Self(unsafe { $intrinsic(self.0, other.0) })
		}
	)*};
}

/// Defines a lanes type. Each body in the last group may use its intrinsics.
macro_rules! lanes {
	($name:ident($register:ty);
	 $($operator:ident::$symbol:ident = $operation:ident),*;
	 $($method:ident = $intrinsic:ident),*;
	 $(fn $function:ident $parameters:tt -> $result:ty $body:block)*) => {
		#[derive(Clone, Copy)]
		#[repr(transparent)]
		struct $name($register);

		$(impl std::ops::$operator for $name {
			type Output = Self;
			lanewise!($symbol = $operation);
		})*

		impl Lanes for $name {
			const WIDTH: usize = std::mem::size_of::<Self>() / 2;

			lanewise!($($method = $intrinsic),*);

			$(#[inline(always)]
			fn $function $parameters -> $result {
				// SAFETY: detected.
				unsafe { $body }
			})*

			fn words(&self) -> &[u16] {
				// SAFETY: a register is WIDTH words, and any bits are valid as either.
				unsafe { &*(self as *const Self).cast::<[u16; Self::WIDTH]>() }
			}

			fn words_mut(&mut self) -> &mut [u16] {
				// SAFETY: as in `words`.
				unsafe { &mut *(self as *mut Self).cast::<[u16; Self::WIDTH]>() }
			}
		}
	};
}

pub fn backends() -> Vec<Backend> {
	let mut backends = vec![Backend { name: "sse2", run: schedule::run::<Sse2> }];
	if is_x86_feature_detected!("avx2") {
		// SAFETY: detected just above.
		let run = |task: Task| unsafe { run_avx2(task) };
		backends.push(Backend { name: "avx2", run });
	}
	backends
}

/// Safety: the CPU must have AVX2.
#[target_feature(enable = "avx2")]
pub unsafe fn run_avx2(task: Task) {
	schedule::run::<Avx2>(task);
}

lanes! {
	Sse2(__m128i);
	BitAnd::bitand = _mm_and_si128, BitOr::bitor = _mm_or_si128,
	BitXor::bitxor = _mm_xor_si128, Add::add = _mm_add_epi16,
	Sub::sub = _mm_sub_epi16, Mul::mul = _mm_mullo_epi16;
	remove_from = _mm_andnot_si128, saturating_sub = _mm_subs_epu16, min = _mm_min_epi16,
	zip_low = _mm_unpacklo_epi16, zip_high = _mm_unpackhi_epi16;

	fn splat(value: u16) -> Self {
		Self(_mm_set1_epi16(value as i16))
	}
	fn try_remove_from(self, masks: Self) -> Self {
		let emptied = _mm_cmpeq_epi16(self.remove_from(masks).0, _mm_setzero_si128());
		Self(emptied).remove_from(self).remove_from(masks)
	}
	fn count_ones(self) -> Self {
		// Count within each three bits; the product adds the lower two counts.
		let threes = self - (Self(_mm_srli_epi16(self.0, 1)) & Self::splat(0o333))
			- (Self(_mm_srli_epi16(self.0, 2)) & Self::splat(0o111));
		let low = Self(_mm_srli_epi16((threes * Self::splat(0o11 << 10)).0, 13));
		low + Self(_mm_srli_epi16(threes.0, 6))
	}
	fn zero_lanes(self) -> LaneSet {
		let zero = _mm_setzero_si128();
		_mm_movemask_epi8(_mm_packs_epi16(_mm_cmpeq_epi16(self.0, zero), zero)) as LaneSet
	}
}

lanes! {
	Avx2(__m256i);
	BitAnd::bitand = _mm256_and_si256, BitOr::bitor = _mm256_or_si256,
	BitXor::bitxor = _mm256_xor_si256, Add::add = _mm256_add_epi16,
	Sub::sub = _mm256_sub_epi16, Mul::mul = _mm256_mullo_epi16;
	remove_from = _mm256_andnot_si256, saturating_sub = _mm256_subs_epu16,
	min = _mm256_min_epi16,
	zip_low = _mm256_unpacklo_epi16, zip_high = _mm256_unpackhi_epi16;

	fn splat(value: u16) -> Self {
		Self(_mm256_set1_epi16(value as i16))
	}
	fn try_remove_from(self, masks: Self) -> Self {
		// `sign` clears each lane whose second operand is 0.
		Self(_mm256_sign_epi16(self.0, self.remove_from(masks).0)).remove_from(masks)
	}
	fn count_ones(self) -> Self {
		// Look up bits 0 to 3 and 4 to 7 in a table; bit 8 is its own count.
		let table = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
		let table = _mm256_broadcastsi128_si256(table);
		let low = self & Self::splat(15);
		let middle = Self(_mm256_srli_epi16(self.0, 4)) & Self::splat(15);
		Self(_mm256_shuffle_epi8(table, low.0)) + Self(_mm256_shuffle_epi8(table, middle.0))
			+ Self(_mm256_srli_epi16(self.0, 8))
	}
	fn zero_lanes(self) -> LaneSet {
		let zero = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
		let high = _mm256_extracti128_si256(zero, 1);
		_mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(zero), high)) as LaneSet
	}
}
