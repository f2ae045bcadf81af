//! Counting all solutions, on top of `pruned.rs`.

use super::pruned::{candidates, is_settled, units_of, Board, LookAhead, ALL_UNITS};

/// The number of solutions, or `limit` if there are more.
pub fn count_solutions(cells: &[u8; 81], limit: u64) -> u64 {
    let (mut look_ahead, mut board) = (LookAhead::new(), candidates(cells));
    // A count cannot start over, so first make sure that there is something to count.
    if look_ahead.complete(&board).is_none() {
        return 0;
    }
    look_ahead.narrow(&mut board, ALL_UNITS);
    count_completions(&mut look_ahead, &board, limit)
}

fn count_completions(look_ahead: &mut LookAhead, board: &Board, limit: u64) -> u64 {
    let open = (0..81).filter(|&index| !is_settled(board[index]));
    let index = match open.min_by_key(|&index| board[index].count_ones()) {
        Some(index) => index,
        None => return 1,
    };
    let mut count = 0;
    for digit in (0..9).map(|bit| 1 << bit).filter(|digit| board[index] & digit != 0) {
        let mut guess = *board;
        guess[index] = digit;
        if count < limit && look_ahead.narrow(&mut guess, units_of(index)) {
            count += count_completions(look_ahead, &guess, limit - count);
        }
    }
    count
}
