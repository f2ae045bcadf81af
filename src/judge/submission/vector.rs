//! Joins the files of the SIMD solver into one text, by replacing each `mod` line with its module.

macro_rules! embed {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!(concat!("../../", $path)))),*] };
}

const FILES: &[(&str, &str)] = embed![
    "grid.rs",
    "solver/guided.rs",
    "solver/ranking.rs",
    "solver/rules.rs",
    "solver/search.rs",
    "solver/lanes/mod.rs",
    "solver/lanes/avx2.rs",
    "solver/lanes/macros.rs",
    "solver/lanes/portable.rs",
    "solver/lanes/sse2.rs",
    "solver/batch/mod.rs",
    "solver/batch/boards.rs",
    "solver/batch/boxes.rs",
    "solver/batch/branches.rs",
    "solver/batch/choice.rs",
    "solver/batch/choose.rs",
    "solver/batch/failures.rs",
    "solver/batch/schedule.rs",
    "solver/batch/sweep.rs",
    "solver/batch/task.rs",
];

/// An item under one of these attributes is left out of a submission. It must fit on one line.
const LEFT_OUT: [&str; 2] = ["#[cfg(test)]", "#[cfg(avx512)]"];

pub fn modules() -> String {
    let declarations = ["search", "rules", "ranking", "batch", "guided", "lanes"]
        .map(|name| format!("pub mod {name};"));
    let (grid, solver) = (inlined("", "mod grid;"), inlined("solver/", &declarations.join("\n\n")));
    // No problem uses all of the solver, so we allow unused code.
    format!("#[allow(dead_code)]\n{grid}\n#[allow(dead_code, unused_imports)]\nmod solver {{\n{solver}}}\n")
}

/// Inlines the modules that `text` declares. `text` is a file in `folder`.
fn inlined(folder: &str, text: &str) -> String {
    let (mut whole, mut lines) = (String::new(), text.lines());
    while let Some(line) = lines.next() {
        if LEFT_OUT.contains(&line.trim()) {
            lines.find(|line| !line.trim().starts_with("#["));
            continue;
        }
        let name = line.trim_start_matches("pub ").strip_prefix("mod ");
        let path = format!("{folder}{}", name.unwrap_or_default().trim_end_matches(';'));
        let paths = [format!("{path}.rs"), format!("{path}/mod.rs")];
        whole += &match FILES.iter().find(|(known, _)| paths.iter().any(|path| path == known)) {
            Some((_, module)) => {
                let module = inlined(&format!("{path}/"), module);
                format!("{} {{\n{module}}}\n", line.trim_end_matches(';'))
            }
            None => format!("{line}\n"),
        };
    }
    whole
}
