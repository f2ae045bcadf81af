impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut cells = cells_of(board);
        if solve(&mut cells) {
            for index in 0..CELLS {
                board[index / SIDE][index % SIDE] = (b'0' + cells[index]) as char;
            }
        }
    }
}
