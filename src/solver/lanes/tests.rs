//! Checks each back end against the portable one, and the portable one against worked examples.

use super::portable::Portable;
use super::{Backend, Lanes, Work};
use crate::solver::tests::oracle::Random;

/// Test values: every 9-bit value, and random values of up to `bits` bits with many edge cases.
fn words(bits: u32, stream: u64) -> Vec<u16> {
    let (mut random, most) = (Random::new(1, stream), u16::MAX >> (16 - bits));
    let mut words: Vec<u16> = (0..512).collect();
    words.extend((0..3584).map(|_| match random.below(4) {
        0 => [0, 1, most - 1, most][random.below(4)],
        1 => 1 << random.below(bits as usize),
        _ => random.next() as u16 & most,
    }));
    random.shuffle(&mut words);
    words
}

fn load<L: Lanes>(words: &[u16]) -> L {
    let mut vector = L::splat(0);
    vector.words_mut().copy_from_slice(words);
    vector
}

/// An operation's name, the most bits that its operands may have, and the operation.
type Operation<L> = (&'static str, u32, fn(L, L) -> L);

fn operations<L: Lanes>() -> [Operation<L>; 16] {
    [
        ("and", 16, |a, b| a & b),
        ("or", 16, |a, b| a | b),
        ("xor", 16, |a, b| a ^ b),
        ("add", 16, |a, b| a + b),
        ("sub", 16, |a, b| a - b),
        ("mul", 16, |a, b| a * b),
        ("splat", 16, |_, _| L::splat(0x8123)),
        ("remove_from", 16, L::remove_from),
        ("try_remove_from", 15, L::try_remove_from),
        ("only_where", 15, L::only_where),
        ("saturating_sub", 16, L::saturating_sub),
        ("min", 16, L::min),
        ("count_ones", 9, |a, _| a.count_ones()),
        ("zip_low", 16, L::zip_low),
        ("zip_high", 16, L::zip_high),
        ("rotate", 16, |a, _| a.rotate()),
    ]
}

fn results<L: Lanes>((_, bits, operation): Operation<L>) -> Vec<u16> {
    let (left, right) = (words(bits, 0), words(bits, 1));
    let pairs = left.chunks(L::WIDTH).zip(right.chunks(L::WIDTH));
    pairs.flat_map(|(a, b)| operation(load(a), load(b)).words().to_vec()).collect()
}

fn assert_finds_zero_lanes<L: Lanes>() {
    for words in words(16, 2).chunks(L::WIDTH) {
        let zeros = (0..L::WIDTH).filter(|&lane| words[lane] == 0).map(|lane| 1 << lane);
        assert_eq!(load::<L>(words).zero_lanes(), zeros.sum(), "{words:?}");
    }
}

fn assert_converts_digits<L: Lanes>() {
    const MASKS: [u16; 10] = [0x1FF, 1, 2, 4, 8, 16, 32, 64, 128, 256];
    for start in 0..10 {
        let cells: [u8; 16] = std::array::from_fn(|k| (start + k as u8) % 10);
        assert_eq!(L::masks_of(cells), cells.map(|cell| MASKS[usize::from(cell)]));
        assert_eq!(L::pick(cells, cells), cells.map(|cell| (start + cell) % 10));
        let digits = cells.map(|cell| cell.max(1));
        assert_eq!(L::digits_of(L::masks_of(digits)), digits);
    }
}

struct Comparison;

impl Work for Comparison {
    fn run<L: Lanes>(self) {
        for (own, portable) in operations::<L>().into_iter().zip(operations::<Portable>()) {
            assert!(results(own) == results(portable), "{} differs", own.0);
        }
        assert_finds_zero_lanes::<L>();
        assert_converts_digits::<L>();
        let all = words(16, 3);
        let shifted = load::<L>(&all[..L::WIDTH]).shift(load(&all[L::WIDTH..2 * L::WIDTH]));
        assert_eq!(shifted.words(), &all[4..4 + L::WIDTH]);
    }
}

#[test]
fn every_back_end_matches_the_portable_lanes() {
    Backend::available().into_iter().for_each(|backend| backend.run(Comparison));
}

#[test]
fn the_portable_lanes_do_what_the_trait_says() {
    let a: Portable = load(&[0b011, 0b110, 0, 0x1FF, 5, 6, 7, 8]);
    let b: Portable = load(&[0b111, 0b100, 9, 0x100, 4, 6, 8, 0]);
    assert_eq!(a.remove_from(b).words(), [0b100, 0, 9, 0, 0, 0, 8, 0]);
    assert_eq!(a.try_remove_from(b).words(), [0b100, 0b100, 9, 0x100, 4, 6, 8, 0]);
    assert_eq!(a.only_where(b).words(), [0b011, 0b110, 0, 0x1FF, 5, 6, 7, 0]);
    assert_eq!(a.saturating_sub(b).words(), [0, 2, 0, 0xFF, 1, 0, 0, 8]);
    assert_eq!(a.min(b).words(), [3, 4, 0, 0x100, 4, 6, 7, 0]);
    let signed: Portable = load(&[0xFFFF, 0x8000, 0x7FFF, 0, 0, 0, 0, 0]);
    assert_eq!(a.min(signed).words(), [0xFFFF, 0x8000, 0, 0, 0, 0, 0, 0]);
    assert_eq!(a.count_ones().words(), [2, 2, 0, 9, 2, 2, 3, 1]);
    assert_eq!(a.rotate().words(), [6, 0, 3, 6, 6, 7, 5, 6]);
    assert_eq!(a.zip_low(b).words(), [3, 7, 6, 4, 0, 9, 0x1FF, 0x100]);
    assert_eq!(a.zip_high(b).words(), [5, 4, 6, 6, 7, 8, 8, 0]);
}
