//! Chooses the message for an input that could not be read. It runs only after reading has
//! failed, so nothing here decides what is read.

use super::error::{Cause, ReadError};
use super::symbols::{
    are_candidates, contains, digit, is_bar, is_cell, is_delimiter, simplify, tokens,
};

/// The other sizes in which Sudoku is published. Larger sizes come first, because one row of 16
/// cells also looks like a whole 4x4 grid.
const SIDES: [usize; 5] = [25, 16, 12, 6, 4];

/// Finds the most exact cause for `error`. `start` is the text that was read, if it had no puzzle.
pub fn explain(error: ReadError, start: &[u8]) -> ReadError {
    // Text has no such control characters. It has zero bytes if it is UTF-16.
    if start.iter().any(|byte| (1..=8).contains(byte)) {
        return Cause::NotText.at(0);
    }
    let is_a_first_row = error.rows_before == 0
        && matches!(error.cause, Cause::Cells(_) | Cause::Damaged(_) | Cause::Other(..));
    if let Some(side) = other_size(&simplify(&error.text)).filter(|_| is_a_first_row) {
        return ReadError { cause: Cause::OtherSize(side), ..error };
    }
    let Cause::Damaged(part) = &error.cause else { return error };
    let cause = misused_mark(&simplify(&error.text)).unwrap_or_else(|| damage(part));
    ReadError { cause, ..error }
}

/// Finds what is wrong with `text`, which should have been a row or a puzzle.
fn damage(text: &[u8]) -> Cause {
    let tokens = tokens(text);
    let symbols = tokens.concat();
    let marked = tokens.iter().filter(|token| token.len() > 1 && are_candidates(token)).count();
    let fields = text.split(|&byte| is_delimiter(byte)).count();
    if contains(text, b"</") || contains(text, b" & ") || text.trim_ascii().ends_with(b"|.") {
        Cause::new("a table in LaTeX, or in HTML or XML tags", "the cells as plain text")
    } else if matches!(tokens.len(), 9 | 81) && marked > 1 || symbols.len() == 729 {
        Cause::new("a grid of candidates (pencil marks)", "one digit or a blank in each cell")
    } else if are_clues(&symbols)
        && (contains(text, b"  ") || matches!(text.len(), 9 | 81) && text.contains(&b' '))
    {
        Cause::new("what may be spaces as blanks", "9 cells in a row, with 0 or . for each blank")
    } else if let Some(&stray) = symbols.iter().find(|&&byte| !is_cell(byte)) {
        Cause::stray(if stray.is_ascii() { stray.into() } else { char::REPLACEMENT_CHARACTER })
    } else if [symbols.len(), tokens.len()].iter().any(|count| matches!(count, 9 | 81)) {
        Cause::Misplaced("groups of digits with different lengths".into())
    } else {
        // In a spreadsheet, an empty field is a cell too.
        Cause::Cells(symbols.len().max(fields - usize::from(text.contains(&b'0'))))
    }
}

/// Detects `+` or `:` used in a cell, as some programs do. The reader treats both as separators.
fn misused_mark(line: &[u8]) -> Option<Cause> {
    let symbols = tokens(line).concat();
    let is_blank = |mark: &char| {
        let marks = line.iter().filter(|&&byte| *mark == byte.into()).count();
        let is_whole = marks > 1 && matches!(symbols.len() + marks, 9 | 81);
        is_whole && !contains(line, b"  ") || are_clues(&symbols) && marks > 27
    };
    if let Some(mark) = ['+', ':'].into_iter().find(is_blank) {
        return Some(Cause::new(format!("{mark:?} as a blank"), "one of 0 . _ * ? x -"));
    }
    let has_placed_digit = line.windows(2).any(|pair| matches!(pair, [b'+', b'1'..=b'9']));
    has_placed_digit.then(|| Cause::new("'+' before a placed digit", "only clues and blanks"))
}

fn are_clues(symbols: &[u8]) -> bool {
    symbols.iter().all(|symbol| matches!(symbol, b'1'..=b'9'))
}

/// If `line` is a row or a whole puzzle of another size, returns the length of its side.
pub fn other_size(line: &[u8]) -> Option<usize> {
    SIDES
        .into_iter()
        .find(|&side| has_cells(line, side, side) || has_cells(line, side * side, side))
}

/// Whether `line` has `count` cells of a grid with this `side`. A cell may be a field, a token or a
/// character.
fn has_cells(line: &[u8], count: usize, side: usize) -> bool {
    let tokens = tokens(line);
    let symbols = tokens.concat();
    let fields = line
        .split(|&byte| is_delimiter(byte) || is_bar(byte))
        .filter(|field| !field.is_empty() || !line.contains(&b'|'));
    // A small grid has no large digit, and a large one needs letters if each cell is one character.
    let fits = |&symbol: &u8| match side {
        ..9 => is_cell(symbol) && usize::from(digit(symbol)) <= side,
        _ => is_cell(symbol) || (b'A'..b'A' + side as u8).contains(&symbol),
    };
    let is_packed =
        symbols.len() == count && (side < 9 || symbols.iter().any(u8::is_ascii_uppercase));
    symbols.iter().all(fits) && (is_packed || fields.count().max(tokens.len()) == count)
}
