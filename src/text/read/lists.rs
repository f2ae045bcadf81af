//! Nested lists to grids, at any depth and in flat memory.
//!
//! Each open bracket has a frame, which collects what is in it. When it closes, nine cells
//! become a row of the frame around it, and nine rows or 81 cells become a grid. The line
//! that the first bracket is on has a frame too, the outermost.

use super::columns::grid_of;
use super::damage::{self, are_candidates};
use super::error::{Cause, ReadError, DEEPEST, MOST_HELD};
use super::held::Held;
use super::line::{classify, Brackets, Line};
use super::record::{find_grids, MOST_OF_A_PUZZLE};
use super::row::Row;
use super::symbols::{self, are_cells, contains, is_letter, shown, value, MINUS_ONE};
use super::tokens::Token;
use super::{plain, Found, Origin};
use crate::grid::Grid;
use crate::text::Layout;

/// The name that a value stands under.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Name {
    #[default]
    None,
    /// `x = ...`, or a key such as `row3`: rows under these are in order.
    Ordered,
    /// Any other key. Lists under nine of these may be columns or boxes.
    Key,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    opener: u8,
    line: u64,
    /// Where its own cells, rows and grids start in the lists that all frames share.
    first_cell: usize,
    first_row: usize,
    first_grid: usize,
    /// The lines of its first and last cells.
    cell_lines: (u64, u64),
    /// Values that are no cell, and the first character of the first.
    strays: usize,
    first_stray: u8,
    /// Values left out between commas, as in `[3,,7]`.
    holes: usize,
    /// Whether nothing has come since the bracket or the last comma.
    expects_value: bool,
    /// The name of the value to come.
    name: Name,
    /// Whether it has a grid as an item, a row as an item, and a row under each kind of name.
    has_grid_item: bool,
    has_row_item: bool,
    keyed_rows: usize,
    /// Items that are lists of candidates, and lists of three.
    candidate_lists: usize,
    triples: usize,
    /// Items that are nearly rows, and the first of them.
    near_rows: usize,
    first_near_row: NearRow,
}

#[derive(Clone, Copy, Default)]
struct NearRow {
    line: u64,
    values: usize,
    stray: Option<u8>,
    /// It is three lists of three.
    is_box: bool,
}

impl NearRow {
    fn error(self) -> ReadError {
        let cause = match self.stray {
            _ if self.is_box => {
                Cause::TwoReadings("lists of 3 by 3, which may be rows or boxes", "lists of 9")
            }
            Some(stray) if self.values == 9 => Cause::Stray(shown(stray)),
            _ => Cause::Cells(self.values),
        };
        cause.at(self.line)
    }
}

#[derive(Default)]
pub struct Lists {
    top: Frame,
    outer: Vec<Frame>,
    cells: Vec<u8>,
    /// With their lines.
    rows: Vec<([u8; 9], Origin)>,
    pub held: Held,
    /// Whether the last token was a cell, and whether it was a name with "row" in it.
    was_cell: bool,
    was_row_name: bool,
    /// A grid of candidates under a key. Beside a puzzle, that is only its notes.
    notes: Option<u64>,
}

impl Lists {
    /// Starts on a new line.
    pub fn begin(&mut self, line: u64) {
        self.top = Frame { line, ..Frame::default() };
        self.outer.clear();
        self.cells.clear();
        self.rows.clear();
        self.held.begin();
        self.notes = None;
    }

    pub fn is_inside(&self) -> bool {
        !self.outer.is_empty()
    }

    /// Whether no grid, row or cell has come in the open brackets.
    pub fn is_bare(&self) -> bool {
        let first_cell = self.outer.get(1).unwrap_or(&self.top).first_cell;
        self.cells.len() == first_cell && self.rows.is_empty() && !self.held.has_seen_any
    }

    /// The line of the innermost open bracket.
    pub fn open_line(&self) -> u64 {
        self.top.line
    }

    #[inline]
    pub fn take(&mut self, token: Token, line: u64) -> Result<(), ReadError> {
        match token {
            Token::Word(&[symbol]) | Token::Text(&[symbol]) if symbols::is_cell(symbol) => {
                return self.cell(symbol, line);
            }
            Token::Comma => {
                if self.top.expects_value {
                    self.top.holes += 1;
                    self.cell(b'.', line)?;
                }
                self.top.expects_value = self.is_inside();
                self.top.name = Name::None;
            }
            Token::Open(opener) => self.open(opener, line)?,
            Token::Close if self.is_inside() => self.close(line)?,
            Token::Names(sign) => {
                if self.was_cell {
                    self.cells.pop();
                }
                self.top.expects_value = false;
                self.top.name =
                    if sign == b'=' || self.was_row_name { Name::Ordered } else { Name::Key };
            }
            Token::Word(word) => return self.word(word, line),
            Token::Text(text) => return self.text(text, line),
            Token::Close | Token::LineEnd | Token::Comment(_) | Token::Nothing => return Ok(()),
        }
        self.was_cell = false;
        Ok(())
    }

