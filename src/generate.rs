//! Random puzzles. Each depends only on the seed and its own number, and asks the
//! look-ahead only for counts, so every CPU and thread makes the same one.

use crate::grid::Grid;
use crate::random::Random;
use crate::search::LookAhead;
use std::ops::Range;

/// Puzzles with one solution, from which no clue can be taken without making more.
pub fn minimal_puzzles(seed: u64, numbers: Range<u64>, look_ahead: &mut LookAhead) -> Vec<Grid> {
	let (mut puzzles, orders): (Vec<Grid>, Vec<[u8; 81]>) =
		numbers.map(|number| grid_and_order(seed, number)).unzip();
	// All the puzzles try one removal together, to keep the lanes full. One pass is
	// enough: a clue that was needed stays needed as others go.
	for step in 0..81 {
		let mut trials = puzzles.clone();
		for (trial, order) in trials.iter_mut().zip(&orders) {
			trial.cells[usize::from(order[step])] = 0;
		}
		let outcomes = look_ahead.explore_all(&trials, 2);
		for ((puzzle, trial), outcome) in puzzles.iter_mut().zip(trials).zip(outcomes) {
			if outcome.count == 1 {
				*puzzle = trial;
			}
		}
	}
	puzzles
}

/// A board that keeps `clues` cells of a solved grid.
pub fn board_with_clues(seed: u64, number: u64, clues: usize) -> Grid {
	let (mut board, order) = grid_and_order(seed, number);
	for &index in order.iter().skip(clues) {
		board.cells[usize::from(index)] = 0;
	}
	board
}

/// A random solved grid, and a random order of its indexes.
fn grid_and_order(seed: u64, number: u64) -> (Grid, [u8; 81]) {
	let (mut random, mut grid) = (Random::new(seed, number), Grid::EMPTY);
	fill_randomly(&mut grid, 0, &mut random);
	(grid, random.order())
}

fn fill_randomly(grid: &mut Grid, index: usize, random: &mut Random) -> bool {
	if index == 81 {
		return true;
	}
	for digit in random.order::<9>().map(|k| k + 1) {
		if grid.allows(index, digit) {
			grid.cells[index] = digit;
			if fill_randomly(grid, index + 1, random) {
				return true;
			}
			grid.cells[index] = 0;
		}
	}
	false
}
