//! Reads JSON, and arrays in a program. Brackets, names and strings split the text into *segments*.
//! Each segment is then read like a line of text, and its rows and grids go to the collector.

mod brackets;
mod tokens;

use super::collector::Collector;
use super::line::damage::{is_other_data, is_puzzle_like, ABOUT_A_ROW, THIRD_OF_A_PUZZLE};
use super::line::names::{Meaning, Name};
use super::line::row::{self, Role, Row};
use super::line::truncation::{self, Place, Truncation};
use super::line::{classify, Line};
use super::rows::Entry;
use crate::text::read::symbols::{
    contains, count_cells, is_letter, number, starts_a_null, tokens, value,
};
use crate::text::read::{error::DEEPEST, fast, Cause, Origin, ReadError};
use crate::text::Layout;
use brackets::Brackets;
use tokens::Token;

/// A shorter string is one value of its segment, such as `"null"`. A string this long may be a row.
const SHORTEST_TEXT: usize = 7;

/// This is enough for 4,000 grids in one flat list.
const LONGEST_SEGMENT: usize = 1 << 20;

/// How most programs print a row.
pub const ARRAY_ROW: &[u8] = b"[0, 0, 0, 0, 0, 0, 0, 0, 0]";

#[derive(Default)]
pub struct Code {
    pub brackets: Brackets,
    /// The text since the last bracket, name or long string. It starts on `segment_line`.
    pub segment: Vec<u8>,
    segment_line: u64,
    /// The line of the bracket just before the segment, if there is one.
    opened_on: Option<u64>,
    /// The latest word, which is the name in `board[9][9] =`.
    last_word: Vec<u8>,
    /// Whether the latest token was a name.
    awaits_value: bool,
    /// Whether the latest name was in quotes, as the keys of JSON are.
    has_quoted_key: bool,
    /// How many more brackets this line has opened than closed.
    opened: usize,
    /// The bracket depth of the latest list that was almost a row.
    near_row_depth: usize,
}

impl Code {
    /// Reads `text`, and returns the number of bytes used. If the line `has_more` to come, some may
    /// be left.
    pub fn read(
        &mut self,
        collector: &mut Collector,
        text: &[u8],
        has_more: bool,
        line: u64,
    ) -> Result<usize, ReadError> {
        /// A token may depend on this many bytes after it.
        const MARGIN: usize = 64;
        let mut rest = text;
        while !rest.is_empty() {
            if let Some(length) = self.take_plain_row(collector, rest, line)? {
                rest = &rest[length..];
                continue;
            }
            let (token, length) = tokens::next(rest);
            let is_open_string =
                matches!(token, Token::Break) && rest[0] != b'\\' && rest.len() < text.len();
            if has_more && (rest.len() < length + MARGIN || is_open_string) {
                break;
            }
            match token {
                Token::Name(_) => self.has_quoted_key = matches!(rest[0], b'"' | b'\''),
                _ if !(self.awaits_value && self.has_quoted_key) => {}
                Token::Text(value) => self.check_value(collector, value, Place::Text, line)?,
                Token::Word(_) => {
                    // The token of `4.3e+78` would stop at the plus, so we take the whole value
                    // here.
                    let value = rest.split(|byte| b",]}) ".contains(byte)).next();
                    self.check_value(collector, value.unwrap_or(rest), Place::Field, line)?;
                }
                _ => {}
            }
            self.take(collector, token, line)?;
            self.awaits_value = matches!(token, Token::Name(_))
                || self.awaits_value && matches!(token, Token::Mark(_));
            rest = &rest[length..];
        }
        Ok(text.len() - rest.len())
    }

    /// Returns an error if this JSON key should hold a puzzle, but its `value` is missing or
    /// truncated.
    fn check_value(
        &mut self,
        collector: &mut Collector,
        value: &[u8],
        place: Place,
        line: u64,
    ) -> Result<(), ReadError> {
        let (_, key) = self.brackets.record();
        let has_held_a_puzzle = collector.suspects.puzzle_keys.contains(&key.hash);
        if value.len() >= 81 || !has_held_a_puzzle && key.meaning != Meaning::Puzzle {
            return Ok(());
        }
        // A word such as `new`, or a first row, may be only the start of the value.
        let is_whole = (matches!(place, Place::Text) || number(value).is_some())
            && row::parse(value).is_none();
        let must_be_a_puzzle = is_whole && key.meaning == Meaning::Puzzle;
        let place = if has_held_a_puzzle { place } else { Place::Named };
        let is_lost = |has_solution: bool| {
            truncation::lost_puzzle(value, place, b'0', has_solution) != Truncation::No
        };
        let error = || Cause::LostPuzzle.at(line).quoting(value);
        if is_lost(false) || must_be_a_puzzle && has_held_a_puzzle {
            return Err(error());
        } else if is_lost(true) {
            collector.suspects.lacks_puzzle = Some((self.brackets.context().record, error()));
        }
        if must_be_a_puzzle {
            collector.suspects.key_without_puzzle.get_or_insert((key.hash, error()));
        }
        Ok(())
    }