    #[inline]
    fn cell(&mut self, symbol: u8, line: u64) -> Result<(), ReadError> {
        self.top.expects_value = false;
        self.was_row_name = false;
        // `size: 9` is no cell.
        self.was_cell = self.top.name == Name::None;
        if self.was_cell {
            if self.cells.len() == self.top.first_cell {
                self.top.cell_lines.0 = line;
            }
            self.top.cell_lines.1 = line;
            self.cells.push(symbol);
        }
        if self.cells.len() > 81 * MOST_HELD {
            return Err(Cause::TooMuchHeld.at(line));
        }
        Ok(())
    }

    fn stray(&mut self, token: &[u8]) {
        if self.top.strays == 0 {
            let first = token.iter().find(|&&byte| !symbols::is_cell(byte));
            self.top.first_stray = first.copied().unwrap_or(0);
        }
        self.top.strays += 1;
        self.top.expects_value = false;
        self.was_cell = false;
        self.was_row_name = token.windows(3).any(|part| part.eq_ignore_ascii_case(b"row"));
    }

    fn word(&mut self, word: &[u8], line: u64) -> Result<(), ReadError> {
        if !word.is_ascii() {
            return self.word(
                &symbols::simplify(word)
                    .iter()
                    .map(|&b| if b.is_ascii() { b } else { b'a' })
                    .collect::<Vec<u8>>(),
                line,
            );
        }
        if matches!(word, b"-1" | b"-1." | b"-1.0") {
            return self.cell(MINUS_ONE, line);
        }
        if let Some(symbol) = value(word) {
            return self.cell(symbol, line);
        }
        self.was_cell = false;
        match word.try_into() {
            Ok(nine) if are_cells(word) => {
                return self.row(nine, Origin { line, layout: Layout::Packed })
            }
            _ if word.len() < 27 => self.stray(word),
            _ => {
                let mut grids = Vec::new();
                let result = find_grids(word, &mut grids);
                self.stray(word);
                self.grids(&grids, Origin { line, layout: Layout::Line });
                result.map_err(|cause| cause.at(line).quoting(word))?;
            }
        }
        Ok(())
    }

    /// A string is a cell, or is read like the lines of a file.
    fn text(&mut self, text: &[u8], line: u64) -> Result<(), ReadError> {
        self.was_cell = false;
        if let Some(grid) = plain::puzzle(text).filter(|_| text.len() == 81) {
            self.grids(&[grid], Origin { line, layout: Layout::Line });
        } else if text.trim_ascii().is_empty() {
            self.cell(b'.', line)?;
        } else if value(text).is_some() || text == b"-1" {
            self.word(text, line)?;
        } else if text.iter().all(|&byte| is_letter(byte) || byte == b'_') && text.len() < 16 {
            self.stray(text);
        } else if contains(text, b"\\n") {
            let lines = String::from_utf8_lossy(text).replace("\\r", "").replace("\\t", "\t");
            self.open(b'(', line)?;
            for part in lines.split("\\n").filter(|part| !part.trim().is_empty()) {
                self.line_of_text(part.as_bytes(), line)?;
            }
            self.close(line)?;
        } else {
            self.line_of_text(text, line)?;
        }
        Ok(())
    }

    fn line_of_text(&mut self, text: &[u8], line: u64) -> Result<(), ReadError> {
        let mut grids = Vec::new();
        let read = classify(text, Brackets::Separate, &mut grids);
        self.grids(&grids, Origin { line, layout: Layout::Line });
        let mut near_row =
            NearRow { line, values: symbols::count_cells(text), ..NearRow::default() };
        match read {
            Ok(Line::Record) => return Ok(()),
            Ok(Line::Row(row)) if row.width == 9 || row.as_nine().is_some() => {
                let cells = row.as_nine().or(row.fields.first_chunk()).copied().unwrap_or_default();
                return self.row(cells, Origin { line, layout: row.layout });
            }
            Err(cause) if is_puzzle_sized(text) => return Err(cause.at(line).quoting(text)),
            _ if are_candidates(text) => self.top.candidate_lists += 1,
            Ok(Line::Comment | Line::Gap | Line::Title) => {}
            Err(Cause::Stray(_)) => {
                near_row.stray = text.iter().copied().find(|&byte| is_letter(byte));
                self.near_row(NearRow { values: text.len(), ..near_row });
            }
            Err(Cause::Cells(values)) => self.near_row(NearRow { values, ..near_row }),
            _ => self.near_row(near_row),
        }
        self.stray(text);
        Ok(())
    }

