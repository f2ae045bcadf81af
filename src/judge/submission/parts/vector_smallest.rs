use crate::grid::Grid;
use crate::solver::batch::{BatchSolver, State};
use crate::solver::lanes::Backend;
use crate::solver::search::{Found, Sought};

/// Finds the smallest solution of each puzzle. The SIMD solver works on many puzzles at once.
fn smallest_of_each(puzzles: &[Grid], batch_solver: &mut BatchSolver) -> Vec<Option<Grid>> {
    // First guess in the quickest order. Most puzzles have one solution, and are then done.
    let mut solutions = vec![None; puzzles.len()];
    let mut keep = |found: Found| solutions[found.puzzle] = Some(*found.solution);
    let outcomes = batch_solver.count_all(puzzles, Sought::Smallest, Some(&mut keep));

    // If there are several, guess in index order. That finds the smallest solution first.
    let positions: Vec<usize> = (0..puzzles.len()).filter(|&k| outcomes[k].count == 2).collect();
    let others: Vec<Grid> = positions.iter().map(|&k| puzzles[k]).collect();
    let mut keep = |found: Found| solutions[positions[found.puzzle]] = Some(*found.solution);
    let outcomes = batch_solver.walk_all(&others, &mut keep).to_vec();

    // If that takes too long, check that each digit leads to a solution before placing it.
    for k in (0..others.len()).filter(|&k| outcomes[k].state == State::GaveUp) {
        solutions[positions[k]] =
            solver::guided::smallest(&others[k], &mut |grid, sought, receiver| {
                batch_solver.count_sparse(grid, sought, Some(receiver)).count
            });
    }
    solutions
}