    /// Ends a line. Inside brackets, a list of plain values continues on the next line, unless this
    /// line is a whole row.
    pub fn end_line(&mut self, collector: &mut Collector, line: u64) -> Result<(), ReadError> {
        let is_list = self.opened_on.is_some() || self.segment.trim_ascii().ends_with(b",");
        let goes_on = || {
            let last_line = self.segment.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
            tokens(last_line)
                .into_iter()
                .all(|token| value(token).is_some() || starts_a_null(token))
                && (self.segment_line < line || !row::parse(&self.segment).is_some_and(is_nine))
        };
        if self.brackets.depth() == 0 || !(is_list && goes_on()) {
            self.end_segment(collector, line)?;
        } else if !self.segment.is_empty() {
            self.segment.push(b'\n');
        }
        // A name applies to the next line only if it is the last thing on this line.
        if !std::mem::take(&mut self.awaits_value) && self.segment.is_empty() {
            self.brackets.set_name(None);
        }
        self.opened = 0;
        self.brackets.end_line();
        Ok(())
    }

    /// Ends the input. Returns whether a list is still open that lacks rows or cells.
    pub fn end_input(&mut self, collector: &mut Collector, line: u64) -> Result<bool, ReadError> {
        let was_in_a_row = !self.segment.is_empty();
        if row::parse(&self.segment).is_some_and(is_nine) || tokens(&self.segment).len() % 81 == 0 {
            self.end_segment(collector, line)?;
        }
        let rows = collector.rows.entries();
        let is_begun = |row: &Entry| row.is_in_code && (was_in_a_row || row.key.is_none());
        let lacks_rows = rows.len() < 9 && rows.last().is_some_and(is_begun);
        Ok(self.brackets.depth() > 0 && (lacks_rows || !self.segment.is_empty()))
    }

    /// A shortcut for the most common kind of list. If `text` starts with one, returns its length.
    pub fn take_plain_row(
        &mut self,
        collector: &mut Collector,
        text: &[u8],
        line: u64,
    ) -> Result<Option<usize>, ReadError> {
        const TIGHT: &[u8] = b"[0,0,0,0,0,0,0,0,0]";
        let (row, length) = match text {
            [b'[', _, _, b' ', ..] => (fast::row_like(ARRAY_ROW, text), ARRAY_ROW.len()),
            [b'[', ..] => (fast::row_like(TIGHT, text), TIGHT.len()),
            _ => return Ok(None),
        };
        let row = row.filter(|_| !self.brackets.is_under(Meaning::Notes));
        let Some(row) = row.and_then(|cells| Row::new(&cells, Layout::Array)) else {
            return Ok(None);
        };
        self.end_segment(collector, line)?;
        self.awaits_value = false;
        self.row(collector, row, line, self.brackets.key())?;
        Ok(Some(length))
    }

