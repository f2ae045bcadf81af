//! Rung 4: `[u8; 81]` with index arithmetic, and nothing else added.

use super::meter::Meter;
use crate::grid::Grid;

pub fn solve(puzzle: &Grid, meter: &mut impl Meter) -> Option<Grid> {
	let mut grid = *puzzle;
	fill(&mut grid, &puzzle.empty_indexes(), 0, meter).then_some(grid)
}

fn fill(grid: &mut Grid, empty_indexes: &[usize], k: usize, meter: &mut impl Meter) -> bool {
	let Some(&index) = empty_indexes.get(k) else {
		return true;
	};
	for digit in 1..10 {
		if grid.allows(index, digit) {
			grid.cells[index] = digit;
			if meter.placed() || fill(grid, empty_indexes, k + 1, meter) {
				return true;
			}
			grid.cells[index] = 0;
		}
	}
	false
}
