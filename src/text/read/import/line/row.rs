//! Parses a line as one row of a grid. We do not yet decide which of its fields are cells. Only the
//! other rows can tell a label from a digit, or a trailing separator from a blank.

use crate::text::read::fast;
use crate::text::read::symbols::{
    self, are_cells, each_token, is_bar, is_cell, tokens, value, EMPTY,
};
use crate::text::Layout;

/// After this many fields, a row may have only empty ones. Nine cells with labels and margins fit.
pub const MOST_FIELDS: usize = 16;

/// A label that is not a cell is stored as this value plus its number, modulo `LABELS`.
const LABEL: u8 = 0x80;
const LABELS: u8 = 64;

#[derive(Clone, Copy)]
pub struct Row {
    /// Each is a cell's symbol, `EMPTY` or a label.
    pub fields: [u8; MOST_FIELDS],
    pub width: usize,
    pub layout: Layout,
    pub bars: Bars,
}

/// Where a row has `|` bars to mark its empty cells. All rows of a grid must agree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bars {
    Unimportant,
    /// Around every cell.
    Fence,
    /// Around boxes, or only between cells.
    Fewer,
}

/// Whether a row is certainly part of a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Certain,
    /// `1..9` or `0..8`. It is a row, or the numbers of the columns.
    Counting,
    /// Nothing but this symbol. It is a row of blanks, a gap or a ruler.
    Filler(u8),
    /// It has a name of its own. It is a row, or some other nine numbers.
    Named,
}

impl Row {
    pub fn new(symbols: &[u8], layout: Layout) -> Option<Row> {
        let (kept, rest) = symbols.split_at(symbols.len().min(MOST_FIELDS));
        let mut fields = [EMPTY; MOST_FIELDS];
        fields[..kept.len()].copy_from_slice(kept);
        rest.iter().all(|&field| field == EMPTY).then_some(Row {
            fields,
            width: symbols.len(),
            layout,
            bars: Bars::Unimportant,
        })
    }

    /// The fields from the first that is not empty to the last.
    pub fn written(&self) -> &[u8] {
        self.fields[..self.width.min(MOST_FIELDS)].trim_ascii()
    }

    /// The row's cells, if all nine are written out and nothing else is.
    pub fn as_nine(&self) -> Option<&[u8; 9]> {
        let nine: &[u8; 9] = self.written().try_into().ok()?;
        nine.iter().all(|&field| field != EMPTY && !is_label(field)).then_some(nine)
    }

    pub fn is_full(&self) -> bool {
        self.as_nine().is_some_and(|nine| nine.iter().all(|cell| matches!(cell, b'1'..=b'9')))
    }

    pub fn role(&self) -> Role {
        match self.written() {
            [] => Role::Filler(EMPTY),
            all @ [first @ (b'-' | b'_' | b'*'), ..] if all == [*first; 9] => Role::Filler(*first),
            [_, rest @ ..] if rest == b"123456789" || rest == b"012345678" => Role::Counting,
            b"123456789" | b"012345678" => Role::Counting,
            _ => Role::Certain,
        }
    }
}

pub fn is_label(field: u8) -> bool {
    field >= LABEL
}

/// Whether `next` is the label after `field`: 8 then 9, 9 then 10, or A then B. J may follow H.
pub fn follows(field: u8, next: u8) -> bool {
    let number = |field: u8| match field {
        b'0'..=b'9' => Some(field - b'0'),
        _ => field.checked_sub(LABEL),
    };
    let skips_i = Some(field) == label(b"H") && Some(next) == label(b"J");
    skips_i || number(field).is_some_and(|field| Some((field + 1) % LABELS) == number(next))
}

/// Parses a cell, or else a label such as `A`, `12`, `3.`, `r3` or `Row3`. `Grid` is neither.
fn field(token: &[u8]) -> Option<u8> {
    value(token).or_else(|| label(token))
}

