/// Fills in the smallest solution. Returns false if there is none.
fn solve(cells: &mut [u8; CELLS]) -> bool {
    let mut look_ahead = LookAhead::new(Backend::fastest());
    match smallest_of_each(&[Grid { cells: *cells }], &mut look_ahead)[0] {
        Some(solution) => {
            *cells = solution.cells;
            true
        }
        None => false,
    }
}