    fn take(
        &mut self,
        collector: &mut Collector,
        token: Token,
        line: u64,
    ) -> Result<(), ReadError> {
        if self.segment.is_empty() {
            self.segment_line = line;
        } else if self.segment.len() > LONGEST_SEGMENT {
            return Err(
                Cause::new("a list of over 1 MiB", "each grid in a list of its own").at(line)
            );
        }
        match token {
            Token::Mark(b',' | b';') if self.brackets.has_name() && is_one_value(&self.segment) => {
                self.end_segment(collector, line)?;
                self.brackets.set_name(None);
            }
            Token::Mark(b' ' | b'\t') if self.segment.is_empty() => {}
            // A leading comma ends an empty field only if it comes just after a bracket.
            Token::Mark(b',') if self.segment.is_empty() && self.opened_on.is_none() => {}
            Token::Mark(mark) => self.segment.push(mark),
            Token::Text(text) if text.trim_ascii().is_empty() => self.segment.push(b'.'),
            Token::Text(text) if text.len() < SHORTEST_TEXT => self.segment.extend(text),
            Token::Word(word) if word.len() < THIRD_OF_A_PUZZLE => {
                if word.iter().any(|&byte| is_letter(byte)) {
                    word.clone_into(&mut self.last_word);
                }
                self.segment.extend(word);
            }
            Token::Word(text) | Token::Text(text) => self.text(collector, text, line)?,
            Token::Break => self.end_segment(collector, line)?,
            Token::Name(text) => {
                self.end_segment(collector, line)?;
                collector.note_name()?;
                let name = Name::of(if text.is_empty() { &self.last_word } else { text });
                self.brackets.set_name(Some(name));
                if text.len() >= THIRD_OF_A_PUZZLE {
                    // A puzzle may be the key of its solution.
                    self.text(collector, text, line)?;
                }
            }
            Token::Open(_) if self.opened == DEEPEST => {
                let found = format!("brackets nested over {DEEPEST} deep");
                return Err(Cause::Misplaced(found).at(line));
            }
            Token::Open(bracket) => {
                self.end_segment(collector, line)?;
                self.brackets.open(bracket);
                collector.rows.open_bracket();
                (self.opened_on, self.opened) = (Some(line), self.opened + 1);
            }
            Token::Close => {
                // If the segment is a whole list, its name is outside the brackets, so we close
                // them first.
                if self.opened_on.is_none() {
                    self.end_segment(collector, line)?;
                }
                self.opened = self.opened.saturating_sub(1);
                self.brackets.close();
                collector.close_bracket()?;
                self.end_segment(collector, line)?;
            }
        }
        Ok(())
    }

    /// Reads the contents of a string, like the lines of a file.
    fn text(&mut self, collector: &mut Collector, text: &[u8], line: u64) -> Result<(), ReadError> {
        self.end_segment(collector, line)?;
        if !text.contains(&b'\\') {
            return self.enter(collector, text, line, None, self.brackets.key());
        }
        if matches!(text.trim_ascii(), [b'[' | b'{', ..]) && contains(text, b"\\\"") {
            return self.embedded(collector, text, line);
        }
        let text = String::from_utf8_lossy(text).replace("\\r", "").replace("\\t", "\t");
        let parts: Vec<&str> = text.split("\\n").filter(|part| !part.trim().is_empty()).collect();
        if let [only] = parts[..] {
            return self.enter(collector, only.as_bytes(), line, None, self.brackets.key());
        }
        parts
            .iter()
            .try_for_each(|part| self.enter(collector, part.as_bytes(), line, None, None))?;
        // The rows of one string belong together, as if they were in brackets.
        collector.close_bracket()
    }

    /// Reads JSON inside a string. Each level doubles the backslashes, so this cannot recurse
    /// deeply.
    fn embedded(
        &mut self,
        collector: &mut Collector,
        text: &[u8],
        line: u64,
    ) -> Result<(), ReadError> {
        let (mut bytes, mut inner) = (text.iter(), Vec::new());
        while let Some(&byte) = bytes.next() {
            inner.push(match byte {
                b'\\' => {
                    bytes
                        .next()
                        .map_or(b' ', |&next| if b"nrt".contains(&next) { b' ' } else { next })
                }
                _ => byte,
            });
        }
        let depth = self.brackets.depth();
        self.read(collector, &inner, false, line)?;
        (depth..self.brackets.depth()).try_for_each(|_| self.take(collector, Token::Close, line))
    }

    /// Reads the segment, which ends on this `line`, and starts a new one.
    pub fn end_segment(&mut self, collector: &mut Collector, line: u64) -> Result<(), ReadError> {
        let (mut segment, opened_on) = (std::mem::take(&mut self.segment), self.opened_on.take());
        // A list with one row on each of its own lines is answered as a plain grid, not as an
        // array.
        let is_plain = |opened_on: u64| {
            opened_on < self.segment_line && line - self.segment_line < 80 && segment.len() > 81
        };
        let layout =
            opened_on
                .map(|opened_on| if is_plain(opened_on) { Layout::Spaced } else { Layout::Array });
        if let Some(rows) = self.rest_of_a_grid(collector, &segment) {
            rows.into_iter()
                .try_for_each(|row| self.row(collector, row, self.segment_line, None))?;
        } else if !segment.is_empty() && !self.is_an_id(&segment) {
            self.enter(collector, &segment, self.segment_line, layout, self.brackets.key())?;
        }
        segment.clear();
        self.segment = segment;
        Ok(())
    }

