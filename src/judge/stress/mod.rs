//! Tests the user's solver on inputs that we make. Easy inputs come first, and then a few that are
//! as hard as the judge's.

mod experiments;
mod fairness;
mod inputs;
mod investigation;
mod one_blank;
mod order;
mod referee;
mod samples;
mod searching;
mod shrink;
#[cfg(test)]
mod tests;
mod variants;
mod verdict;

pub use inputs::Inputs;
pub use referee::{cases_of, PassedRuns, Referee, Rejection};
pub use samples::{blank_count, Sample};
pub use verdict::Verdict;

use crate::board::blanks;
use crate::judge::problem::{Hardest, Promise};
use crate::judge::program::End;
use inputs::{Level, Test};
use investigation::{Investigation, FEW_BLANKS};
use order::Order;
use std::io;
use std::time::Duration;

/// With this many tests, we miss a bug that shows on one board in 220 only once in 9,000 runs.
pub const DEFAULT_TESTS: u64 = 2000;
/// The easy tests stop after this long, unless the user asked for a number of tests.
const EASY_TIME: Duration = Duration::from_secs(12);
/// A run with fewer tests than this leaves out the judge's hardest boards.
const TESTS_WITH_HARDEST: u64 = 20;
/// A correct solver is rarely unlucky. We excuse two timeouts, and one more per this many tests.
const TESTS_FOR_AN_EXCUSE: u64 = 100;
/// We report a timeout within twice the time limit, plus 5 s. This leaves a little of those 5 s for
/// printing the report and removing our files.
const TIME_AFTER_TIMEOUTS: Duration = Duration::from_millis(4800);
/// After any other failure, shrinking and the experiments share this much time.
const TIME_AFTER_A_FAILURE: Duration = Duration::from_secs(10);
/// The usual time for looking inside a program.
const USUAL_INSPECTION_TIME: Duration = Duration::from_millis(700);
/// The experiments see this many of the boards that the program has passed.
const MOST_PASSED: usize = 200;
/// An accepted program runs these tests again under a sanitizer: the one with only the last cell
/// blank, the one with the most blanks, and two random ones.
const SANITIZED_TESTS: [u64; 4] = [1, 14, 21, 22];

/// The result of all the tests.
pub struct StressResult {
    /// How many tests were run. If the program was rejected, it failed the last one.
    pub tests: u64,
    pub rejection: Option<Rejection>,
    /// Whether the last test was an easy one that came so late that another run might not reach it.
    pub is_late: bool,
    /// Describes the kind of board that was not tested, if any.
    pub left_out: Option<String>,
    /// Whether the program failed on a board with no blank, which the judge never gives it.
    pub fails_a_full_board: bool,
    /// What a sanitizer found in a program that passed every test.
    pub finding: Option<String>,
    pub passed_runs: PassedRuns,
    pub is_memory_judged: bool,
}

/// Runs tests until one fails. `show` is called with a short progress message. An error means that
/// the program could not be started or judged.
pub fn run(
    mut referee: Referee,
    inputs: &Inputs,
    asked: Option<u64>,
    show: &mut dyn FnMut(&str),
) -> io::Result<StressResult> {
    let (start, most) = (referee.program.now(), asked.unwrap_or(DEFAULT_TESTS));
    let hardest = if most >= TESTS_WITH_HARDEST { inputs.hardest_count() } else { 0 };
    let (mut easy, mut hard) = (0..most - hardest, 0..hardest);
    let (mut tests, mut excused, mut rejection, mut is_late) = (0, 0, None, false);
    let (mut fails_a_full_board, mut passed) = (false, Vec::new());
    while rejection.is_none() {
        let spent = referee.program.now() - start;
        let has_time = asked.is_some() || spent < EASY_TIME || tests < inputs.least_count();
        let next_easy = easy.next().filter(|_| has_time).map(|number| inputs.make(number));
        let Some(test) = next_easy.or_else(|| Some(inputs.make_hardest(hard.next()?))) else {
            break;
        };
        tests += 1;
        is_late = test.level == Level::Easy && spent > EASY_TIME / 2;
        show(&format!("test {tests}"));
        let (test_start, input) = (referee.program.now(), referee.input(&test.samples));
        let Some(failure) =
            referee.judge_with_control(&input, &test.samples, Some(inputs.problem))?
        else {
            passed.extend(
                test.samples
                    .into_iter()
                    .take(MOST_PASSED - passed.len())
                    .map(|sample| sample.cells),
            );
            continue;
        };
        if inputs.problem.never_has_a_full_board && blank_count(&test.samples) == 0 {
            fails_a_full_board = true;
            continue;
        }
        let is_timeout = failure.verdict == Verdict::TimeLimit;
        show(&format!(
            "test {tests} {}; looking for the cause",
            if is_timeout { "timed out" } else { "failed" }
        ));
        referee.deadline = match is_timeout {
            true => test_start + 2 * referee.limit + TIME_AFTER_TIMEOUTS,
            false => referee.program.now() + TIME_AFTER_A_FAILURE,
        };
        let has_excuse = excused < 2 + tests / TESTS_FOR_AN_EXCUSE;
        let may_be_unlucky = has_excuse && is_a_sparse_timeout(test.level, &failure);
        if may_be_unlucky && is_quick_on_copies(&mut referee, &failure)? {
            excused += 1;
        } else {
            rejection = confirmed(&mut referee, &test, failure, may_be_unlucky, &passed)?;
        }
    }
    let (passed_runs, is_memory_judged) = (referee.passed_runs, referee.most_bytes().is_some());
    let finding = rejection.is_none().then(|| sanitizers_finding(&mut referee, inputs)).flatten();
    Ok(StressResult {
        finding,
        tests,
        rejection,
        is_late,
        left_out: left_out(inputs, hardest),
        fails_a_full_board,
        passed_runs,
        is_memory_judged,
    })
}

