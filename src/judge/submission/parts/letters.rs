/// 1 to 16 for a letter, or 0 for a blank. Anything else, such as a space, is no cell.
fn cell_of(symbol: char) -> Option<u8> {
    match symbol {
        '-' | '.' => Some(0),
        'A'..='P' => Some(symbol as u8 - b'A' + 1),
        _ => None,
    }
}

fn print_grid(cells: &[u8; CELLS]) {
    for row in cells.chunks(SIDE) {
        let letters: String = row.iter().map(|digit| (b'A' + digit - 1) as char).collect();
        println!("{}", letters);
    }
}
