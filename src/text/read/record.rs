//! A record is a line of fields, or an object. It may hold any number of puzzles.

use super::columns::has_lost_its_last_cell;
use super::damage;
use super::error::Cause;
use super::row::{even_run, is_label, sheet_fields};
use super::symbols::{are_cells, count_cells, digit, tokens, EMPTY};
use crate::grid::Grid;

/// More than half of a puzzle.
pub const MOST_OF_A_PUZZLE: usize = 41;

/// What parts a line, from its largest pieces to its smallest.
const DIVIDERS: [&[u8]; 4] = [b"\"'<>", b";\t:=", b",", b" |!+`[]{}()/&#\\"];

/// Whether `grid` is to be answered, given the grids `before` and `after` it in its record.
/// It is not if it is full beside a puzzle, or only adds digits to an earlier one: then it is
/// a stored solution or position. In an object, so is a repeat.
pub fn is_puzzle(grid: &Grid, before: &[Grid], after: &[Grid], is_object: bool) -> bool {
    if grid.clue_count() == 81 {
        return !before.contains(grid) && before.iter().chain(after).all(|g| g.clue_count() == 81);
    }
    !before.iter().any(|earlier| {
        let is_kept = |(&clue, &cell): (&u8, &u8)| clue == 0 || clue == cell;
        let adds_digits = earlier.cells.iter().zip(&grid.cells).all(is_kept);
        adds_digits && earlier.clue_count() > 0 && (is_object || earlier != grid)
    })
}

/// Whether a name or a line calls its grids solutions: `"solutions"`, but not `unsolved`.
pub fn names_solutions(text: &[u8]) -> bool {
    let has = |word: &[u8]| text.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word));
    has(b"solution") || has(b"answer")
}

/// Adds every grid in a line to `grids`. Those before a damaged one stay there.
pub fn find_grids(line: &[u8], grids: &mut Vec<Grid>) -> Result<(), Cause> {
    let mut loose_cells = 0;
    search(line, 0, grids, &mut loose_cells)?;
    if loose_cells >= MOST_OF_A_PUZZLE {
        return Err(if grids.is_empty() { damage::cause(line) } else { Cause::Cells(loose_cells) });
    }
    Ok(())
}

fn search(
    text: &[u8],
    depth: usize,
    grids: &mut Vec<Grid>,
    loose: &mut usize,
) -> Result<(), Cause> {
    if let Some(symbols) = whole_grids(text) {
        let cells = |symbols: &[u8]| std::array::from_fn(|index| digit(symbols[index]));
        grids.extend(symbols.chunks_exact(81).map(|symbols| Grid { cells: cells(symbols) }));
    } else if let Some(dividers) = DIVIDERS.get(depth) {
        for piece in text.split(|byte| dividers.contains(byte)) {
            search(piece, depth + 1, grids, loose)?;
        }
    } else if damage::is_puzzle_sized(text) {
        return Err(damage::cause(text));
    } else if matches!(text.len(), 1 | 3 | 9) && are_cells(text) && !text.contains(&b'-') {
        *loose += text.len();
    }
    Ok(())
}

/// The symbols of `text`, if it is one or more grids and nothing else. A ruler is none.
fn whole_grids(text: &[u8]) -> Option<Vec<u8>> {
    if text.len() < 80 {
        return None;
    }
    let fits = |count: usize| count > 0 && count % 81 == 0;
    let in_fields = sheet_fields(text).filter(|fields| {
        let are_cells = !fields.iter().any(|&field| is_label(field)) && count_cells(fields) > 0;
        fits(fields.len()) && are_cells && !has_lost_its_last_cell(fields)
    });
    let symbols = in_fields.or_else(|| even_run(&tokens(text), fits))?;
    let is_ruler =
        |grid: &[u8]| grid.iter().all(|symbol| [b'_', b'*', b'-', EMPTY].contains(symbol));
    (!symbols.chunks(81).any(is_ruler)).then_some(symbols)
}
