//! Decides whether a line is a damaged row or puzzle, which is an error, or a title, which is
//! skipped.
//!
//! A *word* has two letters side by side, so a single letter O among digits is just a typo. A dash
//! can be a blank, but here it does not count as a *sure* cell, because titles are full of dashes.

use crate::text::read::symbols::{
    are_candidates, are_cells, count_cells, each_token, has_digit, is_bar, is_cell, is_delimiter,
    is_letter, number, tokens, value,
};
use std::ops::RangeInclusive;

/// More than half of a puzzle.
pub const MOST_OF_A_PUZZLE: usize = 41;
/// This is longer than any ID that is all digits.
pub const THIRD_OF_A_PUZZLE: usize = 27;
/// The lengths of a row and of a puzzle with a few typos. `3200400` was a row, but `320040` may be
/// an ID.
pub const ABOUT_A_ROW: RangeInclusive<usize> = 7..=12;
pub const ABOUT_A_PUZZLE: RangeInclusive<usize> = 70..=90;

/// A line with this many words is a sentence, however many numbers it has: `A 9x9 board has 9
/// rows`. With fewer, as in `oops 2 0 0 4 0 0 0 7`, it may be a row.
const WORDS_OF_A_SENTENCE: usize = 3;

fn sure_cells(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| is_cell(byte) && byte != b'-').count()
}

fn is_sure(token: &[u8]) -> bool {
    sure_cells(token) == token.len()
}

/// Whether `token` is a word such as `Grid`, or a date. `32OO4` and `None` are neither.
fn is_prose(token: &[u8]) -> bool {
    let is_pair = |pair: &[u8]| {
        pair.iter().all(|&b| is_letter(b)) && (pair[0] != pair[1] || !pair[0].is_ascii())
    };
    (token.windows(2).any(is_pair) || token.len() == 10 && is_date(token)) && value(token).is_none()
}

/// Whether `token` is a date such as `2026-03-14`, `14/03/2026` or `20260314`.
pub fn is_date(token: &[u8]) -> bool {
    let parts: Vec<usize> = token.split(|byte| b"-/.".contains(byte)).map(<[u8]>::len).collect();
    let is_packed = |date: u32| {
        (19_000_000..21_000_000).contains(&date)
            && (1..=12).contains(&(date / 100 % 100))
            && (1..=31).contains(&(date % 100))
    };
    parts == [4, 2, 2]
        || parts == [2, 2, 4]
        || parts == [8] && number(token).is_some_and(|date| is_packed(date as u32))
}

/// Whether a token that is not a puzzle is a damaged one. A hash or a ruler is not.
pub fn is_puzzle_sized(token: &[u8]) -> bool {
    let digits = token.iter().filter(|byte| byte.is_ascii_digit()).count();
    let is_long = token.len() >= THIRD_OF_A_PUZZLE
        && are_cells(token)
        && (digits > 2 || digits > 0 && is_sure(token));
    let has_typos = sure_cells(token) * 4 > token.len() * 3 || !is_prose(token) && digits > 0;
    let is_lettered = ABOUT_A_PUZZLE.contains(&token.len())
        && token.iter().filter(|byte| b".0".contains(byte)).count() * 3 > token.len();
    let is_ruler = token.iter().all(|byte| b"_*-".contains(byte));
    is_long || token.len() >= *ABOUT_A_PUZZLE.start() && (has_typos || is_lettered) && !is_ruler
}

/// Whether damaged text must have been a whole puzzle, and not just a row or prose.
pub fn is_puzzle_like(text: &[u8]) -> bool {
    let is_wordless = !text.iter().any(|&byte| is_letter(byte));
    is_wordless && count_cells(text) >= MOST_OF_A_PUZZLE
        || count_cells(text) >= *ABOUT_A_PUZZLE.start()
        || tokens(text).into_iter().any(is_puzzle_sized)
}

/// Whether a line that we could not read is a damaged row or puzzle, and not a title.
pub fn is_damaged(line: &[u8]) -> bool {
    let tokens = tokens(line);
    if tokens.iter().all(|token| is_sure(token) && !is_prose(token)) {
        return !is_numbering(line, &tokens)
            && (has_digit(line) || sure_cells(line) >= *ABOUT_A_ROW.start());
    }
    starts_like_cells(&tokens)
        || is_mostly_cells(line, &tokens)
        || line
            .split(|byte| b"<>".contains(byte))
            .flat_map(each_token)
            .any(|token| token.len() == 9 && is_sure(token))
        || matches!(tokens[..], [token] if is_truncated_with_dashes(token))
        || is_row_of_sixteen(&tokens.concat())
        || are_rows_side_by_side(&tokens)
        || line
            .windows(7)
            .any(|part| matches!(part, [b'>', b'0'..=b'9', b'<', b'/', b't', b'd', b'>']))
}

/// Whether a line is a puzzle's number, such as `12.` or `(3)`. `3...` and `| 5 |` are damaged
/// rows.
fn is_numbering(line: &[u8], tokens: &[&[u8]]) -> bool {
    let is_ruled = line.iter().any(|&byte| is_delimiter(byte) || is_bar(byte));
    let [token] = tokens else { return false };
    let number = token.strip_suffix(b".").unwrap_or(token);
    let is_number = matches!(number, [b'0'..=b'9', .., b'0'..=b'9'] | [b'0'..=b'9']);
    is_number && token.len() <= 4 && !is_ruled
}

