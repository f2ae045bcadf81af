//! One source file for a judge: the shipped modules' own text, and an entry point.

use crate::judge::{Judge, JUDGES};

/// The problem that calls a method instead of running a program.
const LEETCODE: &str = "leetcode-37";

macro_rules! embed {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!($path))),*] };
}

const FILES: &[(&str, &str)] = embed![
	"answer.rs",
	"backtrack.rs",
	"grid.rs",
	"read/line.rs",
	"read/lines.rs",
	"read/mod.rs",
	"read/rows.rs",
	"rules.rs",
	"search/blame.rs",
	"search/boards.rs",
	"search/boxes.rs",
	"search/choose.rs",
	"search/lanes.rs",
	"search/mod.rs",
	"search/portable.rs",
	"search/schedule.rs",
	"search/sweep.rs",
	"search/x86.rs",
	"write.rs",
];

const SOLVING_MODULES: [&str; 3] = ["grid", "backtrack", "search"];
const TEXT_MODULES: [&str; 4] = ["answer", "read", "rules", "write"];

const LEETCODE_METHOD: &str = "\
impl Solution {
	pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
		let mut puzzle = grid::Grid::EMPTY;
		for (cell, symbol) in puzzle.cells.iter_mut().zip(board.iter().flatten()) {
			*cell = symbol.to_digit(10).unwrap_or(0) as u8;
		}
		let mut look_ahead = search::LookAhead::new(search::Backend::fastest());
		if let Some(solution) = backtrack::smallest_solution(&puzzle, &mut look_ahead) {
			for (symbol, digit) in board.iter_mut().flatten().zip(&solution.cells) {
				*symbol = char::from(b'0' + digit);
			}
		}
	}
}
";

/// Every problem that has a bundle.
pub fn names() -> impl Iterator<Item = &'static str> + Clone {
	JUDGES.iter().map(|judge| judge.name).chain([LEETCODE])
}

/// The submission for one of `names`.
pub fn source(name: &str) -> String {
	let (build, entry, text_modules) = match JUDGES.iter().find(|judge| judge.name == name) {
		Some(judge) => ("Compile with", main_function(judge), &TEXT_MODULES[..]),
		None => {
			let build = "The judge adds `struct Solution` and `main`, then compiles as by";
			(build, LEETCODE_METHOD.to_owned(), &[][..])
		}
	};
	let version = env!("CARGO_PKG_VERSION");
	let mut source = format!(
		"// Sudoku solver for {name}, from sudoku81 {version}. Needs Rust 1.56 or later.\n\
         // {build}: rustc --edition 2021 -O -o Main Main.rs\n\n{entry}"
	);
	for module in SOLVING_MODULES.iter().chain(text_modules) {
		// No problem uses every part of a module.
		source += "\n#[allow(dead_code)]\n";
		source += &inline_modules("", &format!("mod {module};"));
	}
	source
}

fn main_function(judge: &Judge) -> String {
	let fields: Vec<String> =
		judge.fields.iter().map(|(field, value)| format!("{field}: {value},")).collect();
	let fields = fields.join("\n\t\t");
	format!(
		"\
fn main() {{
	#[allow(unused_imports)]
	use {{answer::Goal, write::Layout}};
	let rules = rules::Rules {{
		{fields}
		..rules::PLAIN
	}};
	if !rules.serve(std::io::stdin(), std::io::stdout()) {{
		std::process::exit(2);
	}}
}}
"
	)
}

/// Replaces each `mod NAME;` line of `text`, a file in `folder`, by that module with its
/// text in braces. A module that is not embedded stays as it is, behind its `cfg`.
fn inline_modules(folder: &str, text: &str) -> String {
	let mut inlined = String::new();
	for line in text.lines() {
		let declared = line.trim_start_matches("pub ").strip_prefix("mod ");
		let module = declared.and_then(|rest| rest.strip_suffix(';')).and_then(|name| {
			let paths = [format!("{folder}{name}.rs"), format!("{folder}{name}/mod.rs")];
			let (_, body) = FILES.iter().find(|(path, _)| paths.iter().any(|p| p == path))?;
			Some(inline_modules(&format!("{folder}{name}/"), body))
		});
		inlined += &match module {
			Some(body) => format!("{} {{\n{body}}}\n", line.trim_end_matches(';')),
			None => format!("{line}\n"),
		};
	}
	inlined
}
