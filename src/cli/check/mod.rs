//! `sudoku check`

mod claims;
mod drawing;

use super::args::{self, Args};
use super::input::{display_name, Files, Puzzles};
use super::pipeline::Source;
use super::{output, Command, Failure, Status};
use crate::answer::{answer_all, Answer, Goal};
use crate::fault::first_fault;
use crate::grid::Grid;
use crate::search::LookAhead;
use crate::words::plural;
use claims::{Claim, Claims};

const BATCH_SIZE: usize = 1024;

pub const COMMAND: Command = Command { name: "check", options: &["--smallest"], help, run };

fn help() -> String {
	"\
Judges a solver's OUTPUT for the puzzles in INPUT by the rules of Sudoku, and
shows the first fault on stderr.

Usage: sudoku check INPUT OUTPUT [EXPECTED] [--smallest]

OUTPUT has, for each puzzle, a grid in any layout or the line \"No solution\".
Either file may be -, for stdin. EXPECTED is never read: it is there so that
testlib-style judges and `oj test --judge-command` can call this as it is.

Options:
  --smallest      accept only the smallest solution (default: any valid one)

Exit status: 0 accepted; 1 anything is wrong with OUTPUT; 2 bad INPUT or usage.
"
	.to_owned()
}

fn run(args: &Args) -> Result<Status, Failure> {
	args.limit_operands(3)?;
	let [input, output, ..] = &args.operands[..] else {
		return Err(Failure::Usage("expected INPUT and OUTPUT".to_owned()));
	};
	if input == "-" && output == "-" {
		return Err(Failure::Usage("only one of INPUT and OUTPUT can be stdin".to_owned()));
	}
	let mut checker = Checker {
		goal: if args.has("--smallest") { Goal::Smallest } else { Goal::Any },
		look_ahead: LookAhead::new(args::backend()?),
		claims: Claims::new(output),
		output_name: display_name(output),
		seen: 0,
	};
	let (mut files, mut puzzles) = (Files::new(&args.operands[..1], None), Puzzles::default());
	let mut verdict = Ok(());
	// INPUT is read to its end even after a rejection: a bad INPUT is not the solver's fault.
	loop {
		files.fill(&mut puzzles, BATCH_SIZE)?;
		if puzzles.batch.grids.is_empty() {
			break;
		}
		verdict = verdict.and_then(|()| checker.check_batch(&puzzles));
	}
	let (message, status) = match verdict.and_then(|()| checker.check_end()) {
		Ok(()) => (format!("accepted: {}", plural(checker.seen, "answer")), Status::Done),
		Err(why) => (format!("rejected: {why}"), Status::Negative),
	};
	output::note(&message);
	Ok(status)
}

/// Each check gives the reason for a rejection as its error.
struct Checker {
	goal: Goal,
	look_ahead: LookAhead,
	claims: Claims,
	output_name: String,
	seen: u64,
}

impl Checker {
	fn check_batch(&mut self, puzzles: &Puzzles) -> Result<(), String> {
		let truths = answer_all(&puzzles.batch.grids, self.goal, &mut self.look_ahead);
		for ((puzzle, origin), truth) in
			puzzles.batch.grids.iter().zip(&puzzles.batch.origins).zip(&truths)
		{
			self.seen += 1;
			self.check_one(puzzle, truth).map_err(|why| {
				format!("puzzle {} ({}, line {}): {why}", self.seen, puzzles.file, origin.line)
			})?;
		}
		Ok(())
	}

	fn check_one(&mut self, puzzle: &Grid, truth: &Answer) -> Result<(), String> {
		let Some(Claim { grid, .. }) = self.claims.next()? else {
			return Err(format!(
				"the answer is missing: {} ends before it\n\
                 hint: a search that finds nothing often leaves a failed digit in its cell",
				self.output_name
			));
		};
		let solution = truth.grid();
		let Some(fault) = first_fault(puzzle, grid.as_ref(), solution, self.goal == Goal::Smallest)
		else {
			return Ok(());
		};
		let shown = grid.as_ref().unwrap_or(puzzle);
		let picture = drawing::draw(shown, |index| fault.marks(shown, index));
		let hint = fault.hint().map(|hint| format!("\nhint: {hint}")).unwrap_or_default();
		Err(format!("{fault}\n{picture}{hint}"))
	}

	fn check_end(&mut self) -> Result<(), String> {
		match self.claims.next()? {
			None => Ok(()),
			Some(Claim { line, .. }) => Err(format!(
				"an extra answer follows that of puzzle {}, the last ({}, line {line})\n\
                 hint: stop the whole search after the first solution",
				self.seen, self.output_name
			)),
		}
	}
}
