//! The search of one board: apply the rules, guess when they are stuck, and go back at a dead end.

use super::guess::Guess;
use super::layout::{first_nonzero, from_grid, indexes, to_grid, Board};
use super::sweep::{narrow, Status};
use crate::grid::Grid;
use crate::solver::lanes::{Lanes, Work};
use crate::solver::rules::remove_settled_digits;
use crate::solver::search::{Effort, Found, Receiver, Sought};

/// A board that takes this many guesses with no dead end probably has many solutions. That
/// happens to 99% of random boards with 22 clues, and to under 1% of the hardest puzzles.
const LUCKY_GUESSES: usize = 8;
/// Room for this many branches is allocated at the first guess. Few searches go deeper.
const USUAL_DEPTH: usize = 24;

/// Where a stuck board guesses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// In the cell that `ranking.rs` ranks best.
    BestCell,
    /// In the first open cell, smallest digit first. The first solution is then the smallest.
    ByIndex,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// It found this many solutions, up to the limit.
    Found(u64),
    /// It was asked for the smallest solution, and stopped early because there are probably many.
    ProbablySeveral,
    /// It reached too many dead ends.
    GaveUp,
}

pub struct Search<'a, 'b> {
    pub puzzle: &'a Grid,
    pub sought: Sought,
    pub order: Order,
    /// The search gives up after this many dead ends.
    pub max_dead_ends: u64,
    /// Takes each solution. `None` only counts them, which is faster.
    pub receiver: Option<&'a mut Receiver<'b>>,
    pub effort: &'a mut Effort,
    pub end: &'a mut End,
}

impl Work for Search<'_, '_> {
    #[inline(always)]
    fn run<L: Lanes>(mut self) {
        // The caller never picks a back end with 32 lanes.
        if const { L::WIDTH == 8 } {
            *self.end = self.search::<L, 2>();
        } else if const { L::WIDTH == 16 } {
            *self.end = self.search::<L, 1>();
        }
    }
}

impl Search<'_, '_> {
    #[inline(always)]
    fn search<L: Lanes, const PARTS: usize>(&mut self) -> End {
        let mut board = from_grid::<L, PARTS>(self.puzzle);
        for masks in &mut board {
            remove_settled_digits(masks);
        }
        let mut branches: Vec<Board<L, PARTS>> = Vec::new();
        let (mut count, mut dead_ends) = (0, 0);
        loop {
            let is_lucky = dead_ends == 0 && branches.len() >= LUCKY_GUESSES;
            let is_quick = is_lucky || self.order == Order::ByIndex;
            self.effort.single_rounds += 1;
            match narrow(&mut board, is_quick) {
                Status::Progressing => continue,
                Status::Stuck if is_lucky && self.sought == Sought::Smallest => {
                    return End::ProbablySeveral
                }
                Status::Stuck => {
                    let guess =
                        if is_quick { Guess::first(&board) } else { Some(Guess::best(&board)) };
                    let Some(guess) = guess else { continue };
                    if branches.capacity() == 0 {
                        branches.reserve(USUAL_DEPTH);
                    }
                    // `push` would copy the board twice.
                    branches.extend_from_slice(std::slice::from_ref(&board));
                    let deepest = branches.len() - 1;
                    guess.split(&mut board, &mut branches[deepest]);
                    self.effort.guesses += 1;
                    continue;
                }
                Status::Solved => {
                    if let Some(receiver) = &mut self.receiver {
                        receiver(Found { puzzle: 0, earlier: count, solution: &to_grid(&board) });
                    }
                    count += 1;
                    if count >= self.sought.limit() {
                        return End::Found(self.sought.limit());
                    }
                    if self.sought == Sought::Smallest {
                        keep_below(&mut branches, &board);
                    }
                }
                Status::DeadEnd => {
                    self.effort.dead_ends += 1;
                    dead_ends += 1;
                    if dead_ends > self.max_dead_ends {
                        return End::GaveUp;
                    }
                }
            }
            match branches.pop() {
                Some(branch) => board = branch,
                None => return End::Found(count),
            }
        }
    }
}

/// Removes candidates that lead only to solutions larger than `solution`, and drops empty branches.
/// `narrow_below` in `batch/branches.rs` explains the rule.
#[inline(always)]
fn keep_below<L: Lanes, const PARTS: usize>(
    branches: &mut Vec<Board<L, PARTS>>,
    solution: &Board<L, PARTS>,
) {
    let mut kept = 0;
    for slot in 0..branches.len() {
        let mut branch = branches[slot];
        // For each cell, `smaller` has the candidates below the solution's digit. `lost` has that
        // digit, if it is no longer a candidate.
        let (mut smaller, mut lost) = (branch, branch);
        for part in 0..PARTS {
            for k in 0..9 {
                let digit = solution[part][k];
                smaller[part][k] = branch[part][k] & (digit - L::splat(1));
                lost[part][k] = branch[part][k].remove_from(digit);
            }
        }
        // A branch always lacks one of the solution's digits. If that comes before any smaller
        // digit, then all of its solutions are larger.
        let first = first_nonzero(&smaller);
        if first > first_nonzero(&lost) {
            continue;
        }
        for part in 0..PARTS {
            for k in 0..9 {
                let is_later = indexes::<L>(part, k).saturating_sub(L::splat(first));
                let not_larger = smaller[part][k] | solution[part][k];
                branch[part][k] =
                    branch[part][k] & (not_larger | L::splat(u16::MAX).only_where(is_later));
            }
        }
        branches[kept] = branch;
        kept += 1;
    }
    branches.truncate(kept);
}
