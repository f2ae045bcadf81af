//! Nested lists to grids, at any depth and in flat memory.
//!
//! Each open bracket has a frame, which collects what is in it. When it closes, nine cells
//! become a row of the frame around it, and nine rows or 81 cells become a grid. The line
//! that the first bracket is on has a frame too, the outermost.

mod closing;
mod frame;
mod values;

use super::error::{Cause, ReadError, DEEPEST, MOST_HELD};
use super::held::Held;
use super::symbols;
use super::tokens::Token;
use super::{Found, Origin};
use crate::grid::Grid;
use crate::text::Layout;
use frame::{Frame, Name, NearRow};

#[derive(Default)]
pub struct Lists {
    top: Frame,
    outer: Vec<Frame>,
    cells: Vec<u8>,
    /// With their lines.
    rows: Vec<([u8; 9], Origin)>,
    pub held: Held,
    /// Whether the last token was a cell, and else what kind of name it would be.
    was_cell: bool,
    last_name: Name,
    /// Cells that each stood under a key of their own.
    pub keyed_cells: usize,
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
        self.keyed_cells = 0;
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
            Token::Row(_) if self.outer.len() == DEEPEST => return Err(Cause::TooDeep.at(line)),
            Token::Row(cells) => self.row(cells, Origin { line, layout: Layout::Array })?,
            Token::Close if self.is_inside() => self.close(line)?,
            Token::Names(sign) => {
                if self.was_cell {
                    self.cells.pop();
                }
                self.top.expects_value = false;
                self.top.name = match self.last_name {
                    Name::Ordered | Name::Solution => self.last_name,
                    _ if sign == b'=' => Name::Ordered,
                    _ => Name::Key,
                };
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
        self.last_name = Name::Key;
        // `size: 9` is no cell.
        self.was_cell = self.top.name == Name::None;
        if self.was_cell {
            if self.cells.len() == self.top.first_cell {
                self.top.cell_lines.0 = line;
            }
            self.top.cell_lines.1 = line;
            self.cells.push(symbol);
        } else {
            self.keyed_cells += 1;
        }
        if self.cells.len() > 81 * MOST_HELD {
            return Err(Cause::TooMuchHeld.at(line));
        }
        Ok(())
    }

    fn row(&mut self, cells: [u8; 9], origin: Origin) -> Result<(), ReadError> {
        self.top.expects_value = false;
        if matches!(self.top.name, Name::Key | Name::Solution) && self.is_inside() {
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
        for &grid in grids {
            self.held.push(Found { grid, origin }, || self.top.holds_solutions());
        }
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
            is_in_solution: self.top.holds_solutions(),
            ..Frame::default()
        };
        Ok(())
    }

    /// Cells outside all brackets that nothing has been made of.
    pub fn loose_cells(&self) -> usize {
        self.cells.len()
    }
}