    /// Whether `segment` is a nine-digit ID in a tuple, which would otherwise look like a row.
    fn is_an_id(&self, segment: &[u8]) -> bool {
        self.brackets.is_in_a_tuple()
            && matches!(tokens(segment)[..], [[b'1'..=b'9', rest @ ..]] if rest.len() == 8)
    }

    fn row(
        &mut self,
        collector: &mut Collector,
        row: Row,
        line: u64,
        key: Option<Name>,
    ) -> Result<(), ReadError> {
        // A near row in an outer list is not part of this grid. It may be the grid's ID.
        if self.brackets.depth() > self.near_row_depth {
            collector.suspects.forget_cells();
        }
        collector.row(Entry::in_code(row, line, self.brackets.context(), key))
    }

    /// A flat list may start with one row per line, and then have the rest in one `segment`.
    /// Returns those rows, if they complete the grid.
    fn rest_of_a_grid(&self, collector: &Collector, segment: &[u8]) -> Option<Vec<Row>> {
        let lacking = 9 - collector.rows.entries().len() % 9;
        if self.brackets.depth() == 0
            || !(2..9).contains(&lacking)
            || segment.len() < 18 * lacking - 1
        {
            return None;
        }
        let symbols = row::even_groups(&tokens(segment), |count| count % 9 == 0)?;
        let rows = symbols.chunks(9).map(|cells| Row::new(cells, Layout::Spaced));
        (symbols.len() % 81 == 9 * lacking).then(|| rows.collect())?
    }

    /// Reads one segment or string. `layout` is that of a list, or `None` for a string. `key` is
    /// its name.
    fn enter(
        &mut self,
        collector: &mut Collector,
        text: &[u8],
        line: u64,
        layout: Option<Layout>,
        key: Option<Name>,
    ) -> Result<(), ReadError> {
        let mut grids = Vec::new();
        let read = classify(text, &mut grids);
        for grid in grids {
            let origin = Origin { line, layout: layout.unwrap_or(Layout::Line) };
            collector.grid(grid, origin, self.brackets.context())?;
        }
        let cells = count_cells(text);
        let is_certain_row = matches!(read, Ok(Line::Row(row)) if row.role() == Role::Certain);
        let cause = match read {
            Ok(Line::Record | Line::Gap) => return Ok(()),
            _ if !is_certain_row && self.brackets.is_under(Meaning::Notes) => return Ok(()),
            Err(_) | Ok(Line::Number(_)) if self.brackets.depth() > 0 && is_other_data(text) => {
                collector.suspects.forget_cells();
                return Ok(());
            }
            Ok(Line::Row(mut row)) if layout.is_none() || is_nine(row) => {
                row.layout = layout.filter(|_| row.layout == Layout::Spaced).unwrap_or(row.layout);
                return self.row(collector, row, line, key);
            }
            Ok(Line::Title) => {
                collector.suspects.forget_cells();
                return Ok(());
            }
            Ok(Line::Row(_) | Line::Number(_)) => Cause::Cells(cells),
            Err(cause) => cause,
        };
        let error = cause.at(line).quoting(text);
        let count = |marks: &[u8]| text.iter().filter(|byte| marks.contains(byte)).count();
        // Empty fields, and plus signs used as blanks, also count as cells here.
        let values = tokens(text).len();
        let sizes = [values, cells, cells + count(b"+"), count(b"|,;\t")];
        let is_near = sizes.iter().any(|count| ABOUT_A_ROW.contains(count));
        let is_truncated = text.contains(&b'\n') && values >= THIRD_OF_A_PUZZLE && cells <= values;
        if is_puzzle_like(text) || is_truncated {
            Err(error)
        } else if key.is_none() && is_near {
            self.near_row_depth = self.brackets.depth();
            let must_be_a_row = self.brackets.depth() == 0 || collector.rows.pending_count() > 0;
            collector.suspects.add_near_row(error, must_be_a_row)
        } else if key.is_some() && collector.has_seen_puzzle {
            // These are named details of a puzzle that was read.
            Ok(())
        } else {
            collector
                .suspects
                .add_loose_cells(values, key, line)
                .map_err(|error| error.quoting(text))
        }
    }
}

fn is_nine(row: Row) -> bool {
    row.width == 9 || row.as_nine().is_some()
}

fn is_one_value(segment: &[u8]) -> bool {
    segment.len() < THIRD_OF_A_PUZZLE && tokens(segment).len() < 2
}
