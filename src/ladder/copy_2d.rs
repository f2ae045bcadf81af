//! Backtracking on nested vectors, which are copied at each call.

type Board = Vec<Vec<u8>>;

/// Fills in the smallest solution. Returns false if there is none. The clues must not clash.
pub fn solve(cells: &mut [u8; 81]) -> bool {
    let board: Board = cells.chunks(9).map(<[u8]>::to_vec).collect();
    search(&board).map(|solved| cells.copy_from_slice(&solved.concat())).is_some()
}

fn search(board: &Board) -> Option<Board> {
    let mut copy = board.clone();
    let (row, column) = match first_empty(board) {
        Some(cell) => cell,
        None => return Some(copy),
    };
    for digit in candidates(board, row, column) {
        copy[row][column] = digit;
        meter!(Some(copy));
        if let Some(solved) = search(&copy) {
            return Some(solved);
        }
    }
    None
}

fn first_empty(board: &Board) -> Option<(usize, usize)> {
    (0..9).find_map(|row| Some((row, board[row].iter().position(|&cell| cell == 0)?)))
}

fn candidates(board: &Board, row: usize, column: usize) -> Vec<u8> {
    let mut taken: Vec<u8> = Vec::with_capacity(27);
    taken.extend(&board[row]);
    taken.extend(board.iter().map(|line| line[column]));
    for line in &board[row / 3 * 3..][..3] {
        taken.extend(&line[column / 3 * 3..][..3]);
    }
    (1..=9).filter(|digit| !taken.contains(digit)).collect()
}
