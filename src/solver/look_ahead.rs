//! What `--solver lookahead` keeps from one batch of puzzles to the next.

use super::batch::BatchSolver;
use super::lanes::Backend;
use super::search::Effort;
use super::single::{SingleSolver, MAX_DEAD_ENDS};
use crate::grid::Grid;

pub struct LookAhead {
    pub batch: BatchSolver,
    /// The solver for one board gives up after this many dead ends.
    pub single_dead_ends: u64,
    /// Whether recent puzzles had several solutions, so that the next ones probably do.
    pub expects_several: bool,
    /// These buffers are reused for each batch. New memory would cost a page fault every 40
    /// puzzles.
    pub answers: Answers,
}

/// The answers for the puzzles of a batch.
#[derive(Default)]
pub struct Answers {
    pub solutions: Vec<Option<Grid>>,
    pub counts: Vec<u64>,
    /// The puzzles that have no answer yet. `positions` has their positions in the batch.
    pub open: Vec<Grid>,
    pub positions: Vec<usize>,
}

impl LookAhead {
    pub fn new(backend: Backend) -> LookAhead {
        let (batch, answers) = (BatchSolver::new(backend), Answers::default());
        LookAhead { batch, single_dead_ends: MAX_DEAD_ENDS, expects_several: false, answers }
    }

    /// The work that all the solvers have done so far.
    pub fn effort(&mut self) -> &mut Effort {
        &mut self.batch.memory.effort
    }

    pub fn single(&mut self) -> SingleSolver<'_> {
        SingleSolver {
            backend: self.batch.backend,
            max_dead_ends: self.single_dead_ends,
            effort: self.effort(),
        }
    }
}
