//! Stdout and stderr. Unlike `println!`, nothing here panics when a stream fails.

use super::{Failure, Status};
use std::io::{self, ErrorKind, IsTerminal, Write};

pub fn print(text: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text).and_then(|()| stdout.flush()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Error(format!("cannot write the output: {error}")),
    })
}

/// Prints a verdict, and returns its `status`. A closed pipe must not turn a rejection into
/// success.
pub fn conclude(text: &str, status: Status) -> Result<Status, Failure> {
    match print(text.as_bytes()) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(status),
        Err(failure) => Err(failure),
    }
}

/// Prints a message on stderr, after `sudoku: `.
pub fn note(message: &str) {
    to_stderr(&as_note(message));
}

pub fn as_note(message: &str) -> String {
    format!("sudoku: {}\n", printable(message))
}

/// Replaces control characters, so that text such as a file name or a compiler message is safe to
/// print.
pub fn printable(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() && c != '\t' && c != '\n';
    text.replace("\r\n", "\n").replace(is_unsafe, "\u{FFFD}")
}

pub fn to_stderr(text: &str) {
    // If stderr fails, there is nowhere left to say so.
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Whether a stream is a terminal that understands escape codes. The old Windows console does not,
/// and newer ones set an environment variable.
pub fn takes_escape_codes(stream: &impl IsTerminal) -> bool {
    let is_set =
        |name: &&str| std::env::var_os(name).is_some_and(|value| value != "dumb" && value != "OFF");
    let signs: &[&str] = if cfg!(windows) {
        &["WT_SESSION", "TERM_PROGRAM", "ConEmuANSI", "TERM"]
    } else {
        &["TERM"]
    };
    stream.is_terminal() && signs.iter().any(is_set)
}

/// Whether to use colour on a stream.
pub fn has_colour(stream: &impl IsTerminal) -> bool {
    takes_escape_codes(stream) && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// A line on stderr that is redrawn in place, and only on a terminal.
#[derive(Default)]
pub struct StatusLine {
    width: usize,
}

impl StatusLine {
    pub fn show(&mut self, text: &str) {
        if io::stderr().is_terminal() {
            to_stderr(&format!("\r{text:0$}", self.width));
            self.width = self.width.max(text.len());
        }
    }

    pub fn clear(&mut self) {
        if self.width > 0 {
            to_stderr(&format!("\r{:1$}\r", "", self.width));
            self.width = 0;
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.clear();
    }
}
