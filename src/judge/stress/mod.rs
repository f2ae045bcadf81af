//! Judging someone else's solver on inputs of our own making: first easy ones, on which the
//! usual orders of search are quick, and then a few as hard as the judge's.

mod diagnosis;
mod fairness;
mod guessing;
mod inputs;
mod referee;
mod samples;
mod shrink;
#[cfg(test)]
mod tests;
mod twins;
mod verdict;

pub use inputs::Inputs;
pub use referee::{Referee, Rejection};
pub use samples::{blank_count, Sample};
pub use verdict::{bad_end, Verdict};

use crate::judge::problem::{Hardest, Promise};
use inputs::{Level, Test};
use std::io;
use std::time::{Duration, Instant};

/// A bug that shows on one board in 220 slips through this many once in 9,000 runs.
pub const DEFAULT_TESTS: u64 = 2000;
/// Unless a number of tests is asked for, the easy ones end after this long.
const EASY_TIME: Duration = Duration::from_secs(12);
/// A shorter run is a quick look, and leaves out the judge's hardest boards.
const TESTS_WITH_HARDEST: u64 = 20;
/// Bad luck is rare: it excuses two time-outs, and one more for each so many tests.
const TESTS_FOR_AN_EXCUSE: u64 = 100;

/// What came of all the tests.
pub struct Hearing {
    /// How many tests were run. A rejection is of the last.
    pub tests: u64,
    pub rejection: Option<Rejection>,
    /// Whether the last was an easy one so late that another run might not reach it in time.
    pub is_late: bool,
    /// The boards that an acceptance says nothing of.
    pub left_out: Option<String>,
}

/// Runs tests up to the first that fails. `show` gets a few words on how far it is. An error
/// means that the program could not be started, or judged.
pub fn run(
    referee: &mut Referee,
    inputs: &Inputs,
    asked: Option<u64>,
    show: &mut dyn FnMut(&str),
) -> io::Result<Hearing> {
    let (start, most) = (Instant::now(), asked.unwrap_or(DEFAULT_TESTS));
    let hardest = if most >= TESTS_WITH_HARDEST { inputs.hardest_count() } else { 0 };
    let has_time = |&number: &u64| {
        asked.is_some() || start.elapsed() < EASY_TIME || number < inputs.least_count()
    };
    let easy = (0..most - hardest).take_while(has_time).map(|number| inputs.make(number));
    let (mut tests, mut excused) = (0, 0);
    for test in easy.chain((0..hardest).map(|number| inputs.make_hardest(number))) {
        tests += 1;
        let is_late = test.level == Level::Easy && start.elapsed() > EASY_TIME / 2;
        show(&format!("test {tests}"));
        while let Some(failure) = referee.judge(&test.samples, referee.limit)? {
            show(&format!("test {tests} failed; looking for the cause"));
            let has_excuse = excused < 2 + tests / TESTS_FOR_AN_EXCUSE;
            if has_excuse && diagnosis::is_bad_luck(referee, test.level, &failure)? {
                excused += 1;
            } else if referee.program.blames_the_machine(&failure.run.stderr)? {
                continue;
            } else if let Some(rejection) = confirmed(referee, inputs, &test, failure)? {
                return Ok(Hearing { tests, rejection: Some(rejection), is_late, left_out: None });
            }
            break;
        }
    }
    Ok(Hearing { tests, rejection: None, is_late: false, left_out: left_out(inputs, hardest) })
}

/// The rejection to report, shrunk and with its hint. `None` if `failure` does not happen again,
/// and may have been the machine's doing.
fn confirmed(
    referee: &mut Referee,
    inputs: &Inputs,
    test: &Test,
    failure: Rejection,
) -> io::Result<Option<Rejection>> {
    let smaller = shrink::shrink(referee, test.level, &failure);
    let may_be_chance = failure.is_for_cpu_time() || failure.verdict == Verdict::MemoryLimit;
    let mut rejection = match &smaller {
        Some(samples) => {
            let again = referee.judge(samples, referee.limit)?;
            again.filter(|again| again.verdict == failure.verdict).unwrap_or(failure)
        }
        None if may_be_chance => match referee.judge(&test.samples, referee.limit)? {
            Some(again) => again,
            None => return Ok(None),
        },
        None => failure,
    };
    let smallest = smaller.as_ref().unwrap_or(&test.samples);
    rejection.fault.hint = diagnosis::hint(referee, inputs, test.level, &rejection, smallest);
    Ok(Some(rejection))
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
