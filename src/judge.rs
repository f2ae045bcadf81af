//! Each problem's conventions, as a table.

use crate::answer::Goal;
use crate::rules::{Rules, PLAIN};
use crate::write::Layout;

pub struct Judge {
	pub name: &'static str,
	pub rules: Rules,
	/// The fields in which `rules` differs from `PLAIN`, as source text for a bundle.
	pub fields: &'static [(&'static str, &'static str)],
}

macro_rules! judges {
	($($name:literal => { $($field:ident: $value:expr),* })*) => {&[$(Judge {
		name: $name,
		rules: Rules { $($field: $value,)* ..PLAIN },
		fields: &[$((stringify!($field), stringify!($value))),*],
	}),*]};
}

pub const JUDGES: &[Judge] = judges! {
	"boj-2580" => { layout: Some(Layout::Spaced) }
	"boj-2239" => { layout: Some(Layout::Packed) }
	"boj-4056" => { layout: Some(Layout::Packed), unsolvable: "Could not complete this grid.\n" }
	"boj-7681" => { layout: Some(Layout::Line), last_line: Some("end") }
	"kattis-sudokunique" => {
		layout: Some(Layout::Spaced),
		goal: Goal::Unique,
		unsolvable: "Find another job\n",
		ambiguous: "Non-unique\n"
	}
	"luogu-p10481" => { layout: Some(Layout::Packed), parted: false }
	"hackerrank-sudoku" => { layout: Some(Layout::Spaced), parted: false }
	"spoj-sud" => { layout: Some(Layout::Line), before_grid: "Y\n", unsolvable: "N\n" }
};
