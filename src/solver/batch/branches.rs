//! The branches that a lane has saved at its guesses. It returns to them, or gives them to idle
//! lanes.

use super::boards::Board;
use super::choice::Choice;

/// What we know about a board, besides its cells.
#[derive(Clone, Copy, Default)]
pub struct BranchInfo {
    /// The position of its puzzle in the task.
    pub puzzle: usize,
    /// The choice of the latest guess. It is set only in a search that counts failures.
    pub last_choice: Option<Choice>,
}

#[derive(Clone)]
pub struct Branch {
    pub board: Board,
    pub info: BranchInfo,
}

/// A stack whose bottom item can also be taken. Its slots are written in place and reused, because
/// an extra copy of each board would cost as much as the guess itself.
#[derive(Default)]
pub struct Branches {
    slots: Vec<Branch>,
    bottom: usize,
    top: usize,
}

impl Branches {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.bottom == self.top
    }

    /// Adds a branch on top, for the caller to fill in.
    #[inline(always)]
    pub fn push(&mut self) -> &mut Branch {
        if self.top == self.slots.len() {
            self.grow();
        }
        self.top += 1;
        &mut self.slots[self.top - 1]
    }

    #[cold]
    fn grow(&mut self) {
        self.slots.push(Branch { board: [0; 81], info: BranchInfo::default() });
    }

    #[inline(always)]
    pub fn take_deepest(&mut self) -> Option<&Branch> {
        if self.is_empty() {
            return None;
        }
        self.top -= 1;
        self.slots.get(self.top)
    }

    #[inline(always)]
    pub fn take_shallowest(&mut self) -> Option<&Branch> {
        if self.is_empty() {
            return None;
        }
        self.bottom += 1;
        self.slots.get(self.bottom - 1)
    }

    /// Removes candidates that lead only to solutions larger than `solution`, and drops empty
    /// branches.
    pub fn keep_below(&mut self, solution: &Board) {
        let mut kept = self.bottom;
        for slot in self.bottom..self.top {
            if narrow_below(&mut self.slots[slot].board, solution) {
                self.slots.swap(kept, slot);
                kept += 1;
            }
        }
        self.top = kept;
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.bottom = 0;
        self.top = 0;
    }
}

/// Removes candidates that are larger than the digits of `solution`, up to the first cell that can
/// still be smaller. Returns false if the board has no smaller solution.
///
/// If the solution starts 4 7 2, then {4,9} {3,7,8} {5,6} becomes {4} {3,7} {5,6}.
fn narrow_below(board: &mut Board, solution: &Board) -> bool {
    for (mask, &digit) in board.iter_mut().zip(solution) {
        // Keep the digit and all smaller ones: 0b0100 gives the mask 0b0111.
        *mask &= 2 * digit - 1;
        if *mask != digit {
            return *mask != 0;
        }
    }
    false
}
