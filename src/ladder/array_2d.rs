//! Backtracking on `[[u8; 9]; 9]`, changed in place, over a list of its empty cells.

/// The rows are next to each other in memory, and the compiler knows their length.
type Board = [[u8; 9]; 9];

/// Fills in the smallest solution. Returns false if there is none. The clues must not clash.
pub fn solve(cells: &mut [u8; 81]) -> bool {
    let (mut board, mut empty_cells) = ([[0; 9]; 9], Vec::with_capacity(81));
    for (row, digits) in cells.chunks(9).enumerate() {
        board[row].copy_from_slice(digits);
        empty_cells.extend((0..9).filter(|&c| digits[c] == 0).map(|c| (row, c)));
    }
    let is_solved = fill(&mut board, &empty_cells, 0);
    for (row, digits) in cells.chunks_mut(9).enumerate() {
        digits.copy_from_slice(&board[row]);
    }
    is_solved
}

/// Fills the `k`-th empty cell and all after it. Returns true as soon as the board is solved.
fn fill(board: &mut Board, empty_cells: &[(usize, usize)], k: usize) -> bool {
    if k == empty_cells.len() {
        return true;
    }
    let (row, column) = empty_cells[k];
    for digit in 1..10 {
        if allows(board, row, column, digit) {
            board[row][column] = digit;
            meter!(true);
            if fill(board, empty_cells, k + 1) {
                return true;
            }
            board[row][column] = 0;
        }
    }
    false
}

fn allows(board: &Board, row: usize, column: usize, digit: u8) -> bool {
    let (top, left) = (row / 3 * 3, column / 3 * 3);
    (0..9).all(|k| board[row][k] != digit)
        && (0..9).all(|k| board[k][column] != digit)
        && (0..3).all(|r| (0..3).all(|c| board[top + r][left + c] != digit))
}
