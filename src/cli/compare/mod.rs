//! `sudoku compare`

mod measure;
mod table;

use super::args::{self, Args};
use super::input::{Files, Puzzles};
use super::output::{self, StatusLine};
use super::pipeline::Source;
use super::{Command, Failure, Status};
use crate::answer::{answer_all, Answer, Goal};
use crate::baseline::Solver;
use crate::grid::Grid;
use crate::search::LookAhead;
use crate::words::plural;
use std::time::Duration;

const DEFAULT_LIMIT: Duration = Duration::from_secs(2);
/// A year. Much more would overflow the clock.
const LONGEST_LIMIT: f64 = 365.0 * 86_400.0;

pub const COMMAND: Command =
	Command { name: "compare", options: &["--csv", "--time-limit"], help, run };

fn help() -> String {
	"\
Times six solvers on your puzzles, on one thread, and checks that they agree.
Each changes one thing, and each is also a `sudoku --solver NAME`:

  copy-2d     nested vectors, copied at each call
  vec-2d      Vec<Vec<u8>> changed in place, over a list of the empty cells
  array-2d    the same on [[u8; 9]; 9]
  flat        the same on [u8; 81]
  masks       the same with bit masks in place of row, column and box scans
  lookahead   the same walk, pruned by the vector look-ahead

Usage: sudoku compare [FILE...] [OPTIONS]

Options:
  --time-limit SECONDS   stop a plain solver that needs longer (default: 2)
  --csv                  print comma-separated values
"
	.to_owned()
}

fn run(args: &Args) -> Result<Status, Failure> {
	let (limit, backend) = (time_limit(args)?, args::backend()?);
	let mut look_ahead = LookAhead::new(backend);
	let (puzzles, answers) = read_and_solve(args, &mut look_ahead)?;
	if cfg!(debug_assertions) || !matches!(env!("OPT_LEVEL"), "2" | "3") {
		output::note("warning: this is a debug or unoptimised build; for true times use --release");
	}
	let mut status_line = StatusLine::default();
	let mut rows = Vec::new();
	for (rung, &solver) in Solver::LADDER.iter().enumerate() {
		status_line.show(&format!(
			"timing {} ({} of {})",
			solver.name(),
			rung + 1,
			Solver::LADDER.len()
		));
		rows.push(measure::measure(solver, &puzzles, &answers, limit, &mut look_ahead).map_err(
			|k| {
				Failure::Error(format!(
					"bug: {} and lookahead disagree on puzzle {}",
					solver.name(),
					k + 1
				))
			},
		)?);
	}
	status_line.clear();
	let setting = format!(
		"{}, one thread, {} back end",
		plural(puzzles.len() as u64, "puzzle"),
		backend.name()
	);
	if args.has("--csv") {
		output::note(&setting);
		output::print(table::csv(&rows).as_bytes())?;
	} else {
		output::print(format!("{setting}\n\n{}", table::text(&rows)).as_bytes())?;
	}
	Ok(if answers.contains(&None) { Status::Negative } else { Status::Done })
}

fn time_limit(args: &Args) -> Result<Duration, Failure> {
	let Some(value) = args.value("--time-limit") else {
		return Ok(DEFAULT_LIMIT);
	};
	match value.parse::<f64>() {
		Ok(seconds) if seconds > 0.0 => Ok(Duration::from_secs_f64(seconds.min(LONGEST_LIMIT))),
		_ => Err(Failure::Usage(format!("--time-limit is {value:?}; expected seconds above 0"))),
	}
}

/// Every puzzle, and the answer that each solver must give to it.
fn read_and_solve(
	args: &Args,
	look_ahead: &mut LookAhead,
) -> Result<(Vec<Grid>, Vec<Option<Grid>>), Failure> {
	let (mut files, mut puzzles) = (Files::new(&args.operands, None), Puzzles::default());
	let (mut grids, mut solutions) = (Vec::new(), Vec::new());
	loop {
		files.fill(&mut puzzles, usize::MAX)?;
		if puzzles.batch.grids.is_empty() {
			return Ok((grids, solutions));
		}
		for (k, answer) in
			answer_all(&puzzles.batch.grids, Goal::Smallest, look_ahead).iter().enumerate()
		{
			if let Answer::Unsolvable = answer {
				output::note(&puzzles.explain_unsolvable(k));
			}
			solutions.push(answer.grid().copied());
		}
		grids.extend(&puzzles.batch.grids);
	}
}
