//! Sends each line to the rules for its structure, and queues what comes back in order.

use super::error::{Cause, ReadError};
use super::line::{classify, Brackets, Line};
use super::lists::Lists;
use super::record::{names_solutions, MOST_OF_A_PUZZLE};
use super::source::{Next, Source};
use super::symbols::{count_cells, kind, kind_of};
use super::table::{Beyond, Table};
use super::tokens::{self, Comment, Token};
use super::{plain, Found, Origin};
use crate::grid::Grid;
use crate::text::Layout;
use std::collections::VecDeque;

pub enum Item {
    Puzzle(Found),
    /// A line of text, or one with just a number, and its place.
    Title(Vec<u8>, u64),
    Number(u64, u64),
}

#[derive(PartialEq, Eq)]
pub enum Progress {
    Made,
    NeedsInput,
    Ended,
}

/// A list that is being read.
struct OpenList {
    /// The line that it began on, unless that is too long to keep.
    first_line: Option<Vec<u8>>,
    line: u64,
    comment: Option<Comment>,
    is_at_line_start: bool,
}

pub struct Parser {
    pub source: Source,
    pub table: Table,
    pub items: VecDeque<Item>,
    lists: Lists,
    open: Option<OpenList>,
    grids: Vec<Grid>,
}

impl Parser {
    pub fn new() -> Parser {
        Parser {
            source: Source::new(),
            table: Table::default(),
            items: VecDeque::new(),
            lists: Lists::default(),
            open: None,
            grids: Vec::new(),
        }
    }

