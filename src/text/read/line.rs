//! What one line is.

use super::damage;
use super::error::Cause;
use super::record::{find_grids, MOST_OF_A_PUZZLE};
use super::row::{self, Row};
use super::symbols::{
    self, are_cells, contains, count_cells, has_digit, is_cell, is_letter, kind, kind_of, tokens,
    value, EMPTY, GARBLED,
};
use crate::grid::Grid;
use crate::text::Layout;

pub enum Line {
    Comment,
    /// Blank, or a border.
    Gap,
    Title,
    Number(u64),
    Row(Row),
    /// It holds whole grids.
    Record,
    /// It opens a list, which may run over several lines.
    List,
}

/// Whether brackets make a list, or only part cells as spaces do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brackets {
    OpenLists,
    Separate,
}

/// Any whole grids in the line are added to `grids`, even if damage follows them.
pub fn classify(line: &[u8], brackets: Brackets, grids: &mut Vec<Grid>) -> Result<Line, Cause> {
    let (kinds, row) = scan(line);
    if let Some(row) = row {
        return Ok(Line::Row(row));
    }
    let has_exponent = || kinds & kind::WRITING != 0 && contains(line, b"+00");
    if kinds & kind::SPECIAL == 0 && !has_exponent() {
        return classify_simple(line, kinds, grids);
    }
    let simple = symbols::simplify(line);
    let is_garbled = simple.iter().filter(|&&byte| byte == GARBLED).count() >= 4;
    if is_garbled || simple.contains(&0) && has_digit(&simple) {
        return Err(Cause::WrongEncoding);
    }
    let text = without_comment(&simple)?;
    if text.len() < simple.len() && text.trim_ascii().is_empty() {
        return Ok(Line::Comment);
    }
    if brackets == Brackets::OpenLists && opens_list(text) {
        return Ok(Line::List);
    }
    match scan(text) {
        (_, Some(row)) => Ok(Line::Row(row)),
        (kinds, None) => classify_simple(text, kinds, grids),
    }
}

/// The kinds of byte in a line. Also, as a short cut, the row if it is nine single cells among
/// spaces and a few bars.
#[inline]
fn scan(line: &[u8]) -> (u8, Option<Row>) {
    let (mut kinds, mut cells, mut count, mut bars) = (0, [EMPTY; 16], 0, 0);
    let (mut previous, mut touching) = (0, 0);
    for &byte in line {
        let kind = kind_of(byte);
        kinds |= kind;
        touching |= kind & previous;
        previous = kind;
        cells[count % 16] = byte;
        count += usize::from(kind & kind::CELL);
        bars += usize::from(kind & kind::BAR != 0);
    }
    let is_plain = kinds & (kind::SPECIAL | kind::OTHER | kind::DELIMITER) == 0 && bars <= 4;
    // With a bar after just one cell, that may be a label, and a space one of the cells.
    let is_row = is_plain && count == 9 && touching & kind::CELL == 0;
    let is_row =
        is_row && (bars < 4 || !line.trim_ascii_start().first().is_some_and(|&b| is_cell(b)));
    let layout = if bars > 0 { Layout::Boxed } else { Layout::Spaced };
    (kinds, if is_row { Row::new(&cells[..9], layout) } else { None })
}

fn classify_simple(text: &[u8], kinds: u8, grids: &mut Vec<Grid>) -> Result<Line, Cause> {
    let is_drawn = kinds & kind::WRITING == 0;
    if is_drawn && is_rule(text) {
        return Ok(Line::Gap);
    }
    if let Some(row) = row::parse(text) {
        return Ok(Line::Row(row));
    }
    if is_drawn && is_border(text) {
        return Ok(Line::Gap);
    }
    let before = grids.len();
    if text.len() >= 27 {
        find_grids(text, grids)
            .or_else(|cause| if is_header(text) { Ok(()) } else { Err(cause) })?;
    }
    if grids.len() > before {
        Ok(Line::Record)
    } else if let Some(count) = count(text.trim_ascii()) {
        Ok(Line::Number(count))
    } else if damage::is_damaged(text) && !is_header(text) {
        Err(cause(text))
    } else {
        Ok(Line::Title)
    }
}

/// A line with no writing that cannot be a row: nothing, `+-----+-----+` or `|:-:|:-:|`.
fn is_rule(text: &[u8]) -> bool {
    let only = |bytes: &[u8]| text.iter().all(|byte| bytes.contains(byte));
    match text.first() {
        None => true,
        Some(b'+') if text.iter().all(|&byte| (byte == b'+') | (byte == b'-')) => true,
        _ => text.iter().any(|byte| b"+=:".contains(byte)) && only(b"+=:-| "),
    }
}

