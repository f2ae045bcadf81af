//! How a problem wants its answers written.

use crate::answer::{answer_all, Answer, Goal};
use crate::read::{line, Batch, Origin, Problem, Reader};
use crate::search::{Backend, LookAhead};
use crate::write::Layout::{self, Line};
use std::io::{Read, Write};

#[derive(Clone, Copy)]
pub struct Rules {
	/// `None` mirrors the input.
	pub layout: Option<Layout>,
	pub goal: Goal,
	/// Whether a blank line parts answers of several lines.
	pub parted: bool,
	pub before_grid: &'static str,
	pub unsolvable: &'static str,
	pub ambiguous: &'static str,
	/// An input line that ends the input.
	pub last_line: Option<&'static str>,
}

pub const PLAIN: Rules = Rules {
	layout: None,
	goal: Goal::Smallest,
	parted: true,
	before_grid: "",
	unsolvable: "No solution\n",
	ambiguous: "",
	last_line: None,
};

impl Rules {
	/// Appends answers. `previous` is the layout of the puzzle before them, if any.
	pub fn write_all(
		&self,
		answers: &[Answer],
		origins: &[Origin],
		previous: Option<Layout>,
		text: &mut Vec<u8>,
	) {
		let mut previous = previous.map(|input| self.layout.unwrap_or(input));
		text.reserve(answers.len() * 82);
		for (answer, origin) in answers.iter().zip(origins) {
			let layout = self.layout.unwrap_or(origin.layout);
			if self.parted && previous.is_some() && (previous, layout) != (Some(Line), Line) {
				text.push(b'\n');
			}
			previous = Some(layout);
			match answer {
				Answer::Solved(grid) => {
					self.before_grid.bytes().for_each(|byte| text.push(byte));
					layout.write(grid, text);
				}
				Answer::Unsolvable => text.extend(self.unsolvable.bytes()),
				Answer::Ambiguous => text.extend(self.ambiguous.bytes()),
			}
		}
	}

	/// A submission's whole job. False means bad input or a failed write.
	#[allow(dead_code)] // Only a bundle calls it.
	pub fn serve(&self, input: impl Read, mut output: impl Write) -> bool {
		let mut reader = Reader::new(input, line::untidy, self.last_line);
		let mut look_ahead = LookAhead::new(Backend::fastest());
		let (mut batch, mut text, mut previous) = (Batch::default(), Vec::new(), None);
		loop {
			let read = reader.read(&mut batch, 2048);
			let answers = answer_all(&batch.grids, self.goal, &mut look_ahead);
			text.clear();
			self.write_all(&answers, &batch.origins, previous, &mut text);
			match (output.write_all(&text), read, batch.origins.last()) {
				(Err(_), _, _) => return false,
				(_, Err(error), _) => return matches!(error.problem, Problem::NoPuzzle),
				(_, _, None) => return true,
				(_, _, Some(last)) => previous = Some(last.layout),
			}
		}
	}
}
