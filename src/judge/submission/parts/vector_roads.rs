use crate::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::lookahead::{Found, LookAhead, Sought, State};

/// The smallest solution of each puzzle. The vector solver works on many of them at once.
fn smallest_of_each(puzzles: &[Grid], look_ahead: &mut LookAhead) -> Vec<Option<Grid>> {
    // Guess freely. Where that finds just one solution, as it mostly does, none is smaller.
    let mut solutions = vec![None; puzzles.len()];
    let mut keep = |found: Found| solutions[found.puzzle] = Some(*found.solution);
    let outcomes = look_ahead.count_all(puzzles, Sought::Smallest, Some(&mut keep));

    // For the others, guess in index order, which meets the smallest first.
    let positions: Vec<usize> = (0..puzzles.len()).filter(|&k| outcomes[k].count == 2).collect();
    let others: Vec<Grid> = positions.iter().map(|&k| puzzles[k]).collect();
    let mut keep = |found: Found| solutions[positions[found.puzzle]] = Some(*found.solution);
    let outcomes = look_ahead.walk_all(&others, &mut keep).to_vec();

    // Where that takes too long, test each step before taking it.
    for k in (0..others.len()).filter(|&k| outcomes[k].state == State::GaveUp) {
        solutions[positions[k]] =
            solver::guided::smallest(&others[k], &mut |grid, sought, receiver| {
                look_ahead.count_sparse(grid, sought, Some(receiver)).count
            });
    }
    solutions
}
