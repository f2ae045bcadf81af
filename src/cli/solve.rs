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

/// `sudoku` with no command. It solves puzzles too, and its help lists all the commands.
pub const DEFAULT: Command = Command {
    name: "",
    about: "\
Solves 9x9 Sudoku puzzles and prints the smallest solution of each.

Usage: sudoku [FILE...] [OPTIONS]      with no FILE, it reads stdin
       sudoku COMMAND ...

  solve      the same; its help has the rules of input, and the exit status
  bundle     print one Rust file to submit to a judge
  compare    time the solvers, from a 2D array up, and your own beside them
  stress     be the judge of your solver, and show where it fails
  check      judge one output of your solver
  trace      show why plain backtracking is slow on a board
  count      count or list each puzzle's solutions
  generate   make puzzles
",
    notes: String::new,
    ..COMMAND
};

pub const COMMAND: Command = Command {
    name: "solve",
    about: "\
Solves 9x9 Sudoku puzzles and prints the smallest solution of each, in input
order.

Usage: sudoku [solve] [FILE...] [OPTIONS]

No FILE, or -, is stdin, and a FILE may be the puzzle itself.
",
    flags: &[
        FORMAT,
        ANY,
        THREADS,
        SOLVER.meaning("one that `sudoku compare` times (default: lookahead)"),
        JUDGE.meaning("answer a problem that `sudoku bundle --help` lists"),
        HELP,
        VERSION,
    ],
    notes: || {
        "\
Input. What is damaged or has two readings is refused, with its line and cause.
- A puzzle is 9 rows of 9 cells, or 81 side by side. A cell is 1 to 9, or a
  blank: 0 . _ * ? x X -. Blank lines, borders and comments (#, //) are skipped,
  and titles between puzzles. A line that is nearly a row or a puzzle is an
  error.
- In a sheet (commas, semicolons, tabs or bars) an empty field is a blank, and
  labels such as 1..9 or A..I are dropped.
- JSON and arrays in code are read, with null, None, NaN, -1 or \"\" as a blank,
  and 5.0 as 5. Every puzzle in a line or an object is answered.
- In a table, with a record a line, each is read as the one above it was. It is
  an error if a puzzle's field is short, is a number such as 4.3E+78, or is
  empty beside a solution. A word there, or a number of up to 6 digits, makes
  the line a title. A column under a heading such as solution is skipped.
- A lone number before the first puzzle is a count, and must be right. A size
  (9, 9 9 or 3 3) may stand above one grid.
- A full grid is skipped as a stored solution if it shares a puzzle's record, if
  a key says so, or if it follows a puzzle under a title such as Solution:. So
  is one that solves the puzzle just before it, if that has 17 clues or more,
  and no count or --judge makes it a case. Up to 50,000 that are named may come
  before their puzzles. Other full grids are answered, with a note if puzzles
  are among them. A saved game, a map of the clues or pencil marks are skipped
  if a name says so.
- An input that ends inside a puzzle is an error. A few cells that could as well
  be a footer get at most a note, and a sheet can lose its last digit unseen.
  Under --judge there are no such footers.
- Refused by name: grids of other sizes; LaTeX, HTML and XML tables; spaces, +
  or : as blanks; + before placed digits; clues as row, column and value; grids
  side by side.
- Text is UTF-8, or UTF-16 with a byte-order mark, with any line ends. A token
  may have 64 KiB, and brackets may nest 64 deep.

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
    let files = Files::new(&args.operands, Options::default())?;
    pipeline::run(files, threads, flags::backend()?, |puzzles, look_ahead, report| {
        let solutions = solver.solutions(&puzzles.batch.grids, wanted, look_ahead);
        write(puzzles, &solutions, layout, report);
        let is_one_solved = matches!(solutions[..], [Some(_)]);
        let is_watched =
            || (puzzles.earlier == 0 || puzzles.input.is_typed()) && io::stderr().is_terminal();
        if is_one_solved && is_watched() && counts(&puzzles.batch.grids, 2, look_ahead) == [2] {
            let which = if wanted == Wanted::Any { "one of them" } else { "the smallest" };
            report.warnings.push(format!("this puzzle has several solutions, and that is {which}; `sudoku count --list` shows more"));
        }
    })
}

/// Writes the answers in `layout`. With `None`, each answer has the layout of its puzzle.
fn write(
    puzzles: &Puzzles,
    solutions: &[Option<Grid>],
    layout: Option<Layout>,
    report: &mut Report,
) {
    let mut previous = puzzles.previous.map(|input| layout.unwrap_or(input));
    for (k, (solution, origin)) in solutions.iter().zip(&puzzles.batch.origins).enumerate() {
        let layout = layout.unwrap_or(origin.layout);
        layout.separate_from(previous.replace(layout), &mut report.text);
        match solution {
            Some(solution) => layout.write(solution, &mut report.text),
            None => {
                report.text.extend(NO_SOLUTION.bytes().chain([b'\n']));
                report.errors.push(puzzles.explain_unsolvable(k));
            }
        }
    }
}
