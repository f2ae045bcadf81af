/// Fills in a solution, not always the smallest. Returns false if there is none.
fn solve_any(cells: &mut [u8; CELLS]) -> bool {
    let board = cells.map(candidates_of);
    match Search::new().rescue(&board) {
        Some(solution) => {
            *cells = solution.map(digit_of);
            true
        }
        None => false,
    }
}
