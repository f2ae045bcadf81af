//! Judging someone else's solver on inputs of our own making: first easy ones, on which any
//! right solver is quick, and then a few as hard as the judge's.

mod diagnosis;
mod fairness;
mod inputs;
mod referee;
mod samples;
mod shrink;
#[cfg(test)]
mod tests;
mod verdict;

pub use inputs::Inputs;
pub use referee::{Referee, Rejection};
pub use verdict::{bad_end, Verdict};

use inputs::{Level, Test};
use std::io;
use std::time::{Duration, Instant};

/// A bug that shows on one board in 220 slips through this many once in 9,000 runs.
pub const DEFAULT_TESTS: u64 = 2000;
/// Unless a number of tests is asked for, the easy ones end after this long.
const EASY_TIME: Duration = Duration::from_secs(12);
/// A shorter run is a quick look, and leaves out the judge's hardest boards.
const TESTS_WITH_HARDEST: u64 = 20;

pub struct Trial {
    /// How many tests were run. A rejection is of the last.
    pub tests: u64,
    pub rejection: Option<Rejection>,
    /// Whether the last was an easy one so late that another run might not reach it in time.
    pub is_late: bool,
}

/// Runs tests up to the first that fails. `show` gets a few words on how far it is. An error
/// means that the program could not be started.
pub fn run(
    referee: &mut Referee,
    inputs: &Inputs,
    asked: Option<u64>,
    show: &mut dyn FnMut(&str),
) -> io::Result<Trial> {
    let (start, most) = (Instant::now(), asked.unwrap_or(DEFAULT_TESTS));
    let hardest = if most >= TESTS_WITH_HARDEST { inputs.hardest_count() } else { 0 };
    let has_time = |&number: &u64| {
        asked.is_some() || start.elapsed() < EASY_TIME || number < inputs.least_count()
    };
    let easy = (0..most - hardest).take_while(has_time).map(|number| inputs.make(number));
    let mut tests = 0;
    for test in easy.chain((0..hardest).map(|number| inputs.make_hardest(number))) {
        tests += 1;
        let is_late = test.level == Level::Easy && start.elapsed() > EASY_TIME / 2;
        show(&format!("test {tests}"));
        if let Some(rejection) = referee.judge_twice(&test.samples, referee.limit)? {
            show(&format!("test {tests} failed; looking for the cause"));
            return Ok(Trial {
                tests,
                is_late,
                rejection: Some(explained(referee, inputs, &test, rejection)),
            });
        }
    }
    Ok(Trial { tests, rejection: None, is_late: false })
}

fn explained(
    referee: &mut Referee,
    inputs: &Inputs,
    test: &Test,
    rejection: Rejection,
) -> Rejection {
    let mut rejection = shrink::shrink(referee, test.level, rejection);
    let hint = match rejection.verdict {
        Verdict::TimeLimit => diagnosis::why_slow(referee, test.level, &rejection),
        _ => diagnosis::ignores_stdin(referee, inputs, &rejection),
    };
    rejection.fault.hint = hint.or(rejection.fault.hint);
    rejection
}
