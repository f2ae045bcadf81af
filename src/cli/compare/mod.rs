//! `sudoku compare`

mod against;
mod findings;
mod report;
#[cfg(test)]
mod tests;

use super::flags::{self, Flag, JUDGE, TIME_LIMIT};
use super::input::Files;
use super::output::{self, StatusLine};
use super::{Args, Command, Failure, Status};
use crate::judge::cases::reading_options;
use crate::judge::compare::{Benchmark, OwnSolver, Pair, Row, Stop, Workload};
use crate::judge::problem::{Problem, Question};
use crate::judge::program::Language;
use crate::ladder::Solver;
use crate::solver::LookAhead;
use crate::system::{self, System};
use crate::text::read::Options;
use crate::text::words::{grouped, plural};
use against::{Runner, UserSolver};
use std::ffi::OsString;
use std::time::Duration;

const DEFAULT_LIMIT: Duration = Duration::from_secs(2);
/// Positions in `Solver::LADDER`. `BASE` is `vec-2d`, which all others are compared with.
const BASE: usize = 1;
const ARRAY_2D: usize = 2;
const FLAT: usize = 3;
/// `vec-2d` solves about this many easy puzzles in a second. We keep no more puzzles than it could
/// solve within the time limit, and no more than fit in 40 MB.
const PUZZLES_A_SECOND: f64 = 40_000.0;
const KEPT: std::ops::RangeInclusive<usize> = 1000..=100_000;

const AGAINST: Flag = Flag::with(
    "--against",
    "PROGRAM",
    "also time your own program; may be given several times. PROGRAM is a source file, as for \
    `sudoku stress`, or a command in quotes, which runs without a shell. Each run gets one board \
    on stdin, in the layout of the input (a blank is . in the line and boxed layouts, and else \
    0). Any valid solution is accepted. We subtract the time that it needs to start. If it \
    fails, we say why on stderr, and stop",
);
const USE_AGAINST: &str = "A FILE is read as puzzles. To time programs of your own: \
    sudoku compare input.txt --against a.cpp --against b.cpp";
const CSV: Flag = Flag::alone("--csv", "print comma-separated values");

pub const COMMAND: Command = Command {
    name: "compare",
    about: "\
Times seven solvers on your puzzles, from a 2D array to SIMD, on one thread. It
can also time your own programs. All answers are checked.

Usage: sudoku compare [FILE...] [OPTIONS]

Examples:
  sudoku compare inputs/hard.in
  sudoku compare inputs/hard.in --against 2d.cpp --against flat.cpp

The solvers (`sudoku --solver NAME` runs one alone):
  copy-2d     backtracking on nested vectors, which are copied at each call
  vec-2d      Vec<Vec<u8>> changed in place, with a list of the empty cells
  array-2d    like vec-2d, on [[u8; 9]; 9]
  flat        like vec-2d, on [u8; 81]
  masks       like flat, but checks a digit with bit masks and not with loops
  pruned      backtracking that fills in all forced cells after each guess
  lookahead   the SIMD solver, which works on many cells or boards at once

The columns:
  time/puzzle   the mean CPU time. After > or <, it is only a bound
  +/-           how far that mean may be wrong (a 95% confidence interval)
  vs vec-2d     how many times as fast as vec-2d the solver is
  placements    how many times the solver wrote a digit into a cell
  fits 1 s      whether the slowest puzzle took under a second
",
    flags: &[
        AGAINST,
        JUDGE.meaning("read FILE as an input of that 9x9 problem, and give your program each board in the problem's format"),
        TIME_LIMIT.meaning(
            "the time that each solver gets for all the puzzles (default: 2). A longer limit gives \
            more exact results. We time at most 40,000 puzzles per second of the limit, and at \
            most 100,000",
        ),
        CSV,
    ],
    notes: || "Exit status: 0 done; 1 a puzzle has no solution, or your program fails; 2 bad\ninput or usage.\n".to_owned(),
    run,
};

