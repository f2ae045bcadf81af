/// The number of solutions, or `limit` if there are more.
fn count_solutions(cells: &[u8; CELLS], limit: u64) -> u64 {
    LookAhead::new(Backend::fastest()).count_all(&[Grid { cells: *cells }], limit, None)[0]
}
