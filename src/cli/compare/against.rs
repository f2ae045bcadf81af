//! Times the user's own program. Each board gets a new process.
//!
//! Starting a process can take a thousand times as long as solving a board, and our own solvers do
//! not pay that cost. So we also time the program on a board with one blank, and subtract that.

use crate::cli::{drawing, output, shell, Failure};
use crate::generate::any_size::full_grid;
use crate::generate::Random;
use crate::grid::Grid;
use crate::judge::cases;
use crate::judge::compare::{Attempt, Elapsed, Stop, TimedSolver, Work, Workload};
use crate::judge::problem::Problem;
use crate::judge::problems::PROBLEMS;
use crate::judge::program::{function_hint, BuildError, Program, UserProgram};
use crate::judge::stress::{cases_of, Referee, Rejection, Sample, Verdict};
use crate::system::System;
use crate::text::Layout;
use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::time::Duration;

/// The time that a program may take to start, in addition to the time limit.
const LONGEST_START_UP: Duration = Duration::from_secs(5);

pub struct UserSolver {
    pub command: String,
    program: Program,
    problem: Option<&'static Problem>,
}

/// A user's program, together with the puzzles to run it on.
pub struct Runner<'a> {
    pub user_solver: UserSolver,
    pub workload: &'a Workload,
}

/// One input for a program.
struct Board {
    puzzle: Grid,
    is_solvable: bool,
    layout: Layout,
}

/// How long a run took, and what was wrong with it.
type Outcome = (Elapsed, Option<Rejection>);

impl UserSolver {
    /// Builds the program, and checks that it can be started before anything is timed.
    pub fn new(command: &OsStr, problem: Option<&'static Problem>) -> Result<UserSolver, Failure> {
        // A path with spaces in it needs no second pair of quotes.
        let words = match Path::new(command).is_file() {
            true => Some(vec![command.to_owned()]),
            false => command.to_str().and_then(shell::split),
        };
        let Some((name, arguments)) = words.as_deref().and_then(<[_]>::split_first) else {
            return Err(Failure::Usage(format!(
                "--against is {command:?}; expected a command, with its quotes closed"
            )));
        };
        let (command, site_problem) =
            (output::printable(&command.to_string_lossy()), problem.unwrap_or(&PROBLEMS[0]));
        let mut program = Program::new(name, arguments, site_problem, System::OURS).map_err(
            |error| match error {
                BuildError::Rejected(said) => {
                    let hint = function_hint(name.as_ref(), site_problem);
                    let hint = drawing::hint(hint.as_deref(), output::Style::of(&io::stderr()));
                    let details = format!(":\n{}\n{hint}", output::printable(said.trim_end()));
                    report(&command, Verdict::CompileError, details.trim_end());
                    Failure::Rejected
                }
                BuildError::Machine(why) => Failure::Error(why),
                BuildError::NotTried(why) => Failure::Usage(why),
            },
        )?;
        program.run(b"", Duration::ZERO).map_err(|error| shell::cannot_run(name, &error))?;
        Ok(UserSolver { command, program, problem })
    }
}

impl TimedSolver for Runner<'_> {
    fn attempt(&mut self, k: usize, limit: f64) -> Result<Attempt, Stop> {
        let (elapsed, is_finished) = self.time(Some(k), Duration::from_secs_f64(limit))?;
        Ok(Attempt { elapsed, is_finished, placements: None })
    }

    fn repeat(&mut self, work: &Work, times: u32) -> Result<Elapsed, Stop> {
        let positions: Vec<Option<usize>> = match work {
            Work::Puzzles(positions) => positions.iter().copied().map(Some).collect(),
            Work::StartUp => vec![None],
        };
        let mut total = Elapsed::default();
        for &position in (0..times).flat_map(|_| &positions) {
            let (elapsed, _) = self.time(position, self.workload.limit + LONGEST_START_UP)?;
            total.cpu += elapsed.cpu;
            total.wall += elapsed.wall;
        }
        Ok(total)
    }

    fn is_a_program(&self) -> bool {
        true
    }

    fn toolchain(&self) -> Option<String> {
        self.user_solver.program.toolchain()
    }
}

