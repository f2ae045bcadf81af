//! The batch solver. It finds and counts solutions with SIMD, with one board in each lane.

mod boards;
mod boxes;
mod branches;
mod choice;
mod choose;
mod failures;
mod schedule;
mod sweep;
mod task;
#[cfg(test)]
mod tests;

pub use self::task::{Outcome, State};

use self::failures::FailureCounts;
use self::task::{Memory, Strategy, Task};
use crate::grid::Grid;
use crate::solver::lanes::Backend;
use crate::solver::search::{Found, Receiver, Sought};

/// How many dead ends each kind of search may reach, with no new solution, before it gives up.
#[derive(Clone, Copy)]
pub struct MaxDeadEnds {
    /// A puzzle's first search. The hardest published puzzles need hundreds.
    pub first: u64,
    /// A search in `single/`. For a longer search, the batch solver is just as fast.
    pub single: u64,
    /// The search in index order.
    pub in_order: u64,
    /// A search that restarts. The limit grows at each restart, so some attempt must finish.
    pub restart: u64,
}

impl MaxDeadEnds {
    pub const USUAL: MaxDeadEnds =
        MaxDeadEnds { first: 1000, single: 250, in_order: 200, restart: 100 };
}

pub struct LookAhead {
    pub backend: Backend,
    pub max_dead_ends: MaxDeadEnds,
    pub memory: Memory,
    /// Whether recent puzzles had several solutions, so that the next ones probably do.
    pub expects_several: bool,
    /// These buffers are reused for each batch. New memory would cost a page fault every 40
    /// puzzles.
    pub answers: Answers,
    outcomes: Vec<Outcome>,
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
        let max_dead_ends = MaxDeadEnds::USUAL;
        let (memory, answers, outcomes) = Default::default();
        LookAhead { backend, max_dead_ends, memory, expects_several: false, answers, outcomes }
    }

    /// Counts the `sought` solutions of each puzzle, and passes each solution to `receiver`.
    pub fn count_all(
        &mut self,
        puzzles: &[Grid],
        sought: Sought,
        mut receiver: Option<&mut Receiver>,
    ) -> &[Outcome] {
        let max_dead_ends = self.max_dead_ends.first;
        self.search(puzzles, sought, max_dead_ends, Strategy::BestCell, receiver.as_deref_mut());
        let mut outcomes = std::mem::take(&mut self.outcomes);
        for (puzzle, outcome) in outcomes.iter_mut().enumerate() {
            if outcome.state == State::GaveUp {
                let mut renumber = receiver
                    .as_mut()
                    .map(|receiver| move |found: Found| receiver(Found { puzzle, ..found }));
                let receiver = renumber.as_mut().map(|renumber| renumber as &mut Receiver);
                *outcome = self.count_sparse(&puzzles[puzzle], sought, receiver);
            }
        }
        self.outcomes = outcomes;
        &self.outcomes
    }

    /// Like `count_all` for one puzzle, but it restarts often and learns from its dead ends.
    pub fn count_sparse(
        &mut self,
        puzzle: &Grid,
        sought: Sought,
        mut receiver: Option<&mut Receiver>,
    ) -> Outcome {
        let (mut failures, mut max_dead_ends) = (FailureCounts::new(), self.max_dead_ends.restart);
        loop {
            let strategy = Strategy::ByFailures(&mut failures);
            let outcome =
                self.search(&[*puzzle], sought, max_dead_ends, strategy, receiver.as_deref_mut())
                    [0];
            if outcome.state != State::GaveUp {
                return outcome;
            }
            failures.learn(puzzle);
            max_dead_ends += max_dead_ends / 16 + 1;
        }
    }

    /// Finds each puzzle's smallest solution by guessing in index order, and passes it to
    /// `receiver`. It gives up on a puzzle where that takes too long.
    pub fn walk_all(&mut self, puzzles: &[Grid], receiver: &mut Receiver) -> &[Outcome] {
        let max_dead_ends = self.max_dead_ends.in_order;
        self.search(puzzles, Sought::UpTo(1), max_dead_ends, Strategy::InOrder, Some(receiver))
    }

    fn search(
        &mut self,
        puzzles: &[Grid],
        sought: Sought,
        max_dead_ends: u64,
        strategy: Strategy,
        receiver: Option<&mut Receiver>,
    ) -> &[Outcome] {
        let fresh = Outcome { count: 0, state: State::Open { dead_ends_left: max_dead_ends } };
        self.outcomes.clear();
        self.outcomes.resize(puzzles.len(), fresh);
        let (outcomes, memory) = (&mut self.outcomes[..], &mut self.memory);
        let task = Task { puzzles, outcomes, sought, max_dead_ends, strategy, receiver, memory };
        if puzzles.len() == 1 {
            // One board cannot keep 32 lanes busy, and 16 lanes use less memory.
            self.backend.run_on_at_most_16_lanes(task);
        } else {
            self.backend.run(task);
        }
        &self.outcomes
    }
}