    fn row(&mut self, cells: [u8; 9], origin: Origin) -> Result<(), ReadError> {
        self.top.expects_value = false;
        if self.top.name == Name::Key && self.is_inside() {
            self.top.keyed_rows += 1;
        } else {
            self.top.has_row_item |= self.top.name == Name::None;
            self.rows.push((cells, origin));
        }
        if self.rows.len() > 9 * MOST_HELD {
            return Err(Cause::TooMuchHeld.at(origin.line));
        }
        Ok(())
    }

    fn near_row(&mut self, near_row: NearRow) {
        if near_row.values >= 4 && (self.top.name == Name::None || !self.is_inside()) {
            if self.top.near_rows == 0 {
                self.top.first_near_row = near_row;
            }
            self.top.near_rows += 1;
        }
    }

    fn grids(&mut self, grids: &[Grid], origin: Origin) {
        let first = self.held.position();
        grids.iter().for_each(|&grid| self.held.push(Found { grid, origin }));
        self.end_item(first, false);
    }

    /// An item of a list is a record of its own. Under a name, or in round brackets, grids
    /// belong to the record around them.
    fn end_item(&mut self, first_grid: usize, is_object: bool) {
        self.top.expects_value = false;
        if self.held.position() > first_grid
            && self.top.name == Name::None
            && matches!(self.top.opener, b'[' | b'{')
        {
            self.top.has_grid_item = true;
            self.held.end_record(first_grid, is_object);
        }
    }

    fn open(&mut self, opener: u8, line: u64) -> Result<(), ReadError> {
        if self.outer.len() == DEEPEST {
            return Err(Cause::TooDeep.at(line));
        }
        let (first_cell, first_row, first_grid) =
            (self.cells.len(), self.rows.len(), self.held.position());
        self.outer.push(self.top);
        self.top = Frame {
            opener,
            line,
            first_cell,
            first_row,
            first_grid,
            expects_value: true,
            ..Frame::default()
        };
        Ok(())
    }

    fn close(&mut self, line: u64) -> Result<(), ReadError> {
        // In `[3,,,,,,,,]` the last comma parts two blanks. In `[3,2,...,0,]` it only trails.
        if self.top.expects_value
            && self.top.holes > 0
            && self.cells.len() == self.top.first_cell + 8
        {
            self.cell(b'.', line)?;
        }
        let frame = self.top;
        self.top = self.outer.pop().unwrap_or_default();
        self.top.expects_value = false;
        self.close_rows(&frame)?;
        self.close_cells(&frame)?;
        self.end_item(frame.first_grid, frame.opener == b'{');
        self.held.has_object |= frame.opener == b'{';
        Ok(())
    }

    /// Makes grids of the rows of a frame that has closed.
    fn close_rows(&mut self, frame: &Frame) -> Result<(), ReadError> {
        let rows = &self.rows[frame.first_row..];
        let (cells, near) = (self.cells.len() - frame.first_cell, frame.first_near_row);
        if frame.candidate_lists > 1
            && rows.len() < 7
            && matches!(cells + frame.candidate_lists + rows.len(), 9 | 81)
        {
            if self.outer.iter().chain([&self.top]).skip(1).all(|frame| frame.name == Name::None) {
                return Err(Cause::Candidates.at(frame.line));
            }
            self.notes.get_or_insert(frame.line);
            self.rows.truncate(frame.first_row);
            self.cells.truncate(frame.first_cell);
            return Ok(());
        }
        let is_other_grid =
            frame.near_rows == near.values || frame.near_rows > 2 && matches!(near.values, 7..=11);
        if frame.near_rows > 0 && (is_other_grid || frame.has_row_item || frame.has_grid_item) {
            return Err(near.error());
        }
        if frame.keyed_rows >= 9 {
            let found = "lists under keys, which may be rows, columns or boxes";
            return Err(Cause::TwoReadings(found, "a list of 9 rows").at(frame.line));
        }
        match *rows {
            [] => return Ok(()),
            // As in `array([3, 2, ...])`.
            [(cells, origin)] if frame.opener == b'(' => {
                self.rows.pop();
                return self.row(cells, origin);
            }
            // As in `digits = [1, 2, ...]`.
            [_] | [_, _] if !frame.has_row_item => {}
            _ if rows.len() % 9 != 0 => return Err(Cause::Rows(rows.len()).at(frame.line)),
            _ => {
                for nine in rows.chunks_exact(9) {
                    let (mut symbols, mut origin) = ([0; 81], nine[0].1);
                    symbols
                        .chunks_exact_mut(9)
                        .zip(nine)
                        .for_each(|(to, row)| to.copy_from_slice(&row.0));
                    let grid =
                        grid_of(&symbols).map_err(|(row, cause)| cause.at(nine[row].1.line))?;
                    if origin.layout != Layout::Array && origin.line == nine[8].1.line {
                        origin.layout = Layout::Line;
                    }
                    self.held.push(Found { grid, origin });
                }
            }
        }
        self.rows.truncate(frame.first_row);
        Ok(())
    }

