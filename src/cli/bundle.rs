//! `sudoku bundle`

use super::args::Args;
use super::{output, Command, Failure, Status};
use crate::judge::notation::Notation;
use crate::judge::problem::{Cases, Heading, Problem, Question};
use crate::judge::problems::{by_name, PROBLEMS};
use crate::judge::submission;

pub const COMMAND: Command =
    Command { name: "bundle", options: &["--judge", "--solver"], help, run };

fn help() -> String {
    let default = PROBLEMS[0].names[0];
    let problems: String = PROBLEMS.iter().map(summary).collect();
    format!(
        "\
Prints one Rust file to submit to an online judge: a short `main` for the problem,
and the text of one solver. It builds with bare `rustc -O`, without a warning, on
Rust 1.56 or later in any edition. Comments go only if it would not fit the judge.

Usage: sudoku bundle [OPTIONS] > Main.rs

Options:
  --judge NAME    the problem (default: {default})
  --solver NAME   copy-2d, vec-2d, array-2d, flat or masks: about 60 lines, but
                    some boards take them hours
                  pruned: under 200 lines, and quick on any board (default)
                  lookahead: the vector solver, for judges that time many boards
                    (default for those marked *)

Problems. All but the functions also work with `sudoku --judge`, `check` and `stress`.
{problems}
The formats follow the statements and accepted solutions. Nothing was submitted.
"
    )
}

/// A problem's names, input and question, for the help.
fn summary(problem: &Problem) -> String {
    let side = problem.box_size.pow(2);
    let board = match (problem.notation, problem.heading) {
        (_, Heading::BoxSize) => format!("spaced grid up to {side}x{side}"),
        (Notation::Line, _) => "line of 81".to_owned(),
        (Notation::Letters(_), _) => format!("lettered {side}x{side}"),
        (Notation::Packed, Heading::Title) => format!("titled, packed {side}x{side}"),
        (Notation::Packed, _) => format!("packed {side}x{side}"),
        (Notation::Spaced, _) => format!("spaced {side}x{side}"),
    };
    let input = match problem.cases {
        Cases::One => format!("one {board}"),
        Cases::Counted => format!("{board}, counted"),
        Cases::UntilTheEnd => format!("{board}, repeated"),
        Cases::Until(word) => format!("{board}, until `{word}`"),
        Cases::Function(_) => "a function".to_owned(),
    };
    let question = match problem.question {
        Question::Solve { must_be_smallest: true, .. } => "smallest solution",
        Question::Solve { .. } => "a solution",
        Question::Uniqueness { .. } => "is it unique?",
        Question::Count => "count solutions",
        Question::BestScore => "best score",
        Question::Validity { .. } => "is it valid?",
    };
    let names = problem.names.join(", ") + if problem.is_a_race { " *" } else { "" };
    format!("  {names:24} {input:32} {question}\n")
}

fn run(args: &Args) -> Result<Status, Failure> {
    args.limit_operands(0)?;
    let problem = args.choice("--judge", by_name())?.unwrap_or(&PROBLEMS[0]);
    let name = args.value("--judge").unwrap_or(problem.names[0]);
    let solver = args.solver(Some(problem))?.unwrap_or(submission::default_solver(problem));
    let source = submission::source(name, problem, solver).ok_or_else(|| {
        let (solver, limit) = (solver.name(), problem.source_limit);
        Failure::Usage(format!(
            "--solver {solver} cannot serve {name}: it does not fit in {limit} bytes"
        ))
    })?;
    output::print(source.as_bytes())?;
    Ok(Status::Done)
}
