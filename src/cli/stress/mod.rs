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
    "run this many, however long they take (default: 2000, or what fits in about 15 s)",
);

pub const COMMAND: Command = Command {
    name: "stress",
    about: "\
Judges your solver on inputs in a problem's format. First come easy boards, on
which the usual orders of search are quick, and then a few as hard as the
judge's, where that is known. It stops at the first failure, shrinks the input,
and runs boards that differ from it in one way, to say what your solver cannot
do. C and C++ also run once under the address and undefined-behaviour
sanitizers, where those work. A hint offers a cause only if the output, stderr
or another run bears it out.

Usage: sudoku stress [OPTIONS] SOURCE_FILE
       sudoku stress [OPTIONS] -- PROGRAM [ARG...]

A source file may be C, C++, Rust, Java, Python or JavaScript. It is built under
the first of the judge's standards that takes it, in at most 60 s for each, and
runs in a temporary folder. Python is run by PyPy if you and the judge both have
it. A PROGRAM is run as it is, with no shell. Either reads stdin and writes
stdout. For leetcode-37 (all but C) and codewars-sudoku-solver (Rust, Python,
JavaScript), give the function's file: it gets several boards in one process.

The report starts with one of: accepted, compile error, wrong answer, wrong
format, time limit, memory limit, crash (also a non-zero exit status), too much
output. Time is CPU time. A busy machine makes each run longer, so fewer tests
fit, and a hint may say less. A rare time-out on a sparse board is forgiven if
the same board, relabelled or turned, is quick. Memory is not held back, but
judged after each run: for native programs, where the problem's limit is known.

Before a source file is blamed, a one-line program of ours is built and run in
the same way. If that fails too, the next standard or compiler is tried, and
with none left there is no verdict. A process that a PROGRAM starts is measured
only on Unix, and only if PROGRAM waits for it; the report says where it cannot
tell.
",
    flags: &[
        JUDGE,
        TESTS,
        SEED,
        HARD,
        TIME_LIMIT.meaning(
            "CPU time for each input (default: the problem's, with the judge's extra time for \
             your language; the report says where either is a guess)",
        ),
        SAVE.meaning("write the failing input to FILE, which must be new or empty"),
    ],
    notes: || {
        "Exit status: 0 accepted; 1 rejected; 2 bad usage, or no verdict: a compiler,\nlibrary or temporary folder is missing or broken, a build does not end, or\nPROGRAM cannot be started.\n".to_owned()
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
        None => {
            let (limit, why) = program.runtime().allowance(problem.time_limit, problem.site());
            (limit, why + "; --time-limit sets another")
        }
    };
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