/// Looks for a memory error that did no harm here, but may on the judge.
fn sanitizers_finding(referee: &mut Referee, inputs: &Inputs) -> Option<String> {
    SANITIZED_TESTS.iter().find_map(|&number| {
        let test = Inputs { is_hard: false, ..*inputs }.make(number);
        let input = referee.input(&test.samples);
        referee.program.inspect(&input, b"", false)?.finding
    })
}

/// Whether a timeout may be bad luck. Every search order has some sparse boards on which it is slow.
fn is_a_sparse_timeout(level: Level, failure: &Rejection) -> bool {
    let is_sparse = failure.samples.iter().any(|sample| blanks(&sample.cells).len() > FEW_BLANKS);
    failure.is_for_cpu_time() && level == Level::Easy && is_sparse
}

/// Whether the program is quick on most copies of a board that are reversed, transposed or have
/// their digits renamed.
fn is_quick_on_copies(referee: &mut Referee, failure: &Rejection) -> io::Result<bool> {
    const FAILURES: u32 = 4;
    // Those failures together may take about as long as one more run with the full limit.
    let given = referee.short_limit().min((referee.limit + Duration::from_secs(1)) / FAILURES);
    let mut failed = 0;
    for order in Order::plain().skip(1) {
        let turned = |sample: &Sample| Sample {
            cells: order.view(&sample.cells),
            source: order.view(&sample.source),
        };
        let samples: Vec<Sample> = failure.samples.iter().map(turned).collect();
        failed += u32::from(referee.judge(&samples, given)?.is_some());
        if failed == FAILURES {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Shrinks a failure and finds its hint, before the referee's deadline. Returns `None` if chance may
/// have caused the failure, and it does not happen again. `passed` has boards of earlier tests.
fn confirmed(
    referee: &mut Referee,
    test: &Test,
    failure: Rejection,
    has_failed_on_copies: bool,
    passed: &[Vec<u8>],
) -> io::Result<Option<Rejection>> {
    // A run that we stopped by the wall clock has already been repeated.
    let may_be_chance = !has_failed_on_copies && matches!(failure.run.end, End::OutOfTime)
        || failure.verdict == Verdict::MemoryLimit;
    let one_run = failure.run.wall * if matches!(failure.run.end, End::Unmeasured) { 2 } else { 1 };
    let can_run_again =
        may_be_chance || usable_time(referee) > one_run || failure.verdict != Verdict::TimeLimit;
    let kept = if can_run_again { one_run } else { Duration::ZERO };
    let smaller = shrink_in_time(referee, test.level, &failure, kept);
    let mut rejection = match &smaller {
        Some(samples) if can_run_again => {
            let again = referee.judge(samples, referee.limit)?;
            again.filter(|again| again.verdict == failure.verdict).unwrap_or(failure)
        }
        None if may_be_chance => match referee.judge(&test.samples, referee.limit)? {
            Some(again) => again,
            None => return Ok(None),
        },
        _ => failure,
    };
    rejection.inspect(referee.program);
    let smallest = smaller.as_ref().unwrap_or(&test.samples);
    let mut investigation =
        Investigation { referee, rejection: &rejection, level: test.level, smallest, passed };
    rejection.fault.hint = experiments::hint(&mut investigation);
    Ok(Some(rejection))
}

/// The time before the deadline, without the time for looking inside the program.
fn usable_time(referee: &Referee) -> Duration {
    referee.time_left().saturating_sub(USUAL_INSPECTION_TIME)
}

/// Shrinks a failure. `kept` is the time to save for a later run. Shrinking gets two thirds of the
/// remaining time.
fn shrink_in_time(
    referee: &mut Referee,
    level: Level,
    failure: &Rejection,
    kept: Duration,
) -> Option<Vec<Sample>> {
    let (deadline, rest) = (referee.deadline, usable_time(referee).saturating_sub(kept));
    referee.deadline = referee.program.now() + rest * 2 / 3;
    let smaller = shrink::shrink(referee, level, failure);
    referee.deadline = deadline;
    smaller
}

fn left_out(inputs: &Inputs, hardest_run: u64) -> Option<String> {
    let problem = inputs.problem;
    match problem.hardest {
        Hardest::Unknown if inputs.is_hard || !inputs.can_be_sparse() => None,
        Hardest::Unknown if problem.promise == Promise::NoGuessing => None,
        Hardest::AtLeast(_) if inputs.is_hard && hardest_run > 0 => None,
        Hardest::AtLeast(_) if hardest_run > 0 => Some(
            "boards harder than the problem's sample, as we do not know the judge's; --hard adds some".to_owned(),
        ),
        Hardest::Unknown => {
            Some("hard boards, as we do not know the judge's; --hard adds some".to_owned())
        }
        _ if hardest_run > 0 => None,
        _ => Some(format!(
            "boards as hard as the judge's, which need --tests {TESTS_WITH_HARDEST} or more"
        )),
    }
}
