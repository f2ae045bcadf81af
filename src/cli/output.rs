//! Stdout and stderr. Unlike `println!`, nothing here panics when a stream fails.

use super::{Failure, Status};
use std::io::{self, ErrorKind, IsTerminal, Write};

/// The width of a small terminal.
pub const COLUMNS: usize = 80;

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

/// Joins `head` and `text`, and breaks the result into lines that fit a terminal. Each later line
/// starts below the first word of `text`.
pub fn wrapped(head: &str, text: &str) -> String {
    let (mut lines, mut line) = (String::new(), head.to_owned());
    for word in text.split(' ') {
        if line.len() + 1 + word.len() > COLUMNS && line.len() > head.len() {
            lines += &(std::mem::replace(&mut line, " ".repeat(head.len())) + "\n");
        }
        line += &format!(" {word}");
    }
    lines + &line + "\n"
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

/// How to show text on a stream. The default suits a file.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub has_colour: bool,
    pub wraps_lines: bool,
}

impl Style {
    pub fn of(stream: &impl IsTerminal) -> Style {
        Style { has_colour: has_colour(stream), wraps_lines: stream.is_terminal() }
    }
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
