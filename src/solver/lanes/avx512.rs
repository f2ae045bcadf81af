//! 32 lanes on AVX-512. Its intrinsics need Rust 1.89, so no submission includes this file.
#![allow(unsafe_code, clippy::incompatible_msrv)]

use super::{avx2, LaneSet, Lanes, Work};
use std::arch::x86_64::*;

/// A value of this type proves that the CPU has AVX-512, because only `detect` can make one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Detected {
    avx2: avx2::Detected,
}

/// Detects AVX-512. Requiring BITALG also excludes the early CPUs that slow down for 512-bit code.
pub fn detect() -> Option<Detected> {
    let has_features = is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512bitalg");
    has_features.then_some(Detected { avx2: avx2::detect()? })
}

impl Detected {
    pub fn run(self, work: impl Work) {
        // SAFETY: `detect` found these features.
        unsafe { run(work) }
    }

    /// Runs `work` on the 16 lanes of AVX2. That is faster here than on the AVX2 back end, because
    /// the compiler has twice as many registers, and can join two bit operations into one.
    pub fn run_16_lanes(self, work: impl Work) {
        // SAFETY: `detect` found these features.
        unsafe { run_16_lanes(self.avx2, work) }
    }
}

/// Safety: the CPU must have these features.
#[target_feature(enable = "avx512bw,avx512vl,avx512bitalg")]
unsafe fn run(work: impl Work) {
    work.run::<Avx512>();
}

/// Safety: the CPU must have these features.
#[target_feature(enable = "avx512bw,avx512vl,avx512bitalg")]
unsafe fn run_16_lanes(avx2: avx2::Detected, work: impl Work) {
    avx2.run_inline(work);
}

lanes! {
    Avx512(__m512i);
    BitAnd::bitand = _mm512_and_epi64, BitOr::bitor = _mm512_or_epi64,
    BitXor::bitxor = _mm512_xor_epi64, Add::add = _mm512_add_epi16,
    Sub::sub = _mm512_sub_epi16, Mul::mul = _mm512_mullo_epi16;
    remove_from = _mm512_andnot_epi64, saturating_sub = _mm512_subs_epu16,
    min = _mm512_min_epi16,
    zip_low = _mm512_unpacklo_epi16, zip_high = _mm512_unpackhi_epi16;

    fn splat(value: u16) -> Self {
        Self(_mm512_set1_epi16(value as i16))
    }
    fn only_where(self, test: Self) -> Self {
        Self(_mm512_maskz_mov_epi16(_mm512_test_epi16_mask(test.0, test.0), self.0))
    }
    fn try_remove_from(self, masks: Self) -> Self {
        let rest = self.remove_from(masks).0;
        Self(_mm512_mask_mov_epi16(masks.0, _mm512_test_epi16_mask(rest, rest), rest))
    }
    fn count_ones(self) -> Self {
        Self(_mm512_popcnt_epi16(self.0))
    }
    fn zero_lanes(self) -> LaneSet {
        _mm512_testn_epi16_mask(self.0, self.0)
    }
}
