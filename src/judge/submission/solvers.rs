//! The solvers' own source files, made ready to stand in one file.

use crate::judge::problem::{Problem, Question};
use crate::ladder::Solver;

macro_rules! embed {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!(concat!("../../", $path)))),*] };
}

/// The vector solver, less what needs a newer compiler than a judge's.
const LOOK_AHEAD_FILES: &[(&str, &str)] = embed![
    "grid.rs",
    "solver/mod.rs",
    "solver/guided.rs",
    "solver/walk.rs",
    "solver/lanes/mod.rs",
    "solver/lanes/avx2.rs",
    "solver/lanes/macros.rs",
    "solver/lanes/portable.rs",
    "solver/lanes/sse2.rs",
    "solver/lookahead/mod.rs",
    "solver/lookahead/blame.rs",
    "solver/lookahead/boards.rs",
    "solver/lookahead/boxes.rs",
    "solver/lookahead/branches.rs",
    "solver/lookahead/choice.rs",
    "solver/lookahead/choose.rs",
    "solver/lookahead/schedule.rs",
    "solver/lookahead/sweep.rs",
    "solver/lookahead/task.rs",
];

/// Items under these attributes are never built on a judge.
const NEVER_BUILT: [&str; 4] =
    ["#[test]", "#[cfg(test)]", "#[cfg(not(submission))]", "#[cfg(avx512)]"];

/// A scalar solver, and what the question needs on top of it, with no modules and no meter.
pub fn rung(problem: &Problem, solver: Solver) -> String {
    let solver = match solver {
        Solver::Copy2d => include_str!("../../ladder/copy_2d.rs"),
        Solver::Vec2d => include_str!("../../ladder/vec_2d.rs"),
        Solver::Array2d => include_str!("../../ladder/array_2d.rs"),
        Solver::Flat => include_str!("../../ladder/flat.rs"),
        Solver::Masks => include_str!("../../ladder/masks.rs"),
        Solver::Pruned | Solver::LookAhead => include_str!("../../ladder/pruned.rs"),
    };
    let on_top = match problem.question {
        Question::Count => include_str!("../../ladder/count.rs"),
        Question::BestScore => include_str!("../../ladder/score.rs"),
        _ => "",
    };
    let text = format!("\n{on_top}\n{solver}")
        .replace("use super::BOX;\n\n", &box_constant(problem.box_size));
    let is_kept =
        |line: &&str| !line.trim_start().starts_with("meter!(") && !line.starts_with("use super::");
    text.lines()
        .filter(is_kept)
        .map(|line| line.replacen("pub ", "", 1).replacen("//!", "//", 1) + "\n")
        .collect()
}

fn box_constant(size: impl std::fmt::Display) -> String {
    format!("const BOX: usize = {size};\n")
}

/// The same solver as a module for each box size up to `most`.
pub fn at_each_size(rung: &str, most: usize) -> String {
    let rung = rung.trim_start().replace(&box_constant(most), &box_constant("$size"));
    let indented: Vec<String> =
        rung.lines().map(|line| format!("            {line}").trim_end().to_owned()).collect();
    let modules: String =
        (1..=most).map(|size| format!("solver!(box_{size}, {size});\n")).collect();
    format!(
        "
/// The solver, as a module for boxes of one size.
macro_rules! solver {{
    ($name:ident, $size:expr) => {{
        mod $name {{
            pub fn solved(board: &[u8]) -> Option<Vec<u8>> {{
                let mut cells = [0; CELLS];
                cells.copy_from_slice(board);
                solve(&mut cells).then(|| cells.to_vec())
            }}

{}
        }}
    }};
}}

{modules}",
        indented.join("\n")
    )
}

/// The vector solver, with each module's text in place of its `mod` line.
pub fn look_ahead() -> String {
    // No problem uses every part of it.
    inline_modules("", "\n#[allow(dead_code)]\nmod grid;\n\n#[allow(dead_code)]\nmod solver;\n")
}

/// `text` is a file in `folder`.
fn inline_modules(folder: &str, text: &str) -> String {
    let (mut inlined, mut lines) = (Vec::<String>::new(), text.lines());
    while let Some(line) = lines.next() {
        if NEVER_BUILT.contains(&line.trim()) {
            // The item ends at its first `;`, `,` or `}` that is as far left as its attribute.
            let indent = |line: &str| line.len() - line.trim_start().len();
            lines.find(|next| indent(next) == indent(line) && next.ends_with([';', ',', '}']));
            while inlined.last().is_some_and(|last| last.trim_start().starts_with("//")) {
                inlined.pop();
            }
            continue;
        }
        let declared = line.trim_start_matches("pub ").strip_prefix("mod ");
        let module = declared.and_then(|rest| rest.strip_suffix(';')).and_then(|name| {
            let paths = [format!("{folder}{name}.rs"), format!("{folder}{name}/mod.rs")];
            let (_, body) =
                LOOK_AHEAD_FILES.iter().find(|(path, _)| paths.iter().any(|p| p == path))?;
            Some(inline_modules(&format!("{folder}{name}/"), body))
        });
        inlined.push(match module {
            Some(body) => format!("{} {{\n{}\n}}\n", line.trim_end_matches(';'), body.trim_end()),
            None => format!("{line}\n"),
        });
    }
    inlined.concat()
}
