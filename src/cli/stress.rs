//! `sudoku stress`

use super::args::{self, Args};
use super::output::{self, StatusLine};
use super::{drawing, words, Command, Failure, Status};
use crate::judge::problems::PROBLEMS;
use crate::judge::process::Program;
use crate::judge::stress::inputs::Inputs;
use crate::judge::stress::shrink::shrink;
use crate::judge::stress::verdict::{self, Judge};
use crate::solver::lookahead::LookAhead;
use crate::text::words::{duration, plural};
use std::io;
use std::time::{Duration, Instant};

/// A bug that shows on one board in 220 slips through this many once in 9,000 runs.
const DEFAULT_TESTS: u64 = 2000;
const DEFAULT_SEED: u64 = 1;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// How much of a program's output and stderr is shown.
const LINES_SHOWN: usize = 20;
const COLUMNS_SHOWN: usize = 200;

pub const COMMAND: Command = Command {
    name: "stress",
    options: &["--hard", "--judge", "--save", "--seed", "--tests", "--time-limit"],
    help,
    run,
};

fn help() -> String {
    let default = PROBLEMS[0].names[0];
    format!(
        "\
Runs your solver, in any language, on inputs in a problem's format: edge cases
first, then random boards. It stops at the first failure, and shrinks that input
for up to 10 s by dropping cases and filling blanks. After a time-out on an easy
board it first looks for a wrong answer nearby, which shows a bug better.

Usage: sudoku stress [OPTIONS] -- PROGRAM [ARG...]

PROGRAM reads stdin and writes stdout. It is run directly, with no shell. The report
starts with one of: accepted, wrong answer, wrong format, time limit, crash (also a
non-zero exit status), too much output.

Options:
  --judge NAME           the problem (default: {default}); `sudoku bundle --help`
                         lists them
  --tests N              how many inputs (default: {DEFAULT_TESTS})
  --seed N               other seeds give other inputs (default: {DEFAULT_SEED})
  --hard                 add boards made to defeat row-order backtracking; without
                         it, a plain solver that is right passes
  --time-limit SECONDS   for each input (default: the problem's, or 2 if unknown)
  --save FILE            write the failing input to FILE

Exit status: 0 accepted; 1 rejected; 2 bad usage, or PROGRAM cannot be started.
"
    )
}

fn run(args: &Args) -> Result<Status, Failure> {
    let Some(name) = args.operands.first() else {
        return Err(Failure::Usage(
            "expected a program, as in `sudoku stress -- ./my-solver`".to_owned(),
        ));
    };
    let problem = args.problem()?.unwrap_or(&PROBLEMS[0]);
    let limit = args.time_limit()?.unwrap_or(problem.time_limit);
    let tests = args.number("--tests", 1..=u64::MAX)?.unwrap_or(DEFAULT_TESTS);
    let seed = args.number("--seed", 0..=u64::MAX)?.unwrap_or(DEFAULT_SEED);
    let inputs = Inputs { problem, seed, is_hard: args.has("--hard") };
    let (program, look_ahead) =
        (Program::new(args.operands.clone()), LookAhead::new(args::backend()?));
    let mut judge =
        Judge { problem, program, look_ahead, quickest: limit, slowest: Duration::ZERO };
    let (mut status_line, mut next_progress) = (StatusLine::default(), Instant::now());
    for number in 0..tests {
        if Instant::now() >= next_progress {
            status_line.show(&format!("test {} of {tests}", number + 1));
            next_progress = Instant::now() + PROGRESS_INTERVAL;
        }
        let samples = inputs.make(number, &mut judge.look_ahead);
        let judged =
            judge.judge(&samples, limit).map_err(|error| words::cannot_run(name, &error))?;
        let Some(failure) = judged else { continue };
        status_line.show(&format!("test {} failed; shrinking it", number + 1));
        let (shown, failure) = shrink(&mut judge, &inputs, number..tests, limit, failure);
        status_line.clear();
        let saved = args.value("--save").map_or(Ok(()), |path| output::save(path, &failure.input));
        let repeat = repeating_command(args, seed, shown + 1);
        let mut text = report(&failure, shown + 1);
        if shown != number {
            text +=
                &format!("\nTest {} ran out of time, perhaps through the same bug.\n", number + 1);
        }
        text += &format!("\nto repeat: {repeat}\n");
        // A reader that has had enough must not turn a rejection into a success.
        return match output::print(text.as_bytes()) {
            Ok(()) | Err(Failure::ClosedPipe) => saved.map(|()| Status::Negative),
            Err(failure) => Err(failure),
        };
    }
    status_line.clear();
    let (tests, slowest) = (plural(tests, "test"), duration(judge.slowest.as_secs_f64()));
    output::print(format!("accepted: {tests}; the slowest took {slowest}\n").as_bytes())?;
    Ok(Status::Done)
}

fn report(failure: &verdict::Failure, number: u64) -> String {
    let (fault, run) = (&failure.fault, &failure.run);
    let blanks =
        failure.samples.iter().flat_map(|sample| &sample.case.cells).filter(|&&digit| digit == 0);
    let mut text = format!(
        "{} on test {number}: {}\n{}\ninput ({}):\n{}",
        failure.verdict.name(),
        fault.what,
        drawing::hint(fault),
        plural(blanks.count() as u64, "blank"),
        String::from_utf8_lossy(&failure.input)
    );
    let last_shown = failure.line.map_or(0, |line| line as usize + 2).max(LINES_SHOWN);
    let marked = failure.line.filter(|_| fault.picture.is_none());
    text += &section("output", &run.stdout, last_shown, marked);
    if fault.picture.as_ref().is_some_and(|(_, marked)| !marked.is_empty()) {
        text += &format!(
            "\nthe fault:\n{}",
            drawing::picture(fault, output::has_colour(&io::stdout()))
        );
    }
    if !run.stderr_tail.is_empty() {
        text += &section("end of stderr", &run.stderr_tail, usize::MAX, None);
    }
    text
}

/// Some lines that a program printed, up to the one numbered `last`, made safe for a terminal.
fn section(name: &str, bytes: &[u8], last: usize, marked: Option<u64>) -> String {
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<&str> = text.lines().collect();
    let end = last.min(lines.len());
    let start = end.saturating_sub(LINES_SHOWN);
    let mut section = format!("\n{name}:{}\n", if lines.is_empty() { " none" } else { "" });
    if start > 0 {
        section += "...\n";
    }
    for (number, line) in (start as u64 + 1..).zip(&lines[start..end]) {
        let printable =
            |c: char| if c.is_control() && c != '\t' { char::REPLACEMENT_CHARACTER } else { c };
        section.extend(line.chars().take(COLUMNS_SHOWN).map(printable));
        section += if marked == Some(number) { "    <-- here\n" } else { "\n" };
    }
    section + if end < lines.len() { "...\n" } else { "" }
}

fn repeating_command(args: &Args, seed: u64, tests: u64) -> String {
    let mut command = "sudoku stress".to_owned();
    for option in ["--judge", "--time-limit"] {
        command.extend(args.value(option).map(|value| format!(" {option} {value}")));
    }
    if args.has("--hard") {
        command += " --hard";
    }
    // The default number of tests is kept, so that the same command shows a repair to be whole.
    let tests = if tests > DEFAULT_TESTS { format!(" --tests {tests}") } else { String::new() };
    let program: Vec<String> =
        args.operands.iter().map(|word| words::quoted(&word.to_string_lossy())).collect();
    format!("{command} --seed {seed}{tests} -- {}", program.join(" "))
}
