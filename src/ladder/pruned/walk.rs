// The main search: backtracking over the empty indexes, trying small digits first.

/// If a wrong guess causes more dead ends than this, we check whether any solution is left.
const COSTLY: u64 = 15;

/// Fills in the solution that sorts first, which we call the smallest. Returns false if there is
/// no solution.
fn solve(cells: &mut [u8; CELLS]) -> bool {
    let empty_indexes: Vec<usize> = (0..CELLS).filter(|&index| cells[index] == 0).collect();
    let mut board = cells.map(candidates_of);
    let mut search = Search::new();
    if search.narrow(&mut board) && search.fill(&mut board, &empty_indexes, 0) {
        *cells = board.map(digit_of);
        return true;
    }
    false
}

impl Search {
    /// Fills the `k`-th empty index and all after it. Returns true as soon as the board is solved.
    fn fill(&mut self, board: &mut Board, empty_indexes: &[usize], k: usize) -> bool {
        if k == empty_indexes.len() {
            return true;
        }
        let index = empty_indexes[k];
        if is_settled(board[index]) {
            meter!();
            return self.fill(board, empty_indexes, k + 1);
        }
        for digit in 1..=SIDE {
            let bit = 1 << (digit - 1);
            if board[index] & bit == 0 {
                continue;
            }
            // Guess on a copy, so that there is nothing to undo.
            let mut guess = *board;
            guess[index] = bit;
            meter!();
            let dead_ends_before = self.dead_ends;
            if self.narrow(&mut guess) && self.fill(&mut guess, empty_indexes, k + 1) {
                *board = guess;
                return true;
            }
            // That digit was wrong, so remove it. If finding that out took long, an earlier guess
            // may be wrong too. The second search checks that quickly.
            board[index] &= !bit;
            let was_costly = self.dead_ends - dead_ends_before > COSTLY;
            if was_costly && self.rescue(board).is_none() {
                return false;
            }
        }
        false
    }
}
