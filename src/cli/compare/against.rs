//! Times the user's own program, one board a process.
//!
//! Starting a process can take a thousand times as long as solving a board, and the ladder's
//! solvers never pay for it. So the program is also run on a board with one blank, and that
//! time is taken off.

use super::measure::{first_pass, Course, Measurement};
use crate::cli::{drawing, output, shell, Failure};
use crate::grid::Grid;
use crate::judge::cases::{self, Case};
use crate::judge::problem::Problem;
use crate::judge::problems::PROBLEMS;
use crate::judge::program::{BuildError, End, Program};
use crate::judge::stress::{bad_end, Verdict};
use crate::judge::verify::{Fault, Verifier};
use crate::solver::lanes::Backend;
use crate::solver::lookahead::LookAhead;
use crate::solver::{solve, Wanted};
use crate::text::Layout;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

/// Each board is run up to this many times, and the quickest counts.
const RUNS: usize = 5;
/// A time under this share of the start-up cannot be told from its noise.
const NOISE: f64 = 0.2;
/// What the start-up may take, however short the time limit is.
const LONGEST_START_UP: Duration = Duration::from_secs(5);

pub struct Rival {
    command: String,
    name: OsString,
    /// The compiler's words, if it does not build.
    program: Result<Program, String>,
    problem: Option<&'static Problem>,
    look_ahead: LookAhead,
}

enum Stop {
    CannotRun(io::Error),
    /// The verdict, and what to say of it.
    Rejected(Verdict, String),
}

impl Rival {
    /// Also makes sure that the program can be started, before anything is timed.
    pub fn new(
        command: &OsStr,
        problem: Option<&'static Problem>,
        backend: Backend,
    ) -> Result<Rival, Failure> {
        // A path may have spaces in it, and needs no second pair of quotes for them.
        let words = match Path::new(command).is_file() {
            true => Some(vec![command.to_owned()]),
            false => command.to_str().and_then(shell::split),
        };
        let Some((name, arguments)) = words.as_deref().and_then(<[_]>::split_first) else {
            return Err(Failure::Usage(format!(
                "--against is {command:?}; expected a command, with its quotes closed"
            )));
        };
        let program = match Program::new(name, arguments, problem.unwrap_or(&PROBLEMS[0])) {
            Ok(mut program) => {
                program
                    .run(b"", Duration::ZERO)
                    .map_err(|error| shell::cannot_run(name, &error))?;
                Ok(program)
            }
            Err(BuildError::Rejected(said)) => Err(said),
            Err(BuildError::NotTried(why)) => return Err(Failure::Usage(why)),
        };
        let (command, look_ahead) =
            (command.to_string_lossy().into_owned(), LookAhead::new(backend));
        Ok(Rival { command, name: name.clone(), program, problem, look_ahead })
    }

    /// `layouts` are those of the puzzles. A fault is told on stderr, and marks the row.
    pub fn measure(mut self, course: &Course, layouts: &[Layout]) -> Result<Measurement, Failure> {
        let row = match self.time_all(course, layouts) {
            Ok(timed) => timed,
            Err(Stop::CannotRun(error)) => return Err(shell::cannot_run(&self.name, &error)),
            Err(Stop::Rejected(verdict, details)) => {
                output::note(&format!("{}: {}{details}", self.command, verdict.name()));
                Measurement {
                    verdict: Some(verdict),
                    times: vec![None; layouts.len()],
                    ..Measurement::default()
                }
            }
        };
        Ok(Measurement { name: self.command, ..row })
    }

    fn time_all(&mut self, course: &Course, layouts: &[Layout]) -> Result<Measurement, Stop> {
        let mut times = vec![None; layouts.len()];
        let mut time = |k: usize, limit: Duration| {
            self.time(&course.puzzles[k], course.answers[k], layouts[k], limit, Some(k + 1))
        };
        let start = Instant::now();
        let pass = first_pass(course, |k, limit| {
            times[k] = time(k, limit)?;
            Ok(times[k].is_some())
        })?;
        let runs =
            RUNS.min((course.limit.as_secs_f64() / start.elapsed().as_secs_f64()) as usize).max(1);
        for _ in 1..runs {
            for (k, best) in times.iter_mut().enumerate() {
                if let Some(best) = best {
                    *best = time(k, course.limit)?.map_or(*best, |again| again.min(*best));
                }
            }
        }
        if times.iter().all(Option::is_none) {
            return Ok(Measurement { times, ..Measurement::default() }.summed_up(&pass));
        }
        let start_up = self.start_up(layouts[0], runs)?;
        let finished = times.iter().flatten().count() as f64;
        let is_within_noise =
            times.iter().flatten().sum::<f64>() / finished < start_up * (1.0 + NOISE);
        for time in times.iter_mut().flatten() {
            *time = if is_within_noise { start_up * NOISE } else { (*time - start_up).max(0.0) };
        }
        Ok(Measurement {
            times,
            start_up: Some(start_up),
            is_within_noise,
            ..Measurement::default()
        }
        .summed_up(&pass))
    }

    /// The median of a few times of the board with one blank, each the best of `runs`.
    fn start_up(&mut self, layout: Layout, runs: usize) -> Result<f64, Stop> {
        let solution = solve(&Grid::EMPTY);
        let mut puzzle = solution.unwrap_or(Grid::EMPTY);
        puzzle.cells[40] = 0;
        let mut samples = [f64::INFINITY; 3];
        for turn in 0..runs * samples.len() {
            let Some(time) = self.time(&puzzle, solution, layout, LONGEST_START_UP, None)? else {
                return Ok(0.0);
            };
            samples[turn % 3] = samples[turn % 3].min(time);
        }
        samples.sort_unstable_by(f64::total_cmp);
        Ok(samples[1])
    }

    /// The seconds of one run, or `None` if it ran out of time.
    fn time(
        &mut self,
        puzzle: &Grid,
        solution: Option<Grid>,
        layout: Layout,
        limit: Duration,
        number: Option<usize>,
    ) -> Result<Option<f64>, Stop> {
        let program = self.program.as_mut().map_err(|said| {
            Stop::Rejected(Verdict::CompileError, format!(":\n{}", said.trim_end()))
        })?;
        let cases = [Case::numbered(1, puzzle.cells.to_vec())];
        let mut input = Vec::new();
        match self.problem {
            Some(problem) => input = cases::write(problem, &cases),
            None => layout.write(puzzle, &mut input),
        }
        let run = program.run(&input, limit).map_err(Stop::CannotRun)?;
        let rejected = |verdict: Verdict, fault: Fault| {
            let board = number
                .map_or("a board with one blank".to_owned(), |number| format!("puzzle {number}"));
            let why = drawing::explained(&fault, output::has_colour(&io::stderr()));
            Stop::Rejected(verdict, format!(" on {board}: {why}"))
        };
        // Like `sudoku`, a program may tell by its exit status that there is no solution.
        let has_said_so = solution.is_none()
            && matches!(run.end, End::Exited(status) if status.code() == Some(1));
        match bad_end(&run, limit).filter(|_| !has_said_so) {
            Some((Verdict::TimeLimit, _)) => return Ok(None),
            Some((verdict, fault)) => return Err(rejected(verdict, fault)),
            None => {}
        }
        let mut verifier = Verifier::new(self.problem, Wanted::Any, &run.stdout[..]);
        // Solving, unlike counting, always has an answer.
        let _ = verifier.check(&cases, &mut self.look_ahead);
        verifier.finish().map_err(|fault| rejected(Verdict::of(&fault), fault))?;
        Ok(Some(run.usage.cpu.as_secs_f64()))
    }
}
