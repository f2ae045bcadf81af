//! The meaning of characters and tokens. The rest of the reader sees only the ASCII from
//! `simplify`.

use std::borrow::Cow;

/// Stands for any letter outside ASCII.
const FOREIGN_LETTER: u8 = 0x80;
/// Stands for any other character that means nothing here.
const FOREIGN_MARK: u8 = 0x81;
/// The symbol of a field with nothing in it.
pub const EMPTY: u8 = b' ';
/// The symbol of `-1`.
pub const MINUS_ONE: u8 = b'~';

/// The words that programs write for a blank.
const NULLS: [&[u8]; 11] = [
    b"null",
    b"None",
    b"nil",
    b"NaN",
    b"NA",
    b"<NA>",
    b"undefined",
    b"np.nan",
    b".none",
    b"nothing",
    b"nullptr",
];

/// Whether `byte` is 1 to 9, or one of the blanks `0 . _ * ? x X -`.
#[inline]
pub const fn is_cell(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.' | b'_' | b'*' | b'?' | b'x' | b'X' | b'-')
}

/// Whether `byte` separates the fields of a spreadsheet.
pub fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t')
}

pub fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!')
}

fn is_separator(byte: u8) -> bool {
    let is_mark = matches!(
        byte,
        b'[' | b']' | b'{' | b'}' | b'(' | b')' | b'"' | b'\'' | b'`' | b':' | b'=' | b'+'
    );
    is_mark || matches!(byte, b' ' | b'\n'..=b'\r') || is_delimiter(byte) || is_bar(byte)
}

pub fn are_cells(token: &[u8]) -> bool {
    token.iter().all(|&byte| is_cell(byte))
}

pub fn count_cells(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| is_cell(byte)).count()
}

pub fn has_digit(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_digit)
}

/// Splits `text` before its longest suffix of bytes that are `in_tail`.
#[inline]
pub fn split_tail(text: &[u8], in_tail: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().rposition(|&byte| !in_tail(byte)).map_or(0, |at| at + 1))
}

pub fn number(text: &[u8]) -> Option<f64> {
    std::str::from_utf8(text).ok()?.parse().ok()
}

pub fn contains(text: &[u8], part: &[u8]) -> bool {
    text.windows(part.len()).any(|window| window[0] == part[0] && window == part)
}

/// The digit of a cell's symbol, or 0 for a blank.
#[inline]
pub fn digit(symbol: u8) -> u8 {
    if symbol.is_ascii_digit() {
        symbol - b'0'
    } else {
        0
    }
}

/// Splits `text` at spaces, commas, brackets, quotes and borders.
pub fn each_token(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| is_separator(byte)).filter(|token| !token.is_empty())
}

pub fn tokens(text: &[u8]) -> Vec<&[u8]> {
    // With room for a whole row, the vector does not have to grow.
    let mut tokens = Vec::with_capacity(12);
    tokens.extend(each_token(text));
    tokens
}

/// Parses a token that is one cell, such as `5`, `.`, `5.`, `5.0`, `5u8`, `-1` or `null`. `5.5` and
/// `05` are not cells.
pub fn value(token: &[u8]) -> Option<u8> {
    match token {
        &[symbol] => is_cell(symbol).then_some(symbol),
        b"-1" | b"-1." | b"-1.0" => Some(MINUS_ONE),
        [first @ b'0'..=b'9', b'.', rest @ ..] => {
            let zeros = rest.iter().take_while(|&&byte| byte == b'0').count();
            matches!(&rest[zeros..], b"" | b"f").then_some(*first)
        }
        [first @ b'0'..=b'9', rest @ ..] => {
            let suffix = rest.strip_prefix(b"_").unwrap_or(rest);
            let is_type = matches!(suffix, [b'u' | b'i', bits @ ..]
                if matches!(bits, b"8" | b"16" | b"32" | b"64" | b"size"));
            is_type.then_some(*first)
        }
        _ => is_null(token).then_some(b'.'),
    }
}

/// Whether `token` is a word for a missing value, such as `null`.
pub fn is_null(token: &[u8]) -> bool {
    NULLS.iter().any(|null| null.eq_ignore_ascii_case(token))
}

/// Whether `token` is the start of a word such as `null`.
pub fn starts_a_null(token: &[u8]) -> bool {
    NULLS.iter().any(|null| null.starts_with(token))
}

/// A field without the spaces and quotes around it.
pub fn bare(mut field: &[u8]) -> &[u8] {
    while let [b' ' | b'"' | b'\'', rest @ ..] | [rest @ .., b' ' | b'"' | b'\''] = field {
        field = rest;
    }
    field
}

/// The ASCII that a character stands for. `None` if it is invisible.
fn simplified(character: char) -> Option<u8> {
    Some(match u32::from(character) {
        0x1A | 0xAD | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x2069 | 0xFEFF => return None,
        code @ 0..=0x7F => code as u8,
        // Full-width forms.
        code @ 0xFF01..=0xFF5E => (code - 0xFEE0) as u8,
        0x2018..=0x201D => b'"',
        0x2010..=0x2015 | 0x2212 => b'-',
        0xB7 | 0x25A1 => b'.',
        // Box drawing: the upright lines, and the rest.
        0x2502 | 0x2503 | 0x2506 | 0x2507 | 0x250A | 0x250B | 0x254E | 0x254F | 0x2551 => b'|',
        0x2500..=0x257F => b'+',
        _ if character.is_whitespace() => b' ',
        _ if character.is_alphanumeric() || character == '\u{FFFD}' => FOREIGN_LETTER,
        _ => FOREIGN_MARK,
    })
}

/// Converts `text` to ASCII. It also removes `e+00` after a digit, as the plus sign would split the
/// number.
pub fn simplify(text: &[u8]) -> Cow<'_, [u8]> {
    let is_odd = |byte: u8| (byte > 0x7F) | (byte == 0x1A);
    let (has_odd, has_plus) = text.iter().fold((0, 0), |(odd, plus), &byte| {
        (odd | u8::from(is_odd(byte)), plus | u8::from(byte == b'+'))
    });
    if has_odd == 0 && (has_plus == 0 || !contains(text, b"+00")) {
        return text.into();
    }
    let mut simple = Vec::with_capacity(text.len());
    for byte in String::from_utf8_lossy(text).chars().filter_map(simplified) {
        simple.push(byte);
        if let [kept @ .., b'0'..=b'9', b'e' | b'E', b'+', b'0', b'0'] = &simple[..] {
            simple.truncate(kept.len() + 1);
        }
    }
    simple.into()
}

/// Whether `symbols` are increasing digits with no 0, as in the pencil marks `1568`.
pub fn are_candidates(symbols: &[u8]) -> bool {
    symbols.iter().all(|symbol| matches!(symbol, b'1'..=b'9')) && symbols.is_sorted_by(|a, b| a < b)
}

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() && !is_cell(byte) || byte == FOREIGN_LETTER
}
