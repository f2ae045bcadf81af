//! Hints that take more evidence than one output: why a program is slow, and whether it reads
//! its input at all.

use super::fairness::solutions_sought;
use super::inputs::{Inputs, Level};
use super::referee::{Referee, Rejection};
use super::verdict::Verdict;
use crate::generate::Random;
use crate::grid::Grid;
use crate::judge::problem::Hardest;
use crate::judge::program::{End, Runtime};
use crate::ladder::steps::{Habit, Steps};
use crate::text::words::{duration, grouped, plural};

/// In C++ or Rust a placement takes about 8 ns with masks, 70 with scans, and 400 or more on
/// a board that is copied. These part the three.
const MOST_WITH_MASKS: f64 = 25e-9;
const MOST_WITH_SCANS: f64 = 250e-9;
/// A limit under this many times the quickest run leaves no room to tell a bug from noise.
const LEAST_ROOM: u32 = 4;

/// How each language says that a file is missing.
const NO_FILE: [&str; 5] =
    ["No such file", "FileNotFound", "kind: NotFound", "NoSuchFile", "ENOENT"];
const READ_STDIN: &str = "a judge gives the input on stdin, and not in a file";

pub fn why_slow(referee: &Referee, level: Level, rejection: &Rejection) -> Option<String> {
    if matches!(rejection.run.end, End::Waiting) {
        return None;
    }
    let Some(quickest) = referee.quickest else {
        return Some(
            "it did not end even on the first, simplest board: does it wait for more \
            input than stdin has, or lack a return for when no blank is left?"
                .to_owned(),
        );
    };
    Some(match level {
        Level::Easy if referee.limit < LEAST_ROOM * quickest => format!(
            "even its quickest run took {}, so this limit leaves it little time to search",
            duration(quickest.as_secs_f64())
        ),
        Level::Easy => {
            let sought = solutions_sought(referee.problem);
            let cost =
                rejection.samples.iter().map(|sample| placements(&sample.cells, sought)).sum();
            let stop = if referee.problem.asks_for_a_solution() {
                "as soon as the board is full"
            } else {
                "once the answer is known"
            };
            format!(
                "look for a logic bug: return when every digit of a cell has failed, and end the \
                 whole search {stop}. Plain backtracking needs only {} here",
                plural(cost, "placement")
            )
        }
        Level::LikeTheJudges => costly_placements(referee, quickest.as_secs_f64(), rejection),
        Level::AgainstRowOrder => {
            "this input is made to defeat row order, which needs millions of \
            placements for it. Make fewer: fill the cell with the fewest candidates first, or fill \
            in singles as `sudoku bundle` does"
                .to_owned()
        }
    })
}

/// Those of row-order backtracking.
fn placements(cells: &[u8], sought: u64) -> u64 {
    let Some(mut steps) = Steps::new(cells, Habit::Plain) else { return 0 };
    steps.solutions(sought, u64::MAX);
    steps.placements
}

/// For a program that is right on easy boards, and too slow for the judge's hardest.
fn costly_placements(referee: &Referee, start_up: f64, rejection: &Rejection) -> String {
    let cells = &rejection.samples[0].cells;
    let needed = placements(cells, 1);
    let at_least = (referee.limit.as_secs_f64() - start_up).max(0.0) / needed as f64;
    // The board before this one was finished, and so gives more than a bound.
    let boards: Vec<Grid> = match referee.problem.hardest {
        Hardest::Like(boards) => boards.iter().filter_map(|board| board.parse().ok()).collect(),
        _ => Vec::new(),
    };
    let before = boards.iter().take_while(|board| board.cells != cells[..]).last();
    let measured = before.map(|board| {
        (referee.latest.as_secs_f64() - start_up) / placements(&board.cells, 1) as f64
    });
    let (bound, each) =
        measured.filter(|&each| each > at_least).map_or(("over", at_least), |each| ("about", each));
    let runtime = referee.program.runtime;
    let (like, cure, rung) = match each {
        MOST_WITH_SCANS.. => {
            ("copy-2d", "change one board in place, and allocate nothing in the search", "vec-2d")
        }
        MOST_WITH_MASKS.. => {
            ("flat", "keep a bit mask for each row, column and box, and scan none", "masks")
        }
        _ => ("masks", "make fewer placements, by filling in singles", "pruned"),
    };
    let pypy = match runtime {
        Runtime::CPython => {
            "run and submit it as PyPy, which is several times faster than CPython. Also, "
        }
        _ => "",
    };
    format!(
        "{pypy}each placement costs too much. Row order needs {} here, like the judge's hardest, \
         and at that count yours take {bound} {} each: for its language, like the rung {like} of \
         `sudoku compare`. The cure: {cure}, as `sudoku bundle --solver {rung}` does",
        grouped(needed),
        duration(each)
    )
}

pub fn ignores_stdin(
    referee: &mut Referee,
    inputs: &Inputs,
    rejection: &Rejection,
) -> Option<String> {
    let stderr = String::from_utf8_lossy(&rejection.run.stderr);
    if referee.problem.is_a_function() {
        return None;
    } else if NO_FILE.iter().any(|words| stderr.contains(words)) {
        return Some(format!("it opens a file that is not there: {READ_STDIN}"));
    }
    // Only a grid is sure to differ from one input to the next.
    let has_printed =
        !rejection.run.stdout.is_empty() && rejection.verdict != Verdict::TooMuchOutput;
    if !has_printed || !referee.problem.asks_for_a_solution() || referee.quickest.is_some() {
        return None;
    }
    let other = inputs.random_samples(&mut Random::new(inputs.seed, u64::MAX));
    let again = referee.judge(&other, referee.limit).ok()??;
    let is_grid = rejection.run.stdout.iter().filter(|byte| byte.is_ascii_alphanumeric()).count()
        >= other[0].cells.len();
    (is_grid && again.run.stdout == rejection.run.stdout).then(|| {
        format!("it prints the same for any input, as if it did not read stdin: {READ_STDIN}")
    })
}
