//! `sudoku check`

use super::args::{self, Args};
use super::input::{self, for_each_case, Files, Stream};
use super::{drawing, output, Command, Failure, Status};
use crate::judge::answer::{answer_one, Method};
use crate::judge::claims::Claims;
use crate::judge::fault::Fault;
use crate::judge::problem::Problem;
use crate::judge::verify::Verifier;
use crate::solver::lookahead::LookAhead;
use crate::text::words::plural;
use std::ffi::OsString;
use std::io::{self, BufReader};

pub const COMMAND: Command =
    Command { name: "check", options: &["--judge", "--smallest"], help, run };

fn help() -> String {
    "\
Judges a solver's OUTPUT for the puzzles in INPUT by the rules of Sudoku, and
shows the first fault on stderr.

Usage: sudoku check INPUT OUTPUT [EXPECTED [REPORT]] [OPTIONS]

OUTPUT has, for each puzzle, a grid in any layout or the line \"No solution\".
Either file may be -, for stdin. EXPECTED is never read, and REPORT gets a copy of
the verdict: they are there so that testlib-style judges can call this as it is.
With online-judge-tools:

  oj test -d inputs -c ./my-solver --judge-command 'sudoku check --smallest'

Options:
  --smallest      accept only the smallest solution (default: any valid one)
  --judge NAME    hold OUTPUT to that problem's answers and exact format, less
                  trailing spaces and final blank lines. `N` for a solvable
                  board of spoj-sud, which SPOJ takes as a skip, is rejected

Exit status: 0 accepted; 1 anything is wrong with OUTPUT; 2 bad INPUT or usage.
testlib differs: there a wrong format is 2, and a checker's own failure is 3.
"
    .to_owned()
}

/// The number of answers, or the first fault. INPUT is read to its end even after a fault,
/// as a bad INPUT is not the solver's doing.
type Outcome = Result<u64, Fault>;

fn run(args: &Args) -> Result<Status, Failure> {
    args.limit_operands(4)?;
    let [input, output, ..] = &args.operands[..] else {
        return Err(Failure::Usage("expected INPUT and OUTPUT".to_owned()));
    };
    if input == "-" && output == "-" {
        return Err(Failure::Usage("only one of INPUT and OUTPUT can be stdin".to_owned()));
    }
    let (problem, is_strict) = (args.problem()?, args.has("--smallest"));
    let (inputs, look_ahead) = (&args.operands[..1], &mut LookAhead::new(args::backend()?));
    let (output, unopened) = match input::open(output, "the answers to check") {
        Ok(stream) => (stream, None),
        Err(why) => (Box::new(io::empty()) as Stream, Some(Fault::answer(why))),
    };
    let outcome = match problem {
        Some(problem) => check_problem(problem, inputs, output, is_strict, look_ahead)?,
        None => check_any_layout(inputs, output, is_strict, look_ahead)?,
    };
    let outcome = unopened.map_or(outcome, Err);
    let message = |has_colour: bool| match &outcome {
        Ok(count) => format!("accepted: {}", plural(*count, "answer")),
        Err(fault) => {
            let kind = if fault.is_of_format { "wrong format: " } else { "" };
            format!("rejected: {kind}{}", drawing::explained(fault, has_colour))
        }
    };
    output::note(&message(output::has_colour(&io::stderr())));
    if let Some(report) = args.operands.get(3) {
        output::save(report, (message(false) + "\n").as_bytes())?;
    }
    Ok(if outcome.is_ok() { Status::Done } else { Status::Negative })
}

fn placed(fault: Fault, number: u64, place: &str) -> Fault {
    let place = place.replacen(": line", ", line", 1);
    Fault { what: format!("puzzle {number} ({place}): {}", fault.what), ..fault }
}

fn check_any_layout(
    inputs: &[OsString],
    output: Stream,
    is_strict: bool,
    look_ahead: &mut LookAhead,
) -> Result<Outcome, Failure> {
    let (mut claims, mut checked) = (Claims::new(output), Ok(()));
    let method = Method { takes_any: !is_strict, ..Method::DEFAULT };
    Files::new(inputs, None).for_each(|puzzles| {
        if checked.is_ok() {
            let (grids, solutions) =
                (&puzzles.batch.grids, method.solve_all(&puzzles.batch.grids, look_ahead));
            checked = (0..grids.len()).try_for_each(|k| {
                let checked = claims.check(&grids[k], solutions[k].as_ref(), is_strict);
                checked.map_err(|fault| placed(fault, claims.number, &puzzles.place(k)))
            });
        }
        Ok(())
    })?;
    Ok(checked.and_then(|()| claims.finish()).map(|()| claims.number))
}

fn check_problem(
    problem: &Problem,
    inputs: &[OsString],
    output: Stream,
    is_strict: bool,
    look_ahead: &mut LookAhead,
) -> Result<Outcome, Failure> {
    let (mut verifier, mut checked) =
        (Verifier::new(problem, is_strict, BufReader::new(output)), Ok(()));
    for_each_case(inputs, problem, &mut |case, place| {
        if checked.is_err() {
            return Ok(());
        }
        let answered = answer_one(problem, &case.cells, look_ahead, &mut |right| {
            checked = verifier
                .check(&case, right)
                .map_err(|fault| placed(fault, verifier.number, &place));
        });
        answered.map_err(|why| Failure::Error(format!("{place}: {why}")))
    })?;
    Ok(checked.and_then(|()| verifier.finish()).map(|()| verifier.number))
}
