//! A record whose quoted field may have several lines, as a cell of a spreadsheet can. We hold its
//! lines until we know whether the quote really starts such a field.

use super::header::{starts_a_record, HeaderLine};
use super::quotes::{closing_quote, open_field, Quote};
use crate::text::read::error::LONGEST_TOKEN;
use crate::text::read::import::line::damage::is_puzzle_sized;
use crate::text::read::symbols::number;

pub struct OpenRecord {
    pub lines: Vec<Vec<u8>>,
    pub first_line: u64,
    delimiter: u8,
    length: usize,
    /// Whether the text inside the quotes has a field that is a number or a puzzle.
    has_data: bool,
}

impl OpenRecord {
    /// Starts a record, if `line` ends inside a quoted field.
    pub fn of(line: &[u8], first_line: u64, header: Option<&HeaderLine>) -> Option<OpenRecord> {
        let open_with = |&delimiter: &u8| {
            let inside = open_field(line, delimiter)?;
            let before = &line[..line.len() - inside.len() - 1];
            // Without a header line, a quote at the very start is more likely ordinary text.
            let is_field = header.is_some() || before.contains(&delimiter);
            (is_field && starts_a_record(before)).then(|| OpenRecord {
                lines: vec![line.to_vec()],
                first_line,
                delimiter,
                length: line.len(),
                has_data: has_data(inside, delimiter),
            })
        };
        match header {
            Some(header) => open_with(&header.delimiter),
            None => b",;\t".iter().find_map(open_with),
        }
    }

    /// Adds the next `line`, unless it shows that the quote was an ordinary character. Returns what
    /// we now know about that quote.
    pub fn add(&mut self, line: &[u8], header: Option<&HeaderLine>) -> Quote {
        let quote = closing_quote(line, self.delimiter);
        let (inside, after) =
            line.split_at(if let Quote::ClosedAt(at) = quote { at } else { line.len() });
        self.has_data |= has_data(inside, self.delimiter);
        self.length += line.len() + 1;
        // A note such as `easy, but long` may have the right number of fields by chance.
        let is_a_record =
            |header: &HeaderLine| header.fields(line).and(header.fields(&self.lines[0])).is_some();
        if quote == Quote::Stray
            || self.has_data && header.is_some_and(is_a_record)
            || self.length > LONGEST_TOKEN
        {
            return Quote::Stray;
        }
        self.lines.push(line.to_vec());
        let opens_another =
            after.get(1..).and_then(|rest| open_field(rest, self.delimiter)).is_some();
        if opens_another {
            Quote::Open
        } else {
            quote
        }
    }
}

fn has_data(text: &[u8], delimiter: u8) -> bool {
    text.split(|&byte| byte == delimiter)
        .any(|field| number(field).is_some() || is_puzzle_sized(field))
}
