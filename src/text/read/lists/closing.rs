//! What becomes of the contents of a bracket when it closes.

use super::frame::{Frame, Name, NearRow};
use super::Lists;
use crate::text::read::columns::grid_of;
use crate::text::read::damage::are_candidates;
use crate::text::read::error::{Cause, ReadError};
use crate::text::read::record::MOST_OF_A_PUZZLE;
use crate::text::read::row::Row;
use crate::text::read::{Found, Origin};
use crate::text::Layout;

impl Lists {
    pub(super) fn close(&mut self, line: u64) -> Result<(), ReadError> {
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
                    self.held.push(Found { grid, origin }, || self.top.holds_solutions());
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
                    let found = Found { grid, origin: Origin { line, layout } };
                    self.held.push(found, || self.top.holds_solutions());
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
}
