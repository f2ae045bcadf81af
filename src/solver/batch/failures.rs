//! Chooses guesses on a sparse board. Such a board can hide a contradiction among a few cells or
//! digits. A search that guesses elsewhere first has to find that contradiction again and again. So
//! we restart the search, and prefer the choices whose guesses have most often failed at once.
//!
//! As in `ranking.rs`, the rank of a choice is its cost times `STEP`, plus its number.

use super::boards::Cells;
use super::boxes::GridBox;
use super::choice::{Choice, Subject};
use crate::grid::Grid;
use crate::solver::lanes::Lanes;

const STEP: u16 = 256;
/// The cost of each option after the second. Fewer options mean fewer branches.
const OPTION_COST: u16 = 8;
/// A digit with this many clues is the most likely to conflict with other digits.
const MANY_CLUES: u16 = 5;
/// The cost of each clue by which a digit falls short of `MANY_CLUES`.
const RARITY_COST: u16 = 3;
/// The cost of a choice whose guesses never fail. If half of them fail, it costs half of this.
const SUCCESS_COST: u64 = 40;
/// We reset the counts after this many restarts, so that misleading counts do not stay for ever.
const RESTARTS_REMEMBERED: u32 = 4;

pub struct FailureCounts {
    guesses: [u64; Choice::COUNT],
    dead_ends: [u64; Choice::COUNT],
    costs: [u16; Choice::COUNT],
    noise: u32,
    restarts: u32,
}

impl FailureCounts {
    pub fn new() -> FailureCounts {
        FailureCounts {
            guesses: [0; Choice::COUNT],
            dead_ends: [0; Choice::COUNT],
            costs: [0; Choice::COUNT],
            noise: 0,
            restarts: 0,
        }
    }

    pub fn record_guess(&mut self, choice: Choice) {
        self.guesses[choice.number()] += 1;
    }

    pub fn record_dead_end(&mut self, choice: Choice) {
        self.dead_ends[choice.number()] += 1;
    }

    /// Computes the costs for the next restart from the counts so far.
    pub fn learn(&mut self, puzzle: &Grid) {
        self.restarts += 1;
        if self.restarts == RESTARTS_REMEMBERED {
            *self = FailureCounts { noise: self.noise, ..FailureCounts::new() };
        }
        let mut rarity = [MANY_CLUES; 10];
        for &digit in &puzzle.cells {
            rarity[usize::from(digit)] = rarity[usize::from(digit)].saturating_sub(1);
        }
        for (number, cost) in self.costs.iter_mut().enumerate() {
            let rarity = match Choice(number as u16).subject() {
                Subject::DigitOfCell { .. } => 1,
                Subject::CellOfDigit { digit, .. } => rarity[digit + 1],
            };
            // A guess makes two branches. A choice that was never tried counts as failing half the
            // time.
            let (failed, branches) = (self.dead_ends[number] + 1, 2 * self.guesses[number] + 2);
            let success_cost = (SUCCESS_COST - SUCCESS_COST * failed / branches) as u16;
            // A random cost of 0 to 7 keeps restarts from repeating each other.
            self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            *cost = rarity * RARITY_COST + success_cost + (self.noise >> 29) as u16;
        }
    }

    /// Finds the cheapest choice in each lane.
    #[inline(always)]
    pub fn choose<L: Lanes>(&self, cells: &Cells<L>) -> L {
        let mut best = L::splat(i16::MAX as u16);
        for (index, cell) in cells.iter().enumerate() {
            let candidates = cell.count_ones() * L::splat(STEP);
            best = best.min(self.rank(Choice::digit_of_cell(index), candidates));
        }
        for number in 0..9 {
            let masks = GridBox::numbered(number).load(cells);
            for digit in 0..9 {
                // Each cell adds the digit's bit, so the sum is the count shifted by `digit`.
                let mut sum = L::splat(0);
                for &mask in &masks {
                    sum = sum + (mask & L::splat(1 << digit));
                }
                let places = sum * L::splat(STEP >> digit);
                best = best.min(self.rank(Choice::cell_of_digit(number, digit), places));
            }
        }
        best & L::splat(STEP - 1)
    }

    /// Ranks a choice. `options` is the number of its options, times `STEP`. A choice with one
    /// option must never win: there 1 - 2 wraps to all ones, which makes the cost 120 or more.
    #[inline(always)]
    fn rank<L: Lanes>(&self, choice: Choice, options: L) -> L {
        let extra = options - L::splat(2 * STEP);
        let base = L::splat(self.costs[choice.number()] * STEP + choice.0);
        ((extra & L::splat(7 * STEP)) * L::splat(OPTION_COST) + base)
            | (extra & L::splat(120 * STEP))
    }
}
