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

const ANY: Flag = Flag::alone("--any", "print any solution. This is faster on hard puzzles");

/// `sudoku` with no command. It solves puzzles too, and its help lists all the commands.
pub const DEFAULT: Command = Command {
    name: "",
    about: "\
Solves 9x9 Sudoku puzzles. Give it nine rows of nine digits, with 0 for a blank.

Usage:   sudoku [COMMAND] [FILE...] [OPTIONS]
Example: sudoku input.txt

Commands:
  solve      solve puzzles (the default); its help shows all input layouts
  bundle     make one Rust file to submit to an online judge
  compare    time a 2D array against a flat one, or time your own programs
  stress     test your own solver as a judge would, and find its bug
  check      check one output of your solver
  trace      show why plain backtracking is slow on a puzzle
  count      count or list the solutions of a puzzle
  generate   make random puzzles
",
    notes: String::new,
    ..COMMAND
};

pub const COMMAND: Command = Command {
    name: "solve",
    about: "\
Solves 9x9 Sudoku puzzles, and prints the answers in the order of the input.
Some puzzles have several solutions. We always print the one that sorts first,
so outputs can be compared with `diff`.

Usage: sudoku [solve] [FILE...] [OPTIONS]

With no FILE, or with -, it reads stdin. A FILE may also be the puzzle itself.

Examples:
  sudoku input.txt                    solve every puzzle in a file
  sudoku input.txt --format boxed     draw the answers with borders
  sudoku data.csv > answers.txt       solve a data set
  sudoku --judge poj-2676 input.txt   use the formats of a judge's problem
",
    flags: &[
        FORMAT,
        ANY,
        THREADS,
        SOLVER.meaning("see `sudoku compare --help` (default: lookahead)"),
        JUDGE.meaning("answer a problem from `sudoku bundle --help`"),
        HELP,
        VERSION,
    ],
    notes: || {
        "\
Input. A puzzle is nine rows of nine cells, or all 81 cells on one line. A blank
is one of 0 . _ * ? x X -. Here is the same first row in each layout:

  spaced        5 3 0 0 7 0 0 0 0
  packed        530070000
  line          53..7.... and then the other 72 cells
  array         [5, 3, 0, 0, 7, 0, 0, 0, 0],
  boxed         | 5 3 . | . 7 . | . . . |
  spreadsheet   5,3,,,7,,,,

Blank lines, borders, titles and comments (# or //) are skipped. So are labels
such as 1 to 9 or A to I beside the rows and columns. In JSON and in code, a
blank may also be null, None, NaN, -1 or \"\". The number 5.0 is read as 5.

The first line may give the number of puzzles, which must then be right. Above a
single grid, it may give the size instead: 9, 9 9 or 3 3.

Data sets. Each line may be a record with other fields, as in CSV or JSON Lines:

  id,puzzle,solution,rating
  1,53..7....(81 cells),534678912(81 cells),easy

We solve the puzzle of each record, and skip its stored solution. Under a header
line like the one above, every row gives an answer or an error:

  2,,,easy                  an error, because this row has no puzzle
  Hard ones,,,              a title, which is skipped
  # 3,53..7....,,easy       a comment, because a space follows the #
  Total,2,,                 as the last row, a footer, which gets a warning

A full grid is also skipped as a stored solution if its column or key is named
`solution`, if its title is `Solution:`, or if it solves the puzzle above it.
Any other full grid is answered, with a warning if the input also has puzzles.

Errors. Malformed or ambiguous input is an error that gives the line number:
- A line is almost a row or a puzzle, or the input ends inside a puzzle.
- A record's puzzle is too short, null, empty, or a number such as 4.3E+78.
- The layout is one that we cannot read, such as another grid size, a LaTeX or
  HTML table, spaces as blanks, or grids side by side.
The exact rules are at the top of src/text/read/import/mod.rs.

Limits. Text must be UTF-8, or UTF-16 with a byte-order mark. Any line ends will
do. A token may be 64 KiB long, and brackets may nest 64 deep.

Exit status: 0 done; 1 a puzzle has no solution; 2 bad input, usage or I/O.
To choose the SIMD instructions, set SUDOKU_BACKEND to portable, sse2, avx2 or
avx512.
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
            report.warnings.push(format!("this puzzle has several solutions, and the answer is {which}; `sudoku count --list` shows more"));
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
    if puzzles.are_on_screen() {
        report.text.push(b'\n');
        previous = None;
    }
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
