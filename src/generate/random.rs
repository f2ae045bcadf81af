//! Seeded random numbers (SplitMix64). Users keep seeds, so the sequence must not change.

pub struct Random(u64);

impl Random {
    /// One of the independent streams that a seed gives.
    pub fn new(seed: u64, stream: u64) -> Random {
        Random(Random(Random(seed).next() ^ stream).next())
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    /// The numbers below `N`, shuffled.
    pub fn order<const N: usize>(&mut self) -> [u8; N] {
        let mut order = std::array::from_fn(|k| k as u8);
        self.shuffle(&mut order);
        order
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
