/// The digit of a cell that has just one candidate: 3 for 0b100.
fn digit_of(candidates: u16) -> u8 {
    candidates.trailing_zeros() as u8 + 1
}
