/// A digit, or 0 for a blank. Anything else, such as a space, is no cell.
fn cell_of(symbol: char) -> Option<u8> {
    match symbol {
        '.' => Some(0),
        '0'..='9' => Some(symbol as u8 - b'0'),
        _ => None,
    }
}
