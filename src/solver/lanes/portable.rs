//! Lanes as a plain array, for any CPU. The compiler vectorises them.

use super::{LaneSet, Lanes, Work};
use std::mem::transmute;

// Not inlined, so that its large stack frame is needed only if this back end is used.
#[inline(never)]
pub fn run(work: impl Work) {
    work.run::<Portable>();
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Portable([u16; 8]);

#[allow(unsafe_code)]
impl Portable {
    /// Each group of four lanes as one number, with the first lane in the low bits.
    #[inline(always)]
    fn fours(self) -> [u64; 2] {
        // SAFETY: both arrays have 16 bytes, and any bits are valid as either.
        unsafe { transmute::<[u16; 8], [u64; 2]>(self.0) }.map(u64::from_le)
    }

    #[inline(always)]
    fn from_fours(fours: [u64; 2]) -> Self {
        // SAFETY: as in `fours`.
        Self(unsafe { transmute::<[u64; 2], [u16; 8]>(fours.map(u64::to_le)) })
    }
}

macro_rules! lanewise {
    ($($method:ident($a:ident, $b:ident) = $value:expr;)*) => {$(
        #[inline(always)]
        fn $method(mut self, other: Self) -> Self {
            for lane in 0..8 {
                let ($a, $b) = (self.0[lane], other.0[lane]);
                self.0[lane] = $value;
            }
            self
        }
    )*};
}

macro_rules! operators {
    ($($name:ident::$method:ident = $scalar:ident;)*) => {$(
        impl ::std::ops::$name for Portable {
            type Output = Self;
            lanewise! { $method(a, b) = a.$scalar(b); }
        }
    )*};
}

operators! {
    BitAnd::bitand = bitand;
    BitOr::bitor = bitor;
    BitXor::bitxor = bitxor;
    Add::add = wrapping_add;
    Sub::sub = wrapping_sub;
    Mul::mul = wrapping_mul;
}

impl Lanes for Portable {
    const WIDTH: usize = 8;

    lanewise! {
        remove_from(a, b) = !a & b;
        saturating_sub(a, b) = a.saturating_sub(b);
        min(a, b) = (a as i16).min(b as i16) as u16;
        only_where(a, b) = if b == 0 { 0 } else { a };
    }

    fn splat(value: u16) -> Self {
        Self([value; 8])
    }

    fn words(&self) -> &[u16] {
        &self.0
    }

    fn words_mut(&mut self) -> &mut [u16] {
        &mut self.0
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(self.0.map(|mask| mask.count_ones() as u16))
    }

    fn zip_low(self, Self(b): Self) -> Self {
        let a = self.0;
        Self([a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3]])
    }

    fn zip_high(self, Self(b): Self) -> Self {
        let a = self.0;
        Self([a[4], b[4], a[5], b[5], a[6], b[6], a[7], b[7]])
    }

    // Compilers keep `rotate` and `shift` in vector registers only if they work on 64 bits at a
    // time.
    fn rotate(self) -> Self {
        Self::from_fours(self.fours().map(|four| (four >> 16) & 0xFFFF_FFFF | four << 32))
    }

    fn shift(self, next: Self) -> Self {
        Self::from_fours([self.fours()[1], next.fours()[0]])
    }

    // If this scalar code were inlined, the compiler would not vectorise the sweep before it.
    #[inline(never)]
    fn zero_lanes(self) -> LaneSet {
        (0..8).fold(0, |set, lane| set | u32::from(self.0[lane] == 0) << lane)
    }
}
