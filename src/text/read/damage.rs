//! Tells a damaged row or puzzle, which is an error, from a title, which is skipped.
//!
//! A *slip* is a character that is no cell, such as the letter O. A *word* has two letters
//! side by side. Dashes count as slips here, since titles are full of them.

use super::error::Cause;
use super::symbols::{
    are_cells, has_digit, is_cell, is_letter, kind, kind_of, shown, tokens, value,
};
use std::ops::RangeInclusive;

/// A third of a puzzle: longer than any id that is all digits.
const LONG_RUN: usize = 27;
/// The lengths that a row and a puzzle have after a few slips.
const ABOUT_A_ROW: RangeInclusive<usize> = 7..=12;
const ABOUT_A_PUZZLE: RangeInclusive<usize> = 70..=90;

fn sure_cells(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| is_cell(byte) && byte != b'-').count()
}

fn is_sure(token: &[u8]) -> bool {
    sure_cells(token) == token.len()
}

/// `Grid` is a word and `2026-03-14` a date; `32OO4` and `None` are neither.
fn is_prose(token: &[u8]) -> bool {
    let is_pair = |pair: &[u8]| {
        pair.iter().all(|&b| is_letter(b)) && (pair[0] != pair[1] || !pair[0].is_ascii())
    };
    let parts: Vec<usize> = token.split(|byte| b"-/.".contains(byte)).map(<[u8]>::len).collect();
    let is_date = parts == [4, 2, 2] || parts == [2, 2, 4];
    (token.windows(2).any(is_pair) || is_date) && value(token).is_none()
}

/// Whether a token that is not a puzzle must have been one. A hash or a ruler is not.
pub fn is_puzzle_sized(token: &[u8]) -> bool {
    let digits = token.iter().filter(|byte| byte.is_ascii_digit()).count();
    let is_long_run =
        token.len() >= LONG_RUN && are_cells(token) && (digits > 2 || digits > 0 && is_sure(token));
    let has_slips = sure_cells(token) * 4 > token.len() * 3 || !is_prose(token) && digits > 0;
    let is_lettered = ABOUT_A_PUZZLE.contains(&token.len())
        && token.iter().filter(|byte| b".0".contains(byte)).count() * 3 > token.len();
    let is_ruler = token.iter().all(|byte| b"_*-".contains(byte));
    is_long_run || token.len() >= *ABOUT_A_PUZZLE.start() && (has_slips || is_lettered) && !is_ruler
}

/// Whether a line that is no row, puzzle, border or count must have been one.
pub fn is_damaged(line: &[u8]) -> bool {
    let tokens = tokens(line);
    if tokens.iter().all(|token| is_sure(token) && !is_prose(token)) {
        return !is_numbering(line, &tokens) && (has_digit(line) || sure_cells(line) >= 7);
    }
    starts_like_cells(&tokens)
        || is_mostly_cells(line, &tokens)
        || tokens.iter().any(|token| token.len() == 9 && is_sure(token))
        || matches!(tokens[..], [token] if is_cut_at_dashes(token))
        || is_row_of_sixteen(&tokens.concat())
}

/// `12.` and `(3)` number a puzzle. `3...` is one cut short, and `|  5  |` a row.
fn is_numbering(line: &[u8], tokens: &[&[u8]]) -> bool {
    let is_ruled = line.iter().any(|&byte| kind_of(byte) & (kind::DELIMITER | kind::BAR) != 0);
    let [token] = tokens else { return false };
    let number = token.strip_suffix(b".").unwrap_or(token);
    let is_number = matches!(number, [b'0'..=b'9', .., b'0'..=b'9'] | [b'0'..=b'9']);
    is_number && token.len() <= 4 && !is_ruled
}

