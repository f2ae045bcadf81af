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
    /// The search in index order.
    pub in_order: u64,
    /// A search that restarts. The limit grows at each restart, so some attempt must finish.
    pub restart: u64,
}

pub struct BatchSolver {
    pub backend: Backend,
    pub max_dead_ends: MaxDeadEnds,
    pub memory: Memory,
    outcomes: Vec<Outcome>,
}

impl BatchSolver {
    pub fn new(backend: Backend) -> BatchSolver {
        let max_dead_ends = MaxDeadEnds { first: 1000, in_order: 200, restart: 100 };
        BatchSolver { backend, max_dead_ends, memory: Memory::default(), outcomes: Vec::new() }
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
