//! Splits JSON, or a line of a program, into tokens.

use crate::text::read::symbols::{is_cell, is_letter};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bracket {
    /// `[` or `{`.
    List,
    /// `(`, with no word just before it.
    Tuple,
    /// `(` just after a word, as in `array(`.
    Call,
}

#[derive(Clone, Copy)]
pub enum Token<'a> {
    Open(Bracket),
    Close,
    /// `:` or `=`, with the word or string just before it, if any.
    Name(&'a [u8]),
    Word(&'a [u8]),
    /// What is between a pair of quotes.
    Text(&'a [u8]),
    /// A quote that is not closed on its line, or that follows a backslash.
    Break,
    /// A space, a comma, a border or an operator.
    Mark(u8),
}

/// Returns the first token of `text` and its length. `text` must not be empty.
pub fn next(text: &[u8]) -> (Token<'_>, usize) {
    let word = &text[..text.iter().take_while(|&&byte| is_cell(byte) || is_letter(byte)).count()];
    let is_name = word.iter().any(|&byte| is_letter(byte));
    let (token, length) = match (word, &text[word.len()..]) {
        // Skip the sad face `:(`, and operators such as `==` and `::`.
        ([], [b':', b'('] | [b':', b'(', b' ', ..] | [b':' | b'=', b':' | b'=', ..]) => {
            (Token::Mark(b' '), 2)
        }
        ([], [b'(', ..]) => (Token::Open(Bracket::Tuple), 1),
        ([], [b'[' | b'{', ..]) => (Token::Open(Bracket::List), 1),
        ([], [b']' | b'}' | b')', ..]) => (Token::Close, 1),
        ([], [b':' | b'=', ..]) => (Token::Name(b""), 1),
        ([], [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]) => (Token::Break, 3),
        // An escaped quote starts no string. Searching for the end of each would take quadratic
        // time.
        ([], [b'\\', b'"' | b'\'' | b'`', ..]) => (Token::Break, 2),
        ([], [b'"' | b'\'' | b'`', ..]) => quoted(text),
        ([], _) => (Token::Mark(text[0]), 1),
        // `Some(5)`, `Some('5')` and `b'5'` are just their values.
        (_, rest @ [b'(', _, b')', ..]) if is_name => (Token::Word(&rest[1..2]), word.len() + 3),
        (_, rest @ [b'(', b'\'', _, _, b')', ..]) => (Token::Word(&rest[2..3]), word.len() + 5),
        ([b'b'], [b'\'' | b'"', ..]) => (Token::Mark(b' '), 1),
        (_, [b'(', ..]) if is_name => (Token::Open(Bracket::Call), word.len() + 1),
        // In `John's`, no string starts.
        (_, [b'\'', ..]) if is_name => (Token::Word(word), word.len() + 1),
        _ => (Token::Word(word), word.len()),
    };
    let (Token::Word(name) | Token::Text(name)) = token else { return (token, length) };
    match text[length..].trim_ascii_start() {
        [b':' | b'=', rest @ ..] if !rest.starts_with(b":") => {
            (Token::Name(name), text.len() - rest.len())
        }
        _ => (token, length),
    }
}

fn quoted(text: &[u8]) -> (Token<'_>, usize) {
    let mut end = 1;
    while let Some(&byte) = text.get(end) {
        if byte == text[0] {
            return (Token::Text(&text[1..end]), end + 1);
        }
        end += if byte == b'\\' { 2 } else { 1 };
    }
    (Token::Break, 1)
}
