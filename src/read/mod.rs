//! Text to grids.

pub mod line;
pub mod lines;
pub mod rows;

use crate::grid::Grid;
use crate::write::Layout;
use line::{Fallback, Line};
use lines::Lines;
use rows::Rows;
use std::io::{self, Read};

/// Why some input could not be read. Its `Display` gives the line and the cause.
#[derive(Debug)]
pub struct ReadError {
	pub(crate) line: u64,
	pub(crate) problem: Problem,
}

#[derive(Debug)]
pub enum Problem {
	Io(io::Error),
	LongLine,
	/// The text of a line that cannot stand here, after so many rows of a grid.
	BadLine(Vec<u8>, usize),
	/// The input ended after so many rows of a grid.
	CutShort(usize),
	/// The count that was given, and the puzzles that were found.
	Miscounted(u64, u64),
	NoPuzzle,
}

/// Where a puzzle began, and how it was written.
#[derive(Clone, Copy)]
pub struct Origin {
	pub line: u64,
	pub layout: Layout,
}

#[derive(Default)]
pub struct Batch {
	pub grids: Vec<Grid>,
	pub origins: Vec<Origin>,
}

pub struct Reader<R> {
	lines: Lines<R>,
	fallback: Fallback,
	rows: Rows,
	/// A leading count, and its line.
	count: Option<(u64, u64)>,
	found: u64,
	/// A title that ends the input, and whether it was seen.
	last_line: Option<&'static str>,
	stopped: bool,
}

impl<R: Read> Reader<R> {
	pub fn new(source: R, fallback: Fallback, last_line: Option<&'static str>) -> Self {
		Reader {
			lines: Lines::new(source),
			fallback,
			rows: Rows::default(),
			count: None,
			found: 0,
			last_line,
			stopped: false,
		}
	}

	/// Replaces `batch` with up to `most` puzzles, and waits for input only while it
	/// has none, so it is empty only at the end. Puzzles before an error stay in it.
	pub fn read(&mut self, batch: &mut Batch, most: usize) -> Result<(), ReadError> {
		batch.grids.clear();
		batch.origins.clear();
		self.fill(batch, most).map_err(|problem| {
			let line = match (&problem, self.count) {
				(Problem::Miscounted(..), Some((_, line))) => line,
				_ => self.lines.number,
			};
			ReadError { line, problem }
		})
	}

	fn fill(&mut self, batch: &mut Batch, most: usize) -> Result<(), Problem> {
		let fallback = self.fallback;
		while batch.grids.len() < most && !self.stopped {
			let line = self.lines.number + 1;
			let has_room = self.count.map_or(true, |(count, _)| self.found < count);
			// The commonest line skips the search for its end, and the copies below.
			if has_room
				&& line::starts_with_puzzle(self.lines.unread())
				&& self.rows.interrupt() == 0
			{
				self.found += 1;
				batch.origins.push(Origin { line, layout: Layout::Line });
				batch.grids.push(line::plain_puzzle(self.lines.take(81)));
				continue;
			}
			let text = match self.lines.buffered()? {
				Some(text) => text,
				None if !batch.grids.is_empty() => return Ok(()),
				None => {
					self.stopped = !self.lines.refill()?;
					continue;
				}
			};
			let (grid, origin) = match line::plain(text).unwrap_or_else(|| fallback(text)) {
				Line::Skipped => continue,
				Line::Row(row) => {
					self.refuse_short_first_row(row.layout)?;
					match self.rows.push(row, line) {
						Some(puzzle) => puzzle,
						None => continue,
					}
				}
				other => match (other, self.rows.interrupt()) {
					(Line::Whole(grid, layout), 0) => (grid, Origin { line, layout }),
					(Line::Title, 0) => {
						self.stopped = self.last_line == Some(String::from_utf8_lossy(text).trim());
						continue;
					}
					(Line::Number(count), 0) if self.found == 0 && self.count.is_none() => {
						self.count = Some((count, line));
						continue;
					}
					(_, rows) => return Err(Problem::BadLine(text.to_vec(), rows)),
				},
			};
			self.found += 1;
			if !has_room {
				return self.finish();
			}
			batch.grids.push(grid);
			batch.origins.push(origin);
		}
		if self.stopped {
			self.finish()?;
		}
		Ok(())
	}

	/// Seven or eight digits above a packed row were a short row, not a count.
	fn refuse_short_first_row(&mut self, layout: Layout) -> Result<(), Problem> {
		match self.count {
			Some((count, line)) if count >= 1_000_000 && layout == Layout::Packed => {
				self.lines.number = line;
				Err(Problem::BadLine(count.to_string().into_bytes(), 0))
			}
			_ => Ok(()),
		}
	}

	fn finish(&mut self) -> Result<(), Problem> {
		match (self.rows.interrupt(), self.count) {
			(rows @ 1.., _) => Err(Problem::CutShort(rows)),
			(_, Some((count, _))) if count != self.found => {
				Err(Problem::Miscounted(count, self.found))
			}
			_ if self.found == 0 => Err(Problem::NoPuzzle),
			_ => Ok(()),
		}
	}
}
