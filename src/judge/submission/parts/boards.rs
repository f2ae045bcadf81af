/// The boards in `text`, one after another.
fn boards_in(text: &str) -> Vec<[u8; CELLS]> {
    let mut boards = Vec::new();
    let mut cells = [0; CELLS];
    let mut index = 0;
    for digit in text.chars().filter_map(cell_of) {
        cells[index] = digit;
        index += 1;
        if index == CELLS {
            boards.push(cells);
            index = 0;
        }
    }
    if index != 0 {
        std::process::exit(2); // The last board is cut short.
    }
    boards
}
