//! JSON, or a literal in a program, as tokens.

use super::plain;
use super::source::{is_line_end, line_end};
use super::symbols::{is_cell, kind, kind_of, simplified};

pub enum Token<'a> {
    Open(u8),
    Close,
    /// A whole list of nine digits, as a short cut.
    Row([u8; 9]),
    /// A comma or a semicolon.
    Comma,
    /// `:` or `=`, after a name.
    Names(u8),
    /// A number or a name.
    Word(&'a [u8]),
    /// What is between a pair of quotes.
    Text(&'a [u8]),
    LineEnd,
    /// The start of a comment.
    Comment(Comment),
    /// Nothing that matters, such as spaces, or the `vec!` before a bracket.
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comment {
    ToLineEnd,
    Block,
}

/// The first token of `text` and its length, or `None` if it may not have all arrived.
/// Outside brackets, `#12` is a name and not a comment.
#[inline]
pub fn next(text: &[u8], has_ended: bool, is_inside: bool) -> Option<(Token<'_>, usize)> {
    let token = match *text {
        [] => return None,
        [b'[', ..] => match plain::listed_row(text) {
            Some((cells, length)) => return Some((Token::Row(cells), length)),
            None => Token::Open(b'['),
        },
        [byte @ (b'{' | b'('), ..] => Token::Open(byte),
        [b']' | b'}' | b')', ..] => Token::Close,
        [b',' | b';', ..] => Token::Comma,
        [b'\n' | b'\r', ..] => Token::LineEnd,
        [b' ', ..] => {
            return Some((Token::Nothing, text.iter().take_while(|&&b| b == b' ').count()))
        }
        [b':' | b'/' | b'#'] | [b':', b'/'] if !has_ended => return None,
        [b':', b'/', b'/', ..] => return Some((Token::Nothing, 3)),
        [byte @ (b':' | b'='), ..] => Token::Names(byte),
        [b'/', b'*', ..] => return Some((Token::Comment(Comment::Block), 2)),
        [b'/', b'/', ..] | [b'#', b' ', ..] => Token::Comment(Comment::ToLineEnd),
        [b'#', ..] if is_inside => Token::Comment(Comment::ToLineEnd),
        [b'"' | b'\'', ..] => return quoted(text, has_ended),
        [0x80..=0xFF, ..] => return foreign(text, has_ended),
        [byte, ..] if is_in_word(byte) => return word(text, has_ended),
        _ => Token::Nothing,
    };
    Some((token, 1))
}

#[inline]
fn is_in_word(byte: u8) -> bool {
    kind_of(byte) & (kind::CELL | kind::WRITING) != 0
}

#[inline]
fn word(text: &[u8], has_ended: bool) -> Option<(Token<'_>, usize)> {
    let mut length = text.iter().take_while(|&&byte| is_in_word(byte) && byte.is_ascii()).count();
    // The sign of an exponent, as in `5.0e+00`.
    if text[0].is_ascii_digit() && text[length - 1] == b'e' && text.get(length) == Some(&b'+') {
        length += 1 + text[length + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    }
    let is_name = || !text[..length].iter().all(|&byte| is_cell(byte)) && length < 27;
    match text.get(length) {
        None if !has_ended => None,
        // `Some(`, `vec![` and `b'` only introduce a value. In `John's`, no string starts.
        Some(b'(' | b'[' | b'{' | b'!' | b'"') if is_name() => Some((Token::Nothing, length)),
        Some(b'\'') if is_name() => Some((Token::Nothing, length + usize::from(length > 1))),
        _ => Some((Token::Word(&text[..length]), length)),
    }
}

/// A string ends on its own line. Any other quote, and `"""`, is passed over.
fn quoted(text: &[u8], has_ended: bool) -> Option<(Token<'_>, usize)> {
    let (quote, mut end) = (text[0], 1);
    loop {
        match text.get(end) {
            None if !has_ended => return None,
            Some(&byte) if byte == quote => break,
            Some(b'\\') if !text.get(end + 1).is_some_and(|&next| is_line_end(next)) => end += 2,
            Some(&byte) if !is_line_end(byte) => end += 1,
            _ => return Some((Token::Nothing, 1)),
        }
    }
    match text.get(2) {
        None if end == 1 && !has_ended => None,
        Some(&third) if end == 1 && third == quote => Some((Token::Nothing, 3)),
        _ => Some((Token::Text(&text[1..end]), end + 1)),
    }
}

/// A run of characters outside ASCII: a word, unless it is only spaces, quotes or marks.
fn foreign(text: &[u8], has_ended: bool) -> Option<(Token<'_>, usize)> {
    let length = text.iter().take_while(|byte| !byte.is_ascii()).count();
    if length == text.len() && !has_ended {
        return None;
    }
    let chunk = text[..length].utf8_chunks().next()?;
    let symbol = |character: char| simplified(character).filter(|&byte| is_in_word(byte));
    let Some(first) = chunk.valid().chars().next() else {
        return Some((Token::Word(&text[..length]), length));
    };
    if symbol(first).is_none() {
        let token = if simplified(first) == Some(b',') { Token::Comma } else { Token::Nothing };
        return Some((token, first.len_utf8()));
    }
    let length = chunk.valid().find(|c| symbol(c).is_none()).unwrap_or(chunk.valid().len());
    Some((Token::Word(&text[..length]), length))
}

/// How much of `text` is surely in the comment, and whether the comment ends there. A line
/// end is left for the caller to count.
pub fn comment_length(comment: Comment, text: &[u8]) -> (usize, bool) {
    let end = line_end(text);
    if comment == Comment::ToLineEnd {
        return (end.unwrap_or(text.len()), end.is_some());
    }
    match text[..end.unwrap_or(text.len())].windows(2).position(|pair| pair == b"*/") {
        Some(close) => (close + 2, true),
        None => (end.unwrap_or(text.len() - usize::from(text.ends_with(b"*"))), false),
    }
}
