//! Finds the hint for a rejected program. A hint states only what we saw: inputs, outputs, stderr
//! and the stack. It never tells in which order the program did things, as we cannot see that. It
//! starts with advice only if the evidence rules out the other usual causes.

use super::fairness::{placements, solutions_sought};
use super::inputs::Level;
use super::investigation::Investigation;
use super::referee::{cases_of, Rejection};
use super::samples::Sample;
use super::verdict::Verdict;
use super::{one_blank, searching};
use crate::board::with_digits_reversed;
use crate::grid::Grid;
use crate::judge::cases;
use crate::judge::notation::Notation;
use crate::judge::problem::{Hardest, Problem};
use crate::judge::program::{End, Run, Runtime};
use crate::text::words::{cpu_time, duration, grouped, plural};

/// The experiments, with the strongest evidence first. The first that finds something gives the
/// hint.
const EXPERIMENTS: [fn(&mut Investigation) -> Option<String>; 15] = [
    other_layout,
    unread_input,
    |investigation| investigation.rejection.sanitizers_hint(),
    function,
    exception,
    searching::one_rule_broken,
    searching::wrong_digit_accepted,
    searching::no_backtracking,
    searching::one_blank_filled,
    searching::no_guess,
    one_blank::renamed_and_moved,
    one_blank::added,
    each_alone,
    searching::no_early_exit,
    slowness,
];

/// Words in stderr that show an exception. `NO_FILE` has the words that show a missing file.
const EXCEPTION: [&str; 5] = ["Traceback", "Exception", "Error", "panicked at", "terminate called"];
const NO_FILE: [&str; 5] =
    ["No such file", "FileNotFound", "kind: NotFound", "NoSuchFile", "ENOENT"];
const READ_STDIN: &str = "Read the board from stdin, as a judge has no input file.";
/// If the time limit is under this many times the quickest run, a timeout may just be noise.
const LEAST_ROOM: u32 = 4;

/// Runs the experiments. If none finds anything, the hint comes from the output alone.
pub fn hint(investigation: &mut Investigation) -> Option<String> {
    let found = EXPERIMENTS.iter().find_map(|experiment| experiment(investigation));
    found.or_else(|| investigation.rejection.fault.hint.clone())
}

/// Tests whether the program solves the same board with the spaces added or removed. Reading the
/// wrong layout can cause a bad index, so this experiment comes before the sanitizer.
fn other_layout(investigation: &mut Investigation) -> Option<String> {
    let problem = investigation.referee.problem;
    let (other, expected, given) = match problem.notation {
        _ if investigation.has_passed_a_test() || problem.is_a_function() => return None,
        _ if matches!(investigation.rejection.run.end, End::Waiting) => return None,
        Notation::Spaced => (Notation::Packed, "no spaces", "spaces"),
        Notation::Packed => (Notation::Spaced, "spaces", "no spaces"),
        _ => return None,
    };
    let mut solves = |notation: Notation| {
        let input = cases::write(
            &Problem { notation, ..problem.clone() },
            &cases_of(investigation.smallest),
        );
        let limit = investigation.referee.short_limit();
        matches!(
            investigation.referee.experiment_on(input, investigation.smallest, limit, None),
            Some(None)
        )
    };
    (solves(other) && !solves(problem.notation)).then(|| {
        format!(
        "Check how you read a row. Your program solves this board if it has {expected} between \
         the digits, but this problem has {given}."
    )
    })
}

fn exception(investigation: &mut Investigation) -> Option<String> {
    let Rejection { verdict, fault, samples, run, .. } = investigation.rejection;
    let stderr = String::from_utf8_lossy(&run.stderr).replace('\\', "/");
    let says = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
    if says(&["ENOENT"]) && says(&["/dev/stdin"]) {
        return Some("Use readFileSync(0), because Windows has no /dev/stdin.".to_owned());
    } else if says(&NO_FILE) && !investigation.has_passed_a_test() {
        return Some(format!("{READ_STDIN} Your program opens a file that does not exist."));
    }
    // With several boards, the cause is often data left from an earlier board, and not the line
    // that failed.
    let has_thrown = *verdict == Verdict::Crash && (says(&EXCEPTION) || fault.hint.is_some());
    let shown = || "Read the error message under \"end of stderr\".".to_owned();
    (has_thrown && samples.len() == 1).then(|| fault.hint.clone().unwrap_or_else(shown))
}

/// Finds a function that is missing, that never returned, or that was run as if it were a program.
fn function(investigation: &mut Investigation) -> Option<String> {
    let (Rejection { verdict, run, .. }, problem) =
        (investigation.rejection, investigation.referee.problem);
    match verdict {
        _ if !run.stdout.is_empty() => None,
        Verdict::WrongAnswer if problem.is_a_function() => {
            Some("Look for a call of exit. Your function never returned.".to_owned())
        }
        Verdict::WrongAnswer | Verdict::Crash if !investigation.has_passed_a_test() => {
            investigation.referee.program.function_hint(problem)
        }
        _ => None,
    }
}

