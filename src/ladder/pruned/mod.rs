//! The `pruned` solver, for boards of any size. The other files here have no imports, so that they
//! can be joined into one submission. Each module below joins them in the same way.
//!
//! | Piece | Job |
//! |---|---|
//! | `size.rs`, `board.rs`, `digit.rs` | The board, and what a search remembers |
//! | `walk.rs` | Backtracking over the empty indexes |
//! | `singles.rs` | Filling in the cells that a guess forces |
//! | `rescue.rs` | A second search, for rare sparse boards |
//! | `any.rs`, `count.rs`, `score.rs` | Any solution, the number of solutions, and the best score |

use crate::grid::Grid;
use crate::solver::Wanted;

/// `pruned` is always quick, so `meter!` only counts, and never has to stop it.
macro_rules! meter {
    () => {
        crate::ladder::meter::count(1)
    };
}

macro_rules! pruned_with_boxes_of {
    ($size:literal) => {
        const BOX: usize = $size;
        include!("size.rs");
        include!("board.rs");
        include!("digit.rs");
        include!("walk.rs");
        include!("singles.rs");
        include!("rescue.rs");
        include!("any.rs");

        pub fn solution(cells: &[u8], wanted: super::Wanted) -> Option<Vec<u8>> {
            let mut cells: [u8; CELLS] = cells.try_into().ok()?;
            let is_solved = match wanted {
                super::Wanted::Smallest => solve(&mut cells),
                super::Wanted::Any => solve_any(&mut cells),
            };
            is_solved.then(|| cells.to_vec())
        }
    };
}

#[clippy::msrv = "1.56"]
mod four {
    pruned_with_boxes_of!(2);
}

#[clippy::msrv = "1.56"]
mod sixteen {
    pruned_with_boxes_of!(4);
}

#[clippy::msrv = "1.56"]
mod nine {
    pruned_with_boxes_of!(3);
    include!("count.rs");
    include!("score.rs");

    pub const SOLVE: fn(&mut [u8; CELLS]) -> bool = solve;
    pub const COUNT: fn(&[u8; CELLS], u64) -> u64 = count_solutions;
    pub const SCORE: fn(&[u8; CELLS]) -> Option<u32> = best_score;
}

pub use nine::SOLVE;

/// Solves a board of 1, 16, 81 or 256 cells.
pub fn solution(cells: &[u8], wanted: Wanted) -> Option<Vec<u8>> {
    match cells.len() {
        1 => Some(vec![1]),
        16 => four::solution(cells, wanted),
        81 => nine::solution(cells, wanted),
        _ => sixteen::solution(cells, wanted),
    }
}

/// Counts the solutions, and stops at `limit`.
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    nine::COUNT(&puzzle.cells, limit)
}

/// The best score of any solution, as Luogu P1074 counts it.
pub fn best_score(puzzle: &Grid) -> Option<u32> {
    nine::SCORE(&puzzle.cells)
}
