// A second search, for rare boards with few clues. If such a board has a contradiction in its last
// rows, backtracking in index order takes hours to find it. This search guesses first in the cells
// where dead ends happen most, so it finds the contradiction quickly.

/// The first attempt stops after this many dead ends.
const FIRST_MAX_DEAD_ENDS: u64 = 100;

impl Search {
    /// Finds any solution of `board`. If an attempt reaches too many dead ends, we start again. The
    /// next attempt picks better cells, because it uses the failure counts so far.
    fn rescue(&mut self, board: &Board) -> Option<Board> {
        let mut max_dead_ends = FIRST_MAX_DEAD_ENDS;
        loop {
            let limit = self.dead_ends + max_dead_ends;
            let solution = self.explore(*board, limit);
            if solution.is_some() || self.dead_ends < limit {
                return solution;
            }
            // Allow 25% more dead ends next time. Halve the counts, so new failures matter more.
            max_dead_ends += max_dead_ends / 4;
            self.failures = self.failures.map(|failures| failures / 2 + 1);
        }
    }

    /// Makes one attempt by backtracking. It gives up when `dead_ends` reaches `limit`.
    fn explore(&mut self, mut board: Board, limit: u64) -> Option<Board> {
        while self.dead_ends < limit && self.narrow(&mut board) {
            let index = match self.cell_to_guess(&board) {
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
            // That guess was wrong. Remove the digit, and count a failure for this cell.
            board[index] &= !lowest_bit;
            self.failures[index] += 1;
        }
        None
    }

    /// Picks the cell to guess in. We prefer a cell with many failures and few candidates.
    fn cell_to_guess(&self, board: &Board) -> Option<usize> {
        let unsettled = (0..CELLS).filter(|&index| !is_settled(board[index]));
        unsettled.max_by_key(|&index| {
            let wrong_digits = u64::from(board[index].count_ones()) - 1;
            100 * self.failures[index] / wrong_digits // Times 100, to lose less in rounding.
        })
    }
}
