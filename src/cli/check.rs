//! `sudoku check`

use super::flags::{self, Flag, JUDGE};
use super::input::Input;
use super::judged::for_each_case;
use super::output::Style;
use super::save::Destination;
use super::{drawing, output, Args, Command, Failure, Status};
use crate::judge::problem::Problem;
use crate::judge::verify::{Fault, Verifier};
use crate::solver::{LookAhead, Wanted};
use crate::text::words::plural;
use std::io::{self, Read};

const SMALLEST: Flag =
    Flag::alone("--smallest", "accept only the solution that sorts first (default: any)");

pub const COMMAND: Command = Command {
    name: "check",
    about: "\
Checks your solver's OUTPUT for the puzzles in INPUT, by the rules of Sudoku.
It shows the first mistake on stderr.

Usage: sudoku check INPUT OUTPUT [EXPECTED [REPORT]] [OPTIONS]

Examples:
  sudoku check input.txt output.txt
  ./my-solver < input.txt | sudoku check input.txt -
  oj test -d inputs -c ./my-solver --judge-command \"sudoku check --smallest\"

For each puzzle, OUTPUT must have a grid in any layout, or the line
\"No solution\". One of the two files may be -, which means stdin.

EXPECTED and REPORT let testlib-style judges call this command. EXPECTED is
ignored. The verdict is copied to REPORT, which must be new, empty or an earlier
verdict.
",
    flags: &[
        SMALLEST,
        JUDGE.meaning(
            "require the answers and the exact format of that problem. Blank lines at the end are \
            ignored. So are trailing spaces, except for uva-989. boj-2580 allows one blank line \
            first. For spoj-sud we reject `N` on a solvable board, although SPOJ allows it",
        ),
    ],
    notes: || {
        "\
Exit status: 0 accepted; 1 anything is wrong with OUTPUT; 2 bad INPUT or usage.
testlib differs: it uses 2 for a wrong format, and 3 if the checker fails.
"
        .to_owned()
    },
    run,
};

fn run(args: &Args) -> Result<Status, Failure> {
    args.limit_operands(4)?;
    let [input, output, ..] = &args.operands[..] else {
        return Err(Failure::Usage("expected INPUT and OUTPUT".to_owned()));
    };
    let output = Input::of(output);
    if Input::of(input) == Input::Stdin && output == Input::Stdin {
        return Err(Failure::Usage("only one of INPUT and OUTPUT can be stdin".to_owned()));
    }
    let problem = args.problem()?;
    let report =
        args.operands.get(3).map(|path| Destination::new(path, "a verdict", &is_a_verdict));
    let report = report.transpose()?;
    let checked = match output.open("the answers to check") {
        Ok(text) => verify(args, problem, text)?,
        Err(why) => verify(args, problem, io::empty()).map(|_| Err(Fault::answer(why)))?,
    };
    let message = |style: Style| match &checked {
        Ok(count) => format!("accepted: {}", plural(*count, "answer")),
        Err(fault) => {
            let kind = if fault.is_of_format { "wrong format: " } else { "" };
            format!("rejected: {kind}{}", drawing::explained(fault, style))
        }
    };
    output::to_stderr(&format!("sudoku: {}\n", message(Style::of(&io::stderr()))));
    if let Some(report) = report {
        report.save((message(Style::default()) + "\n").as_bytes())?;
    }
    Ok(if checked.is_ok() { Status::Done } else { Status::Negative })
}

/// Whether `text` is a report that `check` could have written: a verdict, a board and a hint.
fn is_a_verdict(text: &str) -> bool {
    let mut lines = text.lines();
    let first = lines.next().unwrap_or_default();
    let is_count = |rest: &str| rest.ends_with(" answer") || rest.ends_with(" answers");
    let is_detail = |line: &str| ["+-", "|", "hint: "].iter().any(|start| line.starts_with(start));
    (first.strip_prefix("accepted: ").is_some_and(is_count) || first.starts_with("rejected: "))
        && lines.all(is_detail)
}

/// Checks all answers, and returns their number or the first fault. INPUT is read to its end even
/// after a fault, because a bad INPUT must not be blamed on the solver.
fn verify(
    args: &Args,
    problem: Option<&Problem>,
    output: impl Read,
) -> Result<Result<u64, Fault>, Failure> {
    let wanted = if args.has(&SMALLEST) { Wanted::Smallest } else { Wanted::Any };
    let mut verifier = Verifier::new(problem, wanted, output);
    let mut look_ahead = LookAhead::new(flags::backend()?);
    for_each_case(&args.operands[..1], problem, &mut |cases, input, lines| {
        if verifier.fault.is_some() {
            return Ok(());
        }
        let earlier = verifier.number;
        let checked = verifier.check(cases, &mut look_ahead);
        let (number, seen) = (verifier.number, (verifier.number - earlier) as usize);
        if let Some(fault) = &mut verifier.fault {
            fault.what =
                format!("puzzle {number} ({input}, line {}): {}", lines[seen - 1], fault.what);
            return Ok(());
        }
        checked.map_err(|why| Failure::Error(format!("{input}: line {}: {why}", lines[seen])))
    })?;
    Ok(verifier.finish())
}
