//! Decides what one line of text is.

pub mod damage;
pub mod names;
pub mod record;
pub mod row;
pub mod truncation;

use crate::grid::Grid;
use crate::text::read::symbols::{
    are_cells, contains, count_cells, has_digit, is_cell, is_delimiter, is_letter, tokens, value,
    EMPTY,
};
use crate::text::read::{fast, Cause};
use damage::MOST_OF_A_PUZZLE;
use record::find_grids;
use row::Row;
use std::borrow::Cow;

pub enum Line {
    /// Blank, or a border.
    Gap,
    Title,
    Number(u64),
    Row(Row),
    /// A line with one or more whole grids.
    Record,
}

/// Classifies a line. Any whole grids in it are added to `grids`, even if there is an error after
/// them.
pub fn classify(text: &[u8], grids: &mut Vec<Grid>) -> Result<Line, Cause> {
    if let Some(grid) = fast::puzzle(text).filter(|_| text.len() == 81) {
        grids.push(grid);
        return Ok(Line::Record);
    } else if is_rule(text) {
        return Ok(Line::Gap);
    } else if let Some(row) = row::parse(text) {
        return Ok(Line::Row(row));
    } else if !text.iter().any(|&byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
        && is_border(text)
    {
        return Ok(Line::Gap);
    }
    if let Some(cause) = find_grids(text, grids).err().filter(|_| !names_columns(text)) {
        return Err(cause);
    }
    // A number that is padded to the width of a row is really a row with spaces as blanks.
    let is_padded = matches!(text.len(), 9 | 17) && text.contains(&b' ');
    match count(text.trim_ascii()) {
        _ if !grids.is_empty() => Ok(Line::Record),
        Some(count) if !is_padded => Ok(Line::Number(count)),
        None if !damage::is_damaged(text) || names_columns(text) => Ok(Line::Title),
        _ => Err(Cause::Damaged(text.to_vec())),
    }
}

/// Whether a line is empty, or a border that cannot be a row, such as `+-----+-----+` or
/// `|:-:|:-:|`.
fn is_rule(text: &[u8]) -> bool {
    let only = |bytes: &[u8]| text.iter().all(|byte| bytes.contains(byte));
    match text.first() {
        None => true,
        Some(b'+') if text.iter().all(|&byte| (byte == b'+') | (byte == b'-')) => true,
        _ => text.iter().any(|byte| b"+=:".contains(byte)) && only(b"+=:-| "),
    }
}

/// Whether a line with no letters or digits is a border, such as `*-----*`. `. . . .` is not.
fn is_border(text: &[u8]) -> bool {
    let blanks: Vec<u8> = text.iter().copied().filter(|&b| is_cell(b) && b != b'-').collect();
    let is_long_bar = blanks.len() > 11 && blanks.iter().all(|byte| b"*_".contains(byte));
    blanks.is_empty()
        || is_long_bar
        || [&b"--"[..], b"==", b"-+-"].iter().any(|rule| contains(text, rule))
}

/// Parses a count, such as `3` or `007`. `0040` is a short row, and so is any number of nine digits
/// or more.
fn count(text: &[u8]) -> Option<u64> {
    let is_count = text.len() < 4 || text.len() < 9 && !text.starts_with(b"0");
    let digits = std::str::from_utf8(text).ok().filter(|_| text.iter().all(u8::is_ascii_digit));
    digits.filter(|_| is_count)?.parse().ok()
}

/// Whether a line names 9 or 81 columns, as in `id,1,2,...,9`, `,c1,c2,...,c9` or `0,1,...,80`.
fn names_columns(text: &[u8]) -> bool {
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

/// Whether to read a line as code. Outside brackets, the line must open a list, which `(easy)` does
/// not. Inside brackets, every line is code except a plain row or record. Brackets that only group
/// the cells of a row, as in `[3 2 0] [0 4 0] [0 0 7]`, do not make it code.
pub fn is_code(text: &[u8], is_inside: bool) -> bool {
    let count = |bytes: &[u8]| text.iter().filter(|byte| bytes.contains(byte)).count();
    let is_word = |rest: &[u8]| {
        rest.first().is_some_and(|&byte| is_letter(byte)) && !rest.starts_with(b"None")
    };
    let opens =
        |k: usize| matches!(text[k], b'[' | b'{') || text[k] == b'(' && !is_word(&text[k + 1..]);
    let is_written_out = |row: Row| row.written().len() >= 9 && !row.written().contains(&EMPTY);
    if !is_inside && !(0..text.len()).any(opens) {
        return false;
    } else if is_inside
        && text.iter().any(|byte| matches!(byte, b'[' | b'{' | b'('))
        && text.contains(&b',')
    {
        return true;
    }
    let opened = count(b"[{(");
    let has_structure = opened != count(b"]})") || count(b"=") > 0;
    if !is_inside {
        return has_structure || text.len() > 81 || !row::parse(text).is_some_and(is_written_out);
    } else if has_structure || count(b"\"'`") > 0 {
        return true;
    }
    // A list of 81 may be wrapped after any number of values.
    let is_wrapped = |row: &Row| {
        row.as_nine().is_none()
            && row.width > row.written().len()
            && !row.written().contains(&EMPTY)
            && row.written().len() > 9
    };
    match classify(text, &mut Vec::new()) {
        Ok(Line::Row(row)) => is_wrapped(&row),
        Ok(Line::Record) => count(b",") >= 80,
        _ => true,
    }
}

/// Removes the comments from a line. `#` or `//` starts a comment, but not in a string, in
/// `https://` or in `Daily #12,<puzzle>`. A `#` in place of a cell is an error, and so is a zero
/// byte.
pub fn without_comments(text: &[u8]) -> Result<Cow<'_, [u8]>, Cause> {
    /// We test at most this many marks, because each test reads the whole line.
    const MOST_MARKS: usize = 256;
    if !text.iter().fold(false, |any, byte| any | matches!(*byte, b'#' | b'/' | 0)) {
        return Ok(text.into());
    } else if text.contains(&0) && has_digit(text) {
        return Err(Cause::new("a zero byte", "UTF-8, or UTF-16 with a byte-order mark"));
    } else if text.contains(&b'#') && has_hash_for_a_cell(text) {
        return Err(Cause::stray('#'));
    }
    let has_puzzle = |text: &[u8]| count_cells(text) >= MOST_OF_A_PUZZLE;
    let starts_comment = |&at: &usize| {
        let (before, after) = text.split_at(at);
        let is_in_link = || {
            before.rsplit(|&byte| byte == b' ').next().is_some_and(|word| contains(word, b"://"))
        };
        let is_mark = after.starts_with(b"#") && !is_in_link()
            || after.starts_with(b"//") && !before.ends_with(b":");
        let is_quoted = |quote: &u8| {
            let escaped = before.windows(2).filter(|pair| *pair == [b'\\', *quote]).count();
            let all = before.iter().filter(|&byte| byte == quote).count();
            (all - escaped) % 2 == 1 && after.contains(quote)
        };
        is_mark && !b"\"'".iter().any(is_quoted) && {
            let since_word = before.rsplit(|&byte| is_letter(byte)).next().unwrap_or_default();
            let follows_cells = count_cells(since_word) == 9 || has_puzzle(since_word);
            let follows_code =
                before.trim_ascii().last().is_none_or(|byte| b";[]{}".contains(byte));
            follows_code || follows_cells || !has_puzzle(after)
        }
    };
    let marks = (0..text.len()).filter(|&at| matches!(text[at], b'#' | b'/'));
    let mut text =
        text[..marks.take(MOST_MARKS).find(starts_comment).unwrap_or(text.len())].to_vec();
    // Also remove each `/* note */`. One with a puzzle in it, or on several lines, is read as text.
    let find = |text: &[u8], mark: &[u8]| text.windows(2).position(|pair| pair == mark);
    for _ in 0..MOST_MARKS {
        let marks = find(&text, b"/*").zip(find(&text, b"*/"));
        let Some((start, end)) = marks.filter(|&(start, end)| start + 1 < end) else { break };
        let inside = &text[start + 2..end];
        let kept = [&b" "[..], if has_puzzle(inside) { inside } else { b"" }].concat();
        text.splice(start..end + 2, kept);
    }
    Ok(text.into())
}

/// Whether `#` is used as a cell, as in `#2##34#68` or `#N/A,2,0,...`. `#320040007` is a comment.
fn has_hash_for_a_cell(text: &[u8]) -> bool {
    let with_blanks: Vec<u8> = text.iter().map(|&b| if b == b'#' { b'.' } else { b }).collect();
    let tokens = tokens(&with_blanks);
    let is_date_note =
        tokens.len() == 1 && text.len() == 9 && text.starts_with(b"#") && are_cells(&text[1..]);
    let is_even = row::even_groups(&tokens, |count| count == 9 || count == 81).is_some();
    let fields = text.split(|&byte| is_delimiter(byte));
    let is_sheet_error =
        |field: &[u8]| matches!(field, [b'#', b'A'..=b'Z', .., b'A' | b'!' | b'?']);
    is_even && has_digit(text) && !is_date_note
        || fields.clone().count() >= 9 && fields.clone().any(is_sheet_error)
}
