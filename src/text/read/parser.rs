//! Sends each line to the rules for text or those for code, and enters the result in the ledger.

use super::code::Code;
use super::error::{Cause, ReadError, LONGEST_TOKEN};
use super::ledger::{Item, Place, Skip};
use super::line::{self, classify, Line};
use super::record::{meanings, MOST_OF_A_PUZZLE};
use super::row::{self, Row};
use super::source::{Next, Source};
use super::symbols::{count_cells, simplify};
use super::table::Entry;
use super::{plain, Origin};
use crate::text::Layout;

pub enum Progress {
    Made,
    NeedsInput,
    Ended,
}

#[derive(Default)]
pub struct Parser {
    pub source: Source,
    pub code: Code,
    /// A line that is too long to look at all at once is read as code, piece by piece. This is
    /// what is left of the last piece.
    long_line: Option<Vec<u8>>,
    /// The latest line with no grid, which may name the fields of those under it.
    heading: Vec<u8>,
}

impl Parser {
    /// Whether the next line starts afresh, with nothing in hand.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.code.ledger.is_settled() && self.code.brackets.depth() == 0 && self.long_line.is_none()
    }

    /// Reads on from what has arrived. The items before an error stay in the ledger.
    pub fn step(&mut self) -> Result<Progress, ReadError> {
        let line = self.source.line;
        match self.source.next() {
            Next::Waiting => return Ok(Progress::NeedsInput),
            Next::Piece(raw) => self.piece(&raw, true, line)?,
            Next::Line(raw) if self.long_line.is_some() => self.piece(&raw, false, line)?,
            Next::Line(raw) => self.line(&raw, line)?,
            Next::End => {
                self.piece(b"", false, line)?;
                // An open bracket is an error only if it cuts a row short.
                if row::parse(&self.code.run).is_none() && count_cells(&self.code.run) % 81 != 0 {
                    let found = "a list that is still open where the input ends";
                    return Err(
                        Cause::new(found, "the rest of it: is the file cut short?").at(line - 1)
                    );
                }
                self.code.end_run(line)?;
                self.code.ledger.end_table(None)?;
                self.code.ledger.release();
                return Ok(Progress::Ended);
            }
        }
        if self.code.brackets.depth() == 0 && self.long_line.is_none() {
            self.code.ledger.end_record();
        }
        Ok(Progress::Made)
    }

    fn piece(&mut self, raw: &[u8], has_more: bool, line: u64) -> Result<(), ReadError> {
        let mut text = [&self.long_line.take().unwrap_or_default(), &simplify(raw)[..]].concat();
        if matches!(text[..], [b'#', b' ', ..] | [b'/', b'/', b' ', ..]) {
            self.long_line = has_more.then(|| b"# ".to_vec());
            return Ok(());
        }
        text.drain(..self.code.read(&text, has_more, line)?);
        if text.len() > LONGEST_TOKEN {
            return Err(Cause::long_token().at(line));
        }
        self.long_line = has_more.then_some(text);
        if has_more {
            return Ok(());
        }
        self.code.end_line(line)
    }

    fn line(&mut self, raw: &[u8], line: u64) -> Result<(), ReadError> {
        if let Some(grid) =
            plain::record(raw).filter(|grid| grid.cells.contains(&0) && self.is_idle())
        {
            let origin = Origin { line, layout: Layout::Line };
            return self.code.ledger.grid(grid, origin, self.code.brackets.new_record());
        }
        const BOXED: &[u8] = b"| 0 0 0 | 0 0 0 | 0 0 0 |";
        let boxed = plain::row_like(BOXED, raw)
            .filter(|_| raw.len() == BOXED.len() && self.code.brackets.depth() == 0);
        if let Some(row) = boxed.and_then(|cells| Row::new(&cells, Layout::Boxed)) {
            return self.code.ledger.row(Entry::drawn(row, line, self.code.brackets.new_record()));
        }
        let (simple, rows) = (simplify(raw), self.code.ledger.table.rows_in_hand());
        let damage = |cause: Cause| cause.at(line).quoting(raw).after_rows(rows);
        let text = line::without_comments(&simple).map_err(damage)?;
        if text.len() < simple.len() && text.trim_ascii().is_empty() {
            if count_cells(&simple) >= MOST_OF_A_PUZZLE {
                self.code.ledger.skip(Skip::Comment, line);
            }
            return Ok(());
        }
        if count_cells(&text) < MOST_OF_A_PUZZLE {
            self.heading.clear();
            self.heading.extend_from_slice(&text);
        }
        let (was_inside, entered) = (self.code.brackets.depth() > 0, self.code.ledger.entered);
        if !self.code.run.is_empty() || line::is_code(&text, was_inside) {
            self.code.read(&text, false, line)?;
            self.code.end_line(line)?;
            let is_inside = was_inside || self.code.brackets.depth() > 0;
            let is_mark = text.iter().any(|byte| b"[]{}(),".contains(byte));
            return match self.code.ledger.entered == entered {
                true if !is_inside => self.title(raw, line),
                true if !is_mark && self.code.run.is_empty() => self.code.ledger.gap(),
                _ => Ok(()),
            };
        }
        self.code.end_run(line)?;
        let (mut grids, place) = (Vec::new(), self.code.brackets.new_record());
        let read = classify(&text, &mut grids);
        for (slot, (&grid, meaning)) in
            (0..).zip(grids.iter().zip(meanings(&grids, &text, &self.heading)))
        {
            let origin = Origin { line, layout: Layout::Line };
            self.code.ledger.grid(grid, origin, Place { slot, meaning, ..place })?;
        }
        match read.map_err(damage)? {
            Line::Record => Ok(()),
            Line::Gap => self.code.ledger.gap(),
            Line::Row(row) => self.code.ledger.row(Entry::drawn(row, line, place)),
            Line::Title => self.title(raw, line),
            Line::Number(number) => {
                self.code.ledger.end_table(Some(damage(Cause::Cells(count_cells(&text)))))?;
                self.code.ledger.items.push_back(Item::Number(number, line));
                Ok(())
            }
        }
    }

    fn title(&mut self, raw: &[u8], line: u64) -> Result<(), ReadError> {
        self.code
            .ledger
            .end_table(Some(Cause::Misplaced("text".to_owned()).at(line).quoting(raw)))?;
        self.code.ledger.end_record();
        self.code.ledger.items.push_back(Item::Title(raw.to_vec(), line));
        Ok(())
    }
}
