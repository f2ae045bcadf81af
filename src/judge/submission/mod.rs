//! Makes one source file to submit to a judge. It joins real source files: the problem's input and
//! output code from `mains/` and `parts/`, and then a solver.

mod vector;

use super::notation::Notation;
use super::problem::{Problem, Question, Reply};
use super::problems::PROBLEMS;
use crate::ladder::Solver;

macro_rules! ladder {
    ($($path:literal),*) => { vec![$(include_str!(concat!("../../ladder/", $path))),*] };
}

/// Makes the submission for `problem`. It may be over the judge's size limit.
pub fn source(problem: &Problem, solver: Solver) -> String {
    let name = problem.name;
    let with = match problem.solvers() {
        [] => String::new(),
        _ => format!(", {} solver", solver.name()),
    };
    let advice =
        if problem.is_a_function() { "The judge calls it." } else { "Build: rustc -O Main.rs" };
    let title =
        format!("// {name}{with}, from sudoku81 {}. {advice}\n\n", env!("CARGO_PKG_VERSION"));
    let code = code(problem, solver);
    let whole = title.clone() + &code;
    // If the size limit is tight, we first indent with tabs. If that is not enough, we remove the
    // comments, and then the tabs and the blank lines.
    let shortened = |indent: &str, has_comments: bool| {
        let lines =
            code.lines().filter(|line| has_comments || !line.trim_start().starts_with("//"));
        let indented = |line: &str| {
            indent.repeat((line.len() - line.trim_start().len()) / 4) + line.trim_start() + "\n"
        };
        title.clone() + &lines.map(indented).collect::<String>().replace("\n\n\n", "\n\n")
    };
    // Leave 2% of the limit free, for a line that the user adds.
    let fits = |text: &String| size(text) < problem.source_limit - problem.source_limit / 50;
    [
        whole.clone(),
        shortened("\t", true),
        shortened("\t", false),
        shortened("", false).replace("\n\n", "\n"),
    ]
    .into_iter()
    .find(fits)
    .unwrap_or(whole)
}

/// Whether `text` is exactly a submission that we write. Line ends and our version number may
/// differ.
pub fn is_unedited(text: &str) -> bool {
    let is_same = |ours: String| {
        let in_version = |c: char| c.is_ascii_digit() || c == '.';
        let title = |text: &str| text.lines().next().map(|title| title.replace(in_version, ""));
        title(text) == title(&ours) && text.lines().skip(1).eq(ours.lines().skip(1))
    };
    let is_named = |problem: &&Problem| text.starts_with(&format!("// {},", problem.name));
    PROBLEMS.iter().find(is_named).is_some_and(|problem| {
        let mut solvers = problem.solvers().iter().chain([&problem.default_solver]);
        solvers.any(|&solver| is_same(source(problem, solver)))
    })
}

/// The size that a judge counts. A web form sends CRLF, which adds a byte to each line.
pub fn size(source: &str) -> usize {
    source.len() + source.lines().count()
}

fn code(problem: &Problem, solver: Solver) -> String {
    let sizes = format!(
        "/// The width of a box, in cells.\nconst BOX: usize = {};\n{}",
        problem.box_size,
        include_str!("../../ladder/pruned/size.rs")
    );
    let mut pieces = vec![sizes];
    if solver == Solver::LookAhead && problem.notation == Notation::Line {
        pieces.extend([
            words(problem),
            include_str!("mains/batches.rs").to_owned(),
            include_str!("parts/fail.rs").to_owned(),
        ]);
    } else {
        let all = problem.pieces.iter().copied().chain(solver_pieces(problem, solver));
        pieces.extend(all.map(as_a_piece));
    }
    if solver == Solver::LookAhead {
        pieces.extend([include_str!("parts/vector_smallest.rs").to_owned(), vector::modules()]);
    }
    pieces.join("\n")
}

/// Defines the constants that `mains/batches.rs` prints.
fn words(problem: &Problem) -> String {
    let solved = problem.words_for(Reply::Solved).map(|words| words + "\n").unwrap_or_default();
    let unsolvable = problem.words_for(Reply::Unsolvable).unwrap_or_default();
    format!(
        "const BEFORE_A_SOLUTION: &str = {solved:?};\nconst NO_SOLUTION: &str = {unsolvable:?};\n"
    )
}

fn solver_pieces(problem: &Problem, solver: Solver) -> Vec<&'static str> {
    let vector_solve = include_str!("parts/vector_solve.rs");
    match (solver, problem.question) {
        (_, Question::Validity) => vec![],
        (Solver::Copy2d, _) => ladder!["copy_2d.rs"],
        (Solver::Vec2d, _) => ladder!["vec_2d.rs"],
        (Solver::Array2d, _) => ladder!["array_2d.rs"],
        (Solver::Flat, _) => ladder!["flat.rs"],
        (Solver::Masks, _) => ladder!["masks.rs"],
        (Solver::LookAhead, Question::Count) => {
            vec![vector_solve, include_str!("parts/vector_count.rs")]
        }
        (Solver::LookAhead, _) => vec![vector_solve],
        (Solver::Pruned, question) => {
            let asked = match question {
                Question::BestScore => ladder!["pruned/score.rs"],
                Question::Count => ladder!["pruned/digit.rs", "pruned/count.rs", "pruned/walk.rs"],
                _ if problem.box_size > 3 => ladder!["pruned/digit.rs", "pruned/any.rs"],
                _ => ladder!["pruned/digit.rs", "pruned/walk.rs"],
            };
            [ladder!["pruned/board.rs"], asked, ladder!["pruned/singles.rs", "pruned/rescue.rs"]]
                .concat()
        }
    }
}

/// Prepares a file for joining. It removes the `meter!` lines, which only count placements. It also
/// turns `//!` into `//`, because Rust allows `//!` only at the top of a file.
fn as_a_piece(text: &str) -> String {
    let kept = text.lines().filter(|line| !line.trim_start().starts_with("meter!("));
    kept.map(|line| match line.strip_prefix("//!") {
        Some(comment) => format!("//{comment}\n"),
        None => format!("{line}\n"),
    })
    .collect()
}
