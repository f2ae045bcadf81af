//! `sudoku stress`

mod report;

use super::flags::{self, Flag, HARD, JUDGE, SAVE, SEED, TIME_LIMIT};
use super::output::{self, StatusLine};
use super::save::Destination;
use super::shell::{self, Shell};
use super::{Args, Command, Failure, Status};
use crate::judge::problems::PROBLEMS;
use crate::judge::program::{function_hint, BuildError, Program, UserProgram};
use crate::judge::stress::{self, Inputs, Referee, DEFAULT_TESTS};
use crate::system::System;
use std::ffi::OsString;

const DEFAULT_SEED: u64 = 1;
const TESTS: Flag = Flag::with(
    "--tests",
    "N",
    "run N tests, however long they take (default: 2000, or what fits in about 15 s)",
);

pub const COMMAND: Command = Command {
    name: "stress",
    about: "\
Tests your own solver as an online judge would. If it fails, we show a small
input on which it fails, and a hint about what to look for.

Usage: sudoku stress [OPTIONS] SOURCE_FILE
       sudoku stress [OPTIONS] -- PROGRAM [ARG...]

Examples:
  sudoku stress main.cpp                       as Baekjoon 2580
  sudoku stress --judge leetcode-37 sol.py     a LeetCode function
  sudoku stress -- ruby main.rb                any other language

A source file may be C, C++, Rust, Java, Python or JavaScript. We build it with
the first of the judge's language standards that works, in at most 60 s, and run
it in a temporary folder. Python runs on PyPy if you and the judge both have it.
A PROGRAM runs without a shell. Both must read stdin and write stdout.

For leetcode-37 (not C) and codewars-sudoku-solver (Rust, Python or JavaScript),
give the file with your function. It gets several boards in one process.

Easy boards come first. Then come a few that are as hard as the judge's, if we
know those. After a failure we try similar boards to find the cause.

After a timeout we run your program again, stop it after 0.5 s, and show where
it was. That works for source files, but not for Rust, or for C and C++ on
Windows. The report comes within about twice the time limit, plus 5 s.

C and C++ also run under a sanitizer, which finds memory errors such as a bad
index. We try that on a few boards even if your program is accepted.

The report starts with a verdict: accepted, compile error, wrong answer, wrong
format, time limit, memory limit, crash or too much output. Any exit status but
0 is a crash. Time is CPU time, so a busy machine only means fewer tests and
perhaps a shorter hint. We check memory after each run, for C, C++ and Rust, if
we know the problem's limit.

Even a correct solver is slow on a few boards that have very few digits. So we
run such a board again, mirrored or with its digits renamed. If most of those
runs are quick, the timeout was bad luck, and it does not count.

If a one-line program of ours also fails with your compiler, we try another. If
none works, there is no verdict. A process that PROGRAM starts is measured only
on Unix, and only if PROGRAM waits for it.
",
    flags: &[
        JUDGE,
        TESTS,
        SEED,
        HARD,
        TIME_LIMIT.meaning(
            "the CPU time for each input (default: the problem's limit, plus the judge's extra time \
             for your language). If we do not know those, we guess 2 s, and add what Baekjoon \
             added: Java gets 2 times the limit plus 1 s, and Python and Node 3 times plus 2 s",
        ),
        SAVE.meaning("write the failing input to FILE, which must be new or empty"),
    ],
    notes: || {
        "Exit status: 0 accepted; 1 rejected; 2 bad usage, or no verdict. There is no\nverdict if a compiler, a library or the temporary folder is missing or broken,\nif a build does not end, or if PROGRAM cannot be started.\n".to_owned()
    },
    run,
};

fn run(args: &Args) -> Result<Status, Failure> {
    let Some((name, arguments)) = args.operands.split_first() else {
        return Err(Failure::Usage(
            "expected a program, as in `sudoku stress main.cpp`".to_owned(),
        ));
    };
    let problem = args.any_problem()?.unwrap_or(&PROBLEMS[0]);
    let (own_limit, tests) = (args.time_limit()?, args.number(&TESTS, 1..=u64::MAX)?);
    let (seed, backend) = (args.seed()?.unwrap_or(DEFAULT_SEED), flags::backend()?);
    // We cannot tell a board that we saved from one that the user typed.
    let file = args.value(&SAVE).map(|path| Destination::new(path, "empty", &|_| false));
    let file = file.transpose()?;
    let mut status_line = StatusLine::default();
    status_line.show("building your program");
    let built = Program::new(name, arguments, problem, System::OURS);
    status_line.clear();
    let mut program = match built {
        Ok(program) => program,
        Err(BuildError::NotTried(why)) => return Err(Failure::Usage(why)),
        Err(BuildError::Machine(why)) => return Err(Failure::Error(why)),
        Err(BuildError::Rejected(said)) => {
            let hint = function_hint(name.as_ref(), problem);
            let text = report::compile_error(&name.to_string_lossy(), &said, hint);
            return output::conclude(&text, Status::Negative);
        }
    };
    let (limit, why) = match own_limit {
        Some(limit) => (limit, "from --time-limit".to_owned()),
        None => program.runtime().allowance(problem.time_limit, problem.site()),
    };
    program.prepare_sanitizers();
    let referee = Referee::new(problem, &mut program, backend, limit);
    let inputs = Inputs { problem, seed, is_hard: args.has(&HARD), backend };
    let result = stress::run(referee, &inputs, tests, &mut |text| status_line.show(text));
    status_line.clear();
    let result = result.map_err(|error| shell::cannot_run(name, &error))?;
    let setting = format!("limit: {} s, {why}\n", limit.as_secs_f64())
        + &report::build(&program, problem.site());
    let Some(rejection) = &result.rejection else {
        let text = report::acceptance(&result, &program, limit);
        return output::conclude(&(text + &setting), Status::Done);
    };
    let repeat = repeating_command(args, seed, tests.or(result.is_late.then_some(DEFAULT_TESTS)));
    let text = report::rejection(rejection, result.tests, &program, problem, &(setting + &repeat));
    let status = output::conclude(&text, Status::Negative);
    if let Some(file) = file {
        file.save(&rejection.input)?;
        output::note(&file.saved());
    }
    status
}

/// The command that repeats this run. It runs all the tests, so it also checks the user's fix.
fn repeating_command(args: &Args, seed: u64, tests: Option<u64>) -> String {
    let mut words: Vec<OsString> = vec!["sudoku".into(), "stress".into()];
    for flag in [JUDGE, TIME_LIMIT] {
        words.extend(
            args.value(&flag).into_iter().flat_map(|value| [flag.name.into(), value.into()]),
        );
    }
    words.extend(args.has(&HARD).then(|| HARD.name.into()));
    words.extend([SEED.name.into(), seed.to_string().into()]);
    words.extend(tests.into_iter().flat_map(|tests| [TESTS.name.into(), tests.to_string().into()]));
    words.push("--".into());
    words.extend_from_slice(&args.operands);
    match shell::command_line(&words, Shell::OURS) {
        (line, Shell::PowerShellOnly) => format!("to repeat: {line}  # in PowerShell\n"),
        (line, _) => format!("to repeat: {line}\n"),
    }
}
