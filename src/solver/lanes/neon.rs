//! 8 lanes on NEON, which every 64-bit Arm CPU has. Its intrinsics need Rust 1.59, so no
//! bundle has this file.
#![allow(unsafe_code)]

use super::{Backend, LaneSet, Lanes};
use crate::solver::lookahead::run;
use std::arch::aarch64::*;

pub const BACKEND: Backend = Backend { name: "neon", run: run::<Neon> };

lanes! {
    Neon(uint16x8_t);
    BitAnd::bitand = vandq_u16, BitOr::bitor = vorrq_u16, BitXor::bitxor = veorq_u16,
    Add::add = vaddq_u16, Sub::sub = vsubq_u16, Mul::mul = vmulq_u16;
    saturating_sub = vqsubq_u16, min = vminq_u16, zip_low = vzip1q_u16, zip_high = vzip2q_u16;

    fn splat(value: u16) -> Self {
        Self(vdupq_n_u16(value))
    }
    fn remove_from(self, masks: Self) -> Self {
        Self(vbicq_u16(masks.0, self.0))
    }
    fn try_remove_from(self, masks: Self) -> Self {
        let rest = self.remove_from(masks).0;
        Self(vbslq_u16(vceqzq_u16(rest), masks.0, rest))
    }
    fn count_ones(self) -> Self {
        // Count in each byte, and add neighbouring bytes.
        Self(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u16(self.0))))
    }
    fn zero_lanes(self) -> LaneSet {
        let mut bits = Self::splat(0);
        bits.words_mut().copy_from_slice(&[1, 2, 4, 8, 16, 32, 64, 128]);
        vaddvq_u16(vandq_u16(vceqzq_u16(self.0), bits.0)).into()
    }
}

#[test]
fn matches_the_portable_lanes() {
    super::tests::compare_with_portable::<Neon>();
}
