fn sudoku(puzzle: &mut [[u8; 9]; 9]) {
    let mut cells = [0; CELLS];
    cells.copy_from_slice(&puzzle.concat());
    if solve(&mut cells) {
        for index in 0..CELLS {
            puzzle[index / SIDE][index % SIDE] = cells[index];
        }
    }
}
