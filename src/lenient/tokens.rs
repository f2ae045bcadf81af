//! What characters mean, and the runs of them between separators.

pub fn cell_value(c: char) -> Option<u8> {
	match c {
		'0'..='9' => Some(c as u8 - b'0'),
		'.' | '_' | '*' | '?' | 'x' | 'X' => Some(0),
		_ => None,
	}
}

pub fn count_cells(text: &str) -> usize {
	text.chars().filter_map(cell_value).count()
}

pub fn is_cells(token: &str) -> bool {
	count_cells(token) == token.len()
}

pub fn is_border(c: char) -> bool {
	matches!(c, '|' | '!' | '+' | '\u{2500}'..='\u{257F}')
}

pub fn is_opening(c: char) -> bool {
	matches!(c, '[' | '{' | '(')
}

fn is_separator(c: char) -> bool {
	let is_quote = matches!(c, '"' | '\'' | '`' | '\u{2018}'..='\u{201D}');
	let is_mark = matches!(c, ',' | ';' | ':' | '=' | ']' | '}' | ')');
	c.is_whitespace() || is_mark || is_quote || is_opening(c) || is_border(c)
}

pub fn split(text: &str) -> Vec<&str> {
	text.split(is_separator).filter(|t| !t.is_empty()).collect()
}

/// A line without its invisible characters and its comment.
pub fn clean(line: &[u8]) -> String {
	let mut text = String::from_utf8_lossy(line).into_owned();
	text.retain(|c| {
        !matches!(c as u32, 0x1A | 0xAD | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x2069 | 0xFEFF)
    });
	let slashes = text.find("//").filter(|&at| !text[..at].ends_with(':'));
	text.truncate(slashes.unwrap_or(text.len()));
	text.truncate(text.find('#').unwrap_or(text.len()));
	text
}
