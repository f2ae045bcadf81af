//! Long counts, digit by digit.
//!
//! A digit's *pattern* is the nine cells that it takes: one in each row, column and box. A
//! solution is a pattern for each digit, with no cell shared. So list each digit's patterns,
//! pick one, strike out all that overlap it, and go on. That places nine cells a step.

use crate::grid::{units_of, Grid};
use std::ops::Range;

/// Bit `i` stands for index `i`.
type CellSet = u128;

/// A digit that may take 45 cells has some 200 patterns, and one that may take all has 46,656. On
/// a board with room for more than this, digits are placed with no list until it has less.
const MOST_CELLS_TO_LIST: u32 = 45;
/// The table of counts has 2 to this power entries.
const TABLE_BITS: u32 = 12;
/// With fewer digits left, looking a count up costs more than working it out.
const DIGITS_WORTH_THE_TABLE: usize = 4;

/// The patterns that a digit still has, as positions in `Counter::patterns`.
type List = Range<usize>;

struct Counter<'a> {
    /// For each index, its peers and itself.
    peers: &'a [CellSet; 81],
    /// A stack of lists: each step puts what is left of the last step's on top.
    patterns: Vec<CellSet>,
    /// Two digits can often trade a few cells, which leaves the same cells for the rest. So
    /// counts are kept under the cells taken. Their clues tell which digits took them, and digits
    /// with no clue are all alike.
    table: Vec<(CellSet, u64)>,
}

/// The number of solutions of each puzzle, or `limit` if it has more. No clues may clash.
pub fn count_all(puzzles: &[Grid], limit: u64) -> Vec<u64> {
    let mut units = [0; 27];
    for index in 0..81 {
        units_of(index, 3).iter().for_each(|&unit| units[unit] |= 1 << index);
    }
    let mut peers = [0; 81];
    for (index, peers) in peers.iter_mut().enumerate() {
        units_of(index, 3).iter().for_each(|&unit| *peers |= units[unit]);
    }
    let mut counter =
        Counter { peers: &peers, patterns: Vec::new(), table: vec![(0, 0); 1 << TABLE_BITS] };
    puzzles.iter().map(|puzzle| counter.count_solutions(puzzle, limit)).collect()
}

impl Counter<'_> {
    fn count_solutions(&mut self, puzzle: &Grid, limit: u64) -> u64 {
        let mut homes: Vec<CellSet> = (1..=9).map(|digit| self.home_of(digit, puzzle)).collect();
        // The last digit just takes the cells that are left, so the freest needs no list.
        homes.sort_unstable_by_key(|home| home.count_ones());
        homes.pop();
        self.table.fill((0, 0));
        self.count_in(&homes, 0, limit).min(limit)
    }

    /// The ways to give a pattern to each digit of `homes`, among the cells not `taken`.
    fn count_in(&mut self, homes: &[CellSet], taken: CellSet, limit: u64) -> u64 {
        let (peers, mut count) = (self.peers, 0);
        if (homes[homes.len() - 1] & !taken).count_ones() > MOST_CELLS_TO_LIST {
            for_each_pattern(peers, homes[0] & !taken, 0, 0, &mut |pattern| {
                count += self.count_in(&homes[1..], taken | pattern, limit - count);
                count < limit
            });
            return count;
        }
        self.patterns.clear();
        let mut lists = Vec::new();
        for &home in homes {
            let start = self.patterns.len();
            for_each_pattern(peers, home & !taken, 0, 0, &mut |pattern| {
                self.patterns.push(pattern);
                true
            });
            lists.push(start..self.patterns.len());
        }
        self.count(&mut lists, self.patterns.len(), taken, limit)
    }

    /// The cells that `digit` may take: its clues, and the blanks that see none of them.
    fn home_of(&self, digit: u8, puzzle: &Grid) -> CellSet {
        let (mut clues, mut barred) = (0, 0);
        for (index, &cell) in puzzle.cells.iter().enumerate() {
            if cell == digit {
                clues |= 1 << index;
                barred |= self.peers[index];
            } else if cell != 0 {
                barred |= 1 << index;
            }
        }
        (clues | !barred) & ((1 << 81) - 1)
    }

    /// The ways to pick from each of `lists`, which end at `top`. It may stop at `limit`.
    fn count(&mut self, lists: &mut [List], top: usize, taken: CellSet, limit: u64) -> u64 {
        let shortest = (0..lists.len()).min_by_key(|&k| lists[k].len()).unwrap_or(0);
        lists.swap(0, shortest);
        let (first, others) = (&lists[0], &lists[1..]);
        let mut count = 0;
        for position in first.clone() {
            let pattern = self.patterns[position];
            count += match others {
                [last] => {
                    let patterns = &self.patterns[last.clone()];
                    patterns.iter().filter(|&other| other & pattern == 0).count() as u64
                }
                _ => self.count_after(others, top, taken | pattern, limit - count),
            };
            if count >= limit {
                break;
            }
        }
        count
    }

    /// The same, once the patterns that overlap `taken` are struck out.
    #[inline(always)]
    fn count_after(&mut self, lists: &[List], top: usize, taken: CellSet, limit: u64) -> u64 {
        let uses_table = lists.len() >= DIGITS_WORTH_THE_TABLE;
        // The top bits of a product depend on all the bits of its factors.
        let mix = (taken as u64 ^ (taken >> 48) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = (mix >> (64 - TABLE_BITS)) as usize;
        if uses_table && self.table[slot].0 == taken {
            return self.table[slot].1;
        }
        let mut left: [List; 7] = Default::default();
        let mut end = top;
        for (list, left) in lists.iter().zip(&mut left) {
            if self.patterns.len() < end + list.len() {
                self.patterns.resize(end + list.len(), 0);
            }
            let (old, new) = self.patterns.split_at_mut(end);
            let mut kept = 0;
            for &pattern in &old[list.clone()] {
                // Write every pattern, but move on only past one that fits: no branch to guess.
                new[kept] = pattern;
                kept += usize::from(pattern & taken == 0);
            }
            if kept == 0 {
                return 0;
            }
            *left = end..end + kept;
            end += kept;
        }
        // A count that was cut short ends the whole search, so it is never looked up.
        let count = self.count(&mut left[..lists.len()], end, taken, limit);
        if uses_table {
            self.table[slot] = (taken, count);
        }
        count
    }
}

/// Shows `visit` each way to go on from the `chosen` cells, with one of `home` in each row that is
/// left, for as long as it says true.
fn for_each_pattern(
    peers: &[CellSet; 81],
    home: CellSet,
    row: usize,
    chosen: CellSet,
    visit: &mut dyn FnMut(CellSet) -> bool,
) -> bool {
    if row == 9 {
        return visit(chosen);
    }
    let mut columns = (home >> (9 * row)) as u32 & 0x1FF;
    while columns != 0 {
        let index = 9 * row + columns.trailing_zeros() as usize;
        columns &= columns - 1;
        if !for_each_pattern(peers, home & !peers[index], row + 1, chosen | 1 << index, visit) {
            return false;
        }
    }
    true
}
