//! Counts large numbers of solutions, one digit at a time.
//!
//! A *pattern* is a set of nine cells for one digit: one in each row, column and box. A solution is
//! a pattern for each digit, with no cell shared. So we list each digit's patterns, pick one,
//! remove all that overlap it, and go on. Each step fills nine cells.

use crate::grid::{units_of, Grid};
use std::ops::Range;

/// Bit `i` stands for index `i`.
type CellSet = u128;

/// A digit with 45 possible cells has about 200 patterns, and one with 81 has 46,656. While some
/// digit has more possible cells than this, we place digits without making lists.
const MOST_CELLS_TO_LIST: u32 = 45;
/// The cache of counts has 2 to this power entries.
const CACHE_BITS: u32 = 12;
/// With fewer digits left than this, using the cache costs more than counting.
const DIGITS_WORTH_CACHING: usize = 4;

/// The patterns that a digit still has, as positions in `Counter::patterns`.
type List = Range<usize>;

struct Counter<'a> {
    /// For each index, its peers and itself.
    peers: &'a [CellSet; 81],
    /// A stack of lists. Each step pushes the patterns that are left from the previous step.
    patterns: Vec<CellSet>,
    /// Different patterns often cover the same cells together, and then the rest has the same
    /// count. So we cache counts by the set of taken cells. That key is enough: the clues in it
    /// show which digits took it, and digits with no clue are interchangeable.
    cache: Vec<(CellSet, u64)>,
}

/// Counts the solutions of each puzzle, and stops at `limit`. The clues must not clash.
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
        Counter { peers: &peers, patterns: Vec::new(), cache: vec![(0, 0); 1 << CACHE_BITS] };
    puzzles.iter().map(|puzzle| counter.count_solutions(puzzle, limit)).collect()
}

impl Counter<'_> {
    fn count_solutions(&mut self, puzzle: &Grid, limit: u64) -> u64 {
        let mut allowed: Vec<CellSet> =
            (1..=9).map(|digit| self.allowed_cells(digit, puzzle)).collect();
        // The last digit takes the cells that are left, so we need no list for the least restricted
        // digit.
        allowed.sort_unstable_by_key(|cells| cells.count_ones());
        allowed.pop();
        self.cache.fill((0, 0));
        self.count_in(&allowed, 0, limit).min(limit)
    }

    /// Counts the ways to give each digit a pattern within its `allowed` cells, avoiding those
    /// `taken`.
    fn count_in(&mut self, allowed: &[CellSet], taken: CellSet, limit: u64) -> u64 {
        let (peers, mut count) = (self.peers, 0);
        if (allowed[allowed.len() - 1] & !taken).count_ones() > MOST_CELLS_TO_LIST {
            for_each_pattern(peers, allowed[0] & !taken, 0, 0, &mut |pattern| {
                count += self.count_in(&allowed[1..], taken | pattern, limit - count);
                count < limit
            });
            return count;
        }
        self.patterns.clear();
        let mut lists = Vec::new();
        for &cells in allowed {
            let start = self.patterns.len();
            for_each_pattern(peers, cells & !taken, 0, 0, &mut |pattern| {
                self.patterns.push(pattern);
                true
            });
            lists.push(start..self.patterns.len());
        }
        self.count(&mut lists, self.patterns.len(), taken, limit)
    }

    /// The cells where `digit` may go: its clues, and the blanks that share no unit with them.
    fn allowed_cells(&self, digit: u8, puzzle: &Grid) -> CellSet {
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

    /// Counts the ways to pick one pattern from each of `lists`, which end at `top`. It may stop at
    /// `limit`.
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

    /// Like `count`, but first removes the patterns that overlap `taken`.
    #[inline(always)]
    fn count_after(&mut self, lists: &[List], top: usize, taken: CellSet, limit: u64) -> u64 {
        let uses_cache = lists.len() >= DIGITS_WORTH_CACHING;
        // The top bits of a product depend on all the bits of its factors.
        let mix = (taken as u64 ^ (taken >> 48) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = (mix >> (64 - CACHE_BITS)) as usize;
        if uses_cache && self.cache[slot].0 == taken {
            return self.cache[slot].1;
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
                // Write every pattern, but keep only those that fit. This avoids an `if` that is
                // hard to predict.
                new[kept] = pattern;
                kept += usize::from(pattern & taken == 0);
            }
            if kept == 0 {
                return 0;
            }
            *left = end..end + kept;
            end += kept;
        }
        // A count that stopped at the limit ends the whole search, so it is never read from the
        // cache.
        let count = self.count(&mut left[..lists.len()], end, taken, limit);
        if uses_cache {
            self.cache[slot] = (taken, count);
        }
        count
    }
}

/// Calls `visit` with each pattern that extends `chosen` by one of `cells` in each row from `row`
/// on. It stops when `visit` returns false.
fn for_each_pattern(
    peers: &[CellSet; 81],
    cells: CellSet,
    row: usize,
    chosen: CellSet,
    visit: &mut dyn FnMut(CellSet) -> bool,
) -> bool {
    if row == 9 {
        return visit(chosen);
    }
    let mut columns = (cells >> (9 * row)) as u32 & 0x1FF;
    while columns != 0 {
        let index = 9 * row + columns.trailing_zeros() as usize;
        columns &= columns - 1;
        if !for_each_pattern(peers, cells & !peers[index], row + 1, chosen | 1 << index, visit) {
            return false;
        }
    }
    true
}
