//! Makes a grid from nine rows, by deciding which of their columns are cells.

use crate::grid::Grid;
use crate::text::read::import::line::record::{grid_of, has_lost_its_last_cell, BadRow};
use crate::text::read::import::line::row::{follows, is_label, Bars, Row, MOST_FIELDS};
use crate::text::read::symbols::{digit, EMPTY};
use crate::text::read::Cause;
use crate::text::words::plural;
use crate::text::Layout;

/// The offsets of the nine cells: side by side, or with an empty column between boxes.
const SPACINGS: [[usize; 9]; 2] = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 4, 5, 6, 8, 9, 10]];

/// Makes the grid of nine rows. `numbering` is the row of column numbers above them, if any.
pub fn assemble(rows: &[&Row; 9], numbering: Option<&Row>) -> Result<Grid, BadRow> {
    let mut symbols = [EMPTY; 81];
    let mut written_out = symbols.chunks_exact_mut(9).zip(rows);
    if written_out
        .all(|(cells, row)| row.as_nine().map(|nine| cells.copy_from_slice(nine)).is_some())
    {
        return grid_of(&symbols);
    }
    // `| 3 |   | 7 |` may be three boxes of a small frame, or a truncated row with a bar at each
    // cell.
    let short = rows.iter().position(|row| row.bars == Bars::Fewer);
    if let Some(row) = short.filter(|_| rows.iter().any(|row| row.bars == Bars::Fence)) {
        return Err((row, Cause::Misplaced("a row with fewer bars than the others".to_owned())));
    }
    let framed =
        rows.iter().position(|row| row.bars != Bars::Unimportant && row.as_nine().is_none());
    if let Some(row) = framed.filter(|_| rows.iter().any(|row| row.layout != Layout::Boxed)) {
        return Err((row, Cause::Misplaced("a row with bars, among rows with none".to_owned())));
    }
    if let Some(fault) = odd_width(rows) {
        return Err(fault);
    }
    let columns = cell_columns(rows, numbering).map_err(|cause| (0, cause))?;
    for (index, symbol) in symbols.iter_mut().enumerate() {
        *symbol = rows[index / 9].fields[columns[index % 9]];
    }
    if has_lost_its_last_cell(&symbols) {
        return Err((8, Cause::Cells(8)));
    }
    grid_of(&symbols)
}

/// Finds the first row whose number of fields differs from that of most rows.
fn odd_width(rows: &[&Row]) -> Option<BadRow> {
    let votes = |width: usize| (rows.iter().filter(|row| row.width == width).count(), width == 9);
    let usual = rows.iter().map(|row| row.width).max_by_key(|&width| votes(width))?;
    let odd = rows.iter().position(|row| row.width != usual)?;
    Some((
        odd,
        Cause::new(
            plural(rows[odd].width as u64, "field"),
            format!("{usual}, as in the grid's other rows"),
        ),
    ))
}

/// Finds the nine columns of cells. All other columns must be labels or empty.
fn cell_columns(rows: &[&Row; 9], numbering: Option<&Row>) -> Result<[usize; 9], Cause> {
    let width = rows[0].width.min(MOST_FIELDS);
    let column = |c: usize| rows.map(|row| row.fields[c]);
    let is_empty = |c: usize| column(c) == [EMPTY; 9];
    let is_labels = |c: usize| column(c).windows(2).all(|pair| follows(pair[0], pair[1]));
    let fits = |cells: &[usize; 9]| {
        cells[8] < width
            && (0..width).all(|c| match cells.contains(&c) {
                true => !column(c).into_iter().any(is_label),
                // A comment in Java starts its lines with stars, and a list in YAML with dashes.
                false => {
                    is_empty(c)
                        || c == 0 && [[b'*'; 9], [b'-'; 9]].contains(&column(c))
                        || is_labels(c) && (c < cells[0] || c > cells[8])
                }
            })
    };
    let all =
        SPACINGS.iter().flat_map(|spacing| (0..width).map(|start| spacing.map(|c| start + c)));
    let mut readings: Vec<[usize; 9]> = all.filter(fits).collect();
    if let Some(numbering) =
        numbering.filter(|numbering| numbering.width == rows[0].width && readings.len() > 1)
    {
        readings.retain(|cells| cells.iter().all(|&c| numbering.fields[c] != EMPTY));
    }
    let writes_blanks = || {
        (0..8).all(|c| !column(c).contains(&EMPTY))
            && rows.iter().any(|row| row.fields[..8].iter().any(|&f| digit(f) == 0))
    };
    match readings[..] {
        // If blanks are written as symbols, an empty last column is just a trailing separator.
        [_] if width == 9 && is_empty(8) && writes_blanks() => Err(Cause::Cells(8)),
        [only] => Ok(only),
        [first, _] if width == 10 && is_empty(9) && !is_labels(0) => Ok(first),
        [] => Err(Cause::Cells(rows.iter().map(|row| row.written().len()).fold(0, usize::max))),
        _ => Err(Cause::new(
            "a table whose nine columns of cells have two possible starts",
            "no extra columns, or 0 for each blank",
        )),
    }
}
