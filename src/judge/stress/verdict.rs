//! One run of a program, judged.

use super::inputs::Sample;
use crate::judge::answer::answer_one;
use crate::judge::cases::{self, Case};
use crate::judge::fault::Fault;
use crate::judge::problem::Problem;
use crate::judge::process::{End, Program, Run, MOST_STDERR, MOST_STDOUT};
use crate::judge::verify::Verifier;
use crate::solver::lookahead::LookAhead;
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    WrongFormat,
    TimeLimit,
    Crash,
    TooMuchOutput,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "wrong answer",
            Verdict::WrongFormat => "wrong format",
            Verdict::TimeLimit => "time limit",
            Verdict::Crash => "crash",
            Verdict::TooMuchOutput => "too much output",
        }
    }

    pub fn of(fault: &Fault) -> Verdict {
        if fault.is_of_format {
            Verdict::WrongFormat
        } else {
            Verdict::WrongAnswer
        }
    }
}

pub struct Failure {
    pub verdict: Verdict,
    pub fault: Fault,
    pub samples: Vec<Sample>,
    pub input: Vec<u8>,
    pub run: Run,
    /// The line of the output where the fault showed.
    pub line: Option<u64>,
}

pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    pub look_ahead: LookAhead,
    /// The shortest and the longest run that passed.
    pub quickest: Duration,
    pub slowest: Duration,
}

impl Judge<'_> {
    /// `None` if the program passes. An error means that it could not be started.
    pub fn judge(&mut self, samples: &[Sample], limit: Duration) -> io::Result<Option<Failure>> {
        let cases: Vec<Case> = samples.iter().map(|sample| sample.case.clone()).collect();
        let input = cases::write(self.problem, &cases);
        let run = self.program.run(&input, limit)?;
        let (verdict, fault, line) = match (bad_end(&run, limit), &run.stdout) {
            (Some((verdict, fault)), _) => (verdict, fault, None),
            (None, output) => match self.verify(&cases, output) {
                Some((fault, line)) => (Verdict::of(&fault), fault, Some(line)),
                None => {
                    self.quickest = self.quickest.min(run.time);
                    self.slowest = self.slowest.max(run.time);
                    return Ok(None);
                }
            },
        };
        Ok(Some(Failure { verdict, fault, samples: samples.to_vec(), input, run, line }))
    }

    /// The first fault of an output, and its line.
    fn verify(&mut self, cases: &[Case], output: &[u8]) -> Option<(Fault, u64)> {
        let (mut verifier, mut checked) = (Verifier::new(self.problem, false, output), Ok(()));
        for case in cases {
            // Our own inputs keep the promises, so each has an answer.
            let _ = answer_one(self.problem, &case.cells, &mut self.look_ahead, &mut |right| {
                checked = verifier.check(case, right);
            });
            if let Err(mut fault) = checked {
                if cases.len() > 1 {
                    fault.what = format!("case {}: {}", verifier.number, fault.what);
                }
                return Some((fault, verifier.line));
            }
        }
        verifier.finish().err().map(|fault| (fault, verifier.line))
    }
}

/// What is wrong with the way that a run ended, whatever it printed.
pub fn bad_end(run: &Run, limit: Duration) -> Option<(Verdict, Fault)> {
    let seconds = limit.as_secs_f64();
    Some(match run.end {
        End::Exited(status) if status.success() => return None,
        End::Exited(status) => {
            (Verdict::Crash, crash(status, &String::from_utf8_lossy(&run.stderr_tail)))
        }
        End::OutOfTime => (
            Verdict::TimeLimit,
            Fault::answer(format!("the program had not ended after {seconds} s")),
        ),
        End::HeldOpen => {
            let what = format!(
                "the program ended, but a child of it held its output open past {seconds} s"
            );
            (Verdict::TimeLimit, Fault::answer(what))
        }
        End::Flooded(stream) => {
            let most = if stream == "stdout" { MOST_STDOUT } else { MOST_STDERR };
            let fault =
                Fault::answer(format!("the program printed over {} MiB to {stream}", most >> 20));
            (
                Verdict::TooMuchOutput,
                fault.hint("stop the whole search after the first solution, and print once"),
            )
        }
    })
}

fn crash(status: ExitStatus, stderr: &str) -> Fault {
    const OVERFLOWS: [&str; 6] = [
        "stack overflow",
        "stack-overflow",
        "StackOverflow",
        "RecursionError",
        "call stack",
        "stack level too deep",
    ];
    const RECURSION: &str =
        "each call must move on to the next empty cell, and stop after the last";
    let signal = signal_name(status);
    let what = match &signal {
        Some(signal) => format!("the program was killed by {signal}"),
        None => format!("the program exited with status {}", status.code().unwrap_or(-1)),
    };
    if OVERFLOWS.iter().any(|words| stderr.contains(words)) {
        Fault::answer(format!("{what}, after a stack overflow")).hint(RECURSION)
    } else if signal.is_some_and(|signal| signal.starts_with("SIGSEGV")) {
        Fault::answer(format!("{what}: likely a stack overflow, or an index out of range"))
            .hint(RECURSION)
    } else {
        Fault::answer(what)
    }
}

#[cfg(unix)]
fn signal_name(status: ExitStatus) -> Option<String> {
    use std::os::unix::process::ExitStatusExt;
    let number = status.signal()?;
    // std knows the names, and shows them as in `signal: 11 (SIGSEGV)`.
    let shown = status.to_string();
    let name = shown.split(['(', ')']).find(|part| part.starts_with("SIG"));
    Some(name.map_or(format!("signal {number}"), |name| format!("{name} (signal {number})")))
}

#[cfg(not(unix))]
fn signal_name(_: ExitStatus) -> Option<String> {
    None
}
