//! Makes random puzzles. A puzzle depends only on the seed and on its number. We ask the solver
//! only for counts, so every CPU and every thread makes the same puzzle.

pub mod any_size;
mod hard;
mod random;

pub use hard::{hard_puzzle, Proof};
pub use random::Random;

use crate::grid::Grid;
use crate::ladder::allows;
use crate::solver::{counts, LookAhead};
use std::ops::Range;

/// Removing clues from a random grid reaches 20 about once in 17,000 tries. Fewer is too rare.
pub const LEAST_REACHABLE_CLUES: usize = 20;
const MOST_TRIES: u64 = 1 << 18;

/// A solved grid, and the order in which to try removing its clues.
type Plan = (Grid, [u8; 81]);

/// Makes puzzles that have one solution, and would have several if any clue were removed.
pub fn minimal_puzzles(seed: u64, numbers: Range<u64>, look_ahead: &mut LookAhead) -> Vec<Grid> {
    take_clues(numbers.map(|number| grid_and_order(seed, number)), 0, look_ahead)
}

/// Makes puzzles with one solution and exactly this many `clues`. It stops early if one is not
/// found.
pub fn unique_puzzles(
    seed: u64,
    numbers: Range<u64>,
    clues: usize,
    look_ahead: &mut LookAhead,
) -> Vec<Grid> {
    let first_tries =
        take_clues(numbers.clone().map(|number| grid_and_order(seed, number)), clues, look_ahead);
    let reached = numbers.zip(first_tries).map_while(|(number, mut puzzle)| {
        let (seed, mut tries) = (Random::new(seed, number).next(), 0);
        while puzzle.clue_count() > clues && tries < MOST_TRIES {
            let more = tries..tries + (tries / 2).clamp(8, 256);
            tries = more.end;
            let puzzles = take_clues(more.map(|k| grid_and_order(seed, k)), clues, look_ahead);
            puzzle =
                puzzles.into_iter().find(|puzzle| puzzle.clue_count() == clues).unwrap_or(puzzle);
        }
        (puzzle.clue_count() == clues).then_some(puzzle)
    });
    reached.collect()
}

/// Removes each clue that is not needed for a unique solution, until only `least` are left.
fn take_clues(
    starts: impl Iterator<Item = Plan>,
    least: usize,
    look_ahead: &mut LookAhead,
) -> Vec<Grid> {
    let (mut puzzles, orders): (Vec<Grid>, Vec<[u8; 81]>) = starts.unzip();
    // All puzzles try one removal together, so the batch solver has enough work. One loop is
    // enough, because a clue that is needed stays needed when others are removed.
    for step in 0..81 {
        let mut thinner = puzzles.clone();
        for (thinned, order) in thinner.iter_mut().zip(&orders) {
            thinned.cells[usize::from(order[step])] = 0;
        }
        let counts = counts(&thinner, 2, look_ahead);
        for ((puzzle, thinned), &count) in puzzles.iter_mut().zip(thinner).zip(counts) {
            if count == 1 && thinned.clue_count() >= least {
                *puzzle = thinned;
            }
        }
    }
    puzzles
}

/// Makes a board that keeps `clues` cells of a solved grid.
pub fn board_with_clues(seed: u64, number: u64, clues: usize) -> Grid {
    let (mut board, order) = grid_and_order(seed, number);
    for &index in order.iter().skip(clues) {
        board.cells[usize::from(index)] = 0;
    }
    board
}

/// A random solved grid, and a random order of its indexes.
fn grid_and_order(seed: u64, number: u64) -> Plan {
    let (mut random, mut grid) = (Random::new(seed, number), Grid::EMPTY);
    fill_randomly(&mut grid, 0, &mut random);
    (grid, random.order())
}

fn fill_randomly(grid: &mut Grid, index: usize, random: &mut Random) -> bool {
    if index == 81 {
        return true;
    }
    for digit in random.order::<9>().map(|k| k + 1) {
        if allows(&grid.cells, index, digit) {
            grid.cells[index] = digit;
            if fill_randomly(grid, index + 1, random) {
                return true;
            }
            grid.cells[index] = 0;
        }
    }
    false
}
