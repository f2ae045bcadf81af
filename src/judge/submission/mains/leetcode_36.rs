impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        !has_clash(&cells_of(&board))
    }
}
