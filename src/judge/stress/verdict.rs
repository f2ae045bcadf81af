//! The verdicts, and how to get one from the way in which a run ended.

use crate::judge::program::{End, Run};
use crate::judge::verify::Fault;
use crate::system::System;
use crate::text::words::{cpu_time, duration};
use std::process::ExitStatus;
use std::time::Duration;

pub const ENDLESS_RECURSION: &str = "Look for a recursion that never ends.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    CompileError,
    WrongAnswer,
    WrongFormat,
    TimeLimit,
    MemoryLimit,
    Crash,
    TooMuchOutput,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::CompileError => "compile error",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::WrongFormat => "wrong format",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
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

/// Finds what is wrong with the way a run ended. It does not look at the output.
pub fn bad_end(run: &Run, limit: Duration, system: System) -> Option<(Verdict, Fault)> {
    let seconds = limit.as_secs_f64();
    Some(match run.end {
        End::Exited(status) if status.success() => return None,
        End::Exited(status) => {
            (Verdict::Crash, crash(ExitCause::of(status), &String::from_utf8_lossy(&run.stderr)))
        }
        End::OutOfTime => (
            Verdict::TimeLimit,
            Fault::answer(format!("the program used over {seconds} s of CPU time")),
        ),
        End::Waiting => {
            let (wall, cpu) =
                (duration(run.wall.as_secs_f64()), cpu_time(run.usage.cpu, system.tick()));
            let what =
                format!("the program was waiting: after {wall} it had used {cpu} of CPU time");
            let hint = "Look for code that sleeps, or waits for a key or for another process.";
            (Verdict::TimeLimit, Fault::answer(what).hint(hint))
        }
        End::Unmeasured => {
            let what = format!(
                "the program had not ended after {}, which on this machine is time enough for \
                 {seconds} s of CPU time. We cannot measure a process that it starts, so that \
                 may have been working or asleep",
                duration(run.wall.as_secs_f64())
            );
            (Verdict::TimeLimit, Fault::answer(what))
        }
        End::Flooded(stream) => {
            let (most, name) = (stream.most_bytes() >> 20, stream.name());
            let what = format!("the program printed over {most} MiB to {name}");
            (Verdict::TooMuchOutput, Fault::answer(what).hint("Look for debugging lines inside your search, or for a search that prints every solution."))
        }
    })
}

/// How a program failed, as the operating system reports it.
#[derive(Clone, Copy)]
pub enum ExitCause {
    /// The exit status. Windows also reports a crash in this way.
    Status(u32),
    #[cfg(unix)]
    Signal(ExitStatus),
}

const WINDOWS_ACCESS_VIOLATION: u32 = 0xC000_0005;
const WINDOWS_STACK_OVERFLOW: u32 = 0xC000_00FD;
#[cfg(unix)]
const SEGMENTATION_FAULT: i32 = 11;

impl ExitCause {
    fn of(status: ExitStatus) -> ExitCause {
        #[cfg(unix)]
        if status.code().is_none() {
            return ExitCause::Signal(status);
        }
        ExitCause::Status(status.code().unwrap_or_default() as u32)
    }

    /// Describes what happened, and says whether it was an invalid memory access.
    fn describe(self) -> (String, bool) {
        match self {
            ExitCause::Status(code @ WINDOWS_ACCESS_VIOLATION) => {
                (format!("crashed with an access violation ({code:#X})"), true)
            }
            ExitCause::Status(code @ 0xC000_0000..) => {
                (format!("crashed with the code {code:#X}"), false)
            }
            ExitCause::Status(code) => (format!("exited with status {code}"), false),
            #[cfg(unix)]
            ExitCause::Signal(status) => {
                let number = std::os::unix::process::ExitStatusExt::signal(&status).unwrap_or(0);
                // std knows the names, and shows them as in `signal: 11 (SIGSEGV)`.
                let shown = status.to_string();
                let name = shown.split(['(', ')']).nth(1).unwrap_or("a signal");
                (format!("was killed by {name} (signal {number})"), number == SEGMENTATION_FAULT)
            }
        }
    }
}

pub fn crash(cause: ExitCause, stderr: &str) -> Fault {
    const OVERFLOWS: [&str; 7] = [
        "has overflowed its stack",
        "stack overflow",
        "stack-overflow",
        "StackOverflow",
        "RecursionError",
        "call stack",
        "stack level too deep",
    ];
    let (what, is_bad_access) = cause.describe();
    let has_said_so = OVERFLOWS.iter().any(|words| stderr.contains(words));
    if has_said_so || matches!(cause, ExitCause::Status(WINDOWS_STACK_OVERFLOW)) {
        Fault::answer(format!("the program {what}, after a stack overflow")).hint(ENDLESS_RECURSION)
    } else if is_bad_access {
        Fault::answer(format!("the program {what}: it touched memory that is not its own"))
    } else {
        Fault::answer(format!("the program {what}"))
    }
}