pub fn label(token: &[u8]) -> Option<u8> {
    let name = token.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let number = match (&token[..name], &token[name..]) {
        ([letter], []) => u64::from(letter.to_ascii_lowercase() - b'a'),
        (name, digits) if name.is_empty() || is_row_word(name) => {
            std::str::from_utf8(digits).ok().filter(|digits| digits.len() < 7)?.parse().ok()?
        }
        _ => return None,
    };
    Some(LABEL + (number % u64::from(LABELS)) as u8)
}

fn is_row_word(word: &[u8]) -> bool {
    word.eq_ignore_ascii_case(b"r") || word.eq_ignore_ascii_case(b"row")
}

/// Returns the symbols of `tokens`, if their number `fits`. Each token must be one value, or all
/// must be groups of the same size. `3 2 0` and `320 040` are fine, but in `3 20` a cell may be
/// missing.
pub fn even_groups(tokens: &[&[u8]], fits: fn(usize) -> bool) -> Option<Vec<u8>> {
    if fits(tokens.len()) && !has_stray_digit(tokens) {
        if let Some(symbols) = tokens.iter().map(|token| value(token)).collect() {
            return Some(symbols);
        }
    }
    let size = tokens.first()?.len();
    let is_even = tokens.iter().all(|token| token.len() == size && are_cells(token));
    // `5.0 3.0 0.0` is three numbers, and not three groups with blanks of two kinds.
    let are_floats = size > 1 && tokens.iter().all(|token| value(token).is_some());
    (is_even && !are_floats && 81 % size == 0 && fits(size * tokens.len())).then(|| tokens.concat())
}

/// Whether a token such as `3.` is a typo. It is a normal float among other floats. But in `3. 3 .
/// 5`, where blanks are dots, it is a blank and an extra digit.
fn has_stray_digit(tokens: &[&[u8]]) -> bool {
    let pointed = tokens.iter().filter(|token| matches!(token, [b'0'..=b'9', b'.'])).count();
    let clues = || tokens.iter().filter(|token| matches!(token, [b'1'..=b'9'])).count();
    pointed > 0 && (tokens.contains(&&b"."[..]) || pointed == 1 && clues() == 8)
}

/// Parses `text` as a row, if it is one.
pub fn parse(text: &[u8]) -> Option<Row> {
    // The shortest possible row is three boxes with no margins, such as `12|345|`.
    if text.len() < 7 {
        return None;
    } else if let Some((fields, _)) =
        fast::sheet_row(text).filter(|&(_, length)| length == text.len())
    {
        return Row::new(&fields, Layout::Spaced);
    }
    let tokens = tokens(text);
    if has_stray_digit(&tokens[tokens.len().saturating_sub(9)..]) {
        return None;
    }
    let layout = if text.iter().any(|byte| b"|!+".contains(byte)) {
        Layout::Boxed
    } else if tokens.len() < 9
        && tokens.iter().any(|token| token.len() > 2 && value(token).is_none())
    {
        Layout::Packed
    } else if text.iter().any(|byte| b"[{(".contains(byte)) {
        Layout::Array
    } else {
        Layout::Spaced
    };
    let is_fenced = matches!(text.trim_ascii(), [b'|', .., b'|']);
    let as_row = |symbols: Option<Vec<u8>>, bars: Bars| {
        Some(Row { bars, ..Row::new(&symbols.filter(|fields| is_row(fields))?, layout)? })
    };
    as_row(sheet_fields(text), Bars::Unimportant)
        .or_else(|| as_row(barred_fields(text), if is_fenced { Bars::Fence } else { Bars::Fewer }))
        .or_else(|| as_row(written_out(&tokens), Bars::Unimportant))
        .or_else(|| as_row(framed_cells(text), Bars::Fewer))
}

/// Whether there are nine fields or more, with labels only at the ends and never in place of a
/// cell.
fn is_row(fields: &[u8]) -> bool {
    let written = fields.trim_ascii();
    let labels = written.iter().filter(|&&field| is_label(field)).count();
    let inner = written.get(1..written.len().saturating_sub(1)).unwrap_or_default();
    fields.len() >= 9 + labels && written.len() <= 11 && !inner.iter().any(|&field| is_label(field))
}