/// What comes before the first word is about as long as a row or a puzzle, or mostly cells:
/// `32OO4OOO7` and `320040007 easy`, but not `12 of 50`.
fn starts_like_cells(tokens: &[&[u8]]) -> bool {
    let lead: Vec<u8> =
        tokens.iter().take_while(|token| !is_prose(token)).copied().flatten().copied().collect();
    let (length, cells) = (lead.len(), sure_cells(&lead));
    let is_sized = ABOUT_A_ROW.contains(&length) || ABOUT_A_PUZZLE.contains(&length);
    has_digit(&lead) && (is_sized || cells >= 7 && cells * 2 > length)
}

/// About a row of tokens or fields that are not words: `#N/A,2,0,0,4,0,0,0,7`, `5,,O,,,,,,` and
/// `oops,2,,,4,,,,`, but not `A B C D E F G H I` or `Puzzle 1,,,,,,,,`.
fn is_mostly_cells(line: &[u8], tokens: &[&[u8]]) -> bool {
    let short = tokens.iter().filter(|token| !is_prose(token)).count();
    let parts = line.split(|&byte| kind_of(byte) & kind::DELIMITER != 0 || byte == b'|');
    let digits = parts.clone().filter(|part| matches!(part.trim_ascii(), [b'1'..=b'9'])).count();
    let fields = parts.count();
    let has_one_word = fields >= 9 && digits >= 2 && digits + 2 >= tokens.len();
    let is_sparse = fields >= 8 && short == tokens.len() && short < fields && has_digit(line);
    is_sparse || has_one_word || short >= 7 && tokens.iter().any(|token| is_sure(token))
}

/// The start of a puzzle whose blanks are dashes: `32--4`, but not `1-9`.
fn is_cut_at_dashes(token: &[u8]) -> bool {
    are_cells(token) && has_digit(token) && token.windows(2).any(|pair| pair == b"--")
}

/// Sixteen of A to P, digits and blanks, with no letter twice.
fn is_row_of_sixteen(symbols: &[u8]) -> bool {
    let letters: Vec<u8> = symbols.iter().copied().filter(|&byte| !is_cell(byte)).collect();
    let is_new =
        |(k, letter): (usize, &u8)| matches!(letter, b'A'..=b'P') && !letters[..k].contains(letter);
    symbols.len() == 16 && !letters.is_empty() && letters.iter().enumerate().all(is_new)
}

/// Rising digits with no 0, as in the pencil marks `1568`.
pub fn are_candidates(symbols: &[u8]) -> bool {
    symbols.iter().all(|symbol| matches!(symbol, b'1'..=b'9')) && symbols.is_sorted_by(|a, b| a < b)
}

/// What is wrong with damaged text.
pub fn cause(text: &[u8]) -> Cause {
    let tokens = tokens(text);
    let symbols = tokens.concat();
    let marked = tokens.iter().filter(|token| token.len() > 1 && are_candidates(token)).count();
    let is_numbers =
        tokens.iter().all(|token| token.len() <= 2 && (are_cells(token) || token.len() == 1));
    if matches!(tokens.len(), 9 | 81) && marked > 1 || symbols.len() == 729 {
        Cause::Candidates
    } else if matches!(tokens.len(), 12 | 16 | 25 | 256 | 625) && is_numbers {
        Cause::Cells(tokens.len())
    } else if is_row_of_sixteen(&symbols) || symbols.len() == 256 {
        Cause::Cells(symbols.len())
    } else if let Some(&stray) = symbols.iter().find(|&&byte| !is_cell(byte)) {
        Cause::Stray(shown(stray))
    } else if let Some(group) = uneven_group(&tokens) {
        Cause::UnevenGroup(String::from_utf8_lossy(group).into_owned())
    } else {
        Cause::Cells(symbols.len())
    }
}

/// The longest token, if most are of one other size and a row or a puzzle was meant.
fn uneven_group<'a>(tokens: &[&'a [u8]]) -> Option<&'a [u8]> {
    let cells: usize = tokens.iter().map(|token| token.len()).sum();
    let longest = tokens.iter().max_by_key(|token| token.len())?;
    let is_meant = matches!(cells, 9 | 81) || matches!(tokens.len(), 9 | 81);
    (is_meant && tokens.iter().any(|token| token.len() != longest.len())).then_some(longest)
}
