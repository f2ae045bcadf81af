//! The state that the importer keeps between lines, and how it reads one line.

use super::code::{Code, ARRAY_ROW};
use super::collector::{Collector, Item};
use super::dashes::Dashes;
use super::found::Context;
use super::line::names::{meaning_of_title, Meaning};
use super::line::record::{self, Named};
use super::line::truncation::{self, Truncation};
use super::line::{self, classify, damage, row::Row, Line};
use super::rows::Entry;
use super::table::{HeaderLine, OpenRecord, RecordFormat};
use crate::text::read::symbols::{count_cells, simplify, tokens};
use crate::text::read::{fast, warning::Warning, Cause, Origin, ReadError};
use crate::text::Layout;

#[derive(Default)]
pub struct Importer {
    pub collector: Collector,
    pub(super) code: Code,
    pub(super) dashes: Dashes,
    /// A very long line is read as code, in pieces. This is the unread end of the last piece.
    pub(super) long_line: Option<Vec<u8>>,
    pub(super) open_record: Option<OpenRecord>,
    /// The header line of the current table. `format` describes its records.
    pub(super) header: Option<HeaderLine>,
    pub(super) format: Option<RecordFormat>,
    /// Whether the last title above the first puzzle is one word, which may name a single column.
    pub(super) has_one_column: bool,
    pub(super) last: LastLine,
    pub(super) is_for_a_judge: bool,
    /// The lines that were skipped, but may be truncated puzzles.
    pub perhaps_truncated: Warning,
    /// The rows of a table that were skipped as footers or header lines.
    pub rows_without_puzzle: Warning,
}

/// The latest line that is not blank. It is empty if the fast path read that line.
#[derive(Default)]
pub struct LastLine {
    pub text: Vec<u8>,
    pub number: u64,
    pub kind: Kind,
    /// Whether the line has lost a puzzle, judging by the records above it.
    pub truncation: Truncation,
    /// Whether any of its grids was answered.
    pub has_puzzles: bool,
    /// Whether it has fewer puzzles than the record above.
    pub is_short: bool,
}

/// The kind of a line that has been read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// A record in the format of the current table.
    InFormat,
    /// A line with several grids, or with a grid and other text.
    Record,
    Title,
    Code,
    /// A row, a gap, a comment, a count or a bare puzzle.
    #[default]
    Other,
}

impl Importer {
    /// Whether no puzzle, row or value waits for the next line.
    pub(super) fn is_settled(&self) -> bool {
        self.collector.is_settled()
            && self.code.segment.is_empty()
            && self.long_line.is_none()
            && self.open_record.is_none()
    }

