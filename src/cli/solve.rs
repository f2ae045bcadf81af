//! `sudoku [FILE...]`

use super::args::{HELP, VERSION};
use super::flags::{self, Flag, FORMAT, JUDGE, SOLVER, THREADS};
use super::input::{Files, Puzzles};
use super::printer::Report;
use super::{judged, pipeline, Args, Command, Failure, Status};
use crate::grid::Grid;
use crate::ladder::Solver;
use crate::solver::{counts, Wanted};
use crate::text::read::Options;
use crate::text::{Layout, NO_SOLUTION};
use std::io::{self, IsTerminal};

const ANY: Flag = Flag::alone("--any", "print the first solution found, not the smallest");

pub const COMMAND: Command = Command {
    name: "solve",
    about: "\
Solves 9x9 Sudoku puzzles and prints the smallest solution of each, in input
order.

Usage: sudoku [solve] [FILE...] [OPTIONS]
       sudoku COMMAND ...

No FILE, or -, is stdin, and a FILE may be the puzzle itself. A puzzle is 9 rows
of 9 cells or a line of 81, and a blank is one of 0 . _ * ? x -. Drawn grids,
spreadsheets, JSON and arrays in code are read too.
",
    flags: &[
        FORMAT,
        ANY,
        THREADS,
        SOLVER,
        JUDGE.meaning(
            "answer that problem, in its format and at its size; `sudoku bundle --help` lists them",
        ),
        HELP,
        VERSION,
    ],
    notes: || {
        "\
Commands:
  bundle     print one Rust file to submit to a judge
  compare    time the solvers, from a 2D array up, and your own beside them
  stress     be the judge of your solver, and show where it fails
  check      judge one output of your solver
  trace      show why plain backtracking is slow on a board
  count      count or list each puzzle's solutions
  generate   make puzzles

Exit status: 0 done; 1 a puzzle has no solution; 2 bad input, usage or I/O.
SUDOKU_BACKEND=portable, sse2, avx2 or avx512 overrides the choice of lanes.
"
        .to_owned()
    },
    run,
};

fn run(args: &Args) -> Result<Status, Failure> {
    let (problem, layout, threads) = (args.problem()?, args.layout()?, args.threads()?);
    args.exclude(&JUDGE, &FORMAT, "sets the format")?;
    let solver = args.solver(problem)?.unwrap_or(Solver::LookAhead);
    let wanted = if args.has(&ANY) { Wanted::Any } else { Wanted::Smallest };
    if let Some(problem) = problem {
        return judged::answer(args, problem, solver, wanted);
    }
    let files = Files::new(&args.operands, Options::default());
    pipeline::run(files, threads, flags::backend()?, |puzzles, look_ahead, report| {
        let solutions = solver.solutions(&puzzles.batch.grids, wanted, look_ahead);
        write(puzzles, &solutions, layout, report);
        let is_one_solved = matches!(solutions[..], [Some(_)]);
        let is_watched =
            || (puzzles.earlier == 0 || puzzles.input.is_typed()) && io::stderr().is_terminal();
        if is_one_solved && is_watched() && counts(&puzzles.batch.grids, 2, look_ahead) == [2] {
            let which = if wanted == Wanted::Any { "one of them" } else { "the smallest" };
            report.remarks.push(format!("this puzzle has several solutions, and that is {which}; `sudoku count --list` shows more"));
        }
    })
}

/// Writes in `layout`, or each answer in that of its puzzle.
fn write(
    puzzles: &Puzzles,
    solutions: &[Option<Grid>],
    layout: Option<Layout>,
    report: &mut Report,
) {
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
}
