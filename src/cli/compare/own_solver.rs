//! Times one of our own solvers, with the CPU clock of this thread.

use super::row::{Attempt, Elapsed, TimedSolver, Work};
use super::Workload;
use crate::cli::Failure;
use crate::grid::Grid;
use crate::ladder::Solver;
use crate::solver::LookAhead;
use crate::solver::Wanted;
use crate::system::thread_time;
use std::hint::black_box;
use std::time::Duration;

/// `lookahead` gets this many puzzles at a time, as in a normal run.
const BATCH: usize = 2048;

pub struct OwnSolver<'a> {
    pub solver: Solver,
    pub workload: &'a Workload,
    pub look_ahead: LookAhead,
}

impl TimedSolver for OwnSolver<'_> {
    fn attempt(&mut self, k: usize, limit: f64) -> Result<Attempt, Failure> {
        let start = thread_time();
        let deadline = Duration::try_from_secs_f64(limit).ok().map(|limit| start + limit);
        let reading =
            self.solver.solve_metered(&self.workload.puzzles[k], self.workload.backend, deadline);
        if reading.result.is_some_and(|answer| answer != self.workload.answers[k]) {
            let (name, number) = (self.solver.name(), k + 1);
            let what = format!("bug: {name} and lookahead disagree on puzzle {number}");
            return Err(Failure::Error(what));
        }
        let placements = Some(reading.placements);
        Ok(Attempt {
            elapsed: elapsed_since(start),
            is_finished: reading.result.is_some(),
            placements,
        })
    }

    fn repeat(&mut self, work: &Work, times: u32) -> Result<Elapsed, Failure> {
        let puzzles: Vec<Grid> = match work {
            Work::Puzzles(positions) => {
                positions.iter().map(|&k| self.workload.puzzles[k]).collect()
            }
            Work::StartUp => Vec::new(),
        };
        let start = thread_time();
        for batch in (0..times).flat_map(|_| puzzles.chunks(BATCH)) {
            let look_ahead = &mut self.look_ahead;
            black_box(self.solver.solutions(black_box(batch), Wanted::Smallest, look_ahead));
        }
        Ok(elapsed_since(start))
    }

    fn is_a_program(&self) -> bool {
        false
    }
}

/// Our solvers never wait, so we do not measure their wall time.
fn elapsed_since(start: Duration) -> Elapsed {
    Elapsed { cpu: (thread_time() - start).as_secs_f64(), wall: 0.0 }
}
