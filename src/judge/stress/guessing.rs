//! Makes the twins of a board on which a search has to guess: one on which its first guess is
//! always right, and one on which it needs none.

use super::fairness::needs_no_guess;
use crate::board::{blanks, box_size, side, with_digit};
use crate::grid::units_of;
use crate::ladder::pruned;
use crate::solver::Wanted;

/// The usual orders of search. All but one try their digits from the smallest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Rows,
    FewestCandidates,
    FallingDigits,
    Backwards,
    Columns,
}

/// The first digit that a search has to take back.
pub struct WrongTurn {
    pub index: usize,
    pub digit: u8,
    /// The cell at which no digit fits, if the search goes on from there.
    pub dead_end: usize,
}

impl Order {
    pub const ALL: [Order; 5] = [
        Order::Rows,
        Order::FewestCandidates,
        Order::FallingDigits,
        Order::Backwards,
        Order::Columns,
    ];

    fn digits(self, side: usize) -> Vec<u8> {
        let rising = 1..=side as u8;
        if self == Order::FallingDigits {
            rising.rev().collect()
        } else {
            rising.collect()
        }
    }

    /// The digits that fit at `index`, in the order in which they are tried.
    fn fitting(self, cells: &[u8], index: usize) -> Vec<u8> {
        let units = |index: usize| units_of(index, box_size(cells));
        let mut digits = self.digits(side(cells));
        for (other, &taken) in cells.iter().enumerate() {
            if units(other).iter().any(|unit| units(index).contains(unit)) {
                digits.retain(|&digit| digit != taken);
            }
        }
        digits
    }

    fn next_blank(self, cells: &[u8]) -> Option<usize> {
        blanks(cells).into_iter().min_by_key(|&index| match self {
            Order::Rows | Order::FallingDigits => index,
            Order::FewestCandidates => self.fitting(cells, index).len(),
            Order::Backwards => cells.len() - index,
            Order::Columns => index % side(cells),
        })
    }

    /// Where a search that never takes a digit back gets stuck.
    pub fn dead_end(self, mut cells: Vec<u8>) -> Option<usize> {
        loop {
            let index = self.next_blank(&cells)?;
            let Some(&digit) = self.fitting(&cells, index).first() else { return Some(index) };
            cells[index] = digit;
        }
    }

    /// The first wrong turn on `cells`, and the board with its digits renamed so that there is
    /// none. `None` if it has none already, or if no names will do.
    pub fn without_wrong_turns(self, cells: &[u8]) -> Option<(WrongTurn, Vec<u8>)> {
        let (mut board, mut first_wrong) = (cells.to_vec(), None);
        // Each right digit, with another that fits in its cell and so must be tried after it.
        let mut rivals: Vec<(u8, u8)> = Vec::new();
        while let Some(index) = self.next_blank(&board) {
            let fitting = self.fitting(&board, index);
            let is_right = |&digit: &u8| {
                pruned::solution(&with_digit(&board, index, digit), Wanted::Any).is_some()
            };
            let (digit, right) = (*fitting.first()?, fitting.iter().copied().find(is_right)?);
            if digit != right && first_wrong.is_none() {
                let dead_end = self.dead_end(with_digit(&board, index, digit))?;
                first_wrong = Some(WrongTurn { index, digit, dead_end });
            }
            rivals.extend(
                fitting.iter().filter(|&&other| other != right).map(|&other| (right, other)),
            );
            board[index] = right;
        }
        // The next name goes to a digit that need not wait for any that is still unnamed.
        let (mut unnamed, mut names) = (self.digits(side(cells)), vec![0; side(cells) + 1]);
        for name in self.digits(side(cells)) {
            let waits = |digit: u8| {
                rivals.iter().any(|(right, other)| *other == digit && unnamed.contains(right))
            };
            let next = unnamed.iter().position(|&digit| !waits(digit))?;
            names[usize::from(unnamed.remove(next))] = name;
        }
        Some((first_wrong?, cells.iter().map(|&digit| names[usize::from(digit)]).collect()))
    }
}

/// `cells` with a clue or a few moved, so that singles fill it. It keeps its number of blanks, so
/// that a program which is merely slow gains nothing.
pub fn without_guesses(cells: &[u8], solution: &[u8]) -> Vec<u8> {
    let mut twin = cells.to_vec();
    for index in blanks(cells) {
        if !needs_no_guess(&twin) {
            twin[index] = solution[index];
        }
    }
    for index in (0..cells.len()).filter(|&index| cells[index] != 0) {
        let sparser = with_digit(&twin, index, 0);
        if blanks(&twin).len() < blanks(cells).len() && needs_no_guess(&sparser) {
            twin = sparser;
        }
    }
    twin
}

#[test]
fn each_order_meets_its_own_dead_end() {
    // . . 3 .    A 1 in the corner leaves the cell beside it nothing: 2 and 4 are under that.
    // . 4 . .
    // . 2 . .
    // . . . .
    let cells = [0, 0, 3, 0, 0, 4, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0];
    assert_eq!(Order::Rows.dead_end(cells.to_vec()), Some(1));
    assert_eq!(Order::FewestCandidates.dead_end(cells.to_vec()), None);

    let turned: Vec<u8> = cells.iter().rev().copied().collect();
    let mirrored = crate::board::transposed(&cells);
    let reversed = cells.map(|digit| (5 - digit) % 5);
    assert_eq!(Order::Backwards.dead_end(turned), Some(14));
    assert_eq!(Order::Columns.dead_end(mirrored), Some(4));
    assert_eq!(Order::FallingDigits.dead_end(reversed.to_vec()), Some(1));
}
