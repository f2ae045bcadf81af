//! Times one of our own solvers, with the CPU clock of this thread.

use super::row::{Attempt, Elapsed, Stop, TimedSolver, Work};
use super::Workload;
use crate::grid::Grid;
use crate::ladder::Solver;
use crate::solver::{LookAhead, Wanted};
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
    fn attempt(&mut self, k: usize, limit: f64) -> Result<Attempt, Stop> {
        let start = thread_time();
        let deadline = Duration::try_from_secs_f64(limit).ok().map(|limit| start + limit);
        let reading =
            self.solver.solve_metered(&self.workload.puzzles[k], self.workload.backend, deadline);
        if reading.result.is_some_and(|answer| answer != self.workload.answers[k]) {
            let (name, number) = (self.solver.name(), k + 1);
            let what = format!("bug: {name} and lookahead disagree on puzzle {number}");
            return Err(Stop::Failed(what));
        }
        let placements = Some(reading.placements);
        Ok(Attempt {
            elapsed: elapsed_since(start),
            is_finished: reading.result.is_some(),
            placements,
        })
    }

    fn repeat(&mut self, work: &Work, times: u32) -> Result<Elapsed, Stop> {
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

#[test]
fn our_own_solver_is_charged_its_own_time_and_ends_the_run_if_it_disagrees() {
    let workload = Workload {
        puzzles: vec![Grid::EMPTY; 2],
        answers: vec![crate::solve(&Grid::EMPTY), None],
        layouts: Vec::new(),
        limit: Duration::MAX,
        backend: crate::Backend::fastest(),
    };
    let look_ahead = LookAhead::new(workload.backend);
    let mut own_solver =
        Box::new(OwnSolver { solver: Solver::Flat, workload: &workload, look_ahead });
    let start = crate::system::thread_time();
    let elapsed = own_solver.repeat(&Work::Puzzles(vec![0]), 1).ok().unwrap();
    assert!(elapsed.cpu <= (crate::system::thread_time() - start).as_secs_f64());
    let Err(Stop::Failed(message)) = super::Row::after_trial(String::new(), own_solver, 2, 1e3)
    else {
        panic!("it went unnoticed");
    };
    assert_eq!(message, "bug: flat and lookahead disagree on puzzle 2");
}

#[test]
fn the_look_ahead_is_timed_on_the_smallest_solution_as_the_others_are() {
    let several: Grid = include_str!("../../../inputs/several-solutions.in").parse().unwrap();
    let workload = Workload {
        puzzles: vec![several; 2],
        answers: Vec::new(),
        layouts: Vec::new(),
        limit: Duration::MAX,
        backend: crate::Backend::fastest(),
    };
    let rounds = |solve: &dyn Fn(&mut OwnSolver)| {
        let look_ahead = LookAhead::new(workload.backend);
        let mut own_solver =
            OwnSolver { solver: Solver::LookAhead, workload: &workload, look_ahead };
        solve(&mut own_solver);
        own_solver.look_ahead.effort().rounds
    };
    let timed = rounds(&|own_solver| _ = own_solver.repeat(&Work::Puzzles(vec![0, 1]), 1));
    let [smallest, any] = [Wanted::Smallest, Wanted::Any].map(|wanted| {
        rounds(&|own_solver| {
            _ = crate::solver::solutions(&workload.puzzles, wanted, &mut own_solver.look_ahead)
        })
    });
    assert!(timed == smallest && timed != any, "{timed}, {smallest} and {any} rounds");
}
