//! Splits a line of a table into fields. Quotes follow RFC 4180: a quoted field starts and ends with
//! a quote, and the quotes inside it are doubled. Any other quote is an ordinary character, as in
//! the files that sqlite writes.

use crate::text::read::source::find;

/// What follows the quote at the start of a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quote {
    /// The closing quote is at this position, and the field ends there.
    ClosedAt(usize),
    /// The line ends first, so the field may go on in the next line.
    Open,
    /// A single quote comes in the middle of the field. So this is not a quoted field.
    Stray,
}

/// Looks for the closing quote in the text `inside` a quoted field.
pub fn closing_quote(inside: &[u8], delimiter: u8) -> Quote {
    let mut start = 0;
    while let Some(gap) = find(&inside[start..], |byte| byte == b'"') {
        let after = &inside[start + gap + 1..];
        match after.iter().find(|&&byte| byte != b' ') {
            _ if after.starts_with(b"\"") => start += gap + 2,
            Some(&next) if next != delimiter => return Quote::Stray,
            _ => return Quote::ClosedAt(start + gap),
        }
    }
    Quote::Open
}

/// The text after the quote that starts a field, if the field starts with one.
fn after_opening_quote(field: &[u8]) -> Option<&[u8]> {
    field[field.iter().position(|&byte| byte != b' ')?..].strip_prefix(b"\"")
}

/// The text from the start of each field to the end of `line`, and the length of that field.
fn field_starts(line: &[u8], delimiter: u8) -> impl Iterator<Item = (&[u8], usize)> {
    let measure = move |rest| (rest, first_field_length(rest, delimiter));
    std::iter::successors(Some(measure(line)), move |&(rest, length)| {
        rest.get(length + 1..).map(measure)
    })
}

fn first_field_length(text: &[u8], delimiter: u8) -> usize {
    let inside = after_opening_quote(text).unwrap_or_default();
    let quoted = match closing_quote(inside, delimiter) {
        Quote::ClosedAt(at) => text.len() - inside.len() + at,
        Quote::Open | Quote::Stray => 0,
    };
    find(&text[quoted..], |byte| byte == delimiter).map_or(text.len(), |rest| quoted + rest)
}

pub fn fields(line: &[u8], delimiter: u8) -> impl Iterator<Item = &[u8]> {
    field_starts(line, delimiter).map(|(rest, length)| &rest[..length])
}

/// If `line` ends inside a quoted field, returns the text of that field so far.
pub fn open_field(line: &[u8], delimiter: u8) -> Option<&[u8]> {
    field_starts(line, delimiter)
        .filter_map(|(rest, _)| after_opening_quote(rest))
        .find(|inside| closing_quote(inside, delimiter) == Quote::Open)
}

#[test]
fn only_a_field_that_is_quoted_as_in_rfc_4180_hides_a_delimiter() {
    for (line, count, open) in [
        ("a,,b,", 4, None),
        (r#"a,"b,c",d"#, 3, None),
        (r#"a, "b,c" ,d"#, 3, None),
        (r#""b"",c","""#, 2, None),
        (r#"5" grid,b,7" grid"#, 3, None),
        (r#""Evil,b,5" grid"#, 3, None),
        (r#"a,"b,c"#, 3, Some("b,c")),
        (r#"a,"""b"""#, 2, Some(r#"""b"""#)),
    ] {
        assert_eq!(fields(line.as_bytes(), b',').count(), count, "{line}");
        assert_eq!(open_field(line.as_bytes(), b','), open.map(str::as_bytes), "{line}");
    }
}
