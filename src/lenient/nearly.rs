//! Tells a damaged row or puzzle, which is an error, from a title, which is skipped.

use super::tokens::{self, count_cells, is_cells};

/// Longer than an id or a hash, and mostly cells or stand-ins for blanks.
pub fn is_puzzle_sized(token: &str) -> bool {
	let (length, cells) = (token.chars().count(), count_cells(token));
	let is_run = cells == length && (length == 81 || token.contains(char::is_numeric));
	is_run && length >= 27 || length >= 70 && (cells * 4 > length * 3 || is_smudged(token))
}

pub fn is_nearly_cells(text: &str) -> bool {
	let tokens = tokens::split(text);
	if tokens.iter().all(|token| is_cells(token)) {
		// Such as `12.` or `(3)`; a lone digit among fields or borders is a row.
		let is_numbering = |t: &str| t.len() <= 4 && t.starts_with(char::is_numeric);
		let is_ruled = text.contains([',', ';', '\t', '|']);
		return match tokens[..] {
			[token] if is_numbering(token) && !is_ruled => false,
			_ => text.contains(char::is_numeric) || count_cells(text) >= 7,
		};
	}
	let lead: String = tokens.iter().copied().take_while(|t| is_smudged(t)).collect();
	let (length, cells) = (lead.chars().count(), count_cells(&lead));
	let starts_like_cells = lead.contains(char::is_numeric)
		&& (matches!(length, 7..=12 | 70..=90) || cells >= 7 && cells * 2 > length);
	let smudged = tokens.iter().filter(|token| is_smudged(token)).count();
	let fields = text.split(&[',', ';', '\t'][..]).count();
	let is_sparse = fields >= 8 && smudged == tokens.len() && smudged < fields;
	starts_like_cells
		|| smudged >= 7 && tokens.iter().any(|token| is_cells(token))
		|| is_sparse && text.contains(char::is_numeric)
		|| tokens.iter().any(|token| token.len() == 9 && is_cells(token))
}

/// Cells, perhaps with slips among them: anything but a word or a date.
fn is_smudged(token: &str) -> bool {
	let is_letter = |c: char| c.is_alphabetic() && !"xX".contains(c) || c == '\u{FFFD}';
	let mut pairs = token.chars().zip(token.chars().skip(1));
	let is_word = pairs.any(|(a, b)| is_letter(a) && is_letter(b) && (a != b || !a.is_ascii()));
	let parts: Vec<usize> = token.split(&['-', '/'][..]).map(str::len).collect();
	let is_date = parts == [4, 2, 2] || parts == [2, 2, 4];
	!is_word && !is_date || ["None", "null", "NaN"].contains(&token)
}
