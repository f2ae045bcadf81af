//! `sudoku [FILE...]`

use super::args::Args;
use super::input::{Files, Puzzles};
use super::{pipeline, Command, Failure, Status};
use crate::answer::{Answer, Goal};
use crate::baseline::Solver;
use crate::judge::JUDGES;
use crate::rules::{Rules, PLAIN};

pub const COMMAND: Command = Command {
	name: "",
	options: &["--any", "--format", "--judge", "--solver", "--threads"],
	help,
	run,
};

fn help() -> String {
	let judges = super::bundle::list(JUDGES.iter().map(|judge| judge.name));
	format!(
		"\
Solves 9x9 Sudoku puzzles and prints the smallest solution of each, in input order.

Usage: sudoku [FILE...] [OPTIONS]
       sudoku COMMAND ...

No FILE, or -, is stdin. A puzzle is 9 rows of 9 cells or a line of 81, and a
blank is one of 0 . _ * ? x. Borders, commas, brackets and titles are fine.

Options:
  --format NAME   spaced, packed, line, array or boxed (default: as the input)
  --any           print the first solution found, not the smallest; faster
  --threads N     threads for many puzzles (default: one a core)
  --solver NAME   copy-2d, vec-2d, array-2d, flat, masks or lookahead (default)
  --judge NAME    print exactly what that problem asks for:{judges}
  -h, --help      this text; every command has its own
  -V, --version   the version

Commands:
  bundle     print one Rust file to submit to a judge
  compare    time the solvers, from a 2D array to the look-ahead
  check      judge another solver's output
  count      count each puzzle's solutions
  generate   make puzzles

Exit status: 0 done; 1 a puzzle has no solution; 2 bad input, usage or I/O.
SUDOKU_BACKEND=portable, sse2, avx2 or avx512 overrides the choice of lanes.
"
	)
}

fn run(args: &Args) -> Result<Status, Failure> {
	let solvers = Solver::LADDER.iter().map(|&solver| (solver.name(), solver));
	let solver = args.choice("--solver", solvers)?.unwrap_or(Solver::LookAhead);
	let (rules, is_judged) = (rules(args)?, args.has("--judge"));
	let files = Files::new(&args.operands, rules.last_line);
	pipeline::run(files, args.threads()?, |puzzles: &Puzzles, look_ahead, report| {
		let answers = solver.answer_all(&puzzles.batch.grids, rules.goal, look_ahead);
		rules.write_all(&answers, &puzzles.batch.origins, puzzles.previous, &mut report.text);
		for (k, answer) in answers.iter().enumerate() {
			if !is_judged && matches!(answer, Answer::Unsolvable) {
				report.complaints.push(puzzles.explain_unsolvable(k));
			}
		}
	})
}

fn rules(args: &Args) -> Result<Rules, Failure> {
	let judges = JUDGES.iter().map(|judge| (judge.name, judge.rules));
	let mut rules = match (args.choice("--judge", judges)?, args.layout()?) {
		(Some(_), Some(_)) => {
			return Err(Failure::Usage(
				"--judge sets the format, so leave out --format".to_owned(),
			));
		}
		(Some(judge), None) => judge,
		(None, layout) => Rules { layout, ..PLAIN },
	};
	if args.has("--any") && rules.goal == Goal::Smallest {
		rules.goal = Goal::Any;
	}
	Ok(rules)
}
