//! Stdout and stderr. Unlike `println!`, nothing here panics when a stream fails.

use super::Failure;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

pub fn print(text: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text).and_then(|()| stdout.flush()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Error(format!("cannot write the output: {error}")),
    })
}

pub fn save(path: impl AsRef<Path>, text: &[u8]) -> Result<(), Failure> {
    let failure =
        |error| Failure::Error(format!("{}: cannot write: {error}", path.as_ref().display()));
    std::fs::write(&path, text).map_err(failure)
}

/// One message, under the program's name.
pub fn note(message: &str) {
    to_stderr(&format!("sudoku: {message}\n"));
}

pub fn to_stderr(text: &str) {
    // If stderr fails, there is nowhere left to say so.
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Whether to use colour on a stream.
pub fn has_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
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
