//! `sudoku compare`

mod against;
mod measure;
mod table;

use super::args::{self, Args};
use super::input::Files;
use super::output::{self, StatusLine};
use super::{Command, Failure, Status};
use crate::ladder::Solver;
use crate::text::words::plural;
use against::Rival;
use measure::{Course, Measurement};
use std::time::Duration;

const DEFAULT_LIMIT: Duration = Duration::from_secs(2);
/// The position in the ladder of `vec-2d`, which the others are compared with.
const BASE: usize = 1;

pub const COMMAND: Command =
    Command { name: "compare", options: &["--against", "--csv", "--time-limit"], help, run };

fn help() -> String {
    "\
Times seven solvers on your puzzles, on one thread, and checks that they agree.
Each changes one thing, and each is also a `sudoku --solver NAME`:

  copy-2d     nested vectors, copied at each call
  vec-2d      Vec<Vec<u8>> changed in place, over a list of the empty cells
  array-2d    the same on [[u8; 9]; 9]
  flat        the same on [u8; 81]
  masks       the same with bit masks in place of row, column and box scans
  pruned      the same walk, kept out of dead ends by a look-ahead
  lookahead   the same with a look-ahead on vectors

Usage: sudoku compare [FILE...] [OPTIONS]

Options:
  --against 'COMMAND'    time your own program too; may be given several times.
                         It is run with no shell, once for each board, which it
                         gets on stdin in the layout of the input (a blank is . in
                         lines and boxes, else 0). Any valid solution is right.
                         Its time on a board with one blank is its start-up, and
                         is taken off, as the other solvers have none
  --time-limit SECONDS   each solver's time for all the puzzles (default: 2). One
                         that runs out is compared on those that it finished
  --csv                  print comma-separated values

Exit status: 0 done; 1 a puzzle has no solution, or your program fails; 2 bad input
or usage.
"
    .to_owned()
}

fn run(args: &Args) -> Result<Status, Failure> {
    let (limit, backend) = (args.time_limit()?.unwrap_or(DEFAULT_LIMIT), args::backend()?);
    let rivals: Vec<Rival> =
        args.values("--against").into_iter().map(Rival::new).collect::<Result<_, _>>()?;
    let (mut puzzles, mut answers, mut layouts) = (Vec::new(), Vec::new(), Vec::new());
    Files::new(&args.operands, None).for_each(|some| {
        let solutions = backend.solve_all(&some.batch.grids);
        (0..solutions.len())
            .filter(|&k| solutions[k].is_none())
            .for_each(|k| output::note(&some.explain_unsolvable(k)));
        answers.extend(solutions);
        puzzles.extend(&some.batch.grids);
        layouts.extend(some.batch.origins.iter().map(|origin| origin.layout));
        Ok(())
    })?;
    if cfg!(debug_assertions) || !matches!(env!("OPT_LEVEL"), "2" | "3") {
        output::note("warning: this is a debug or unoptimised build; for true times use --release");
    }
    let course = Course { puzzles: &puzzles, answers: &answers, limit, backend };
    let mut rows = time_ladder(&course)?;
    for mut rival in rivals {
        rows.push(rival.measure(&course, &layouts)?);
    }
    let setting = format!(
        "{}, one thread, {} back end",
        plural(puzzles.len() as u64, "puzzle"),
        backend.name()
    );
    if args.has("--csv") {
        output::note(&setting);
        output::print(table::csv(&rows, &rows[BASE]).as_bytes())?;
    } else {
        output::print(format!("{setting}\n\n{}", table::text(&rows, &rows[BASE])).as_bytes())?;
    }
    let has_failure = answers.contains(&None) || rows.iter().any(|row| row.verdict.is_some());
    Ok(if has_failure { Status::Negative } else { Status::Done })
}

fn time_ladder(course: &Course) -> Result<Vec<Measurement>, Failure> {
    let (mut status_line, mut rows) = (StatusLine::default(), Vec::new());
    for &solver in Solver::LADDER {
        let name = solver.name();
        status_line.show(&format!(
            "timing {name} ({} of {})",
            rows.len() + 1,
            Solver::LADDER.len()
        ));
        let disagreement = |k: usize| {
            Failure::Error(format!("bug: {name} and lookahead disagree on puzzle {}", k + 1))
        };
        rows.push(measure::measure(solver, course, rows.get(BASE)).map_err(disagreement)?);
    }
    Ok(rows)
}
