//! The command line. Each command has its own file, and the other files hold what they share.

mod args;
mod bundle;
mod check;
mod compare;
mod count;
mod drawing;
mod flags;
mod generate;
mod input;
mod judged;
mod output;
mod pipeline;
mod printer;
mod save;
mod shell;
mod solve;
mod stress;
mod trace;

use args::{Args, Flag, HELP, VERSION};
use std::process::ExitCode;

struct Command {
    name: &'static str,
    /// The help text is `about`, then the flags, and then `notes`.
    about: &'static str,
    flags: &'static [Flag],
    notes: fn() -> String,
    run: fn(&Args) -> Result<Status, Failure>,
}

const COMMANDS: [&Command; 9] = [
    &solve::DEFAULT,
    &solve::COMMAND,
    &bundle::COMMAND,
    &check::COMMAND,
    &compare::COMMAND,
    &count::COMMAND,
    &generate::COMMAND,
    &stress::COMMAND,
    &trace::COMMAND,
];

/// The result of a command that ran to its end. The value is the exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Done = 0,
    /// A puzzle has no solution, or the user's solver was rejected.
    Negative = 1,
}

/// Why a command stopped early.
enum Failure {
    Usage(String),
    /// Bad input, or an I/O error.
    Error(String),
    /// A program that `compare` should time has failed. The report is already on stderr.
    Rejected,
    /// The program that reads our output has closed the pipe, as `head` does.
    ClosedPipe,
}

/// Runs the `sudoku` command on this process's arguments and standard streams.
pub fn run_command_line() -> ExitCode {
    let args = Args::parse(std::env::args_os().skip(1), &COMMANDS);
    let command = args.command;
    let result = if args.has(&HELP) {
        output::print(command.help().as_bytes()).map(|()| Status::Done)
    } else if args.has(&VERSION) {
        let version = concat!("sudoku ", env!("CARGO_PKG_VERSION"), "\n");
        output::print(version.as_bytes()).map(|()| Status::Done)
    } else {
        args.validate().and_then(|()| (command.run)(&args))
    };
    match result {
        Ok(status) => return ExitCode::from(status as u8),
        Err(Failure::Rejected) => return ExitCode::from(Status::Negative as u8),
        Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Error(message)) => output::note(&message),
        Err(Failure::Usage(message)) => {
            output::note(&format!("{message}\nSee `{} --help`.", command.title()));
        }
    }
    ExitCode::from(2)
}

impl Command {
    fn flag(&self, name: &str) -> Option<&Flag> {
        self.flags.iter().find(|flag| flag.name == name)
    }

    fn help(&self) -> String {
        let head = |flag: &Flag| format!("  {} {}", flag.name, flag.value.unwrap_or_default());
        let indent = self.flags.iter().map(|flag| head(flag).len()).max().unwrap_or(0) + 2;
        let mut text = format!("{}\nOptions:\n", self.about);
        for flag in self.flags {
            text += &output::wrapped(&format!("{:indent$}", head(flag)), flag.help);
        }
        format!("{text}\n{}", (self.notes)()).trim_end().to_owned() + "\n"
    }

    fn title(&self) -> String {
        format!("sudoku {}", self.name).trim_end().to_owned()
    }
}
