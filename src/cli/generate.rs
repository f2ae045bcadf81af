//! `sudoku generate`

use super::args::whole_number;
use super::flags::{self, Flag, FORMAT, HARD, JUDGE, SEED, THREADS};
use super::pipeline::{self, WorkSource};
use super::{output, Args, Command, Failure, Status};
use crate::board::LEAST_UNIQUE_CLUES;
use crate::generate::any_size::{full_grid, sparse_and_unique};
use crate::generate::{
    board_with_clues, hard_puzzle, minimal_puzzles, unique_puzzles, Proof, Random,
    LEAST_REACHABLE_CLUES,
};
use crate::grid::Grid;
use crate::judge::cases::{self, Case};
use crate::judge::problem::{Problem, Promise};
use crate::solver::LookAhead;
use crate::text::Layout;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

const CLUES: Flag = Flag::with("--clues", "N", "keep exactly N cells of a solved grid, from 0 to 81. Like many judges' tests, such a board may have several solutions");
const UNIQUE: Flag = Flag::alone(
    "--unique",
    "with --clues: make the solution unique. N must be 20 or more, and 20 takes seconds",
);

pub const COMMAND: Command = Command {
    name: "generate",
    about: "\
Makes COUNT random puzzles (default: 1). Each has exactly one solution, and no
clue that could be removed.

Usage: sudoku generate [COUNT] [OPTIONS]

Examples:
  sudoku generate                        one puzzle
  sudoku generate 1000 --format line     1000 puzzles, one on each line
  sudoku generate --hard --seed 1        very slow for plain backtracking
  sudoku generate 5 --judge poj-2676     a judge's input with five test cases
",
    flags: &[
        SEED.meaning("the same seed gives the same puzzles on every machine (default: random, and printed on stderr)"),
        CLUES,
        UNIQUE,
        HARD.meaning("make puzzles for which backtracking row by row writes over 50 million digits. Each takes about a second to make"),
        FORMAT.meaning("spaced (default), packed, line, array or boxed"),
        JUDGE.meaning("print one whole input for that problem, with COUNT test cases. The boards have the problem's size and number of clues"),
        THREADS,
    ],
    notes: String::new,
    run,
};

/// The kind of puzzle to make.
#[derive(Clone, Copy)]
enum Recipe {
    Minimal,
    Hard,
    Clues(usize),
    UniqueWithClues(usize),
    /// A puzzle that is not 9x9, with one solution. The value is the width of a box.
    OtherSize(usize),
}

/// The numbers of the puzzles still to make.
impl WorkSource for Range<u64> {
    type Batch = Range<u64>;

    fn fill(&mut self, batch: &mut Range<u64>, most: usize) -> Result<(), Failure> {
        *batch = self.start..self.end.min(self.start.saturating_add(most as u64));
        self.start = batch.end;
        Ok(())
    }

    fn size(batch: &Range<u64>) -> usize {
        (batch.end - batch.start) as usize
    }
}

fn run(args: &Args) -> Result<Status, Failure> {
    args.limit_operands(1)?;
    args.exclude(&JUDGE, &FORMAT, "sets the format")?;
    let (problem, layout) = (args.problem()?, args.layout()?.unwrap_or(Layout::Spaced));
    let count = match args.operands.first() {
        Some(count) => whole_number("COUNT", &count.to_string_lossy(), 0..=u64::MAX)?,
        None => 1,
    };
    if count != 1 && problem.is_some_and(Problem::has_one_case) {
        return Err(Failure::Usage(
            "an input of that problem has just one board, so leave out COUNT".to_owned(),
        ));
    }
    let (recipe, threads, backend) = (recipe(args, problem)?, args.threads()?, flags::backend()?);
    let seed = args.seed()?.unwrap_or_else(random_seed);
    let (before, after) = problem.map(|problem| cases::frame(problem, count)).unwrap_or_default();
    output::print(before.as_bytes())?;
    pipeline::run(0..count, threads, backend, |numbers, look_ahead, report| {
        let boards = recipe.make(seed, numbers.clone(), look_ahead);
        if boards.len() < report.size {
            let why = "gave up: no grid that was tried has one solution with so few clues; try another seed";
            report.failure = Some(Failure::Error(why.to_owned()));
        }
        for (number, cells) in numbers.clone().zip(boards) {
            if let Some(problem) = problem {
                Case::numbered(number + 1, cells).write(problem, number + 1, &mut report.text);
            } else if let Ok(cells) = cells.try_into() {
                layout.separate_from((number > 0).then_some(layout), &mut report.text);
                layout.write(&Grid { cells }, &mut report.text);
            }
        }
    })?;
    output::print(after.as_bytes()).map(|()| Status::Done)
}

