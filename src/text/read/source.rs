//! A window on the input, and its lines, which end in LF, CRLF or CR.

use super::error::{Cause, ReadError, LONGEST_TOKEN};
use super::symbols::simplify;
use std::io::{ErrorKind, Read};

/// One board fits in a page; only a longer input pays for a larger window.
const FIRST_WINDOW: usize = 4096;
const FULL_WINDOW: usize = 2 * LONGEST_TOKEN;

pub struct Source {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    after_cr: bool,
    /// Whether all of the input has arrived.
    pub has_ended: bool,
    /// The number of the line that `unread` starts in.
    pub line: u64,
}

pub enum Next {
    /// A whole line of this length.
    Line(usize),
    /// A line too long to look at all at once.
    LongLine,
    /// The rest of the line has yet to arrive.
    Waiting,
    End,
}

impl Source {
    pub fn new() -> Source {
        let buffer = vec![0; FIRST_WINDOW];
        Source { buffer, start: 0, end: 0, after_cr: false, has_ended: false, line: 1 }
    }

    /// What has arrived, and is not yet taken.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    #[inline]
    pub fn skip(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// Passes over `length` bytes and the line end after them.
    #[inline]
    pub fn finish_line(&mut self, length: usize) {
        self.after_cr = self.unread().get(length) == Some(&b'\r');
        self.start = self.end.min(self.start + length + 1);
        self.line += 1;
        self.pass_lf();
    }

    /// The LF of a CRLF may arrive later than its CR.
    #[inline]
    fn pass_lf(&mut self) {
        if self.after_cr && self.start < self.end {
            self.after_cr = false;
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
    }

    /// Never waits.
    #[inline]
    pub fn next(&self) -> Next {
        let unread = self.unread();
        match line_end(&unread[..unread.len().min(LONGEST_TOKEN + 1)]) {
            Some(length) => Next::Line(length),
            None if unread.len() > LONGEST_TOKEN => Next::LongLine,
            None if !self.has_ended => Next::Waiting,
            None if unread.is_empty() => Next::End,
            None => Next::Line(unread.len()),
        }
    }

    /// Whether the input has stopped at the end of a line, as it does when someone types.
    pub fn is_paused(&self) -> bool {
        self.start == self.end && self.end < self.buffer.len()
    }

    /// Waits for more bytes. What is unread by now is one token or line.
    pub fn refill(&mut self, input: &mut dyn Read) -> Result<(), ReadError> {
        if self.unread().len() > LONGEST_TOKEN {
            return Err(Cause::LongToken.at(self.line));
        }
        if self.end == self.buffer.len() {
            self.buffer.resize(FULL_WINDOW, 0);
        }
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        loop {
            match input.read(&mut self.buffer[self.end..]) {
                Ok(count) => {
                    self.end += count;
                    self.has_ended = count == 0;
                    self.pass_lf();
                    return Ok(());
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Cause::Io(error).at(self.line)),
            }
        }
    }
}

/// An input taken line by line, for a format that needs no guessing.
pub struct Lines<R> {
    input: R,
    source: Source,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Lines { input, source: Source::new() }
    }

    /// The next line that is not blank, trimmed and simplified, and its number.
    pub fn next(&mut self) -> Result<Option<(Vec<u8>, u64)>, ReadError> {
        loop {
            match self.source.next() {
                Next::Line(length) => {
                    let (text, line) =
                        (simplify(&self.source.unread()[..length]), self.source.line);
                    self.source.finish_line(length);
                    if !text.trim_ascii().is_empty() {
                        return Ok(Some((text.trim_ascii().to_vec(), line)));
                    }
                }
                Next::LongLine | Next::Waiting => self.source.refill(&mut self.input)?,
                Next::End => return Ok(None),
            }
        }
    }
}

#[inline]
pub fn is_line_end(byte: u8) -> bool {
    (byte == b'\n') | (byte == b'\r')
}

#[inline]
pub fn line_end(text: &[u8]) -> Option<usize> {
    // A whole block is tested in a few vector instructions.
    const BLOCK: usize = 16;
    let is_clear = |block: &&[u8]| !block.iter().fold(false, |any, &byte| any | is_line_end(byte));
    let clear = BLOCK * text.chunks_exact(BLOCK).take_while(is_clear).count();
    text[clear..].iter().position(|&byte| is_line_end(byte)).map(|rest| clear + rest)
}
