//! Bytes to lines, which end in LF, CRLF or CR.

use super::Problem;
use std::io::{ErrorKind, Read};

pub const MAX_LINE: usize = 64 * 1024;

pub struct Lines<R> {
	source: R,
	buffer: Vec<u8>,
	start: usize,
	end: usize,
	after_cr: bool,
	ended: bool,
	/// The number of the line last returned.
	pub number: u64,
}

impl<R: Read> Lines<R> {
	pub fn new(source: R) -> Self {
		Lines {
			source,
			buffer: vec![0; 4096],
			start: 0,
			end: 0,
			after_cr: false,
			ended: false,
			number: 0,
		}
	}

	/// What has arrived, from the start of the next line.
	#[inline]
	pub fn unread(&mut self) -> &[u8] {
		if self.after_cr && self.start < self.end {
			self.after_cr = false;
			self.start += usize::from(self.buffer[self.start] == b'\n');
		}
		&self.buffer[self.start..self.end]
	}

	/// Takes the next line, whose length is known.
	#[inline]
	pub fn take(&mut self, length: usize) -> &[u8] {
		let unread = &self.buffer[self.start..self.end];
		self.after_cr = unread.get(length) == Some(&b'\r');
		self.start = self.end.min(self.start + length + 1);
		self.number += 1;
		&unread[..length]
	}

	/// The next line, if all of it has arrived. Never waits.
	#[inline(always)]
	pub fn buffered(&mut self) -> Result<Option<&[u8]>, Problem> {
		let unread = self.unread();
		let end = unread.iter().position(|&byte| byte == b'\n' || byte == b'\r');
		let length = end.unwrap_or(unread.len());
		if length > MAX_LINE {
			self.number += 1;
			return Err(Problem::LongLine);
		}
		Ok((end.is_some() || self.ended && length > 0).then(move || self.take(length)))
	}

	/// Waits for more bytes, once `buffered` has no line. False if it never will.
	pub fn refill(&mut self) -> Result<bool, Problem> {
		// One board fits in a page; only a longer input pays for more.
		if self.end == self.buffer.len() {
			self.buffer.resize(2 * MAX_LINE, 0);
		}
		self.buffer.copy_within(self.start..self.end, 0);
		self.end -= self.start;
		self.start = 0;
		while !self.ended {
			match self.source.read(&mut self.buffer[self.end..]) {
				Ok(0) => self.ended = true,
				Ok(count) => {
					self.end += count;
					break;
				}
				Err(error) if error.kind() == ErrorKind::Interrupted => {}
				Err(error) => return Err(Problem::Io(error)),
			}
		}
		Ok(self.end > 0)
	}
}
