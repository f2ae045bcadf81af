//! Finds the whole grids in a line that has several fields.

use super::damage::{self, ABOUT_A_PUZZLE, MOST_OF_A_PUZZLE, THIRD_OF_A_PUZZLE};
use super::names::{meaning_of, Meaning};
use super::row::{even_groups, is_label, sheet_fields};
use crate::grid::Grid;
use crate::text::read::symbols::{
    are_cells, bare, count_cells, digit, is_delimiter, split_tail, tokens, EMPTY, MINUS_ONE,
};
use crate::text::read::{fast, Cause};
use crate::text::Layout;

/// The separators at which we split a line, in the order in which we try them.
const DIVIDERS: [&[u8]; 4] = [b"\"'<>", b";\t:=", b",", b" |!+`[]{}()/&#\\"];

/// A grid, what it is called, and how it is written.
pub type Named = (Grid, Meaning, Layout);

/// Names each of the `grids` of a `line` by the text just before it, as in `solution=<grid>`.
pub fn with_labels(grids: Vec<Grid>, mut line: &[u8]) -> Vec<Named> {
    let is_alone = grids.len() == 1;
    let name = |grid: Grid| {
        let (before, rest) = line.split_at(fast::first_grid(line).unwrap_or(line.len()));
        line = rest.get(81..).unwrap_or_default();
        let label = split_tail(before, |byte| !is_delimiter(byte) && byte != b'&').1;
        let is_key = bare(label).last().is_some_and(|mark| b":=>".contains(mark));
        let meaning = match meaning_of(if is_key { label } else { b"" }) {
            // In `one solution: <grid>`, the words describe a puzzle.
            meaning if meaning == Meaning::Solution || !is_alone => meaning,
            // In `solved already,<grid>`, they describe the record.
            _ if meaning_of(before) == Meaning::Solution => Meaning::SolutionTitle,
            _ => Meaning::Nothing,
        };
        (grid, meaning, Layout::Line)
    };
    grids.into_iter().map(name).collect()
}

/// Adds every grid in a line to `grids`. After an error, the grids before it are still there.
pub fn find_grids(line: &[u8], grids: &mut Vec<Grid>) -> Result<(), Cause> {
    if line.len() < THIRD_OF_A_PUZZLE {
        return Ok(());
    }
    let mut loose_cells = 0;
    search(line, 0, grids, &mut loose_cells)?;
    match grids[..] {
        [] if loose_cells >= MOST_OF_A_PUZZLE => Err(Cause::Damaged(line.to_vec())),
        // About 81 loose cells are a damaged grid. Any other number are statistics or moves.
        [_, ..] if ABOUT_A_PUZZLE.contains(&loose_cells) => Err(Cause::Cells(loose_cells)),
        _ => Ok(()),
    }
}

fn search(
    text: &[u8],
    depth: usize,
    grids: &mut Vec<Grid>,
    loose: &mut usize,
) -> Result<(), Cause> {
    // Pencil marks have a character for each digit of each cell.
    let is_mark = |(at, &symbol): (usize, &u8)| [0, at % 9 + 1].contains(&digit(symbol).into());
    if text.len() == 729 && are_cells(text) && text.iter().enumerate().all(is_mark) {
        return if grids.is_empty() { Err(Cause::Damaged(text.to_vec())) } else { Ok(()) };
    } else if let Some(symbols) = whole_grids(text) {
        for symbols in symbols.chunks(81) {
            grids.push(grid_of(symbols).map_err(|(_, cause)| cause)?);
        }
    } else if let Some(dividers) = DIVIDERS.get(depth) {
        for piece in text.split(|byte| dividers.contains(byte)) {
            search(piece, depth + 1, grids, loose)?;
        }
    } else if damage::is_puzzle_sized(text) {
        return Err(Cause::Damaged(text.to_vec()));
    } else if matches!(text.len(), 1 | 3 | 9) && are_cells(text) && !text.contains(&b'-') {
        *loose += text.len();
    }
    Ok(())
}

/// The symbols of `text`, if it is one or more grids and nothing else. A ruler is not a grid.
fn whole_grids(text: &[u8]) -> Option<Vec<u8>> {
    if text.len() < 80 {
        return None;
    }
    let fits = |count: usize| count > 0 && count % 81 == 0;
    let in_fields = sheet_fields(text).filter(|fields| {
        let are_cells = !fields.iter().any(|&field| is_label(field)) && count_cells(fields) > 0;
        fits(fields.len()) && are_cells && !has_lost_its_last_cell(fields)
    });
    let symbols = in_fields.or_else(|| even_groups(&tokens(text), fits))?;
    let is_ruler =
        |grid: &[u8]| grid.iter().all(|symbol| [b'_', b'*', b'-', EMPTY].contains(symbol));
    // 27 ratings such as `7.5` also have 81 symbols, but are not a grid.
    let are_ratings =
        symbols.chunks(3).all(|three| matches!(three, [b'0'..=b'9', b'.', b'0'..=b'9']));
    (!symbols.chunks(81).any(is_ruler) && !are_ratings).then_some(symbols)
}

/// The number of the row that has an error, and the cause.
pub type BadRow = (usize, Cause);

/// Makes a grid from 81 symbols. `-1` is a blank, unless there is also a 0, which might be a digit.
pub fn grid_of(symbols: &[u8]) -> Result<Grid, BadRow> {
    let mut grid = Grid::EMPTY;
    grid.cells.iter_mut().zip(symbols).for_each(|(cell, &symbol)| *cell = digit(symbol));
    if !(symbols.contains(&MINUS_ONE) && symbols.contains(&b'0')) {
        return Ok(grid);
    }
    let row = symbols.iter().take_while(|&&symbol| symbol != MINUS_ONE).count() / 9;
    Err((row, Cause::new("both -1 and 0 in a grid", "the digits 1 to 9 and one blank")))
}

/// Whether the text was truncated before its last cell. Only that field is empty, and other blanks
/// are not.
pub fn has_lost_its_last_cell(symbols: &[u8]) -> bool {
    matches!(symbols, [rest @ .., EMPTY] if !rest.contains(&EMPTY) && rest.iter().any(|&s| digit(s) == 0))
}
