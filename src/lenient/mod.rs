//! Reading the files that people have and judges never send: other encodings, borders,
//! fields, code and titles. It extends [`crate::read`], and stays out of a bundle.

mod layouts;
mod message;
mod nearly;
mod tokens;
mod utf16;

pub use layouts::classify;
pub use tokens::clean;
pub use utf16::Decoded;

use crate::grid::Grid;
use crate::read::{Batch, ReadError, Reader};
use std::io::Read;

pub fn reader<R: Read>(source: R, last_line: Option<&'static str>) -> Reader<Decoded<R>> {
	Reader::new(Decoded::new(source), classify, last_line)
}

/// Reads every puzzle of `source`, in any layout that the `sudoku` command reads.
///
/// # Errors
///
/// If `source` fails, is malformed or holds no puzzle.
pub fn read_puzzles(source: impl Read) -> Result<Vec<Grid>, ReadError> {
	let mut reader = reader(source, None);
	let (mut batch, mut puzzles) = (Batch::default(), Vec::new());
	loop {
		reader.read(&mut batch, usize::MAX)?;
		if batch.grids.is_empty() {
			return Ok(puzzles);
		}
		puzzles.append(&mut batch.grids);
	}
}