fn run(args: &Args) -> Result<Status, Failure> {
    let (limit, backend) = (args.time_limit()?.unwrap_or(DEFAULT_LIMIT), flags::backend()?);
    let problem = args.any_problem()?;
    let is_solving = |problem: &Problem| {
        problem.asks_for_a_solution() || problem.question == Question::Uniqueness
    };
    if problem.is_some_and(|problem| !problem.is_nine_by_nine() || !is_solving(problem)) {
        return Err(Failure::Usage(
            "only a problem that solves 9x9 boards can be compared".to_owned(),
        ));
    }
    let (mut user_solvers, mut status_line) = (Vec::new(), StatusLine::default());
    for command in args.values(&AGAINST) {
        status_line.show(&output::printable(&format!("building {}", command.to_string_lossy())));
        user_solvers.push(UserSolver::new(command, problem)?);
    }
    status_line.clear();
    let most =
        ((limit.as_secs_f64() * PUZZLES_A_SECOND) as usize).clamp(*KEPT.start(), *KEPT.end());
    let (mut puzzles, mut answers, mut layouts) = (Vec::new(), Vec::new(), Vec::new());
    let (mut count, mut are_solvable) = (0, true);
    let files = Files::new(&args.operands, problem.map_or(Options::default(), reading_options))?;
    let read = files.for_each(|some| {
        let (solutions, room) = (backend.solve_all(&some.batch.grids), most - puzzles.len());
        // With `--judge`, a board with no solution is a normal test case.
        for k in (0..solutions.len()).filter(|&k| solutions[k].is_none() && problem.is_none()) {
            output::note(&some.explain_unsolvable(k));
            are_solvable = false;
        }
        count += solutions.len() as u64;
        answers.extend(solutions.into_iter().take(room));
        puzzles.extend(some.batch.grids.iter().take(room));
        layouts.extend(some.batch.origins.iter().take(room).map(|origin| origin.layout));
        Ok(())
    });
    // A source file as FILE is probably a mistake. We still read it, because code may hold puzzles.
    let is_source = |file: &OsString| Language::of(file.as_ref()).is_some();
    let has_none = puzzles.is_empty() && !args.operands.is_empty();
    let is_mistaken = !args.has(&AGAINST) && (has_none || args.operands.iter().any(is_source));
    match read {
        Err(Failure::Error(why)) if is_mistaken => {
            return Err(Failure::Usage(format!("{why}\n{USE_AGAINST}")))
        }
        Ok(()) if is_mistaken => output::note(USE_AGAINST),
        read => read?,
    }
    if puzzles.is_empty() {
        return Err(Failure::Error("found no puzzle; expected one or more to time".to_owned()));
    }
    if !matches!(env!("OPT_LEVEL"), "2" | "3") {
        output::note("warning: this is a debug or unoptimised build; for true times use --release");
    }
    if system::thread_clock().is_none() {
        output::note("warning: this system does not tell CPU time, so these are wall-clock times");
    }
    let workload = Workload { puzzles, answers, layouts, limit, backend };
    let benchmark = benchmark(&workload, user_solvers).map_err(|stop| match stop {
        Stop::Rejected => Failure::Rejected,
        Stop::Failed(why) => Failure::Error(why),
    })?;
    let part = if count > most as u64 {
        format!("the first {} of ", grouped(most as u64))
    } else {
        String::new()
    };
    let setting =
        format!("{part}{}, one thread, {} back end", plural(count, "puzzle"), backend.name());
    let text = if args.has(&CSV) {
        report::toolchains(&benchmark).lines().chain([&*setting]).for_each(output::note);
        report::csv(&benchmark)
    } else {
        let result = findings::of_programs(&benchmark) + &report::toolchains(&benchmark);
        let gap = if result.is_empty() { "" } else { "\n" };
        format!("{result}{gap}{setting}\n\n{}", report::text(&benchmark))
    };
    output::conclude(&text, if are_solvable { Status::Done } else { Status::Negative })
}

fn benchmark(workload: &Workload, user_solvers: Vec<UserSolver>) -> Result<Benchmark<'_>, Stop> {
    let (count, limit) = (workload.puzzles.len(), workload.limit.as_secs_f64());
    let (mut status_line, mut rows) = (StatusLine::default(), Vec::new());
    // The user's programs have their trials first, so that a failure is reported at once.
    let trial = |user_solver: UserSolver| {
        let name = user_solver.command.clone();
        Row::after_trial(name, Box::new(Runner { user_solver, workload }), count, limit)
    };
    let mut programs = user_solvers.into_iter().map(trial).collect::<Result<Vec<Row>, Stop>>()?;
    for &solver in Solver::LADDER {
        status_line.show(&format!("checking {}", solver.name()));
        let own_solver =
            OwnSolver { solver, workload, look_ahead: LookAhead::new(workload.backend) };
        // Never stop `lookahead`. The trial gives it single boards, which is slower than its timed
        // batches.
        let limit = if solver == Solver::LookAhead { f64::INFINITY } else { limit };
        rows.push(Row::after_trial(solver.name().to_owned(), Box::new(own_solver), count, limit)?);
    }
    rows.append(&mut programs);
    let (pairs, main_pairs) = (pairs(rows.len()), findings::main_pairs(rows.len()));
    Benchmark::run(rows, &pairs, &main_pairs, limit, System::OURS, &mut |text| {
        status_line.show(text)
    })
}

/// All pairs of rows that the report compares.
fn pairs(rows: usize) -> Vec<Pair> {
    let with_base = (0..rows).filter(|&k| k != BASE).map(|k| [k, BASE]);
    with_base.chain(findings::pairs(rows)).collect()
}
