//! What one line is.

use crate::grid::Grid;
use crate::write::Layout;

pub enum Line {
	/// Blank, a border or a comment.
	Skipped,
	Title,
	Number(u64),
	Row(Row),
	Whole(Grid, Layout),
	Malformed,
}

#[derive(Clone, Copy)]
pub struct Row {
	pub cells: [u8; 9],
	pub layout: Layout,
	pub has_empty_fields: bool,
}

/// Decides on the lines that `plain` does not know.
pub type Fallback = fn(&[u8]) -> Line;

/// The common case: digits and dots, as a judge writes them.
#[inline(always)]
pub fn plain(line: &[u8]) -> Option<Line> {
	let row = |cells, layout| Line::Row(Row { cells, layout, has_empty_fields: false });
	let is_spaced = || line.chunks_exact(2).all(|pair| pair[1] == b' ');
	match line.len() {
		9 if are_cells::<9, 1>(line) => Some(row(cells::<9, 1>(line), Layout::Packed)),
		17 | 18 if is_spaced() && are_cells::<9, 2>(line) => {
			Some(row(cells::<9, 2>(line), Layout::Spaced))
		}
		81 if are_cells::<81, 1>(line) => Some(Line::Whole(plain_puzzle(line), Layout::Line)),
		_ => None,
	}
}

/// Whether `text` starts with a line of just 81 cells.
#[inline(always)]
pub fn starts_with_puzzle(text: &[u8]) -> bool {
	matches!(text.get(81), Some(b'\n' | b'\r')) && are_cells::<81, 1>(text)
}

#[inline(always)]
pub fn plain_puzzle(line: &[u8]) -> Grid {
	Grid { cells: cells::<81, 1>(line) }
}

#[inline(always)]
fn are_cells<const N: usize, const STRIDE: usize>(line: &[u8]) -> bool {
	let line = &line[..=(N - 1) * STRIDE];
	let is_stray = |byte: u8| !byte.is_ascii_digit() & (byte != b'.');
	(0..N).fold(0, |strays, k| strays | u8::from(is_stray(line[k * STRIDE]))) == 0
}

#[inline(always)]
fn cells<const N: usize, const STRIDE: usize>(line: &[u8]) -> [u8; N] {
	let (line, mut cells) = (&line[..=(N - 1) * STRIDE], [0; N]);
	for k in 0..N {
		cells[k] = line[k * STRIDE].saturating_sub(b'0');
	}
	cells
}

/// All else that a judge sends: odd spacing, invisible marks, a count, `end`.
pub fn untidy(line: &[u8]) -> Line {
	let words: Vec<&[u8]> =
		line.split(|b| !b.is_ascii_graphic()).filter(|w| !w.is_empty()).collect();
	let known = match words[..] {
		[] => Some(Line::Skipped),
		[b"end"] => Some(Line::Title),
		[word] if word.len() < 9 => String::from_utf8_lossy(word).parse().ok().map(Line::Number),
		_ => plain(&words.join(&b' ')),
	};
	known.unwrap_or(Line::Malformed)
}
