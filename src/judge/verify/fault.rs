//! What is wrong with an answer to a puzzle, and the bug that the evidence points to.

use crate::board::{blanks, cell_name, clashes, first_clash, side, symbol, transposed};
use crate::solver::Wanted;

pub const STRAY_TEXT: &str =
    "a judge reads all of stdout: print prompts and debugging lines to stderr";

/// Why an output is rejected.
pub struct Fault {
    /// Whether only the way of writing is wrong, as far as can be told.
    pub is_of_format: bool,
    pub what: String,
    /// A board to show, and the indexes to mark in it.
    pub picture: Option<(Vec<u8>, Vec<usize>)>,
    pub hint: Option<String>,
    /// The line of the output that has the wrong form, from 1.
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
        match number {
            1 => Fault::answer("the answer is missing: the output is empty").hint(
                "nothing was printed: does it read stdin, reach its printing, and print to stdout?",
            ),
            _ => Fault::answer("the answer is missing: the output ends before it")
                .hint("read and answer every case, and start each with fresh state"),
        }
    }

    /// A grid follows the last answer.
    pub fn extra() -> Fault {
        Fault::answer("an extra answer follows the last")
            .hint("stop the whole search after the first solution")
    }

    /// The answer says `words` of a puzzle that can be solved.
    pub fn solution_denied(puzzle: &[u8], words: &str) -> Fault {
        let hint = match puzzle.contains(&0) {
            true => {
                "try every digit, and clear a cell when its digit fails, or it blocks later tries"
            }
            false => "a grid with no blank is solved already",
        };
        Fault::answer(format!("the answer is {words:?}, but the puzzle is solvable"))
            .showing(puzzle, [])
            .hint(hint)
    }
}

/// The first fault of `answer`. `solution` is one that the puzzle really has, and
/// the smallest if that is `wanted`.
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
        return Some(
            fault.hint("the grid is right with rows and columns swapped: print cell [row][column]"),
        );
    }
    Some(fault)
}

fn solution_invented(puzzle: &[u8], answer: &[u8]) -> Fault {
    let what = "the answer is a grid, but the puzzle has no solution";
    match (first_clash(puzzle), broken_rule(puzzle, answer).and_then(|fault| fault.picture)) {
        (Some(clash), _) => Fault::answer(format!("{what}: among its clues, {clash}"))
            .showing(puzzle, clash.indexes)
            .hint("test the clues against each other before the search"),
        (None, picture) if answer.contains(&0) => Fault {
            picture,
            ..Fault::answer(what).hint("print a grid only if the search succeeded")
        },
        (None, picture) => Fault { picture, ..Fault::answer(what) },
    }
}

fn broken_rule(puzzle: &[u8], answer: &[u8]) -> Option<Fault> {
    let side = side(puzzle);
    let empty = blanks(answer);
    if answer == puzzle && !empty.is_empty() {
        let hint = match empty[..] {
            [only] if only + 1 == answer.len() => {
                "the search ends one cell early, or fills a copy, or clears its solution"
            }
            [_] => "the search skips this cell, or fills a copy, or clears its solution",
            _ => "the search filled a copy, or failed, or went on past the solution and cleared it",
        };
        let fault = Fault::answer("the output is the input, with every blank left empty");
        return Some(fault.showing(answer, empty).hint(hint));
    }
    if let Some(index) = (0..puzzle.len()).find(|&i| puzzle[i] != 0 && puzzle[i] != answer[i]) {
        let (at, clue, digit) =
            (cell_name(index, side), symbol(puzzle[index], side), symbol(answer[index], side));
        let fault = Fault::answer(format!("the clue at {at} was changed from {clue} to {digit}"));
        let hint = "read the clues into the right cells, and fill and clear only the cells that were empty";
        return Some(fault.showing(answer, [index]).hint(hint));
    }
    if let Some(&first) = empty.first() {
        let hint = match empty[..] {
            [only] if blanks(puzzle).ends_with(&[only]) => "only the last blank is empty: the search ends one cell early",
            [only] if blanks(puzzle).starts_with(&[only]) => "only the first blank is empty: it is skipped, or cleared after success",
            _ => "the search gave up part of the way: try every digit, and clear a cell when its digit fails",
        };
        let fault = Fault::answer(format!("a cell is left empty, at {}", cell_name(first, side)));
        return Some(fault.showing(answer, empty).hint(hint));
    }
    let clash = first_clash(answer)?;
    let hint = match clashes(answer).iter().all(|other| other.kind == clash.kind) {
        true => {
            format!("every clash is in a {0}: check the bounds of the {0} test", clash.kind.name())
        }
        false => "test a digit against its whole row, column and box, clues included".to_owned(),
    };
    Some(Fault::answer(clash.to_string()).showing(answer, clash.indexes).hint(hint))
}

fn not_smallest(answer: &[u8], smallest: &[u8]) -> Option<Fault> {
    let (index, side) = ((0..answer.len()).find(|&i| answer[i] != smallest[i])?, side(answer));
    let (at, digit, least) =
        (cell_name(index, side), symbol(answer[index], side), symbol(smallest[index], side));
    let what =
        format!("valid but not the smallest solution: {at} has {digit} where {least} is possible");
    let hint =
        "fill the cells row by row, try the digits in rising order, and stop at the first solution";
    Some(Fault::answer(what).showing(answer, [index]).hint(hint))
}