/// Whether the text before the first word looks like a row or a puzzle. It does in `32OO4OOO7` and
/// `320040007 easy`, but not in `12 of 50`.
fn starts_like_cells(tokens: &[&[u8]]) -> bool {
    let lead: Vec<u8> =
        tokens.iter().take_while(|token| !is_prose(token)).copied().flatten().copied().collect();
    let (length, cells) = (lead.len(), sure_cells(&lead));
    let is_sized = ABOUT_A_ROW.contains(&length) || ABOUT_A_PUZZLE.contains(&length);
    has_digit(&lead) && (is_sized || cells >= *ABOUT_A_ROW.start() && cells * 2 > length)
}

/// Whether a line has about nine fields that are mostly cells, as in `#N/A,2,0,0,4,0,0,0,7`,
/// `5,,O,,,,,,` and `oops,2,,,4,,,,`. `A B C D E F G H I` and `Puzzle 1,,,,,,,,` do not count.
fn is_mostly_cells(line: &[u8], tokens: &[&[u8]]) -> bool {
    let short = tokens.iter().filter(|token| !is_prose(token)).count();
    let parts = line.split(|&byte| is_delimiter(byte) || byte == b'|');
    let digits = parts.clone().filter(|part| matches!(part.trim_ascii(), [b'1'..=b'9'])).count();
    let fields = parts.count();
    let has_one_word = fields >= 9 && digits >= 2 && digits + 2 >= tokens.len();
    let is_sparse = fields >= 8 && short == tokens.len() && short < fields && has_digit(line);
    let is_sentence = tokens.len() - short >= WORDS_OF_A_SENTENCE;
    is_sparse
        || has_one_word
        || short >= *ABOUT_A_ROW.start()
            && !is_sentence
            && tokens.iter().any(|token| is_sure(token))
}

/// Whether `token` is a truncated puzzle with dashes as blanks, such as `32--4`. `1-9` is not.
fn is_truncated_with_dashes(token: &[u8]) -> bool {
    are_cells(token) && has_digit(token) && token.windows(2).any(|pair| pair == b"--")
}

/// Whether a line has several rows, such as `-2--3--4- -6-7---3-`. `-------- 1 ---------` does not.
fn are_rows_side_by_side(tokens: &[&[u8]]) -> bool {
    let is_like_the_first = |token: &&[u8]| token.len() == tokens[0].len() && are_cells(token);
    tokens.iter().all(is_like_the_first)
        && tokens.iter().any(|token| has_digit(token))
        && (tokens.len() * tokens[0].len()) % 9 == 0
        && tokens.len() > 1
}

/// Whether this is a row of a 16x16 grid: digits, blanks and the letters A to P, with no letter
/// twice.
fn is_row_of_sixteen(symbols: &[u8]) -> bool {
    let letters: Vec<u8> = symbols.iter().copied().filter(|&byte| !is_cell(byte)).collect();
    let is_new =
        |(k, letter): (usize, &u8)| matches!(letter, b'A'..=b'P') && !letters[..k].contains(letter);
    symbols.len() == 16 && !letters.is_empty() && letters.iter().enumerate().all(is_new)
}

/// Whether a list holds IDs, ratings or times, and no grid. Then most of its numbers are not cells,
/// and a fifth cannot be groups of cells either, such as `0.5` and `40`. The cell `16`, the
/// candidates `28`, the short row `3200400` and 27 groups like `320` could all be part of a grid.
pub fn is_other_data(text: &[u8]) -> bool {
    /// The largest cell of a 25x25 grid. Such a grid must be an error, and not be skipped.
    const LARGEST_CELL: f64 = 25.0;
    let tokens = tokens(text);
    let Some(numbers) = tokens.iter().copied().map(number).collect::<Option<Vec<f64>>>() else {
        return false;
    };
    let is_other = |&(token, &number): &(&&[u8], &f64)| {
        let may_be_cells = match token.len() {
            3 => tokens.len() == 27 && !token.contains(&b'.'),
            length => {
                length >= THIRD_OF_A_PUZZLE
                    || (7..=9).contains(&length) && tokens.len() <= 10 && !token.contains(&b'.')
            }
        };
        (number > LARGEST_CELL || token.contains(&b'.') && value(token).is_none())
            && !are_candidates(token)
            && !may_be_cells
    };
    let is_rising = tokens.len() > *ABOUT_A_ROW.end() && numbers.is_sorted_by(|a, b| a < b);
    let cells = tokens.iter().filter(|token| value(token).is_some()).count();
    let others = tokens.iter().zip(&numbers).filter(is_other).count();
    is_rising || 2 * cells < tokens.len() && 5 * others > tokens.len()
}

/// Whether `text` gives the size of a grid or of its boxes, as `9 9` and `9 3 3` do.
pub fn is_a_size(text: &[u8]) -> bool {
    matches!(&tokens(text).concat()[..], b"99" | b"9x9" | b"33" | b"933" | b"339" | b"993")
}