    /// Whether the next line starts afresh, with nothing in hand.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.items.is_empty() && self.table.is_empty() && self.open.is_none()
    }

    /// Reads on from what has arrived. The items before an error stay in the queue.
    pub fn step(&mut self) -> Result<Progress, ReadError> {
        if let Some(open) = self.open.take() {
            let progress = self.continue_list(open);
            if progress.is_err() {
                self.lists.held.abandon();
            }
            self.queue_held()?;
            return progress.map_err(|error| self.at_damage(error));
        }
        match self.source.next() {
            Next::Line(length) => self.line(length)?,
            Next::LongLine => self.begin_list(None),
            Next::Waiting => return Ok(Progress::NeedsInput),
            Next::End => return self.end_table(None).map(|()| Progress::Ended),
        }
        Ok(Progress::Made)
    }

    /// Queues each grid that the rows in hand settle.
    pub fn drain_table(&mut self, beyond: Beyond) -> Result<(), ReadError> {
        while let Some(found) = self.table.next(beyond)? {
            self.items.push_back(Item::Puzzle(found));
        }
        Ok(())
    }

    fn line(&mut self, length: usize) -> Result<(), ReadError> {
        let (text, line) = (&self.source.unread()[..length], self.source.line);
        self.grids.clear();
        self.grids.extend(plain::record(text).filter(|_| length >= 81));
        let read = match self.grids[..] {
            [_] => Ok(Line::Record),
            _ => classify(text, Brackets::OpenLists, &mut self.grids),
        };
        let text = match read {
            Ok(Line::Record) if self.grids[0].cells.contains(&0) => Vec::new(),
            Ok(Line::Row(_) | Line::Gap | Line::Comment) => Vec::new(),
            _ => text.to_vec(),
        };
        if let Ok(Line::List) = read {
            self.begin_list(Some(text));
            return Ok(());
        }
        self.source.finish_line(length);
        self.accept(read, text, line)
    }

    fn accept(
        &mut self,
        read: Result<Line, Cause>,
        text: Vec<u8>,
        line: u64,
    ) -> Result<(), ReadError> {
        if !self.grids.is_empty() {
            self.lists.held.begin();
            for &grid in &self.grids {
                let found = Found { grid, origin: Origin { line, layout: Layout::Line } };
                self.lists.held.push(found, || names_solutions(&text));
            }
            if read.is_ok() {
                self.lists.held.end_all();
            } else {
                self.lists.held.abandon();
            }
            self.queue_held()?;
        }
        let item = match read {
            Ok(Line::Comment | Line::Record | Line::List) => return Ok(()),
            Ok(Line::Gap) => {
                self.table.push_gap();
                return Ok(());
            }
            Ok(Line::Row(row)) => {
                self.table.push(row, line);
                return self.drain_table(Beyond::More);
            }
            Ok(Line::Number(number)) => {
                self.end_table(Some(Cause::Cells(count_cells(&text)).at(line).quoting(&text)))?;
                Item::Number(number, line)
            }
            Ok(Line::Title) => {
                self.end_table(Some(Cause::Misplaced("text").at(line).quoting(&text)))?;
                Item::Title(text, line)
            }
            Err(cause) => return Err(self.at_damage(cause.at(line).quoting(&text))),
        };
        self.items.push_back(item);
        Ok(())
    }

    /// No more rows follow. If some are left over, `intruder` is the error.
    fn end_table(&mut self, intruder: Option<ReadError>) -> Result<(), ReadError> {
        if self.table.is_empty() {
            return Ok(());
        }
        self.drain_table(Beyond::End)?;
        self.table.finish(intruder)
    }

    /// Queues the grids before a damaged line, and gives the first error.
    fn at_damage(&mut self, error: ReadError) -> ReadError {
        match self.drain_table(Beyond::Damage) {
            Ok(()) => error.after_rows(self.table.rows_in_hand()),
            Err(earlier) => earlier,
        }
    }

    fn queue_held(&mut self) -> Result<(), ReadError> {
        while let Some(found) = self.lists.held.next() {
            self.end_table(Some(Cause::Misplaced("a whole puzzle").at(found.origin.line)))?;
            self.items.push_back(Item::Puzzle(found));
        }
        Ok(())
    }

    fn begin_list(&mut self, first_line: Option<Vec<u8>>) {
        let line = self.source.line;
        self.lists.begin(line);
        self.open = Some(OpenList { first_line, line, comment: None, is_at_line_start: false });
    }

    /// Takes the tokens that have arrived, up to the end of a line outside all brackets.
    fn continue_list(&mut self, mut open: OpenList) -> Result<Progress, ReadError> {
        loop {
            if open.is_at_line_start && open.comment.is_none() && self.lists.is_bare() {
                match self.source.next() {
                    Next::Waiting => break,
                    // The bracket was part of a title, or holds a grid that is just drawn.
                    Next::Line(length) if is_drawn(&self.source.unread()[..length]) => {
                        return self.end_list(open, false);
                    }
                    Next::End if self.source.line == open.line + 1 => {
                        return self.end_list(open, false)
                    }
                    _ => {}
                }
            }
            open.is_at_line_start = false;
            if !self.take_tokens(&mut open.comment)? {
                if !self.source.has_ended {
                    break;
                }
                if self.lists.is_inside() {
                    return Err(Cause::Unclosed.at(self.lists.open_line()));
                }
                self.source.skip(self.source.unread().len());
            }
            self.source.finish_line(0);
            open.is_at_line_start = true;
            if !self.lists.is_inside() {
                return self.end_list(open, true);
            }
        }
        self.open = Some(open);
        Ok(Progress::NeedsInput)
    }

    /// True if it stopped at a line end, and false if at the end of what has arrived.
    fn take_tokens(&mut self, comment: &mut Option<Comment>) -> Result<bool, ReadError> {
        let (all, line) = (self.source.unread(), self.source.line);
        let mut text = all;
        let is_line_end = loop {
            if let Some(kind) = *comment {
                let (length, has_ended) = tokens::comment_length(kind, text);
                text = &text[length..];
                if !has_ended {
                    break matches!(text, [b'\n' | b'\r', ..]);
                }
                *comment = None;
            }
            match tokens::next(text, self.source.has_ended, self.lists.is_inside()) {
                None => break false,
                Some((Token::LineEnd, _)) => break true,
                Some((_, length)) if length > super::error::LONGEST_TOKEN && text[0] != b' ' => {
                    return Err(Cause::LongToken.at(line));
                }
                Some((token, length)) => {
                    if let Token::Comment(kind) = token {
                        *comment = Some(kind);
                    }
                    self.lists.take(token, line)?;
                    text = &text[length..];
                }
            }
        };
        self.source.skip(all.len() - text.len());
        Ok(is_line_end)
    }

    fn end_list(&mut self, open: OpenList, is_closed: bool) -> Result<Progress, ReadError> {
        let rows = if is_closed { self.lists.end()? } else { Vec::new() };
        let is_used = self.lists.held.has_seen_any || !rows.is_empty();
        self.queue_held()?;
        for (row, line) in rows {
            self.table.push(row, line);
            self.drain_table(Beyond::More)?;
        }
        self.grids.clear();
        match open.first_line {
            _ if is_used => {}
            _ if self.lists.keyed_cells >= MOST_OF_A_PUZZLE => {
                let found = "cells under keys, which may go by rows, columns or boxes";
                return Err(Cause::TwoReadings(found, "a list of 9 rows").at(open.line));
            }
            // Brackets with no grid or row in them, as in `[easy]` or `[3][2][0]...`, only separate.
            Some(text) if self.source.line == open.line + 1 => {
                let read = classify(&text, Brackets::Separate, &mut self.grids);
                self.accept(read, text, open.line)?;
            }
            _ if self.lists.loose_cells() >= MOST_OF_A_PUZZLE => {
                return Err(Cause::Cells(self.lists.loose_cells()).at(open.line));
            }
            text => self.accept(Ok(Line::Title), text.unwrap_or_default(), open.line)?,
        }
        Ok(Progress::Made)
    }
}

/// Whether a line is a row or a border with no commas, quotes or brackets.
fn is_drawn(line: &[u8]) -> bool {
    let is_drawing =
        |&byte: &u8| kind_of(byte) & (kind::CELL | kind::BAR) != 0 || b" +".contains(&byte);
    line.iter().all(is_drawing) && count_cells(line) >= 9
}
