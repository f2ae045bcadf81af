//! Small pieces of messages.

/// Such as `1 row` or `8 rows`.
pub fn plural(count: u64, noun: &str) -> String {
	format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as `row 1, column 9`.
pub fn cell_name(index: usize) -> String {
	format!("row {}, column {}", index / 9 + 1, index % 9 + 1)
}
