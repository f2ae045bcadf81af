//! `sudoku bundle`

use super::flags::{JUDGE, SAVE, SOLVER};
use super::save::Destination;
use super::{output, Args, Command, Failure, Status};
use crate::judge::notation::Notation;
use crate::judge::problem::{Cases, LineBefore, Problem, Question};
use crate::judge::problems::PROBLEMS;
use crate::judge::program::Language;
use crate::judge::submission;
use std::path::Path;

/// We refuse a submission that is this many times the size limit, as no editing could make it fit.
const HOPELESS: usize = 4;
/// Languages that judges take, besides those that `stress` can build.
const OTHER_EXTENSIONS: &str = "cs d go h hpp hs kt lua pas php pl rb scala swift ts";

pub const COMMAND: Command = Command {
    name: "bundle",
    about: "\
Makes one Rust file that you can submit to an online judge. It needs Rust 1.56
or later, in any edition, and no other crate. Its comments are removed only if
the judge's size limit requires that. If it still does not fit, we warn you.

Usage: sudoku bundle [OPTIONS]

Examples:
  sudoku bundle --save Main.rs                      for Baekjoon 2580
  sudoku bundle --judge leetcode-37                 print a LeetCode function
  sudoku bundle --solver flat --save Flat.rs        plain backtracking only
",
    flags: &[
        JUDGE.meaning("the problem (default: boj-2580)"),
        SOLVER.meaning(
            "pruned (the default, unless the list below names another) is backtracking that also \
            fills in forced cells. It is quick on every board that we know. copy-2d, vec-2d, \
            array-2d, flat and masks are shorter, but take hours on some boards. lookahead is the \
            SIMD solver. It is long and uses `unsafe`, and suits judges that time many boards",
        ),
        SAVE,
    ],
    notes,
    run,
};

fn notes() -> String {
    let problems: String = PROBLEMS.iter().map(summary).collect();
    format!(
        "\
Problems:
  {:23} {:31} ANSWER
{problems}
A spaced grid has spaces between its digits, and a packed grid has none.
\"Counted\" means that the first line gives the number of boards. \"Repeated\" means
that boards follow each other until the input ends. The smallest solution is the
one that sorts first. A word after the answer is that problem's default solver.

You can also give these names to other commands, such as `sudoku --judge NAME`.
A function has no input or output format. So leetcode-37 and
codewars-sudoku-solver work only with bundle, stress and compare. leetcode-36
works only with bundle.

The formats come from problem statements and accepted solutions. We have not
submitted these files to the judges.
",
        "NAME", "INPUT"
    )
}

/// Makes a problem's line in the help: its name, its input and what it asks.
fn summary(problem: &Problem) -> String {
    let side = problem.box_size.pow(2);
    let board = match (problem.notation, problem.line_before) {
        (_, LineBefore::BoxSize) => format!("spaced grid up to {side}x{side}"),
        (Notation::Line, _) => "line of 81".to_owned(),
        (Notation::Letters(_), _) => format!("lettered {side}x{side}"),
        (Notation::Packed, LineBefore::Title) => format!("titled, packed {side}x{side}"),
        (Notation::Packed | Notation::Dotted, _) => format!("packed {side}x{side}"),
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
        Question::SmallestSolution => "smallest solution",
        Question::AnySolution => "a solution",
        Question::Uniqueness => "is it unique?",
        Question::Count => "count solutions",
        Question::BestScore => "best score",
        Question::Validity => "is it valid?",
    };
    let solver = match problem.default_solver {
        usual if usual == PROBLEMS[0].default_solver => String::new(),
        other => format!(", {}", other.name()),
    };
    format!("  {:23} {input:31} {question}{solver}\n", problem.name)
}

fn run(args: &Args) -> Result<Status, Failure> {
    args.limit_operands(0)?;
    let problem = args.any_problem()?.unwrap_or(&PROBLEMS[0]);
    let name = problem.name;
    let solver = args.solver(Some(problem))?.unwrap_or(problem.default_solver);
    let source = submission::source(problem, solver);
    let (size, limit, solver) = (submission::size(&source), problem.source_limit, solver.name());
    if size >= HOPELESS * limit {
        return Err(Failure::Usage(format!(
            "--solver {solver} cannot serve {name}: it does not fit in {limit} bytes"
        )));
    }
    match args.value(&SAVE) {
        Some(path) if is_for_another_language(path.as_ref()) => {
            return Err(Failure::Usage(format!(
                "{}: the submission is written in Rust. Give a name that ends in .rs, such as Main.rs",
                path.to_string_lossy()
            )));
        }
        Some(path) => {
            let file = Destination::new(path, "an unedited bundle", &submission::is_unedited)?;
            file.save(source.as_bytes())?;
            output::note(&file.saved());
        }
        None => output::print(source.as_bytes())?,
    }
    if size >= limit {
        output::note(&format!("warning: this file has {size} bytes, and {name} has a source limit of {limit} bytes; without --solver it fits"));
    }
    if !problem.site().takes_rust {
        let site = problem.site().name;
        output::note(&format!(
            "{site} probably takes no Rust, but this file has the right input and output format"
        ));
    }
    Ok(Status::Done)
}

fn is_for_another_language(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    Language::of(file).is_some_and(|language| language.name != "Rust")
        || OTHER_EXTENSIONS.split(' ').any(|other| extension.eq_ignore_ascii_case(other))
}