    /// Makes a row or grids of the cells of a frame that has closed.
    fn close_cells(&mut self, frame: &Frame) -> Result<(), ReadError> {
        let (cells, (line, last_line)) = (&self.cells[frame.first_cell..], frame.cell_lines);
        let (count, values) = (cells.len(), cells.len() + frame.strays);
        let stray = Some(frame.first_stray).filter(|&stray| stray != 0);
        let near_row = NearRow { line, values, stray, is_box: false };
        if let (Ok(nine), 0) = (<[u8; 9]>::try_from(cells), frame.strays) {
            self.cells.truncate(frame.first_cell);
            return self.row(nine, Origin { line, layout: Layout::Array });
        }
        match *cells {
            // As in `Some(5)`.
            [symbol] if frame.opener == b'(' && values == 1 => {
                self.cells.pop();
                return self.cell(symbol, line);
            }
            [_, ..] if count % 81 == 0 && frame.strays == 0 => {
                let is_in_rows = line > frame.line && last_line - line < 80;
                let layout = if is_in_rows { Layout::Spaced } else { Layout::Array };
                for symbols in cells.chunks_exact(81) {
                    let grid = grid_of(symbols).map_err(|(_, cause)| cause.at(line))?;
                    self.held.push(Found { grid, origin: Origin { line, layout } });
                }
            }
            _ if count >= MOST_OF_A_PUZZLE && count > frame.strays => {
                return Err(
                    NearRow { values: if values == 81 { 9 } else { values }, ..near_row }.error()
                );
            }
            [] if frame.triples == 3 => {
                self.near_row(NearRow { line: frame.line, values: 9, stray: None, is_box: true })
            }
            _ if frame.strays == 0
                && (count == 0 && frame.expects_value || count > 0 && are_candidates(cells))
                && count < 7 =>
            {
                self.top.candidate_lists += 1;
                self.top.triples += usize::from(count == 3);
            }
            _ if count > frame.strays || count > 0 && values == 16 => {
                self.top.triples += usize::from(values == 3);
                self.near_row(near_row);
            }
            _ => {}
        }
        self.cells.truncate(frame.first_cell);
        Ok(())
    }

    /// Ends the line that the first bracket was on, and gives the rows that stood alone in it.
    pub fn end(&mut self) -> Result<Vec<(Row, u64)>, ReadError> {
        let (frame, near) = (self.top, self.top.first_near_row);
        if self.held.has_seen_any && self.cells.len() >= MOST_OF_A_PUZZLE {
            self.close_cells(&Frame { strays: 0, ..frame })?;
        }
        self.held.end_all();
        if frame.near_rows > 0 && matches!(near.values, 7..=11) && !near.is_box {
            return Err(near.error());
        }
        if let Some(line) = self.notes.filter(|_| !self.held.has_seen_any) {
            return Err(Cause::Candidates.at(line));
        }
        let row = |(cells, origin): &([u8; 9], Origin)| {
            Some((Row::new(cells, origin.layout)?, origin.line))
        };
        Ok(self.rows.iter().filter_map(row).collect())
    }

    /// Cells outside all brackets that nothing has been made of.
    pub fn loose_cells(&self) -> usize {
        self.cells.len()
    }
}

/// Whether a string that could not be read must have been a puzzle, and not just prose.
fn is_puzzle_sized(text: &[u8]) -> bool {
    let is_wordless = !text.iter().any(|&byte| is_letter(byte));
    is_wordless && text.len() >= MOST_OF_A_PUZZLE
        || symbols::count_cells(text) >= 70
        || symbols::tokens(text).into_iter().any(damage::is_puzzle_sized)
}
