//! Puzzles from the files named on the command line, one file after another.

use super::pipeline::Source;
use super::{output, Failure};
use crate::clash::first_clash;
use crate::lenient::{self, Decoded};
use crate::read::{Batch, Reader};
use crate::write::Layout;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

pub type Stream = Box<dyn Read + Send>;

/// What messages call a file.
pub fn display_name(path: &OsStr) -> String {
	if path == "-" {
		"stdin".to_owned()
	} else {
		Path::new(path).display().to_string()
	}
}

/// Opens a file, or stdin for `-`. At a terminal, first says what to type.
pub fn open(path: &OsStr, wanted: &str) -> Result<Stream, String> {
	if path != "-" {
		return match File::open(path) {
			Ok(file) => Ok(Box::new(file)),
			Err(error) => Err(format!("{}: cannot open: {error}", display_name(path))),
		};
	}
	if io::stdin().is_terminal() {
		let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
		output::note(&format!("type or paste {wanted}; {end} ends"));
	}
	Ok(Box::new(io::stdin()))
}

/// Some puzzles from one file.
#[derive(Default)]
pub struct Puzzles {
	pub batch: Batch,
	pub file: String,
	/// The layout of the puzzle before these, in any file.
	pub previous: Option<Layout>,
}

impl Puzzles {
	/// Tells the user that the `k`-th of these has no solution.
	pub fn explain_unsolvable(&self, k: usize) -> String {
		let (file, line) = (&self.file, self.batch.origins[k].line);
		let cause = first_clash(&self.batch.grids[k]).map(|clash| format!(": {clash}"));
		format!("{file}: line {line}: no solution{}", cause.unwrap_or_default())
	}
}

pub struct Files {
	paths: std::vec::IntoIter<OsString>,
	current: Option<(String, Reader<Decoded<Stream>>)>,
	last_line: Option<&'static str>,
	previous: Option<Layout>,
}

impl Files {
	/// No path means stdin.
	pub fn new(paths: &[OsString], last_line: Option<&'static str>) -> Files {
		let paths = if paths.is_empty() { vec!["-".into()] } else { paths.to_vec() };
		Files { paths: paths.into_iter(), current: None, last_line, previous: None }
	}
}

impl Source for Files {
	type Batch = Puzzles;

	fn fill(&mut self, puzzles: &mut Puzzles, most: usize) -> Result<(), Failure> {
		puzzles.batch.grids.clear();
		puzzles.batch.origins.clear();
		while puzzles.batch.grids.is_empty() {
			let Some((name, reader)) = &mut self.current else {
				let Some(path) = self.paths.next() else { break };
				let stream =
					open(&path, "9 rows of 9 digits, 0 for a blank").map_err(Failure::Error)?;
				self.current = Some((display_name(&path), lenient::reader(stream, self.last_line)));
				continue;
			};
			puzzles.file.clone_from(name);
			puzzles.previous = self.previous;
			let read = reader.read(&mut puzzles.batch, most);
			read.map_err(|error| Failure::Error(format!("{name}: {error}")))?;
			match puzzles.batch.origins.last() {
				Some(last) => self.previous = Some(last.layout),
				None => self.current = None,
			}
		}
		Ok(())
	}

	fn size(puzzles: &Puzzles) -> usize {
		puzzles.batch.grids.len()
	}
}
