//! Times several solvers on the same puzzles, and works out how exact the times are.

mod benchmark;
mod figure;
mod own_solver;
mod row;

pub use benchmark::{Benchmark, Pair, SpeedUp};
pub use figure::{Accuracy, Figure};
pub use own_solver::OwnSolver;
pub use row::{Attempt, Elapsed, Row, Stop, TimedSolver, Work};

use crate::grid::Grid;
use crate::solver::lanes::Backend;
use crate::text::Layout;
use std::time::Duration;

/// The puzzles, and the answer that each solver must give to each.
pub struct Workload {
    pub puzzles: Vec<Grid>,
    pub answers: Vec<Option<Grid>>,
    pub layouts: Vec<Layout>,
    pub limit: Duration,
    pub backend: Backend,
}
