/// Fills in the smallest solution. Returns false if there is none.
fn solve(cells: &mut [u8; CELLS]) -> bool {
    let mut batch_solver = BatchSolver::new(Backend::fastest());
    match smallest_of_each(&[Grid { cells: *cells }], &mut batch_solver)[0] {
        Some(solution) => {
            *cells = solution.cells;
            true
        }
        None => false,
    }
}
