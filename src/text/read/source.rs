//! A window on the input, and its lines, which end in LF, CRLF or CR.

use super::error::{Cause, ReadError, LONGEST_TOKEN};
use std::io::{ErrorKind, Read};

/// One board fits in a page; only a longer input pays for a larger window.
const FIRST_WINDOW: usize = 4096;
const FULL_WINDOW: usize = 2 * LONGEST_TOKEN;

pub struct Source {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    after_cr: bool,
    has_ended: bool,
    /// Whether the input has stopped in the middle of a line.
    pub lacks_line_end: bool,
    /// The number of the line that `unread` starts in.
    pub line: u64,
}

pub enum Next {
    Line(Vec<u8>),
    /// Some of a line that is too long to look at all at once.
    Piece(Vec<u8>),
    /// The rest of the line has yet to arrive.
    Waiting,
    End,
}

impl Default for Source {
    fn default() -> Source {
        let buffer = vec![0; FIRST_WINDOW];
        Source {
            buffer,
            start: 0,
            end: 0,
            after_cr: false,
            has_ended: false,
            lacks_line_end: false,
            line: 1,
        }
    }
}

impl Source {
    /// What has arrived, and is not yet taken.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The latest of what has been taken.
    #[inline]
    pub fn taken(&self) -> &[u8] {
        &self.buffer[..self.start]
    }

    /// Passes over whole `lines` of so many `bytes`.
    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.line += lines;
    }

    /// Passes over `length` bytes and the line end after them.
    #[inline]
    pub fn finish_line(&mut self, length: usize) {
        self.after_cr = self.unread().get(length) == Some(&b'\r');
        self.start = self.end.min(self.start + length + 1);
        self.line += 1;
        self.skip_lf();
    }

    /// The LF of a CRLF may arrive later than its CR.
    #[inline]
    fn skip_lf(&mut self) {
        if self.after_cr && self.start < self.end {
            self.after_cr = false;
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
    }

    /// Takes what comes next. It never waits.
    pub fn next(&mut self) -> Next {
        let window = &self.unread()[..self.unread().len().min(LONGEST_TOKEN)];
        let length = match find(window, is_line_end) {
            Some(length) => length,
            None if window.len() == LONGEST_TOKEN => {
                // No character is cut in two.
                let length =
                    window.iter().rposition(u8::is_ascii).map_or(window.len(), |last| last + 1);
                let piece = window[..length].to_vec();
                self.start += length;
                return Next::Piece(piece);
            }
            None if !self.has_ended => return Next::Waiting,
            None if window.is_empty() => return Next::End,
            None => window.len(),
        };
        let text = window[..length].to_vec();
        self.lacks_line_end = length == window.len();
        self.finish_line(length);
        Next::Line(text)
    }

    /// Waits for more bytes. What is unread by now is less than one piece.
    pub fn refill(&mut self, input: &mut dyn Read) -> Result<(), ReadError> {
        if self.end == FULL_WINDOW {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        } else if self.end == self.buffer.len() {
            self.buffer.resize(FULL_WINDOW, 0);
        }
        match input.read(&mut self.buffer[self.end..]) {
            Ok(count) => (self.end, self.has_ended) = (self.end + count, count == 0),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Cause::Io(error).at(self.line)),
        }
        self.skip_lf();
        Ok(())
    }

    /// The next line that is not blank, trimmed and simplified, and its number. This is for a
    /// format that needs no guessing.
    pub fn next_written(
        &mut self,
        input: &mut dyn Read,
    ) -> Result<Option<(Vec<u8>, u64)>, ReadError> {
        loop {
            let line = self.line;
            match self.next() {
                Next::Line(raw) => match super::symbols::simplify(&raw).trim_ascii() {
                    [] => {}
                    text => return Ok(Some((text.to_vec(), line))),
                },
                Next::Piece(_) => return Err(Cause::long_token().at(line)),
                Next::Waiting => self.refill(input)?,
                Next::End => return Ok(None),
            }
        }
    }
}

/// Whether any byte `is_wanted`. With no early exit, this runs on vectors.
#[inline(always)]
pub fn has(block: &[u8; 16], is_wanted: impl Fn(u8) -> bool) -> bool {
    block.iter().fold(0, |any, &byte| any | u8::from(is_wanted(byte))) != 0
}

/// Where the first byte is that `is_wanted`. Blocks with none are passed first.
#[inline(always)]
pub fn find(text: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let mut passed = 0;
    while text[passed..].first_chunk().is_some_and(|block| !has(block, &is_wanted)) {
        passed += 16;
    }
    Some(passed + text[passed..].iter().position(|&byte| is_wanted(byte))?)
}

#[inline]
pub fn is_line_end(byte: u8) -> bool {
    (byte == b'\n') | (byte == b'\r')
}
