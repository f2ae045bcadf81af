/// Counts the solutions, and stops at `limit`.
fn count_solutions(cells: &[u8; CELLS], limit: u64) -> u64 {
    let mut batch_solver = BatchSolver::new(Backend::fastest());
    batch_solver.count_all(&[Grid { cells: *cells }], Sought::UpTo(limit), None)[0].count
}
