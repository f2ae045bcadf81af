//! What takes more runs than one to tell: why a program is slow, whether it keeps state, and
//! whether it reads its input at all. A hint names a cause as fact only if a run has told that
//! cause from the others.

use super::fairness::{in_every_order, solutions_sought};
use super::inputs::{Inputs, Level};
use super::referee::{Referee, Rejection};
use super::samples::Sample;
use super::verdict::Verdict;
use crate::board::blanks;
use crate::generate::Random;
use crate::grid::Grid;
use crate::judge::problem::Hardest;
use crate::judge::program::Runtime;
use crate::ladder::steps::{Habit, Steps};
use crate::text::words::{duration, grouped, plural};
use std::io;

/// With this many blanks no order of search is costly. With 50, each has its unlucky boards.
const FEW_BLANKS: usize = 30;
/// A limit under this many times the quickest run leaves no room to tell a bug from noise.
const LEAST_ROOM: u32 = 4;

/// How each language says that a file is missing.
const NO_FILE: [&str; 5] =
    ["No such file", "FileNotFound", "kind: NotFound", "NoSuchFile", "ENOENT"];
const READ_STDIN: &str = "a judge gives the input on stdin, and not in a file";

pub const KEPT_STATE: &str =
    "each of these boards is solved when it is the only call, so state is \
    kept between calls. The judge runs all its tests in one process: reset every global and static";

/// Whether it ran out of time on a sparse board, but is quick on most of the same board
/// relabelled, turned or transposed. The judge does not have this one.
pub fn is_bad_luck(referee: &mut Referee, level: Level, failure: &Rejection) -> io::Result<bool> {
    let is_sparse = most_blanks(&failure.samples) > FEW_BLANKS;
    if !(failure.is_for_cpu_time() && level == Level::Easy && is_sparse) {
        return Ok(false);
    }
    let (glance, mut failed) = (referee.glance(), 0);
    for order in 1..8 {
        let turn = |cells: &[u8]| in_every_order(cells).swap_remove(order);
        let turned =
            |sample: &Sample| Sample { cells: turn(&sample.cells), source: turn(&sample.source) };
        let samples: Vec<Sample> = failure.samples.iter().map(turned).collect();
        failed += usize::from(referee.judge(&samples, glance)?.is_some());
        if failed > 3 {
            return Ok(false);
        }
    }
    Ok(true)
}

fn most_blanks(samples: &[Sample]) -> usize {
    samples.iter().map(|sample| blanks(&sample.cells).len()).max().unwrap_or(0)
}

