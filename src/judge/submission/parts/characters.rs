/// Converts the board to a flat array, with 0 for a dot.
fn cells_of(board: &[Vec<char>]) -> [u8; CELLS] {
    let mut cells = [0; CELLS];
    for index in 0..CELLS {
        let symbol = board[index / SIDE][index % SIDE];
        if symbol != '.' {
            cells[index] = symbol as u8 - b'0';
        }
    }
    cells
}