    /// Reads one line. `in_columns` has the grids that were found in it with the help of the header
    /// line.
    pub(super) fn line(
        &mut self,
        raw: &[u8],
        mut in_columns: Vec<Named>,
        line: u64,
    ) -> Result<Kind, ReadError> {
        if in_columns.iter().any(|named| named.1 != Meaning::Solution) {
            return self.record(in_columns, line).map(|()| Kind::Record);
        }
        const BOXED: &[u8] = b"| 0 0 0 | 0 0 0 | 0 0 0 |";
        let boxed = fast::row_like(BOXED, raw)
            .filter(|_| raw.len() == BOXED.len() && self.code.brackets.depth() == 0);
        if let Some(row) = boxed.and_then(|cells| Row::new(&cells, Layout::Boxed)) {
            self.collector.row(Entry::drawn(row, line, self.code.brackets.new_record()))?;
            return Ok(Kind::Other);
        }
        // The most common line of an array needs none of the tests below.
        let array_row = raw.trim_ascii_start().split_at_checked(ARRAY_ROW.len());
        if let Some((row @ [b'[', _, _, b' ', ..], b"" | b",")) = array_row {
            let is_inside = self.code.brackets.depth() > 0;
            if is_inside && self.code.take_plain_row(&mut self.collector, row, line)?.is_some() {
                return self.code.end_line(&mut self.collector, line).map(|()| Kind::Code);
            }
        }
        let (simple, rows) = (simplify(raw), self.collector.rows.pending_count());
        let damage = |cause: Cause| cause.at(line).quoting(raw).after_rows(rows);
        let text = line::without_comments(&simple).map_err(damage)?;
        if text.len() < simple.len() && text.trim_ascii().is_empty() {
            return Ok(Kind::Other);
        }
        let (was_inside, entered) = (self.code.brackets.depth() > 0, self.collector.entered);
        if !self.code.segment.is_empty() || line::is_code(&text, was_inside) {
            self.code.read(&mut self.collector, &text, false, line)?;
            self.code.end_line(&mut self.collector, line)?;
            let is_inside = was_inside || self.code.brackets.depth() > 0;
            let is_mark = text.iter().any(|byte| b"[]{}(),".contains(byte));
            return match self.collector.entered == entered {
                true if !is_inside => self.title(raw, line),
                true if !is_mark && self.code.segment.is_empty() => {
                    self.collector.gap().map(|()| Kind::Code)
                }
                _ => Ok(Kind::Code),
            };
        }
        self.code.end_segment(&mut self.collector, line)?;
        let mut grids = Vec::new();
        let read = match classify(&text, &mut grids) {
            Err(_) if !self.collector.has_seen_puzzle && damage::is_a_size(&text) => {
                Ok(Line::Title)
            }
            read => read,
        };
        let has_puzzle = !grids.iter().all(fast::has_no_blank);
        if in_columns.len() != grids.len() {
            in_columns = record::with_labels(grids, &text);
        }
        self.record(in_columns, line)?;
        if !has_puzzle && truncation::has_a_rounded_puzzle(&text) {
            return Err(damage(Cause::RoundedPuzzle));
        }
        let read = read.map_err(damage)?;
        let is_suspect = matches!(read, Line::Title | Line::Record) && !has_puzzle;
        match is_suspect.then(|| truncation::in_a_line(&text, self.format.is_some())) {
            Some(Truncation::Yes) => return Err(damage(Cause::LostPuzzle)),
            Some(Truncation::Perhaps) => self.perhaps_truncated.add(line),
            Some(Truncation::No) | None => {}
        }
        match read {
            Line::Record => Ok(if raw.len() > 81 || fast::puzzle(raw).is_none() {
                Kind::Record
            } else {
                Kind::Other
            }),
            Line::Gap => self.collector.gap().map(|()| Kind::Other),
            Line::Row(row) => self
                .collector
                .row(Entry::drawn(row, line, self.code.brackets.new_record()))
                .map(|()| Kind::Other),
            Line::Title => self.title(raw, line),
            Line::Number(number) => {
                self.collector.end_rows(Some(damage(Cause::Cells(count_cells(&text)))))?;
                self.collector.items.push_back(Item::Number(number, line));
                Ok(Kind::Other)
            }
        }
    }

    /// Passes the grids of one line of text to the collector.
    pub(super) fn record(&mut self, grids: Vec<Named>, line: u64) -> Result<(), ReadError> {
        let context = self.code.brackets.new_record();
        (0..).zip(grids).try_for_each(|(slot, (grid, meaning, layout))| {
            self.collector.grid(grid, Origin { line, layout }, Context { slot, meaning, ..context })
        })
    }

    fn title(&mut self, raw: &[u8], line: u64) -> Result<Kind, ReadError> {
        self.collector.end_rows(Some(Cause::Misplaced("text".to_owned()).at(line).quoting(raw)))?;
        self.collector.end_record()?;
        self.collector.title = meaning_of_title(raw);
        self.has_one_column = !self.collector.has_seen_puzzle && tokens(raw).len() == 1;
        self.collector.items.push_back(Item::Title(raw.to_vec(), line));
        Ok(Kind::Title)
    }
}
