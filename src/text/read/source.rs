//! A buffer for the input, which splits it into lines. A line ends in LF, CRLF or CR.

use super::error::{Cause, ReadError, LONGEST_TOKEN};
use std::io::{ErrorKind, Read};

/// One board fits in this small buffer. Only a longer input needs the large one.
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
    /// A piece of a line that is too long to read all at once.
    Piece(Vec<u8>),
    /// The rest of the line has not arrived yet.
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
    /// The bytes that have arrived, but have not been used.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The most recent bytes that have been used.
    #[inline]
    pub fn taken(&self) -> &[u8] {
        &self.buffer[..self.start]
    }

    /// Skips this many `bytes`, which are this many whole `lines`.
    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.line += lines;
    }

    /// Skips `length` bytes and the line end after them.
    #[inline]
    pub fn finish_line(&mut self, length: usize) {
        self.after_cr = self.unread().get(length) == Some(&b'\r');
        self.start = self.end.min(self.start + length + 1);
        self.line += 1;
        self.skip_lf();
    }

    /// Skips the LF of a CRLF. It may arrive later than its CR.
    #[inline]
    fn skip_lf(&mut self) {
        if self.after_cr && self.start < self.end {
            self.after_cr = false;
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
    }

    /// Takes the next line, if it has arrived. It never waits.
    pub fn next(&mut self) -> Next {
        let window = &self.unread()[..self.unread().len().min(LONGEST_TOKEN)];
        let length = match find(window, is_line_end) {
            Some(length) => length,
            None if window.len() == LONGEST_TOKEN => {
                // Do not split inside a multi-byte character.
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

    /// Waits for more bytes. At this point the unread bytes are less than one piece.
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

    /// Reads the next line that is not blank, trimmed and simplified, with its number. This is for
    /// formats that need no guessing.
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

/// Whether any byte `is_wanted`. The loop has no early exit, so it compiles to SIMD.
#[inline(always)]
pub fn has(block: &[u8; 16], is_wanted: impl Fn(u8) -> bool) -> bool {
    block.iter().fold(0, |any, &byte| any | u8::from(is_wanted(byte))) != 0
}

/// Finds the first byte that `is_wanted`. It skips 16 bytes at a time while it can.
#[inline(always)]
pub fn find(text: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let mut passed = 0;
    while text[passed..].first_chunk().is_some_and(|block| !has(block, &is_wanted)) {
        passed += 16;
    }
    Some(passed + text[passed..].iter().position(|&byte| is_wanted(byte))?)
}

/// Counts the wanted bytes of `text`. It sums in `u8`, which is faster than `count_cells` on long
/// text and slower on short text.
#[inline(always)]
pub fn count(text: &[u8], is_wanted: impl Fn(u8) -> bool) -> usize {
    let in_block = |block: &[u8]| block.iter().map(|&byte| u8::from(is_wanted(byte))).sum::<u8>();
    text.chunks(128).map(in_block).map(usize::from).sum()
}

#[inline]
pub fn has_odd_quotes(text: &[u8]) -> bool {
    count(text, |byte| byte == b'"') % 2 == 1
}

#[inline]
pub fn is_line_end(byte: u8) -> bool {
    (byte == b'\n') | (byte == b'\r')
}

#[test]
fn quotes_are_counted_in_short_and_long_text() {
    for quotes in 0..300 {
        for part in ["\"", "some \"words"] {
            assert_eq!(has_odd_quotes(part.repeat(quotes).as_bytes()), quotes % 2 == 1, "{quotes}");
        }
    }
}
