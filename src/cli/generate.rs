//! `sudoku generate`

use super::args::{self, Args};
use super::pipeline::{self, Source};
use super::{output, Command, Failure, Status};
use crate::generate::{
    board_with_clues, hard_puzzle, minimal_puzzles, unique_puzzles, Proof, Random, HARD_PLACEMENTS,
    LEAST_REACHABLE_CLUES,
};
use crate::solver::LEAST_UNIQUE_CLUES;
use crate::text::Layout;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

pub const COMMAND: Command = Command {
    name: "generate",
    options: &["--clues", "--format", "--hard", "--seed", "--threads", "--unique"],
    help,
    run,
};

fn help() -> String {
    let millions = HARD_PLACEMENTS / 1_000_000;
    format!(
        "\
Prints COUNT random puzzles (default: 1). Each has one solution, and needs every
one of its clues for that.

Usage: sudoku generate [COUNT] [OPTIONS]

Options:
  --seed N        the same seed gives the same puzzles on every machine
                  (default: random, and printed on stderr)
  --clues N       keep exactly N cells of a solved grid instead, 0 to 81: always
                  solvable and often in several ways, like a judge's tests
  --unique        with --clues: one solution only. N must be {LEAST_REACHABLE_CLUES} or more, and
                  {LEAST_REACHABLE_CLUES} takes seconds
  --hard          one solution, and over {millions} million placements for row-order
                  backtracking. Counting them takes about a second a puzzle
  --format NAME   spaced (default), packed, line, array or boxed
  --threads N     use at most N threads (default: one a core)
"
    )
}

/// The numbers of the puzzles still to make.
impl Source for Range<u64> {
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
    let count = match args.operands.first() {
        Some(count) => args::whole_number("COUNT", &count.to_string_lossy(), 0..=u64::MAX)?,
        None => 1,
    };
    let layout = args.layout()?.unwrap_or(Layout::Spaced);
    let (clues, threads) = (clues(args)?, args.threads()?);
    let (is_unique, is_hard) = (args.has("--unique"), args.has("--hard"));
    let seed = args.number("--seed", 0..=u64::MAX)?.unwrap_or_else(random_seed);
    pipeline::run(0..count, threads, |numbers: &Range<u64>, look_ahead, report| {
        let puzzles = match clues {
            Some(clues) if is_unique => unique_puzzles(seed, numbers.clone(), clues, look_ahead),
            Some(clues) => numbers.clone().map(|n| board_with_clues(seed, n, clues)).collect(),
            None if is_hard => numbers
                .clone()
                .map(|n| hard_puzzle(&mut Random::new(seed, n), Proof::Counted, look_ahead))
                .collect(),
            None => minimal_puzzles(seed, numbers.clone(), look_ahead),
        };
        for (number, puzzle) in numbers.clone().zip(&puzzles) {
            layout.part_from((number > 0).then_some(layout), &mut report.text);
            layout.write(puzzle, &mut report.text);
        }
        if puzzles.len() < report.size {
            let why = "gave up: no grid that was tried has one solution with so few clues; try another seed";
            report.failure = Some(Failure::Error(why.to_owned()));
        }
    })
}

fn clues(args: &Args) -> Result<Option<usize>, Failure> {
    args.exclude("--hard", "--clues", "chooses the clues")?;
    match args.number("--clues", 0..=81)?.map(|clues| clues as usize) {
        Some(clues) if clues < LEAST_REACHABLE_CLUES && args.has("--unique") => {
            let why = match clues {
                ..LEAST_UNIQUE_CLUES => {
                    format!("no puzzle with under {LEAST_UNIQUE_CLUES} clues has one solution")
                }
                _ => format!("puzzles with {clues} clues are too rare to find by chance"),
            };
            Err(Failure::Usage(format!("{why}; --unique needs {LEAST_REACHABLE_CLUES} or more")))
        }
        clues => Ok(clues),
    }
}

fn random_seed() -> u64 {
    // std keys its hash maps from the system's randomness.
    let seed = RandomState::new().hash_one(());
    output::note(&format!("seed {seed}"));
    seed
}