/// Parses nine cells in equal groups, perhaps with a label before or after them.
fn written_out(mut tokens: &[&[u8]]) -> Option<Vec<u8>> {
    if tokens.len() > 2 && is_row_word(tokens[0]) {
        tokens = &tokens[1..];
    }
    [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().find_map(|(before, after)| {
        let end = tokens.len().checked_sub(after)?;
        let mut fields = even_groups(tokens.get(before..end)?, |count| count == 9)?;
        if before == 1 {
            fields.insert(0, field(tokens[0])?);
        }
        if after == 1 {
            fields.push(field(tokens[end])?);
        }
        Some(fields)
    })
}

/// Parses fields between commas, semicolons or tabs. Each may have one token or none.
pub fn sheet_fields(text: &[u8]) -> Option<Vec<u8>> {
    let mut delimiters =
        [b',', b';', b'\t'].into_iter().filter(|delimiter| text.contains(delimiter));
    delimiters.find_map(|delimiter| text.split(|&byte| byte == delimiter).map(lone_field).collect())
}

/// Parses fields between bars, as in Markdown. If the fields are padded, `||` is one thick bar.
fn barred_fields(text: &[u8]) -> Option<Vec<u8>> {
    let text = text.trim_ascii();
    let mut parts: Vec<&[u8]> = text.split(|&byte| is_bar(byte)).collect();
    if text.contains(&b' ') && !(parts.len() == 9 && text.first() != text.last()) {
        parts.retain(|part| !part.is_empty());
    } else if parts.len() > 10 && parts[0].is_empty() && parts[parts.len() - 1].is_empty() {
        parts = parts[1..parts.len() - 1].to_vec();
    }
    parts.into_iter().map(lone_field).collect()
}

fn lone_field(text: &[u8]) -> Option<u8> {
    let mut tokens = each_token(text);
    match (tokens.next(), tokens.next()) {
        (None, _) => Some(EMPTY),
        (Some(token), None) => field(token),
        _ if tokens.next().is_some() => None,
        // A decimal comma, as in `5,0`.
        (Some(&[digit @ b'0'..=b'9']), Some(b"0" | b"00")) if text.get(1) == Some(&b',') => {
            Some(digit)
        }
        (Some(word), Some(number)) if is_row_word(word) => field(number),
        _ => None,
    }
}

/// Parses three boxes of equal width between bars, where blanks are spaces. The position of a digit
/// in its box gives its column.
fn framed_cells(text: &[u8]) -> Option<Vec<u8>> {
    let mut parts: Vec<Vec<u8>> = text.split(|&byte| is_bar(byte)).map(<[u8]>::to_vec).collect();
    let width = parts.get(1)?.len();
    let mut fields = Vec::new();
    match &mut parts[..] {
        [before, _, _, _, after] if after.trim_ascii().is_empty() => {
            fields.extend(Some(lone_field(before)?).filter(|&label| label != EMPTY));
            parts = parts[1..4].to_vec();
        }
        // With no outer bars, the margins may be missing. So we accept only digits and spaces.
        [first, _, last]
            if last.len() <= width && text.iter().all(|b| b"123456789 |".contains(b)) =>
        {
            if first.len() + 1 == width {
                first.insert(0, b' ');
            }
            last.resize(width, b' ');
        }
        _ => return None,
    }
    let step = match width {
        3 => 1,
        5 | 7 => 2,
        9 => 3,
        11 => 4,
        _ => return None,
    };
    for part in parts.iter().filter(|part| part.len() == width) {
        let cells = [width / 2 - step, width / 2, width / 2 + step].map(|at| part[at]);
        let marks = |text: &[u8]| text.iter().filter(|&&byte| byte != b' ').count();
        if marks(part) == symbols::count_cells(&cells)
            && cells.iter().all(|&c| c == EMPTY || is_cell(c))
        {
            fields.extend(cells);
        }
    }
    (fields.len() >= 9).then_some(fields)
}
