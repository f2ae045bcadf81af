//! A guess, and the choice that it answers.

use crate::solver::lanes::least_digit;

/// A digit to try in a cell. The board without that candidate is saved as a branch.
#[derive(Clone, Copy)]
pub struct Guess {
    pub index: usize,
    /// The digit, as a mask.
    pub digit: u16,
}

impl Guess {
    #[inline(always)]
    pub fn least_of(mask: u16, index: usize) -> Guess {
        Guess { index, digit: least_digit(mask) }
    }
}

/// A question to guess at: "which digit goes in this cell?" or "where in this box does this digit
/// go?". It is stored as a number below `COUNT`, so that a lane can hold it.
#[derive(Clone, Copy)]
pub struct Choice(pub u16);

pub enum Subject {
    DigitOfCell {
        index: usize,
    },
    /// `digit` counts from 0.
    CellOfDigit {
        box_number: usize,
        digit: usize,
    },
}

impl Choice {
    /// 81 cells, and nine digits in each of nine boxes.
    pub const COUNT: usize = 81 + 9 * 9;

    pub fn digit_of_cell(index: usize) -> Choice {
        Choice(index as u16)
    }

    pub fn cell_of_digit(box_number: usize, digit: usize) -> Choice {
        Choice((81 + 9 * box_number + digit) as u16)
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0)
    }

    #[inline(always)]
    pub fn subject(self) -> Subject {
        match self.number().checked_sub(81) {
            None => Subject::DigitOfCell { index: self.number() },
            Some(rest) => Subject::CellOfDigit { box_number: rest / 9, digit: rest % 9 },
        }
    }
}