/// A line with no writing that is no row: `*-----*` or a long `______`, but not `. . . .`.
fn is_border(text: &[u8]) -> bool {
    let blanks: Vec<u8> = text.iter().copied().filter(|&b| is_cell(b) && b != b'-').collect();
    let is_long_bar = blanks.len() > 11 && blanks.iter().all(|byte| b"*_".contains(byte));
    blanks.is_empty()
        || is_long_bar
        || [&b"--"[..], b"==", b"-+-"].iter().any(|rule| contains(text, rule))
}

/// `3` and `007` are counts. `0040` is a row that is too short, and so are nine digits or more.
fn count(text: &[u8]) -> Option<u64> {
    let is_count = text.len() < 4 || text.len() < 9 && !text.starts_with(b"0");
    let digits = std::str::from_utf8(text).ok().filter(|_| text.iter().all(u8::is_ascii_digit));
    digits.filter(|_| is_count)?.parse().ok()
}

/// The names of 9 or 81 columns: `id,1,2,...,9`, `,c1,c2,...,c9` or `0,1,...,80`.
fn is_header(text: &[u8]) -> bool {
    let tokens = tokens(text);
    let is_name = |token: &&[u8]| token.len() > 1 && token[0].is_ascii_alphabetic();
    let (corner, columns) = tokens.split_at(tokens.len() % 9);
    let count_from = |first: usize| {
        columns.iter().zip(first..).all(|(token, number)| *token == number.to_string().as_bytes())
    };
    let is_named = corner.first().is_some_and(|token| token.iter().any(|&byte| is_letter(byte)));
    let is_numbered = (is_named || columns.len() == 81) && (count_from(0) || count_from(1));
    let is_lettered = columns.iter().all(|token| is_name(token) && value(token).is_none());
    corner.len() <= 2 && matches!(columns.len(), 9 | 81) && (is_numbered || is_lettered)
}

/// In a sheet, empty fields count as cells.
fn cause(text: &[u8]) -> Cause {
    match (damage::cause(text), row::sheet_fields(text)) {
        (Cause::Cells(_), Some(fields)) if fields.contains(&EMPTY) && fields.len() != 9 => {
            let has_trailing_separator = fields.trim_ascii_end().len() + 1 == fields.len()
                && !fields.trim_ascii_end().contains(&EMPTY);
            Cause::Cells(fields.len() - usize::from(has_trailing_separator))
        }
        (cause, _) => cause,
    }
}

/// `[` and `{` always do, and `(` where values follow: `(3, 2` or `(` alone, but not `(easy)`.
fn opens_list(text: &[u8]) -> bool {
    text.iter().enumerate().any(|(k, byte)| match byte {
        b'(' => text[k + 1..]
            .trim_ascii_start()
            .first()
            .is_none_or(|next| !is_letter(*next) || text[k + 1..].starts_with(b"None")),
        _ => matches!(byte, b'[' | b'{'),
    })
}

/// `#` or `//` starts a comment, but not in `Daily #12,<puzzle>` or `https://`. A `#` in place
/// of a cell is damage.
fn without_comment(text: &[u8]) -> Result<&[u8], Cause> {
    if text.contains(&b'#') && has_hash_for_a_cell(text) {
        return Err(Cause::Stray('#'));
    }
    let has_puzzle = |text: &[u8]| count_cells(text) >= MOST_OF_A_PUZZLE;
    let starts_comment = |&at: &usize| {
        let (before, after) = text.split_at(at);
        let is_mark =
            after.starts_with(b"#") || after.starts_with(b"//") && !before.ends_with(b":");
        is_mark && {
            let since_word = before.rsplit(|&byte| is_letter(byte)).next().unwrap_or_default();
            let follows_cells = count_cells(since_word) == 9 || has_puzzle(since_word);
            before.trim_ascii().is_empty() || follows_cells || !has_puzzle(after)
        }
    };
    // A line may hold many marks, and each test reads all of it.
    let marks = (0..text.len()).filter(|&at| matches!(text[at], b'#' | b'/'));
    Ok(&text[..marks.take(256).find(starts_comment).unwrap_or(text.len())])
}

/// `#2##34#68` or `#N/A,2,0,...`, but not `# 1 2 3 4 5 6 7 8 9` or `#320040007`.
fn has_hash_for_a_cell(text: &[u8]) -> bool {
    let with_blanks: Vec<u8> = text.iter().map(|&b| if b == b'#' { b'.' } else { b }).collect();
    let tokens = tokens(&with_blanks);
    let is_date_note =
        tokens.len() == 1 && text.len() == 9 && text.starts_with(b"#") && are_cells(&text[1..]);
    let is_run = row::even_run(&tokens, |count| count == 9 || count == 81).is_some();
    let fields = text.split(|&byte| kind_of(byte) & kind::DELIMITER != 0);
    let is_sheet_error =
        |field: &[u8]| matches!(field, [b'#', b'A'..=b'Z', .., b'A' | b'!' | b'?']);
    is_run && has_digit(text) && !is_date_note
        || fields.clone().count() >= 9 && fields.clone().any(is_sheet_error)
}
