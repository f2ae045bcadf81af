//! `sudoku [FILE...]`

use super::args::{self, Args};
use super::input::{for_each_case, Files, Puzzles};
use super::printer::Report;
use super::{output, pipeline, Command, Failure, Status};
use crate::judge::answer::{self, Method};
use crate::judge::problem::{Heading, Problem};
use crate::judge::problems::NO_SOLUTION;
use crate::solver::lookahead::LookAhead;
use crate::text::Layout;
use std::io::{self, IsTerminal};

pub const COMMAND: Command = Command {
    name: "solve",
    options: &["--any", "--format", "--judge", "--solver", "--threads"],
    help,
    run,
};

fn help() -> String {
    "\
Solves 9x9 Sudoku puzzles and prints the smallest solution of each, in input order.

Usage: sudoku [solve] [FILE...] [OPTIONS]
       sudoku COMMAND ...

No FILE, or -, is stdin, and a FILE may be the puzzle itself. A puzzle is 9 rows
of 9 cells or a line of 81, and a blank is one of 0 . _ * ? x -. Drawn grids,
spreadsheets, JSON and arrays in code are read too.

Options:
  --format NAME   spaced, packed, line, array or boxed (default: as the input)
  --any           print the first solution found, not the smallest
  --threads N     use at most N threads (default: one a core, up to 64)
  --solver NAME   copy-2d, vec-2d, array-2d, flat, masks, pruned or
                  lookahead (default)
  --judge NAME    answer that problem, in its format and at its size;
                  `sudoku bundle --help` lists them
  -h, --help      this text; every command has its own
  -V, --version   the version

Commands:
  bundle     print one Rust file to submit to a judge
  compare    time the solvers, from a 2D array up, and your own beside them
  stress     run your solver on thousands of tests, and show where it fails
  check      judge one output of your solver
  trace      show why plain backtracking is slow on a board
  count      count or list each puzzle's solutions
  generate   make puzzles

Exit status: 0 done; 1 a puzzle has no solution; 2 bad input, usage or I/O.
SUDOKU_BACKEND=portable, sse2, avx2 or avx512 overrides the choice of lanes.
"
    .to_owned()
}

fn run(args: &Args) -> Result<Status, Failure> {
    let (problem, layout, threads) = (args.problem()?, args.layout()?, args.threads()?);
    args.exclude("--judge", "--format", "sets the format")?;
    let solver = args.solver(problem)?.unwrap_or(Method::DEFAULT.solver);
    let method = Method { solver, takes_any: args.has("--any") };
    if let Some(problem) = problem.filter(|problem| !problem.is_nine_by_nine()) {
        return answer_other_sizes(args, problem);
    }
    let files = Files::new(&args.operands, problem);
    pipeline::run(files, threads, |puzzles: &Puzzles, look_ahead, report| match problem {
        Some(problem) => answer_problem(problem, puzzles, method, look_ahead, report),
        None => solve(puzzles, method, layout, look_ahead, report),
    })
}

/// Answers in `layout`, or each in that of its puzzle.
fn solve(
    puzzles: &Puzzles,
    method: Method,
    layout: Option<Layout>,
    look_ahead: &mut LookAhead,
    report: &mut Report,
) {
    let solutions = method.solve_all(&puzzles.batch.grids, look_ahead);
    let mut previous = puzzles.previous.map(|input| layout.unwrap_or(input));
    for (k, (solution, origin)) in solutions.iter().zip(&puzzles.batch.origins).enumerate() {
        let layout = layout.unwrap_or(origin.layout);
        layout.part_from(previous.replace(layout), &mut report.text);
        match solution {
            Some(solution) => layout.write(solution, &mut report.text),
            None => {
                report.text.extend(NO_SOLUTION.bytes().chain([b'\n']));
                report.complaints.push(puzzles.explain_unsolvable(k));
            }
        }
    }
    let is_alone = || puzzles.earlier == 0 || puzzles.file == "stdin" && io::stdin().is_terminal();
    if matches!(solutions[..], [Some(_)])
        && is_alone()
        && io::stderr().is_terminal()
        && look_ahead.count_all(&puzzles.batch.grids, 2, None) == [2]
    {
        let which = if method.takes_any { "one of them" } else { "the smallest" };
        report.remark = Some(format!("this puzzle has several solutions, and that is {which}; `sudoku count --list` shows more"));
    }
}

fn answer_problem(
    problem: &Problem,
    puzzles: &Puzzles,
    method: Method,
    look_ahead: &mut LookAhead,
    report: &mut Report,
) {
    let mut k = 0;
    let answered =
        answer::answer_all(problem, &puzzles.batch.grids, method, look_ahead, &mut |answer| {
            let title =
                if problem.heading == Heading::Title { puzzles.title(k) } else { String::new() };
            k += 1;
            answer::write(problem, puzzles.earlier + k as u64, &title, answer, &mut report.text);
        });
    if let Err(why) = answered {
        report.failure = Some(Failure::Error(format!("{}: {why}", puzzles.place(k))));
    }
}

fn answer_other_sizes(args: &Args, problem: &Problem) -> Result<Status, Failure> {
    let (mut look_ahead, mut number) = (LookAhead::new(args::backend()?), 0);
    for_each_case(&args.operands, problem, &mut |case, place| {
        let mut text = Vec::new();
        number += 1;
        let mut write =
            |answer: answer::Answer| answer::write(problem, number, &case.title, answer, &mut text);
        let answered = answer::answer_one(problem, &case.cells, &mut look_ahead, &mut write);
        answered.map_err(|why| Failure::Error(format!("{place}: {why}")))?;
        output::print(&text)
    })?;
    Ok(Status::Done)
}
