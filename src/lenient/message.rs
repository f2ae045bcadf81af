//! Says what was found and what was expected.

use super::tokens::{self, cell_value, count_cells, is_cells};
use super::{classify, nearly};
use crate::read::line::Line;
use crate::read::lines::MAX_LINE;
use crate::read::{Problem, ReadError};
use crate::words::plural;
use std::fmt;

impl std::error::Error for ReadError {}

impl fmt::Display for ReadError {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		let (found, expected) = match &self.problem {
			Problem::Io(error) => return write!(out, "cannot read: {error}"),
			Problem::NoPuzzle => {
				return write!(out, "found no puzzle; expected 9 rows of 9 cells, or a line of 81");
			}
			Problem::LongLine => (
				format!("a line of over {} KiB", MAX_LINE / 1024),
				"a row or one puzzle on each line".to_owned(),
			),
			Problem::BadLine(line, 0) => {
				(describe_line(line), "a row of 9 cells or a puzzle of 81".to_owned())
			}
			Problem::BadLine(line, rows) => {
				(describe_line(line), format!("row {} of the grid, with 9 cells", rows + 1))
			}
			Problem::CutShort(rows) => (
				format!("the end of the input after {}", plural(*rows as u64, "row")),
				"9 rows".to_owned(),
			),
			Problem::Miscounted(count, found) => (
				if found > count { "more puzzles".to_owned() } else { plural(*found, "puzzle") },
				format!("{count}, the count on this line"),
			),
		};
		write!(out, "line {}: found {found}; expected {expected}", self.line)
	}
}

/// A line that is out of place: what it holds, and its first characters.
fn describe_line(line: &[u8]) -> String {
	let text = tokens::clean(line);
	let what = match classify(line) {
		Line::Title | Line::Skipped => "text".to_owned(),
		Line::Whole(..) => "a whole puzzle".to_owned(),
		_ => describe_damage(&text),
	};
	let mut excerpt: String = text.trim().chars().take(40).collect();
	if excerpt.len() < text.trim().len() {
		excerpt.push_str("...");
	}
	format!("{what} in {excerpt:?}")
}

fn describe_damage(text: &str) -> String {
	let mut groups = tokens::split(text);
	if let Some(&puzzle) = groups.iter().find(|group| nearly::is_puzzle_sized(group)) {
		groups = vec![puzzle];
	}
	let stray = groups.iter().flat_map(|group| group.chars()).find(|&c| cell_value(c).is_none());
	let cells: usize = groups.iter().map(|group| count_cells(group)).sum();
	let longest = groups.iter().filter(|group| is_cells(group)).max_by_key(|group| group.len());
	match (stray, longest) {
		(Some('\0'), _) => "a zero byte (UTF-16 needs a byte-order mark)".to_owned(),
		(Some(stray), _) => format!("{stray:?}, which is not 1-9 or a blank (0 . _ * ? x),"),
		(None, Some(group)) if cells == 9 || cells == 81 => {
			format!("the uneven group {group:?} among {cells} cells")
		}
		_ => plural(cells as u64, "cell"),
	}
}
