//! The *ladder*: the seven solvers that `compare` times, from the slowest to the fastest. All of
//! them find the smallest solution. The first five are *plain* backtracking, and each is one file.
#![allow(clippy::duplicate_mod)] // Each plain solver is compiled twice: see `meter.rs`.

mod meter;
pub mod pruned;
pub mod steps;

#[cfg(test)]
pub use meter::measure;
pub use meter::Reading;
pub use unmetered::flat::allows;

use crate::board::first_clash;
use crate::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::{solutions, LookAhead, Wanted};
use std::borrow::Cow;
use std::time::Duration;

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

/// Counts a placement. If time is up, it makes the solver return `$solved`.
macro_rules! meter {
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

/// One of the solvers that `sudoku compare` times. They all give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// Backtracking on nested vectors, which are copied at each call.
    Copy2d,
    /// Backtracking on `Vec<Vec<u8>>`, changed in place, over a list of the empty cells.
    Vec2d,
    /// Like `Vec2d`, on `[[u8; 9]; 9]`.
    Array2d,
    /// Like `Vec2d`, on `[u8; 81]`.
    Flat,
    /// Like `Flat`, but it checks a digit with bit masks and not with loops.
    Masks,
    /// The SIMD solver, which is the fastest.
    LookAhead,
    /// Backtracking that fills in all forced cells after each guess.
    Pruned,
}

/// A function that solves a board in place.
type Search = fn(&mut [u8; 81]) -> bool;

impl Solver {
    /// All solvers, from the slowest to the fastest.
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

    /// Finds the smallest solution of `puzzle`, if it has one. On a sparse board, every solver
    /// except `Pruned` and `LookAhead` can take hours.
    pub fn solve(self, puzzle: &Grid) -> Option<Grid> {
        match self.functions() {
            Some([unmetered, _]) => self.solve_with(unmetered, puzzle),
            None => crate::solver::solve(puzzle),
        }
    }

    /// Solves each puzzle. The plain solvers always find the smallest solution, whatever is
    /// `wanted`.
    pub(crate) fn solutions<'a>(
        self,
        puzzles: &[Grid],
        wanted: Wanted,
        look_ahead: &'a mut LookAhead,
    ) -> Cow<'a, [Option<Grid>]> {
        let by_pruned = |puzzle: &Grid| {
            Some(Grid { cells: pruned::solution(&puzzle.cells, wanted)?.try_into().ok()? })
        };
        match self {
            Solver::LookAhead => solutions(puzzles, wanted, look_ahead).into(),
            Solver::Pruned => puzzles.iter().map(by_pruned).collect(),
            plain => puzzles.iter().map(|puzzle| plain.solve(puzzle)).collect(),
        }
    }

    /// Like `solve`, but counts placements. A plain solver is stopped at the CPU time `deadline`.
    pub(crate) fn solve_metered(
        self,
        puzzle: &Grid,
        backend: Backend,
        deadline: Option<Duration>,
    ) -> Reading<Option<Grid>> {
        meter::measure(deadline, || match self.functions() {
            Some([_, metered]) => self.solve_with(metered, puzzle),
            None => {
                let mut look_ahead = LookAhead::new(backend);
                let solution = solutions(&[*puzzle], Wanted::Smallest, &mut look_ahead)[0];
                meter::count(look_ahead.effort().guesses);
                solution
            }
        })
    }

    /// Whether this solver checks only the digits that it places, and not the clues.
    fn is_plain(self) -> bool {
        !matches!(self, Solver::Pruned | Solver::LookAhead)
    }

    fn solve_with(self, solve: Search, puzzle: &Grid) -> Option<Grid> {
        let mut grid = *puzzle;
        let is_hopeless = self.is_plain() && first_clash(&puzzle.cells).is_some();
        (!is_hopeless && solve(&mut grid.cells)).then_some(grid)
    }

    /// The solver's function, without and with counting. `LookAhead` is called in another way.
    fn functions(self) -> Option<[Search; 2]> {
        Some(match self {
            Solver::Copy2d => [unmetered::copy_2d::solve, metered::copy_2d::solve],
            Solver::Vec2d => [unmetered::vec_2d::solve, metered::vec_2d::solve],
            Solver::Array2d => [unmetered::array_2d::solve, metered::array_2d::solve],
            Solver::Flat => [unmetered::flat::solve, metered::flat::solve],
            Solver::Masks => [unmetered::masks::solve, metered::masks::solve],
            Solver::Pruned => [pruned::SOLVE; 2],
            Solver::LookAhead => return None,
        })
    }
}
