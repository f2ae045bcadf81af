//! Detects that a rejected source file is a function for a site such as LeetCode, and not a
//! program.

use super::{source, Language, Program, UserProgram};
use crate::generate::any_size::full_grid;
use crate::generate::Random;
use crate::judge::cases::{self, Case};
use crate::judge::problem::{Cases, Problem};
use crate::judge::problems::PROBLEMS;
use crate::system::System;
use std::path::Path;
use std::time::Duration;

const CALL_TIME: Duration = Duration::from_secs(2);

/// Makes a hint for a source file that printed nothing, or did not build as a program. The name of
/// a function proves nothing, so we call the function and see whether it returns a board.
pub fn function_hint(file: &Path, problem: &Problem) -> Option<String> {
    let (extension, text) = (Language::of(file)?.extensions[0], source::read(file).ok()?);
    let mut others = PROBLEMS.iter().filter(|other| other.name != problem.name);
    others.find_map(|other| {
        let Cases::Function(drivers) = other.cases else { return None };
        let function = drivers.iter().find(|driver| driver.extension == extension)?.function;
        let is_likely = text.contains(function) && !text.contains(" main(");
        (is_likely && gives_a_board_back(file, other)).then(|| {
            format!(
                "Add `--judge {}`. Your `{function}` works as a function that the judge calls.",
                other.name
            )
        })
    })
}

fn gives_a_board_back(file: &Path, problem: &Problem) -> bool {
    let mut cells = full_grid(3, &mut Random::new(1, 0));
    cells[0] = 0;
    let input = cases::write(problem, &[Case::numbered(1, cells)]);
    let program = Program::new(&file.into(), &[], problem, System::OURS);
    let run = program.ok().and_then(|mut program| program.run(&input, CALL_TIME).ok());
    run.is_some_and(|run| run.stdout.iter().filter(|byte| byte.is_ascii_digit()).count() >= 80)
}
