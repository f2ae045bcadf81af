//! A grid with some cells marked, for stderr.

use crate::grid::Grid;
use std::io::{self, IsTerminal};

const RULE: &str = "+---------+---------+---------+";

/// Marked cells stand in brackets, and on a terminal in red. There is no final line end.
pub fn draw(grid: &Grid, is_marked: impl Fn(usize) -> bool) -> String {
	let colour_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
	let (red, plain) = if io::stderr().is_terminal() && !colour_refused {
		("\x1b[1;31m", "\x1b[0m")
	} else {
		("", "")
	};
	let mut picture = String::new();
	for (index, &digit) in grid.cells.iter().enumerate() {
		if index % 27 == 0 {
			picture += &format!("{RULE}\n");
		}
		if index % 3 == 0 {
			picture.push('|');
		}
		picture +=
			&if is_marked(index) { format!("{red}[{digit}]{plain}") } else { format!(" {digit} ") };
		if index % 9 == 8 {
			picture += "|\n";
		}
	}
	picture + RULE
}
