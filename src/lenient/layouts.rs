//! Rows and puzzles among borders, brackets, fields and titles.

use super::nearly::{is_nearly_cells, is_puzzle_sized};
use super::tokens::{self, cell_value, count_cells, is_border, is_cells, is_opening};
use crate::grid::Grid;
use crate::read::line::{self, Line, Row};
use crate::write::Layout;

/// What a line is, when it is not plain digits.
pub fn classify(line: &[u8]) -> Line {
	if let Some(puzzle) = record(line) {
		return Line::Whole(puzzle, Layout::Line);
	}
	let text = &tokens::clean(line);
	let code = array_literal(text);
	let body = code.as_deref().unwrap_or(text);
	let trimmed = text.trim();
	if let Some(line) = sparse_fields(body).or_else(|| even_groups(body)) {
		line
	} else if is_short_empty_row(trimmed) {
		Line::Malformed
	} else if is_decoration(text) {
		Line::Skipped
	} else if let Some(line) = puzzle_field(text) {
		line
	} else if trimmed.bytes().all(|byte| byte.is_ascii_digit()) {
		let is_count = trimmed.len() < 4 || trimmed.len() < 9 && !trimmed.starts_with('0');
		let count = trimmed.parse().ok().filter(|_| is_count);
		count.map_or(Line::Malformed, Line::Number)
	} else if is_nearly_cells(text) || is_nearly_cells(body) && count_cells(body) > 6 {
		Line::Malformed
	} else {
		Line::Title
	}
}

/// A short cut past the rules below, for the records that data sets have by the million:
/// perhaps a short id, 81 plain cells, and perhaps more fields.
fn record(line: &[u8]) -> Option<Grid> {
	let is_gap = |byte: &u8| b",; \t:".contains(byte);
	let id = line.iter().take(20).take_while(|byte| byte.is_ascii_alphanumeric()).count();
	let rest = if line.get(id).is_some_and(is_gap) { &line[id + 1..] } else { line };
	match line::plain(rest.get(..81)?)? {
		Line::Whole(puzzle, _) if rest.get(81).is_none_or(is_gap) => Some(puzzle),
		_ => None,
	}
}

/// The brackets of a line of code, without a declaration or call before them.
fn array_literal(text: &str) -> Option<String> {
	let value = text.rsplit(&['=', ':'][..]).next()?;
	let (name, literal) = value.split_at(value.find(is_opening)?);
	(!name.contains(char::is_numeric)).then(|| literal.replace("vec!", ""))
}

/// Cells that are all apart, or in groups of one size. Others may have shifted.
fn even_groups(text: &str) -> Option<Line> {
	let groups = tokens::split(text);
	let size = groups.first()?.len();
	if !groups.iter().all(|g| g.len() == size && is_cells(g)) {
		return None;
	}
	let cells: Vec<u8> = text.chars().filter_map(cell_value).collect();
	assemble(&cells, text, size, false)
}

/// Fields of one cell each, of which some are empty.
fn sparse_fields(text: &str) -> Option<Line> {
	let inside = text.rsplit(is_opening).next()?;
	let inside = inside.split(&[']', '}', ')'][..]).next()?;
	let delimiter = [',', ';', '\t'].iter().find(|&&c| inside.contains(c))?;
	let mut cells = Vec::new();
	for field in inside.split(*delimiter) {
		cells.push(match tokens::split(field)[..] {
			[] => 0,
			[token] if token.len() == 1 => token.chars().find_map(cell_value)?,
			_ => return None,
		});
	}
	let written = tokens::split(text).len();
	if written != count_cells(inside) || written == cells.len() {
		return None;
	}
	assemble(&cells, text, 1, true)
}

fn assemble(cells: &[u8], text: &str, group: usize, has_empty_fields: bool) -> Option<Line> {
	let layout = match cells.len() {
		_ if group == 1 && text.contains(is_opening) => Layout::Array,
		81 => Layout::Line,
		_ if text.contains(is_border) => Layout::Boxed,
		_ if group == 1 => Layout::Spaced,
		_ => Layout::Packed,
	};
	Some(match cells.len() {
		9 => Line::Row(Row { cells: cells.try_into().ok()?, layout, has_empty_fields }),
		81 => Line::Whole(Grid { cells: cells.try_into().ok()? }, layout),
		_ => return None,
	})
}

fn is_short_empty_row(text: &str) -> bool {
	matches!(text.len(), 6 | 7) && text.chars().all(|c| c == ',' || c == ';')
}

/// Borders may be drawn with characters that are blanks elsewhere.
fn is_decoration(text: &str) -> bool {
	let is_rule = ["--", "==", "-+-"].iter().any(|rule| text.contains(rule));
	let is_bar = count_cells(text) > 11 && text.chars().all(|c| "*_| ".contains(c));
	!text.contains(char::is_alphanumeric) && (count_cells(text) == 0 || is_rule || is_bar)
}

/// The first field of about a puzzle's size decides, so that a damaged puzzle is
/// never passed over for the solution beside it.
fn puzzle_field(text: &str) -> Option<Line> {
	for field in text.split(&[',', ';', '\t', ':', '='][..]) {
		let long_token = tokens::split(field).into_iter().find(|t| is_puzzle_sized(t));
		if long_token.is_some() || count_cells(field) > 70 {
			let line = even_groups(long_token.unwrap_or(field));
			return Some(line.unwrap_or(Line::Malformed));
		}
	}
	None
}
