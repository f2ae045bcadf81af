//! The command line: one file a command, and what they share.

mod args;
mod bundle;
mod check;
mod compare;
mod count;
mod drawing;
mod generate;
mod input;
mod output;
mod pipeline;
mod printer;
mod solve;
mod stress;
mod trace;
mod words;

use args::Args;
use std::process::ExitCode;

struct Command {
    name: &'static str,
    options: &'static [&'static str],
    help: fn() -> String,
    run: fn(&Args) -> Result<Status, Failure>,
}

const COMMANDS: [&Command; 8] = [
    &solve::COMMAND,
    &bundle::COMMAND,
    &check::COMMAND,
    &compare::COMMAND,
    &count::COMMAND,
    &generate::COMMAND,
    &stress::COMMAND,
    &trace::COMMAND,
];

/// How a command that ran to its end went. The value is the exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Done = 0,
    /// A puzzle has no solution, or `check`, `stress` or `compare` rejects.
    Negative = 1,
}

/// Why a command stopped early.
enum Failure {
    Usage(String),
    /// Bad input, or an I/O error.
    Error(String),
    /// Whoever read the answers has had enough.
    ClosedPipe,
}

/// Runs the `sudoku` command on this process's arguments and standard streams.
pub fn run_command_line() -> ExitCode {
    let args = Args::parse(std::env::args_os().skip(1), &COMMANDS);
    let command = args.command;
    let result = if args.has("--help") {
        output::print((command.help)().as_bytes()).map(|()| Status::Done)
    } else if args.has("--version") {
        let version = concat!("sudoku ", env!("CARGO_PKG_VERSION"), "\n");
        output::print(version.as_bytes()).map(|()| Status::Done)
    } else {
        args.validate().and_then(|()| (command.run)(&args))
    };
    match result {
        Ok(status) => return ExitCode::from(status as u8),
        Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Error(message)) => output::note(&message),
        Err(Failure::Usage(message)) => {
            output::note(&format!("{message}\nSee `{} --help`.", command.title()));
        }
    }
    ExitCode::from(2)
}

impl Command {
    fn title(&self) -> String {
        match self.name {
            "solve" => "sudoku".to_owned(),
            name => format!("sudoku {name}"),
        }
    }
}
