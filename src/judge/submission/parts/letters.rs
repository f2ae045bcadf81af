/// Converts a letter to 1 to 16, or a blank to 0. Other characters give `None`.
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
