/// Counts the solutions, and stops at `limit`.
fn count_solutions(cells: &[u8; CELLS], limit: u64) -> u64 {
    let board = cells.map(candidates_of);
    let mut search = Search::new();
    // Counting is very slow on some boards with no solution, so check for that first.
    match search.rescue(&board) {
        Some(_) => search.count(board, limit),
        None => 0,
    }
}

impl Search {
    /// Tries each digit in the cell with the fewest candidates, and adds up the solutions.
    fn count(&mut self, mut board: Board, limit: u64) -> u64 {
        if !self.narrow(&mut board) {
            return 0;
        }
        let unsettled = (0..CELLS).filter(|&index| !is_settled(board[index]));
        let index = match unsettled.min_by_key(|&index| board[index].count_ones()) {
            Some(index) => index,
            None => return 1,
        };
        let mut count = 0;
        for digit in 1..=SIDE {
            let bit = 1 << (digit - 1);
            if board[index] & bit != 0 && count < limit {
                let mut guess = board;
                guess[index] = bit;
                count += self.count(guess, limit - count);
            }
        }
        count
    }
}
