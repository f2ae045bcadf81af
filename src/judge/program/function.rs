//! Detects that a rejected source file is a function for another site, or that it lacks the function
//! that this site calls.

use super::{source, Language, Program, UserProgram};
use crate::generate::any_size::full_grid;
use crate::generate::Random;
use crate::judge::cases::{self, Case};
use crate::judge::problem::{Driver, Problem};
use crate::judge::problems::PROBLEMS;
use crate::system::System;
use std::path::Path;
use std::time::Duration;

const CALL_TIME: Duration = Duration::from_secs(2);

/// Makes a hint for a source file that printed nothing, or did not build. A name alone does not
/// show that a function is for another site, so we call it and see whether it returns a board.
pub fn function_hint(file: &Path, problem: &Problem) -> Option<String> {
    let (extension, text) = (Language::of(file)?.extensions[0], source::read(file).ok()?);
    let mut others = PROBLEMS.iter().filter(|other| other.name != problem.name);
    let for_another_site = others.find_map(|other| {
        let function = other.driver(extension)?.function;
        let is_likely = text.contains(function) && !text.contains(" main(");
        (is_likely && gives_a_board_back(file, other)).then(|| {
            format!(
                "Add `--judge {}`. Your `{function}` works as a function that the judge calls.",
                other.name
            )
        })
    });
    for_another_site.or_else(|| missing_name(&text, problem.driver(extension)?))
}

/// Makes a hint if the source `text` lacks the function or the class that the `driver` needs.
fn missing_name(text: &str, Driver { class, function, .. }: &Driver) -> Option<String> {
    let words = Vec::from_iter(text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let has_class =
        words.windows(2).any(|pair| matches!(pair, ["class" | "struct" | "impl", "Solution"]));
    if !has_class && !class.is_empty() {
        return Some(format!("Put `{function}` inside `{class}`. The judge looks for it there, and your file has no `{class}`."));
    }
    (!words.contains(function)).then(|| format!("Name your function `{function}`. The judge calls that name, and your file does not have it."))
}

fn gives_a_board_back(file: &Path, problem: &Problem) -> bool {
    let mut cells = full_grid(3, &mut Random::new(1, 0));
    cells[0] = 0;
    let input = cases::write(problem, &[Case::numbered(1, cells)]);
    let program = Program::new(&file.into(), &[], problem, System::OURS);
    let run = program.ok().and_then(|mut program| program.run(&input, CALL_TIME).ok());
    run.is_some_and(|run| run.stdout.iter().filter(|byte| byte.is_ascii_digit()).count() >= 80)
}
