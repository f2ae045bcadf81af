//! The position of a grid in its record.

use super::quotes::fields;
use crate::text::read::import::line::truncation::Place;
use crate::text::read::symbols::{bare, has_digit, is_delimiter, split_tail};

pub enum FieldPosition {
    /// After `before` delimiters, in a line that has `all` of them.
    Field { delimiter: u8, before: usize, all: usize },
    /// After a key, such as `"puzzle": "`.
    Key(Vec<u8>),
    /// After this many words, and then this byte. A name may have any number of words, so a whole
    /// puzzle is also accepted after more or fewer.
    Word(usize, Option<u8>),
}

impl FieldPosition {
    /// Finds the position of a grid from the text `before` and `after` it.
    pub fn between(before: &[u8], after: &[u8]) -> FieldPosition {
        let (left, right) = (bare(before).last(), bare(after).first());
        let is_field = left.is_none() || right.is_none() || left == right;
        let separates_fields = |&&byte: &&u8| is_field && (is_delimiter(byte) || byte == b'|');
        if let Some(&delimiter) = left.or(right).filter(separates_fields) {
            let all = delimiters(&[before, after].concat(), delimiter);
            return FieldPosition::Field { delimiter, before: delimiters(before, delimiter), all };
        }
        let (rest, marks) = split_tail(before, |byte| b" \"':=>".contains(&byte));
        let (lead, name) = split_tail(rest, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let is_a_name = marks.starts_with(b"\"") || !name.is_empty() && !has_digit(name);
        if is_a_name && marks.iter().any(|mark| b":=>".contains(mark)) {
            // The byte before its name tells `"puzzle"` from `"my puzzle"`.
            FieldPosition::Key(before[lead.len().saturating_sub(1)..].to_vec())
        } else {
            FieldPosition::Word(words(before).count(), before.last().copied())
        }
    }

    /// Whether this position is just after the text `before`.
    #[inline]
    pub fn ends(&self, before: &[u8]) -> bool {
        match self {
            FieldPosition::Field { delimiter, before: count, .. } => {
                delimiters(before, *delimiter) == *count
            }
            FieldPosition::Key(key) => before.ends_with(key),
            FieldPosition::Word(_, last) => before.last() == last.as_ref(),
        }
    }

    /// The text at this position in `line`. A line with more fields belongs to another table, and
    /// has none.
    pub fn text<'a>(&self, line: &'a [u8]) -> Option<&'a [u8]> {
        match *self {
            FieldPosition::Field { delimiter, before, all } => {
                let is_wider = delimiters(line, delimiter) > all;
                fields(line, delimiter).nth(before).map(bare).filter(|_| !is_wider)
            }
            FieldPosition::Key(ref key) => {
                let start = line.windows(key.len()).position(|part| part == key)? + key.len();
                line[start..].split(|byte| b"\"' ,&<".contains(byte)).next()
            }
            FieldPosition::Word(count, _) => words(line).nth(count),
        }
    }

    pub fn place(&self) -> Place {
        match self {
            FieldPosition::Word(..) => Place::Word,
            // In a program, `s = ""` may only declare a variable.
            FieldPosition::Key(key) if key.ends_with(b"\"") && !key.ends_with(b" = \"") => {
                Place::Text
            }
            _ => Place::Field,
        }
    }
}

#[inline]
fn delimiters(text: &[u8], delimiter: u8) -> usize {
    fields(text, delimiter).count() - 1
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| b" \t:\"'".contains(byte)).filter(|word| !word.is_empty())
}