impl Runner<'_> {
    /// Runs the program on the puzzle at `position`, or for `None` on the board with one blank.
    /// Also returns whether it finished in time. Any other failure is reported on stderr.
    fn time(&mut self, position: Option<usize>, limit: Duration) -> Result<(Elapsed, bool), Stop> {
        let layout = self.workload.layouts[position.unwrap_or(0)];
        let board = position.map_or_else(
            || with_one_blank(layout),
            |k| {
                let is_solvable = self.workload.answers[k].is_some();
                Board { puzzle: self.workload.puzzles[k], is_solvable, layout }
            },
        );
        let (elapsed, rejection) = self.run(&board, limit)?;
        let Some(Rejection { verdict, mut fault, .. }) = rejection else {
            return Ok((elapsed, true));
        };
        // A program that misreads the layout may time out. If so, it does that on the first puzzle.
        let may_have_misread = verdict != Verdict::TimeLimit || position == Some(0);
        if may_have_misread && self.needs_rows(layout)? {
            let fed = if layout == Layout::Line { "lines of 81 cells" } else { "another layout" };
            fault.hint = Some(format!(
                "Add `--judge boj-2580`. Your program reads only rows with spaces, but it got {fed}, as in your input."
            ));
        } else if verdict == Verdict::TimeLimit {
            return Ok((elapsed, false));
        }
        let board =
            position.map_or("a board with one blank".to_owned(), |k| format!("puzzle {}", k + 1));
        let why = drawing::explained(&fault, output::Style::of(&io::stderr()));
        report(&self.user_solver.command, verdict, &format!(" on {board}: {why}"));
        Err(Stop::Rejected)
    }

    /// Whether the program fails on the simplest board in `layout`, but passes it as rows with
    /// spaces.
    fn needs_rows(&mut self, layout: Layout) -> Result<bool, Stop> {
        if self.user_solver.problem.is_some() || layout == Layout::Spaced {
            return Ok(false);
        }
        let mut passes = |layout: Layout| {
            self.run(&with_one_blank(layout), LONGEST_START_UP).map(|(_, fault)| fault.is_none())
        };
        Ok(!passes(layout)? && passes(Layout::Spaced)?)
    }

    fn run(&mut self, board: &Board, limit: Duration) -> Result<Outcome, Stop> {
        let UserSolver { command, program, problem } = &mut self.user_solver;
        let problem = *problem;
        let cells = board.puzzle.cells.to_vec();
        let (samples, mut input) = (&[Sample { source: cells.clone(), cells }], Vec::new());
        match problem {
            Some(problem) => input = cases::write(problem, &cases_of(samples)),
            None => board.layout.write(&board.puzzle, &mut input),
        }
        let cannot_run = |error: io::Error| Stop::Failed(format!("{command}: {error}"));
        let elapsed = |cpu: Duration, wall: Duration| Elapsed {
            cpu: cpu.as_secs_f64(),
            wall: wall.as_secs_f64(),
        };
        let mut referee =
            Referee::new(problem.unwrap_or(&PROBLEMS[0]), program, self.workload.backend, limit);
        let Some(mut rejection) =
            referee.judge_with_control(&input, samples, problem).map_err(cannot_run)?
        else {
            return Ok((
                elapsed(referee.passed_runs.latest, referee.passed_runs.latest_wall),
                None,
            ));
        };
        let elapsed = elapsed(rejection.run.usage.cpu, rejection.run.wall);
        // Like `sudoku`, a program may exit with status 1 if there is no solution.
        if rejection.is_right_with_status_1() && !board.is_solvable {
            return Ok((elapsed, None));
        } else if rejection.verdict != Verdict::TimeLimit {
            rejection.inspect(referee.program);
            let is_silent = rejection.run.stdout.is_empty();
            let hint = rejection
                .sanitizers_hint()
                .or_else(|| is_silent.then(|| referee.program.function_hint(referee.problem))?);
            rejection.fault.hint = hint.or(rejection.fault.hint);
        }
        Ok((elapsed, Some(rejection)))
    }
}

/// Makes the board for timing the start-up. It is random, so a program has to read it to be right.
fn with_one_blank(layout: Layout) -> Board {
    let mut puzzle = Grid::EMPTY;
    puzzle.cells.copy_from_slice(&full_grid(3, &mut Random::new(1, 0)));
    puzzle.cells[40] = 0;
    Board { puzzle, is_solvable: true, layout }
}

/// Reports a rejected program. `details` may have our colour codes, so the caller must already have
/// made them safe for a terminal.
fn report(command: &str, verdict: Verdict, details: &str) {
    output::to_stderr(&format!("sudoku: {command}: {}{details}\n", verdict.name()));
}
