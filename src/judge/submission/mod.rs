//! One source file for a judge: a header, a `main` for its problem, and one solver's own text.

mod entry;
mod solvers;
mod trim;

use super::problem::{Cases, Heading, Problem};
use crate::ladder::Solver;

/// The solver that a submission has unless another is asked for.
pub fn default_solver(problem: &Problem) -> Solver {
    if problem.is_a_race {
        Solver::LookAhead
    } else {
        Solver::Pruned
    }
}

/// The submission for `problem`, under one of its names. `None` if it cannot be made to fit
/// the judge's limit.
pub fn source(name: &str, problem: &Problem, solver: Solver) -> Option<String> {
    let version = env!("CARGO_PKG_VERSION");
    let with = match problem.solvers() {
        [] => String::new(),
        _ => format!(", {} solver", solver.name()),
    };
    let build = match problem.cases {
        Cases::Function(_) => "The judge supplies the code that calls it.",
        _ => "Build: rustc -O Main.rs",
    };
    let title = format!("{name}{with}, from sudoku81 {version}.");
    let mut body = entry::code(problem, solver);
    if !problem.solvers().is_empty() && solver != Solver::LookAhead {
        let rung = solvers::rung(problem, solver);
        body += &if problem.heading == Heading::BoxSize {
            solvers::at_each_size(&rung, problem.box_size)
        } else {
            rung
        };
    }
    body = trim::without_unused_functions(&body);
    if solver == Solver::LookAhead {
        body += &solvers::look_ahead();
    }
    trim::fit(&title, build, &body, problem.source_limit)
}