/// Tests whether the program prints the same grid for another input. Other answers, such as a
/// count, may rightly be the same for two inputs.
fn unread_input(investigation: &mut Investigation) -> Option<String> {
    let is_suspect =
        investigation.referee.problem.asks_for_a_solution() && investigation.has_printed_a_grid();
    // A debugging log may be the same for every input, so an endless output must start with a grid.
    let is_endless = investigation.rejection.verdict == Verdict::TooMuchOutput;
    if !is_suspect
        || investigation.has_passed_a_test()
        || is_endless && !investigation.rejection.has_wrong_grid
    {
        return None;
    }
    let cells = with_digits_reversed(&investigation.smallest[0].cells);
    let other = Sample { source: cells.clone(), cells };
    let again = investigation.referee.experiment(&[other], investigation.referee.limit)??;
    // We compare line by line, because a line that gives the running time may differ.
    let lines = |run: &Run| String::from_utf8_lossy(&run.stdout).into_owned();
    let (first, second) = (lines(&investigation.rejection.run), lines(&again.run));
    let same = first.lines().zip(second.lines()).filter(|(one, other)| one == other);
    let symbols: usize = same.map(|(line, _)| line.matches(char::is_alphanumeric).count()).sum();
    (symbols >= investigation.smallest[0].cells.len() && (!is_endless || first == second))
        .then(|| format!("{READ_STDIN} Your program printed the same grid for another input."))
}

fn each_alone(investigation: &mut Investigation) -> Option<String> {
    let (Rejection { verdict, samples, .. }, referee) =
        (investigation.rejection, &mut investigation.referee);
    // A wrong separator between answers also shows only with two boards, but has another cause.
    if samples.len() < 2 || *verdict == Verdict::WrongFormat {
        return None;
    }
    // Each board gets a small part of the limit. Otherwise a slow program would pass here.
    let given = referee.short_limit().min(referee.limit / (2 * samples.len() as u32));
    let is_right =
        samples.chunks(1).all(|alone| matches!(referee.experiment(alone, given), Some(None)));
    let advice = match referee.problem.is_a_function() {
        true => "Reset every global and static variable in each call. The judge runs all its tests in one process.",
        false => "Check that you read every test case, and reset your arrays before each one.",
    };
    is_right.then(|| format!("{advice} Your program is right on each of these boards alone."))
}

/// Gives the hint for a timeout with no other known cause. A slow program need not have a bug: a
/// correct solver that tries every permutation of each row is slow here too.
fn slowness(investigation: &mut Investigation) -> Option<String> {
    let Investigation { referee, rejection, level, .. } = investigation;
    let quickest =
        rejection.is_for_cpu_time().then_some(referee.passed_runs.quickest.unwrap_or_default())?;
    Some(match level {
        Level::Easy if referee.limit < LEAST_ROOM * quickest => format!(
            "Even the quickest run of your program took {}.",
            cpu_time(quickest, referee.program.system().tick())
        ),
        Level::Easy => {
            let sought = solutions_sought(referee.problem);
            let cost =
                rejection.samples.iter().map(|sample| placements(&sample.cells, sought)).sum();
            format!(
                "This input is easy. Plain backtracking solves it by writing just {}.",
                plural(cost, "digit")
            )
        }
        Level::LikeTheJudges => costly_placements(investigation, quickest.as_secs_f64()),
        Level::AgainstRowOrder => {
            "Fill the cell with the fewest possible digits first. This input is made to be slow in \
             row order, which writes millions of digits for it."
                .to_owned()
        }
    })
}

/// Estimates the time of one placement, for a program that is right on easy boards but too slow for
/// the judge's hardest.
fn costly_placements(investigation: &Investigation, start_up: f64) -> String {
    let (referee, cells) = (&investigation.referee, &investigation.smallest[0].cells);
    let needed = placements(cells, 1);
    let at_least = (referee.limit.as_secs_f64() - start_up) / needed as f64;
    // The program finished the board before this one. That run gives a real measurement.
    let boards: Vec<Grid> = match referee.problem.hardest {
        Hardest::Like(boards) => boards.iter().filter_map(|board| board.parse().ok()).collect(),
        _ => Vec::new(),
    };
    let before = boards.iter().take_while(|board| board.cells != **cells).last();
    let searching = referee.passed_runs.latest.as_secs_f64() - start_up;
    let measured = before.map(|board| searching / placements(&board.cells, 1) as f64);
    let (bound, each) =
        measured.filter(|&each| each > at_least).map_or(("over", at_least), |each| ("about", each));
    let pypy = match referee.program.runtime() {
        Runtime::CPython if !referee.problem.is_a_function() => " Or submit it as PyPy.",
        _ => "",
    };
    format!(
        "Make each step faster: copy and allocate nothing in the search, and use bit masks.{pypy} \
         Your program is right on easy boards. On this one, row order writes {} digits. If yours \
         writes as many, each takes {bound} {}.",
        grouped(needed),
        duration(each)
    )
}
