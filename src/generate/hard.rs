//! Makes puzzles that are very slow for row-order backtracking. Their first rows have few clues to
//! stop a wrong guess, and the right digits there are the ones that it tries last.

use super::{grid_and_order, take_clues, Random};
use crate::grid::Grid;
use crate::ladder::steps::{SearchStrategy, Steps};
use crate::solver::{solutions, LookAhead, Wanted};
use std::cmp::Reverse;

/// A hard puzzle takes more placements than this.
const HARD_PLACEMENTS: u64 = 50_000_000;

/// We make this many puzzles at a time, and go on with the hardest.
const POOL: u64 = 32;
/// How many rearrangements of that puzzle we try. Each estimate follows `SAMPLES` random paths.
const REARRANGEMENTS: usize = 40;
const SAMPLES: u64 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    /// The placements were counted by running the search, which takes about a second.
    Counted,
    Estimated,
}

/// Makes a puzzle that has one solution and takes more than `HARD_PLACEMENTS` placements.
pub fn hard_puzzle(random: &mut Random, proof: Proof, look_ahead: &mut LookAhead) -> Grid {
    loop {
        let seed = random.next();
        let starts = (0..POOL).map(|number| {
            let (grid, mut order) = grid_and_order(seed, number);
            // Try the top rows first, because the first clues tried are the most likely to be
            // removed.
            order.sort_by_key(|&index| (index / 9).min(4));
            (grid, order)
        });
        let pool = take_clues(starts, 0, look_ahead);
        let mut best = pool
            .iter()
            .map(|puzzle| (estimate(puzzle, random), *puzzle))
            .fold((0, pool[0]), Ord::max);
        for _ in 0..REARRANGEMENTS {
            let variant = rearranged(&best.1, random);
            best = best.max((estimate(&variant, random), variant));
        }
        // The best of many estimates is too high, so estimate again. Backtracking stops at the
        // solution, before it has searched everything, so leave a margin.
        let is_promising =
            (0..8).map(|_| estimate(&best.1, random) / 8).sum::<u64>() > 3 * HARD_PLACEMENTS;
        let Some(solution) =
            solutions(&[best.1], Wanted::Any, look_ahead)[0].filter(|_| is_promising)
        else {
            continue;
        };
        let puzzle = with_high_digits_first(&best.1, &solution);
        let takes_long = |mut steps: Steps| steps.solutions(1, HARD_PLACEMENTS).is_none();
        if proof == Proof::Estimated
            || Steps::new(&puzzle.cells, SearchStrategy::RowOrder).is_some_and(takes_long)
        {
            return puzzle;
        }
    }
}

fn estimate(puzzle: &Grid, random: &mut Random) -> u64 {
    let Some(mut steps) = Steps::new(&puzzle.cells, SearchStrategy::RowOrder) else { return 0 };
    (0..SAMPLES).map(|_| steps.sample_size(|bound| random.below(bound)) / SAMPLES).sum()
}

/// Swaps two rows within their boxes, two columns within their boxes, or two columns of boxes.
fn rearranged(puzzle: &Grid, random: &mut Random) -> Grid {
    let (group, [one, other, _]) = (3 * random.below(3), random.order::<3>().map(usize::from));
    let (mut rows, mut columns): ([usize; 9], [usize; 9]) =
        (std::array::from_fn(|k| k), std::array::from_fn(|k| k));
    match random.below(3) {
        0 => rows.swap(group + one, group + other),
        1 => columns.swap(group + one, group + other),
        _ => (0..3).for_each(|k| columns.swap(3 * one + k, 3 * other + k)),
    }
    Grid {
        cells: std::array::from_fn(|index| puzzle.cells[9 * rows[index / 9] + columns[index % 9]]),
    }
}

/// Renames the digits so that the blanks of the first row need 9, 8, 7 and so on.
fn with_high_digits_first(puzzle: &Grid, solution: &Grid) -> Grid {
    let mut columns: [usize; 9] = std::array::from_fn(|column| column);
    columns.sort_by_key(|&column| (puzzle.cells[column] == 0, Reverse(column)));
    let mut names = [0; 10];
    for (name, column) in (1..).zip(columns) {
        names[usize::from(solution.cells[column])] = name;
    }
    Grid { cells: puzzle.cells.map(|digit| names[usize::from(digit)]) }
}
