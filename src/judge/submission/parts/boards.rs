/// Reads lines until it has a whole board. Returns `None` if the input has ended.
fn read_board() -> Option<[u8; CELLS]> {
    let mut cells = [0; CELLS];
    let mut count = 0;
    while let Some(line) = read_line() {
        let row: Vec<u8> = line.chars().filter_map(cell_of).collect();
        if row.len() % SIDE != 0 || count + row.len() > CELLS {
            fail(&format!("a cell is missing or extra in the line {:?}", line.trim()));
        }
        cells[count..count + row.len()].copy_from_slice(&row);
        count += row.len();
        if count == CELLS {
            return Some(cells);
        }
    }
    if count > 0 {
        fail(&format!("the input ends after {} of {} cells", count, CELLS));
    }
    None
}
