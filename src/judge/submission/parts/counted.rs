/// Reads each board only when the loop asks for it.
fn read_cases() -> impl Iterator<Item = [u8; CELLS]> {
    std::iter::from_fn(read_board).take(read_count())
}
