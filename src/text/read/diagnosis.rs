//! Chooses the message for an input that could not be read. It runs only after reading has
//! failed, so nothing here decides what is read.

use super::error::{Cause, ReadError};
use super::symbols::{
    are_candidates, contains, each_token, is_bar, is_cell, is_delimiter, simplify, tokens, value,
};

/// The other sizes in which Sudoku is published. Larger sizes come first, because one row of 16
/// cells also looks like a whole 4x4 grid.
const SIDES: [usize; 5] = [25, 16, 12, 6, 4];

/// Finds the most exact cause for `error`. Reading stopped between the `read` and the `unread`
/// text.
pub fn explain(error: ReadError, read: &[u8], unread: &[u8], has_puzzles: bool) -> ReadError {
    let is_exact = matches!(error.cause, Cause::Io(_) | Cause::LostPuzzle | Cause::RoundedPuzzle);
    if let Some(side) = other_size(read, unread, has_puzzles).filter(|_| !is_exact) {
        let expected = match side {
            4 => "9x9, or --judge codingame-mini, or with spaces --judge uva-989",
            16 => "9x9, or --judge poj-3076, with the letters A to P",
            _ => "9x9: that size cannot be solved",
        };
        return Cause::new(format!("a {side}x{side} grid"), expected).at(error.line);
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

/// Detects a grid of another size where reading stopped, and returns its side. If no puzzle has
/// been read yet, we also look earlier, because its rows may have been skipped as titles.
fn other_size(read: &[u8], unread: &[u8], has_puzzles: bool) -> Option<usize> {
    let (before, whole) = (simplify(read), simplify(&[read, unread].concat()).into_owned());
    // The rows are either lines or lists.
    [&b"\r\n"[..], b"[]{}()"].into_iter().find_map(|ends| {
        let (here, rows) = (rows_of(&before, ends).len(), rows_of(&whole, ends));
        SIDES.into_iter().find(|&side| {
            let first = if has_puzzles { here.saturating_sub(side) } else { 0 };
            // Only the first rows of a large grid may have arrived.
            let mut grids = rows.windows(side.min(10)).take(here + 1).skip(first);
            grids.any(|grid| grid.iter().all(|row| has_cells(row, side, side)))
                || here == 1 && rows.first().is_some_and(|row| has_cells(row, side * side, side))
        })
    })
}

/// Splits `text` at the bytes in `ends`, and drops the parts that are blank, a border or a name.
fn rows_of<'a>(text: &'a [u8], ends: &[u8]) -> Vec<&'a [u8]> {
    let is_row =
        |row: &&[u8]| !contains(row, b"-+-") && (!cells_in(row).is_empty() || fields_in(row) > 3);
    text.split(|byte| ends.contains(byte)).filter(is_row).collect()
}

fn cells_in(row: &[u8]) -> Vec<&[u8]> {
    each_token(row)
        .filter(|token| value(token).is_some() || !token.iter().any(u8::is_ascii_lowercase))
        .collect()
}

fn fields_in(row: &[u8]) -> usize {
    let inner = row.strip_prefix(b"|").and_then(|rest| rest.strip_suffix(b"|")).unwrap_or(row);
    inner.split(|&byte| is_delimiter(byte) || is_bar(byte)).count()
}

/// Whether `row` has `count` cells of a grid with this `side`. A cell may be a token, a field or a
/// character.
fn has_cells(row: &[u8], count: usize, side: usize) -> bool {
    let cells = cells_in(row);
    let symbols = cells.concat();
    // A small grid has no large digit, and a large one needs letters if each cell is one character.
    let fits = side > 9
        || symbols
            .iter()
            .all(|symbol| !symbol.is_ascii_digit() || usize::from(symbol - b'0') <= side);
    let is_packed = symbols.len() == count && (side < 9 || !symbols.iter().all(u8::is_ascii_digit));
    fits && (is_packed || cells.len() == count || fields_in(row) == count)
}
