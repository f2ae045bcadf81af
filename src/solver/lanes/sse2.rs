//! 8 lanes on SSE2, which every x86-64 CPU has.
#![allow(unsafe_code)]

use super::{LaneSet, Lanes, Work};
use std::arch::x86_64::*;

// Not inlined, so that its large stack frame is needed only if this back end is used.
#[inline(never)]
pub fn run(work: impl Work) {
    work.run::<Sse2>();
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
    fn rotate(self) -> Self {
        Self(_mm_shufflehi_epi16(_mm_shufflelo_epi16(self.0, 0b01_00_10_01), 0b01_00_10_01))
    }
    fn only_where(self, test: Self) -> Self {
        Self(_mm_cmpeq_epi16(test.0, _mm_setzero_si128())).remove_from(self)
    }
    fn count_ones(self) -> Self {
        // A 3-bit number x has x - x/2 - x/4 ones: 0b110 has 6 - 3 - 1 = 2. The multiplication adds
        // the counts of the low and the middle three bits, and puts the sum in the top bits.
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
