//! Finds what is wrong with an answer to a puzzle. One output rarely shows the cause, so we add a
//! hint only if the output points to one. `stress` finds other causes with more runs.

use crate::board::{blanks, cell_name, clashes, first_clash, side, symbol, transposed, UnitKind};
use crate::solver::Wanted;

pub const STRAY_TEXT: &str =
    "Remove prompts and debugging lines, or print them to stderr. A judge reads all of stdout.";

/// With this many blanks, an output does not keep a rule by chance. With four, it often does.
pub const MANY_BLANKS: usize = 40;

/// Why an output is rejected.
pub struct Fault {
    /// Whether only the format is wrong, as far as we can tell.
    pub is_of_format: bool,
    pub what: String,
    /// A board to show, and the indexes to mark in it.
    pub picture: Option<(Vec<u8>, Vec<usize>)>,
    pub hint: Option<String>,
    /// The line of the output that has the wrong format, counted from 1.
    pub line: Option<u64>,
}

impl Fault {
    pub fn answer(what: impl Into<String>) -> Fault {
        Fault { is_of_format: false, what: what.into(), picture: None, hint: None, line: None }
    }

    pub fn format(what: impl Into<String>) -> Fault {
        Fault { is_of_format: true, ..Fault::answer(what) }
    }

    pub fn hint(self, hint: impl Into<String>) -> Fault {
        Fault { hint: Some(hint.into()), ..self }
    }

    pub fn showing(self, cells: &[u8], marked: impl IntoIterator<Item = usize>) -> Fault {
        Fault { picture: Some((cells.to_vec(), marked.into_iter().collect())), ..self }
    }

    /// The output ends where the answer to case `number`, from 1, should start.
    pub fn missing(number: u64) -> Fault {
        let why = if number == 1 { "is empty" } else { "ends before it" };
        Fault::answer(format!("the answer is missing: the output {why}"))
    }

    /// A grid follows the last answer.
    pub fn extra() -> Fault {
        Fault::answer("an extra answer follows the last")
            .hint("Check that your program stops after it has printed a solution.")
    }

    /// The answer is `words`, such as "No solution", but the puzzle can be solved.
    pub fn solution_denied(puzzle: &[u8], words: &str) -> Fault {
        let hint = (!puzzle.contains(&0)).then(|| {
            "Check what your program does if there is no blank. Such a grid is solved already."
                .to_owned()
        });
        let fault = Fault::answer(format!("the answer is {words:?}, but the puzzle is solvable"));
        Fault { hint, ..fault.showing(puzzle, []) }
    }
}

/// Finds the first fault in `answer`. `solution` is a real solution of the puzzle. It is the
/// smallest one if `wanted` asks for that.
pub fn first_fault(
    puzzle: &[u8],
    answer: &[u8],
    solution: Option<&[u8]>,
    wanted: Wanted,
) -> Option<Fault> {
    let must_match = wanted == Wanted::Smallest;
    let Some(solution) = solution else { return Some(solution_invented(puzzle, answer)) };
    let fault = broken_rule(puzzle, answer)
        .or_else(|| not_smallest(answer, solution).filter(|_| must_match))?;
    let mirrored = transposed(answer);
    if broken_rule(puzzle, &mirrored).is_none() && (!must_match || mirrored == solution) {
        return Some(fault.hint(
            "Check whether you print [column][row]. The grid is right with rows and columns swapped.",
        ));
    }
    Some(fault)
}

fn solution_invented(puzzle: &[u8], answer: &[u8]) -> Fault {
    let what = "the answer is a grid, but the puzzle has no solution";
    match (first_clash(puzzle), broken_rule(puzzle, answer).and_then(|fault| fault.picture)) {
        (Some(clash), _) => Fault::answer(format!("{what}: among its clues, {clash}"))
            .showing(puzzle, clash.indexes)
            .hint("Test the clues against each other before you search."),
        (None, picture) if answer.contains(&0) => Fault {
            picture,
            ..Fault::answer(what)
                .hint("Check whether you print the grid even if the search has failed.")
        },
        (None, picture) => Fault { picture, ..Fault::answer(what) },
    }
}

fn broken_rule(puzzle: &[u8], answer: &[u8]) -> Option<Fault> {
    let side = side(puzzle);
    let empty = blanks(answer);
    if answer == puzzle && !empty.is_empty() {
        return Some(Fault::answer("the output is the same as the input").showing(answer, empty));
    }
    let clues = || (0..puzzle.len()).filter(|&index| puzzle[index] != 0);
    let changed: Vec<usize> = clues().filter(|&index| puzzle[index] != answer[index]).collect();
    if let Some(&index) = changed.first() {
        let (at, clue, digit) =
            (cell_name(index, side), symbol(puzzle[index], side), symbol(answer[index], side));
        let fault = Fault::answer(format!("the clue at {at} was changed from {clue} to {digit}"));
        let hint = if puzzle.contains(&0) && 2 * changed.len() <= clues().count() {
            "Check whether your search fills or clears a cell that holds a clue. Most other clues are kept."
        } else {
            "Check each index where you read and print the board, such as row * 9 + column."
        };
        return Some(fault.showing(answer, [index]).hint(hint));
    }
    if let Some(&first) = empty.first() {
        let fault = Fault::answer(format!("a cell is left empty, at {}", cell_name(first, side)));
        return Some(fault.showing(answer, empty));
    }
    let clash = first_clash(answer)?;
    let fault = Fault::answer(clash.to_string()).showing(answer, clash.indexes);
    Some(Fault {
        hint: only_clashing_unit(answer)
            .filter(|_| blanks(puzzle).len() >= MANY_BLANKS)
            .map(unit_hint),
        ..fault
    })
}

/// If all the clashes of `grid` are in rows, in columns or in boxes, returns which.
pub fn only_clashing_unit(grid: &[u8]) -> Option<UnitKind> {
    let kind = first_clash(grid)?.kind;
    clashes(grid).iter().all(|clash| clash.kind == kind).then_some(kind)
}

/// The hint for a program that keeps two of the three rules on a board with many blanks.
pub fn unit_hint(kind: UnitKind) -> String {
    let kind = kind.name();
    format!(
        "Check that your {kind} test looks at every cell of the {kind}. Your output repeats a digit in a {kind}. \
         It keeps the other two rules, even on a board with many blanks."
    )
}

fn not_smallest(answer: &[u8], smallest: &[u8]) -> Option<Fault> {
    let (index, side) = ((0..answer.len()).find(|&i| answer[i] != smallest[i])?, side(answer));
    let (at, digit, least) =
        (cell_name(index, side), symbol(answer[index], side), symbol(smallest[index], side));
    let what =
        format!("valid but not the smallest solution: {at} has {digit} where {least} is possible");
    let hint = "Fill the cells row by row, and try small digits first. That finds the smallest solution first.";
    Some(Fault::answer(what).showing(answer, [index]).hint(hint))
}
