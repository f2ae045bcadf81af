//! What characters and tokens mean. All other rules see only the ASCII that `simplify` makes.

/// Stands for any letter outside ASCII.
pub const FOREIGN_LETTER: u8 = 0x80;
/// Stands for any other character that means nothing here.
const FOREIGN_MARK: u8 = 0x81;
/// Stands for two ASCII cells that were decoded as one character of UTF-16.
pub const GARBLED: u8 = 0x82;
/// The symbol of a field with nothing in it.
pub const EMPTY: u8 = b' ';
/// The symbol of `-1` in a list.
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

/// The kinds of byte, as bits, so that one pass can tell which of them a line has.
pub mod kind {
    pub const CELL: u8 = 1;
    pub const SEPARATOR: u8 = 2;
    /// A letter or a digit.
    pub const WRITING: u8 = 4;
    /// What ends a field of a spreadsheet.
    pub const DELIMITER: u8 = 8;
    pub const BAR: u8 = 16;
    /// It may start a comment or a list, or needs simplifying.
    pub const SPECIAL: u8 = 32;
    pub const OTHER: u8 = 64;
}

static KINDS: [u8; 256] = {
    let (mut kinds, mut byte) = ([0; 256], 0);
    while byte < 256 {
        kinds[byte] = match byte as u8 {
            b'0'..=b'9' | b'x' | b'X' => kind::CELL | kind::WRITING,
            b'.' | b'_' | b'*' | b'?' | b'-' => kind::CELL,
            b' ' | b'\x0B' | b'\x0C' | b'\r' | b'\n' => kind::SEPARATOR,
            b',' | b';' | b'\t' => kind::SEPARATOR | kind::DELIMITER,
            b'|' | b'!' => kind::SEPARATOR | kind::BAR,
            b'[' | b'{' | b'(' => kind::SEPARATOR | kind::SPECIAL,
            b']' | b'}' | b')' | b'"' | b'\'' | b'`' | b':' | b'=' | b'+' => {
                kind::SEPARATOR | kind::OTHER
            }
            b'a'..=b'z' | b'A'..=b'Z' => kind::WRITING | kind::OTHER,
            0x80.. => kind::WRITING | kind::SPECIAL,
            b'#' | b'/' | 0 | 0x1A => kind::SPECIAL,
            _ => kind::OTHER,
        };
        byte += 1;
    }
    kinds
};

#[inline]
pub fn kind_of(byte: u8) -> u8 {
    KINDS[usize::from(byte)]
}

/// 1 to 9, or a blank: `0 . _ * ? x X -`.
#[inline]
pub fn is_cell(byte: u8) -> bool {
    kind_of(byte) & kind::CELL != 0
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

pub fn contains(text: &[u8], part: &[u8]) -> bool {
    text.windows(part.len()).any(|window| window == part)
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

/// The runs between spaces, commas, brackets, quotes and borders.
pub fn tokens(text: &[u8]) -> Vec<&[u8]> {
    text.split(|&byte| kind_of(byte) & kind::SEPARATOR != 0).filter(|run| !run.is_empty()).collect()
}

/// The symbol of a token that is one cell: `5`, `.`, `5.`, `5.0`, `5.0e+00`, `5u8` or `null`,
/// but not `5.5` or `05`.
pub fn value(token: &[u8]) -> Option<u8> {
    match token {
        &[symbol] => is_cell(symbol).then_some(symbol),
        [first @ b'0'..=b'9', b'.', rest @ ..] => {
            let zeros = rest.iter().take_while(|&&byte| byte == b'0').count();
            matches!(&rest[zeros..], b"" | b"e+00" | b"f").then_some(*first)
        }
        [first @ b'0'..=b'9', rest @ ..] => {
            let suffix = rest.strip_prefix(b"_").unwrap_or(rest);
            let is_type = matches!(suffix, [b'u' | b'i', bits @ ..]
                if matches!(bits, b"8" | b"16" | b"32" | b"64" | b"size"));
            is_type.then_some(*first)
        }
        _ => NULLS.iter().any(|null| null.eq_ignore_ascii_case(token)).then_some(b'.'),
    }
}

/// The ASCII that a character stands for. `None` if it is invisible.
pub fn simplified(character: char) -> Option<u8> {
    let is_cell_byte = |byte: u32| b"0123456789., ".contains(&(byte as u8));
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
        code @ 0..=0xFFFF if is_cell_byte(code) && is_cell_byte(code >> 8) => GARBLED,
        _ if character.is_alphanumeric() || character == '\u{FFFD}' => FOREIGN_LETTER,
        _ => FOREIGN_MARK,
    })
}

/// `text` in ASCII. The `e+00` after a digit goes too, as a plus sign would part it in two.
pub fn simplify(text: &[u8]) -> Vec<u8> {
    let mut simple = Vec::with_capacity(text.len());
    for byte in String::from_utf8_lossy(text).chars().filter_map(simplified) {
        simple.push(byte);
        if let [kept @ .., b'0'..=b'9', b'e' | b'E', b'+', b'0', b'0'] = &simple[..] {
            simple.truncate(kept.len() + 1);
        }
    }
    simple
}

/// For a message: the character that `byte` stands for.
pub fn shown(byte: u8) -> char {
    if byte.is_ascii() {
        char::from(byte)
    } else {
        char::REPLACEMENT_CHARACTER
    }
}

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() && !is_cell(byte) || byte == FOREIGN_LETTER || byte == GARBLED
}
