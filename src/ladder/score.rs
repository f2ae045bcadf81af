//! The best score of any solution, on top of `pruned.rs`. A digit scores itself times 6 on
//! the outer ring, and once more for each ring inward.
//!
//! That is 6 times the whole grid, plus the middle 7x7, 5x5 and 3x3, plus the centre. Every
//! unit adds up to 45, so most of it is the same in all solutions: the grid is 9 units, the
//! 3x3 is one, the 5x5 is one and its ring, and the 7x7 is 9 - 4 units and the grid's corners.

use super::pruned::{candidates, is_settled, units_of, Board, LookAhead, ALL_UNITS};

const FIXED_SCORE: u32 = 45 * (6 * 9 + 1 + 1 + 5);
/// The cells that add their digit to it: the ring of the 5x5, the centre and the corners.
const SCORING: [usize; 21] =
    [20, 21, 22, 23, 24, 29, 33, 38, 42, 47, 51, 56, 57, 58, 59, 60, 40, 0, 8, 72, 80];

/// `None` if there is no solution.
pub fn best_score(cells: &[u8; 81]) -> Option<u32> {
    let (mut look_ahead, mut board, mut best) = (LookAhead::new(), candidates(cells), None);
    if look_ahead.narrow(&mut board, ALL_UNITS) {
        improve(&mut look_ahead, &board, &mut best);
    }
    best
}

/// Raises `best` to the score of each completion of `board` that beats it.
fn improve(look_ahead: &mut LookAhead, board: &Board, best: &mut Option<u32>) {
    let highest_digits = SCORING.iter().map(|&index| 16 - board[index].leading_zeros());
    let bound = Some(FIXED_SCORE + highest_digits.sum::<u32>());
    if bound <= *best || look_ahead.complete(board).is_none() {
        return;
    }
    let open = SCORING.iter().filter(|&&index| !is_settled(board[index]));
    let index = match open.min_by_key(|&&index| board[index].count_ones()) {
        Some(&index) => index,
        None => {
            *best = bound;
            return;
        }
    };
    for digit in (0..9).rev().map(|bit| 1 << bit).filter(|digit| board[index] & digit != 0) {
        let mut guess = *board;
        guess[index] = digit;
        if look_ahead.narrow(&mut guess, units_of(index)) {
            improve(look_ahead, &guess, best);
        }
    }
}