impl Recipe {
    /// Makes the boards with these `numbers`. It stops early at one that cannot be made.
    fn make(self, seed: u64, numbers: Range<u64>, look_ahead: &mut LookAhead) -> Vec<Vec<u8>> {
        let randoms = numbers.clone().map(|number| Random::new(seed, number));
        let grids = match self {
            Recipe::Minimal => minimal_puzzles(seed, numbers, look_ahead),
            Recipe::Hard => randoms
                .map(|mut random| hard_puzzle(&mut random, Proof::Counted, look_ahead))
                .collect(),
            Recipe::Clues(clues) => numbers.map(|n| board_with_clues(seed, n, clues)).collect(),
            Recipe::UniqueWithClues(clues) => unique_puzzles(seed, numbers, clues, look_ahead),
            Recipe::OtherSize(box_size) => {
                let board =
                    |mut random| sparse_and_unique(&full_grid(box_size, &mut random), &mut random);
                return randoms.map(board).collect();
            }
        };
        grids.iter().map(|grid| grid.cells.to_vec()).collect()
    }
}

fn recipe(args: &Args, problem: Option<&Problem>) -> Result<Recipe, Failure> {
    args.exclude(&HARD, &CLUES, "chooses the clues")?;
    if let Some(problem) = problem.filter(|problem| problem.box_size != 3) {
        args.exclude(&JUDGE, &CLUES, "asks for another size than 9x9")?;
        args.exclude(&JUDGE, &HARD, "asks for another size than 9x9")?;
        return Ok(Recipe::OtherSize(problem.box_size));
    }
    let (least, most) =
        problem.map_or((0, 81), |problem| (*problem.clues.start(), 81.min(*problem.clues.end())));
    let is_unique =
        args.has(&UNIQUE) || problem.is_some_and(|problem| problem.promise <= Promise::OneSolution);
    Ok(match args.number(&CLUES, least as u64..=most as u64)?.map(|clues| clues as usize) {
        Some(clues) if is_unique && clues < LEAST_REACHABLE_CLUES => {
            let why = match clues {
                ..LEAST_UNIQUE_CLUES => {
                    format!("no puzzle with under {LEAST_UNIQUE_CLUES} clues has one solution")
                }
                _ => format!("puzzles with {clues} clues are too rare to find by chance"),
            };
            return Err(Failure::Usage(format!(
                "{why}; one solution needs {LEAST_REACHABLE_CLUES} or more"
            )));
        }
        Some(clues) if is_unique => Recipe::UniqueWithClues(clues),
        Some(clues) => Recipe::Clues(clues),
        None if least > 0 => {
            args.exclude(&JUDGE, &HARD, "asks for more clues than a hard puzzle has")?;
            Recipe::UniqueWithClues(least)
        }
        None if args.has(&HARD) => Recipe::Hard,
        None => Recipe::Minimal,
    })
}

fn random_seed() -> u64 {
    // std seeds its hash maps from the system's random numbers, so this hash is random.
    let seed = RandomState::new().hash_one(());
    output::note(&format!("seed {seed}"));
    seed
}
