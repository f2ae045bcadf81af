//! The answers in a solver's output. Unlike in an input, a title here is a fault: a
//! judge would reject a stray debugging line too.

use crate::cli::input::{self, Stream};
use crate::grid::Grid;
use crate::lenient::{self, Decoded};
use crate::read::line::{self, Line};
use crate::read::lines::Lines;
use crate::read::rows::Rows;
use crate::read::{Problem, ReadError};
use crate::rules::PLAIN;
use std::ffi::OsStr;

pub struct Claim {
	/// `None` for "No solution".
	pub grid: Option<Grid>,
	pub line: u64,
}

pub struct Claims {
	name: String,
	/// A file that cannot be opened is a rejection, given when an answer is wanted.
	lines: Result<Lines<Decoded<Stream>>, String>,
}

impl Claims {
	pub fn new(path: &OsStr) -> Claims {
		let stream = input::open(path, "the answers to check");
		let lines = stream.map(|stream| Lines::new(Decoded::new(stream)));
		Claims { name: input::display_name(path), lines }
	}

	pub fn next(&mut self) -> Result<Option<Claim>, String> {
		let lines = self.lines.as_mut().map_err(|why| why.clone())?;
		next_claim(lines).map_err(|problem| {
			format!("{}: {}", self.name, ReadError { line: lines.number, problem })
		})
	}
}

fn next_claim(lines: &mut Lines<Decoded<Stream>>) -> Result<Option<Claim>, Problem> {
	let mut rows = Rows::default();
	loop {
		let line = lines.number + 1;
		let Some(text) = lines.buffered()? else {
			if lines.refill()? {
				continue;
			}
			return match rows.interrupt() {
				0 => Ok(None),
				rows => Err(Problem::CutShort(rows)),
			};
		};
		let (grid, line) = match line::plain(text).unwrap_or_else(|| lenient::classify(text)) {
			Line::Skipped => continue,
			Line::Row(row) => match rows.push(row, line) {
				Some((grid, origin)) => (Some(grid), origin.line),
				None => continue,
			},
			other => match (other, rows.interrupt()) {
				(Line::Whole(grid, _), 0) => (Some(grid), line),
				(Line::Title, 0) if denies_solution(text) => (None, line),
				(_, rows) => return Err(Problem::BadLine(text.to_vec(), rows)),
			},
		};
		return Ok(Some(Claim { grid, line }));
	}
}

fn denies_solution(line: &[u8]) -> bool {
	lenient::clean(line).trim().eq_ignore_ascii_case(PLAIN.unsolvable.trim())
}
