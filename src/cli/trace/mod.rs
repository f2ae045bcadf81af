//! `sudoku trace`

mod profile;
mod watch;

use super::flags::{self, Flag, TIME_LIMIT};
use super::input::{Files, Puzzles};
use super::pipeline::WorkSource;
use super::{output, Args, Command, Failure, Status};
use crate::grid::Grid;
use crate::ladder::steps::{SearchStrategy, Step, Steps};
use crate::ladder::Solver;
use crate::text::read::Options;
use std::io;
use std::time::{Duration, Instant};

const DEFAULT_LIMIT: Duration = Duration::from_secs(10);
/// The clock is read once in this many steps.
const CLOCK_INTERVAL: u64 = 1024;

const STEPS: Flag = Flag::with("--steps", "N", "print only the first N steps, as `place r1c3 4` and `clear r1c3` for row 1, column 3. A digit is placed only if it fits, and is cleared before the next is tried");
const WATCH: Flag = Flag::alone("--watch", "animate the search in the terminal, faster and faster");

pub const COMMAND: Command = Command {
    name: "trace",
    about: "\
Shows why plain backtracking is slow on a puzzle. It fills the cells row by row,
and counts each digit that it writes as one placement. The report shows the
placements in each cell, and which wrong guesses cost the most.

Usage: sudoku trace [FILE] [OPTIONS]

Examples:
  sudoku trace input.txt               the report
  sudoku trace input.txt --steps 20    a log to compare with your own solver's
  sudoku trace input.txt --watch       an animation
",
    flags: &[STEPS, WATCH, TIME_LIMIT],
    notes: || {
        "Exit status: 0 done; 1 the puzzle has no solution; 2 bad input or usage.\n".to_owned()
    },
    run,
};

fn run(args: &Args) -> Result<Status, Failure> {
    args.limit_operands(1)?;
    let (limit, most) =
        (args.time_limit()?.unwrap_or(DEFAULT_LIMIT), args.number(&STEPS, 0..=u64::MAX)?);
    if args.has(&WATCH) && !output::takes_escape_codes(&io::stdout()) {
        return Err(Failure::Usage(
            "--watch needs a terminal that can redraw; for a log, use --steps".to_owned(),
        ));
    }
    let (puzzle, why_unsolvable) = read_one(args)?;
    let pruned = Solver::Pruned.solve_metered(&puzzle, flags::backend()?, None);
    let solution = pruned.result.flatten();
    if let Some(steps) = Steps::new(&puzzle.cells, SearchStrategy::RowOrder) {
        let mut replay = Replay {
            steps,
            left: most.unwrap_or(u64::MAX),
            deadline: Instant::now() + limit,
            is_out_of_time: false,
        };
        if args.has(&WATCH) {
            watch::animate(&puzzle, &mut replay)?;
        } else if most.is_some() {
            print_steps(&mut replay)?;
        } else {
            let profile = profile::Profile::of(&mut replay, solution);
            output::print(profile.report(&puzzle, &replay, pruned.placements).as_bytes())?;
        }
    }
    if solution.is_none() {
        output::note(&why_unsolvable);
    }
    Ok(if solution.is_some() { Status::Done } else { Status::Negative })
}

/// Reads the one puzzle. Also returns the message to print if it has no solution.
fn read_one(args: &Args) -> Result<(Grid, String), Failure> {
    let (mut files, mut puzzles) =
        (Files::new(&args.operands, Options::default())?, Puzzles::default());
    files.fill(&mut puzzles, 1)?;
    let puzzle =
        *puzzles.batch.grids.first().ok_or(Failure::Error("found no puzzle".to_owned()))?;
    let why_unsolvable = puzzles.explain_unsolvable(0);
    // Someone who types a puzzle should not also have to end the input.
    if !puzzles.input.is_typed() {
        files.fill(&mut puzzles, 1)?;
        if !puzzles.batch.is_empty() {
            return Err(Failure::Error(format!(
                "{}: found a second puzzle; expected one to trace",
                puzzles.location(0)
            )));
        }
    }
    Ok((puzzle, why_unsolvable))
}

/// A search that stops at the first solution, or at a limit on steps or time.
struct Replay {
    steps: Steps,
    left: u64,
    deadline: Instant,
    is_out_of_time: bool,
}

impl Replay {
    #[inline]
    fn step(&mut self) -> Option<Step> {
        if self.left == 0 || self.steps.is_solved() || self.is_out_of_time {
            return None;
        }
        self.left -= 1;
        if self.left % CLOCK_INTERVAL == 0 {
            self.is_out_of_time = Instant::now() >= self.deadline;
        }
        self.steps.next()
    }
}

/// The short name of a cell, such as `r1c3`.
fn short_name(index: usize) -> String {
    format!("r{}c{}", index / 9 + 1, index % 9 + 1)
}

fn print_steps(replay: &mut Replay) -> Result<(), Failure> {
    let mut text = String::new();
    while let Some(step) = replay.step() {
        text += &match step {
            Step::Place { index, digit } => format!("place {} {digit}\n", short_name(index)),
            Step::Clear { index } => format!("clear {}\n", short_name(index)),
        };
        if text.len() > 1 << 16 {
            output::print(std::mem::take(&mut text).as_bytes())?;
        }
    }
    output::print(text.as_bytes())?;
    if replay.is_out_of_time && replay.left > 0 {
        output::note("stopped at the time limit");
    }
    Ok(())
}