/// Whether a function that failed on some boards in a row is right on each alone.
pub fn keeps_state(referee: &mut Referee, rejection: &Rejection) -> io::Result<bool> {
    let count = rejection.samples.len() as u32;
    if !referee.problem.is_a_function() || count < 2 {
        return Ok(false);
    }
    // Times that merely add up to the limit are no state.
    let given = referee.glance().min(referee.limit / (2 * count));
    for alone in rejection.samples.chunks(1) {
        if referee.judge(alone, given)?.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// `smallest` is the smallest input on which it ran out of time, or looked stuck.
pub fn why_slow(referee: &Referee, level: Level, smallest: &[Sample]) -> String {
    const SLIPS: &str = "perhaps it does not return when every digit of a cell has failed, or \
        searches on once the answer is known";
    let Some(quickest) = referee.quickest else {
        return "that was the first, simplest board: perhaps it is slow to start, loops at the end \
            of its input, or lacks a return for when no blank is left"
            .to_owned();
    };
    match level {
        Level::Easy if referee.limit < LEAST_ROOM * quickest => format!(
            "even its quickest run took {}, so this limit leaves it little time to search",
            duration(quickest.as_secs_f64())
        ),
        Level::Easy if most_blanks(smallest) <= FEW_BLANKS => {
            let sought = solutions_sought(referee.problem);
            let cost = smallest.iter().map(|sample| placements(&sample.cells, sought)).sum();
            format!(
                "a logic bug: it is slow even with {}, where plain backtracking needs only {}; {SLIPS}",
                plural(most_blanks(smallest) as u64, "blank"),
                plural(cost, "placement")
            )
        }
        Level::Easy => format!(
            "it has passed fuller boards, so the cause may be its order of search, the cost of \
             each step, or its logic: {SLIPS}"
        ),
        Level::LikeTheJudges => {
            costly_placements(referee, quickest.as_secs_f64(), &smallest[0].cells)
        }
        Level::AgainstRowOrder => {
            "this input is made to defeat row order, which needs millions of \
            placements for it. The usual cures: fill the cell with the fewest candidates first, or \
            fill in singles as `sudoku bundle` does"
                .to_owned()
        }
    }
}

/// Those of row-order backtracking.
fn placements(cells: &[u8], sought: u64) -> u64 {
    let Some(mut steps) = Steps::new(cells, Habit::Plain) else { return 0 };
    steps.solutions(sought, u64::MAX);
    steps.placements
}

/// For a program that is right on easy boards, and too slow for the judge's hardest.
fn costly_placements(referee: &Referee, start_up: f64, cells: &[u8]) -> String {
    let needed = placements(cells, 1);
    let at_least = (referee.limit.as_secs_f64() - start_up).max(0.0) / needed as f64;
    // The board before this one was finished, and so gives more than a bound.
    let boards: Vec<Grid> = match referee.problem.hardest {
        Hardest::Like(boards) => boards.iter().filter_map(|board| board.parse().ok()).collect(),
        _ => Vec::new(),
    };
    let before = boards.iter().take_while(|board| board.cells != cells).last();
    let measured = before.map(|board| {
        (referee.latest.as_secs_f64() - start_up) / placements(&board.cells, 1) as f64
    });
    let (bound, each) =
        measured.filter(|&each| each > at_least).map_or(("over", at_least), |each| ("about", each));
    let pypy = match referee.program.runtime {
        Runtime::CPython if !referee.problem.is_a_function() => "; PyPy, if the judge has it",
        _ => "",
    };
    format!(
        "it is right on easy boards. Row order needs {} placements here, like the judge's hardest. \
         If yours makes as many, each takes {bound} {}. The usual cures: no copying or allocating \
         in the search; bit masks in place of scans; fewer placements, by filling in singles{pypy}. \
         `sudoku compare` shows what each is worth",
        grouped(needed),
        duration(each)
    )
}

/// For a program that has not read its input, or a function that has not given its board back.
pub fn why_no_answer(
    referee: &mut Referee,
    inputs: &Inputs,
    rejection: &Rejection,
) -> Option<String> {
    let (stdout, stderr) = (&rejection.run.stdout, String::from_utf8_lossy(&rejection.run.stderr));
    if referee.problem.is_a_function() {
        let has_left = stdout.is_empty() && rejection.verdict == Verdict::WrongAnswer;
        return has_left.then(|| "the function never returned: perhaps it calls exit".to_owned());
    } else if let Some(hint) = missing_file(&stderr) {
        return Some(hint);
    }
    // Only a grid is sure to differ from one input to the next.
    let has_printed = !stdout.is_empty() && rejection.verdict != Verdict::TooMuchOutput;
    if !has_printed || !referee.problem.asks_for_a_solution() || referee.quickest.is_some() {
        return None;
    }
    let other = inputs.random_samples(&mut Random::new(inputs.seed, u64::MAX));
    let again = referee.judge(&other, referee.limit).ok()??;
    let is_grid =
        stdout.iter().filter(|byte| byte.is_ascii_alphanumeric()).count() >= other[0].cells.len();
    (is_grid && again.run.stdout == *stdout).then(|| {
        format!("it printed the same for another input, as if it did not read stdin: {READ_STDIN}")
    })
}

pub fn missing_file(stderr: &str) -> Option<String> {
    if stderr.contains("ENOENT") && stderr.replace('\\', "/").contains("/dev/stdin") {
        return Some(
            "Windows has no /dev/stdin: readFileSync(0) works there, and on a judge".to_owned(),
        );
    }
    let is_missing = NO_FILE.iter().any(|words| stderr.contains(words));
    is_missing.then(|| format!("it opens a file that is not there: {READ_STDIN}"))
}
