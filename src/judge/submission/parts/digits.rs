/// Converts a character to a digit, or to 0 for a blank. Other characters give `None`.
fn cell_of(symbol: char) -> Option<u8> {
    match symbol {
        '.' => Some(0),
        '0'..='9' => Some(symbol as u8 - b'0'),
        _ => None,
    }
}
