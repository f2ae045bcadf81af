//! Names a grid of another size, once reading has failed: N rows of N cells, in any layout.

use super::error::Cause;
use super::symbols::{is_bar, is_cell, is_delimiter, is_letter, simplify, tokens, value};

/// The other sizes in which Sudoku is published.
const SIDES: [usize; 5] = [4, 6, 12, 16, 25];

/// What is wrong, if such a grid stands where the text that was `read` meets the `unread`. Rows
/// of another size may have passed for titles, so with no puzzle yet, it may stand anywhere before.
pub fn other_size(read: &[u8], unread: &[u8], has_puzzles: bool) -> Option<Cause> {
    let (read, unread) = (simplify(read), simplify(unread));
    let side = [&b"\r\n"[..], b"[]{}()"].into_iter().find_map(|ends| {
        let rows = |text: &[u8]| {
            Vec::from_iter(text.split(|byte| ends.contains(byte)).filter_map(Row::of))
        };
        let (here, rows) = (rows(&read).len(), rows(&[&read[..], &unread].concat()));
        let starts_at = |start: usize, side: usize| {
            // Only the first rows of a large one may have arrived.
            let some = rows.get(start..start + side.min(10));
            SIDES.contains(&side)
                && (!has_puzzles || start + side >= here)
                && some.is_some_and(|some| some.iter().all(|row| row.has(side, side)))
        };
        let side_at =
            |start: usize| rows[start].counts.into_iter().find(|&side| starts_at(start, side));
        // Any other square number of cells in one row is more likely a damaged puzzle.
        let in_one_row =
            |row: &Row| SIDES.into_iter().find(|&side| !has_puzzles && row.has(side * side, side));
        (0..rows.len().min(here + 1))
            .find_map(side_at)
            .or_else(|| in_one_row(rows.get(here.checked_sub(1)?)?))
    })?;
    let remedy = match side {
        4 => "9x9, or --judge codingame-mini, or with spaces --judge uva-989",
        16 => "9x9, or --judge poj-3076, with the letters A to P",
        _ => "9x9: that size cannot be solved",
    };
    Some(Cause::new(format!("a {side}x{side} grid"), remedy))
}

struct Row {
    /// Its cells, if each is a token, a field that may be empty, or a character.
    counts: [usize; 3],
    largest_digit: usize,
}

impl Row {
    /// `None` for a blank line, a border or a name.
    fn of(text: &[u8]) -> Option<Row> {
        let is_cells = |token: &&[u8]| {
            token.iter().all(|&byte| is_cell(byte) || byte.is_ascii_uppercase())
                || token.len() == 1
                || value(token).is_some()
        };
        let cells: Vec<&[u8]> = tokens(text).into_iter().filter(is_cells).collect();
        let (symbols, inner) = (cells.concat(), text.trim_ascii());
        let inner =
            inner.strip_prefix(b"|").and_then(|rest| rest.strip_suffix(b"|")).unwrap_or(text);
        let fields = inner.split(|&byte| is_delimiter(byte) || is_bar(byte)).count();
        let is_border = symbols.iter().all(|&byte| byte == b'-')
            && cells.iter().all(|token| token.len() > 1)
            && (fields < 4 || !symbols.is_empty());
        let written = cells
            .iter()
            .flat_map(|token| value(token).map_or(token.to_vec(), |symbol| vec![symbol]));
        let largest = written.filter(|&byte| byte.is_ascii_digit() || is_letter(byte)).max();
        let largest_digit = largest.map_or(0, |symbol| usize::from(symbol - b'0'));
        (!is_border).then_some(Row { counts: [cells.len(), fields, symbols.len()], largest_digit })
    }

    /// Whether it has so many `cells` of a grid with this `side`.
    fn has(&self, cells: usize, side: usize) -> bool {
        self.counts.contains(&cells) && (side > 9 || self.largest_digit <= side)
    }
}
