//! The ladder: solvers that each change one thing, from a copied 2D board up to the
//! look-ahead. All take the cells row by row and the digits in rising order. Each file is a
//! whole solver, and is what `sudoku bundle --solver` prints.
#![allow(clippy::duplicate_mod)] // A rung is compiled with and without its meter, or per size.

mod meter;
pub mod steps;

pub use meter::Reading;
pub use nine::count::count_solutions;
pub use nine::score::best_score;
pub use unmetered::flat::allows;

use crate::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::lookahead::LookAhead;
use crate::solver::smallest_of_one;
use std::time::Instant;

#[path = "."]
#[clippy::msrv = "1.56"]
mod unmetered {
    macro_rules! meter {
        ($solved:expr) => {};
    }
    pub mod array_2d;
    pub mod copy_2d;
    pub mod flat;
    pub mod masks;
    pub mod vec_2d;
}

/// With a value, what the rung returns once time is up. `pruned` never needs stopping, and
/// does so much work for a placement that counting costs it nothing.
macro_rules! meter {
    () => {
        crate::ladder::meter::count(1)
    };
    ($solved:expr) => {
        if crate::ladder::meter::placed() {
            return $solved;
        }
    };
}

#[path = "."]
#[clippy::msrv = "1.56"]
mod metered {
    pub mod array_2d;
    pub mod copy_2d;
    pub mod flat;
    pub mod masks;
    pub mod vec_2d;
}

#[path = "."]
#[clippy::msrv = "1.56"]
mod four {
    const BOX: usize = 2;
    pub mod pruned;
}

#[path = "."]
#[clippy::msrv = "1.56"]
mod sixteen {
    const BOX: usize = 4;
    pub mod pruned;
}

#[path = "."]
#[clippy::msrv = "1.56"]
mod nine {
    const BOX: usize = 3;
    pub mod count;
    pub mod pruned;
    pub mod score;
}

/// The smallest solution of a board of 1, 16, 81 or 256 cells, by `pruned`.
pub fn solve_any_size(cells: &[u8]) -> Option<Vec<u8>> {
    fn with<const N: usize>(solve: fn(&mut [u8; N]) -> bool, cells: &[u8]) -> Option<Vec<u8>> {
        let mut cells: [u8; N] = cells.try_into().ok()?;
        solve(&mut cells).then(|| cells.to_vec())
    }
    match cells.len() {
        1 => Some(vec![1]),
        16 => with(four::pruned::solve, cells),
        81 => with(nine::pruned::solve, cells),
        _ => with(sixteen::pruned::solve, cells),
    }
}

/// A rung of the ladder. Every rung gives the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solver {
    /// Nested vectors, copied at each call.
    Copy2d,
    /// `Vec<Vec<u8>>` changed in place, over a list of the empty cells.
    Vec2d,
    /// The same on `[[u8; 9]; 9]`.
    Array2d,
    /// The same on `[u8; 81]`.
    Flat,
    /// The same with bit masks in place of scans.
    Masks,
    /// The same walk, pruned by the vector look-ahead.
    LookAhead,
    /// The same walk, pruned by a look-ahead in plain code.
    Pruned,
}

type Rung = fn(&mut [u8; 81]) -> bool;

impl Solver {
    /// The rungs, from the bottom up.
    pub const LADDER: &[Solver] = &[
        Solver::Copy2d,
        Solver::Vec2d,
        Solver::Array2d,
        Solver::Flat,
        Solver::Masks,
        Solver::Pruned,
        Solver::LookAhead,
    ];

    /// The name that `--solver` takes.
    pub fn name(self) -> &'static str {
        match self {
            Solver::Copy2d => "copy-2d",
            Solver::Vec2d => "vec-2d",
            Solver::Array2d => "array-2d",
            Solver::Flat => "flat",
            Solver::Masks => "masks",
            Solver::Pruned => "pruned",
            Solver::LookAhead => "lookahead",
        }
    }

    /// The smallest solution of `puzzle`, if it has any. Below `Pruned`, a sparse
    /// board can take hours.
    pub fn solve(self, puzzle: &Grid) -> Option<Grid> {
        match self.rungs() {
            Some([unmetered, _]) => self.climb(unmetered, puzzle),
            None => crate::solver::solve(puzzle),
        }
    }

    /// Like `solve`, but counts placements, and stops a plain rung at `deadline`.
    pub(crate) fn solve_metered(
        self,
        puzzle: &Grid,
        backend: Backend,
        deadline: Option<Instant>,
    ) -> Reading<Option<Grid>> {
        meter::measure(deadline, || match self.rungs() {
            Some([_, metered]) => self.climb(metered, puzzle),
            None => {
                let mut look_ahead = LookAhead::new(backend);
                let solution = smallest_of_one(puzzle, &mut look_ahead);
                meter::count(look_ahead.memory.guesses);
                solution
            }
        })
    }

    /// Whether this rung tests only the digits that it places, and so trusts the clues.
    pub(crate) fn is_plain(self) -> bool {
        !matches!(self, Solver::Pruned | Solver::LookAhead)
    }

    fn climb(self, rung: Rung, puzzle: &Grid) -> Option<Grid> {
        let mut grid = *puzzle;
        (!(self.is_plain() && puzzle.has_clash()) && rung(&mut grid.cells)).then_some(grid)
    }

    /// A scalar solver, without and with its meter.
    fn rungs(self) -> Option<[Rung; 2]> {
        Some(match self {
            Solver::Copy2d => [unmetered::copy_2d::solve, metered::copy_2d::solve],
            Solver::Vec2d => [unmetered::vec_2d::solve, metered::vec_2d::solve],
            Solver::Array2d => [unmetered::array_2d::solve, metered::array_2d::solve],
            Solver::Flat => [unmetered::flat::solve, metered::flat::solve],
            Solver::Masks => [unmetered::masks::solve, metered::masks::solve],
            Solver::Pruned => [nine::pruned::solve; 2],
            Solver::LookAhead => return None,
        })
    }
}
