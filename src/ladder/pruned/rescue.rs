// The rescue. On a rare, sparse board, guessing in index order takes hours to see a
// contradiction in the last rows. This search has one rule: guess where dead ends have been.

/// The dead ends that its first try may meet.
const FIRST_PATIENCE: u64 = 100;

impl Search {
    /// Any solution of `board`. A try that drags on is dropped, and the next knows better.
    fn rescue(&mut self, board: &Board) -> Option<Board> {
        let mut patience = FIRST_PATIENCE;
        loop {
            let limit = self.dead_ends + patience;
            let solution = self.explore(*board, limit);
            if solution.is_some() || self.dead_ends < limit {
                return solution;
            }
            // Allow the next try more, and let old blame fade.
            patience += patience / 4;
            self.blame = self.blame.map(|blame| blame / 2 + 1);
        }
    }

    /// One try, which gives up when the dead ends reach `limit`.
    fn explore(&mut self, mut board: Board, limit: u64) -> Option<Board> {
        while self.dead_ends < limit && self.narrow(&mut board) {
            let index = match self.most_blamed(&board) {
                Some(index) => index,
                None => return Some(board),
            };
            let lowest_bit = 1 << board[index].trailing_zeros();
            let mut guess = board;
            guess[index] = lowest_bit;
            meter!();
            if let Some(solution) = self.explore(guess, limit) {
                return Some(solution);
            }
            // That guess was wrong: rule it out, and blame its cell.
            board[index] &= !lowest_bit;
            self.blame[index] += 1;
        }
        None
    }

    /// The unsettled cell with the most blame for each wrong digit that it still has.
    fn most_blamed(&self, board: &Board) -> Option<usize> {
        let unsettled = (0..CELLS).filter(|&index| !is_settled(board[index]));
        unsettled.max_by_key(|&index| {
            let wrong_digits = u64::from(board[index].count_ones()) - 1;
            100 * self.blame[index] / wrong_digits // Times 100, as division rounds down.
        })
    }
}
