//! Compares each line with the format of the current table. A line that matches is read by that
//! format. The importer reads any other line, which is then either a damaged record or a new
//! format.

use super::importer::{Importer, Kind, LastLine};
use super::line::{names::Meaning, truncation::Truncation};
use super::table::{opening, HeaderLine, RecordFormat};
use crate::text::read::{Cause, Origin, ReadError};
use crate::text::Layout;

impl Importer {
    /// Reads a line that is not blank, or the joined lines of one record.
    pub(super) fn read_text_line(&mut self, text: Vec<u8>, number: u64) -> Result<(), ReadError> {
        let mut new = LastLine { text, number, ..LastLine::default() };
        if self.read_by_format(&new.text, number)? {
            new.kind = Kind::InFormat;
        } else {
            self.read_and_learn(&mut new)?;
        }
        let above = std::mem::replace(&mut self.last, new);
        // A line that might have been a footer is a damaged record if another record follows it.
        let is_truncated_above = |format: &RecordFormat| match above.kind {
            Kind::InFormat | Kind::Other => false,
            _ => {
                above.truncation == Truncation::Perhaps
                    || !above.has_puzzles && format.lost_puzzle(&above.text, &[]) == Truncation::Yes
            }
        };
        let damaged = match &self.format {
            _ if self.last.truncation == Truncation::Yes => &self.last,
            Some(format) if self.last.kind == Kind::InFormat && is_truncated_above(format) => {
                &above
            }
            _ => return Ok(()),
        };
        // Its stored solution must not be answered in place of the puzzle.
        self.collector.items.clear();
        Err(Cause::LostPuzzle.at(damaged.number).quoting(&damaged.text))
    }

    /// Reads a line by the table's format. Returns false if the line does not match it.
    fn read_by_format(&mut self, text: &[u8], line: u64) -> Result<bool, ReadError> {
        let Some(format) = &self.format else { return Ok(false) };
        let may_be_a_record = format.list == self.code.brackets.innermost() && self.is_settled();
        let mut grids = Vec::new();
        if !may_be_a_record || format.read(text, &mut grids).is_none() {
            return Ok(false);
        }
        for grid in grids {
            let origin = Origin { line, layout: Layout::Line };
            self.collector.grid(grid, origin, self.code.brackets.new_record())?;
        }
        Ok(true)
    }

    /// Reads a line that does not match the table's format. If it is a record, it sets a new
    /// format.
    fn read_and_learn(&mut self, line: &mut LastLine) -> Result<(), ReadError> {
        let (text, list, entered) =
            (&line.text, self.code.brackets.innermost(), self.collector.entered);
        let header = self.header.as_ref().filter(|_| list == 0);
        let in_columns = header.and_then(|header| header.grids_in(text)).unwrap_or_default();
        let (is_of_table, lost) =
            (!in_columns.is_empty(), header.and_then(|header| header.lost_puzzle(text)));
        let has_only_solutions =
            is_of_table && in_columns.iter().all(|named| named.1 == Meaning::Solution);
        (self.collector.named_solution, self.collector.has_compared) = (None, false);
        line.kind = self.line(text, in_columns, line.number)?;
        let is_whole = list == self.code.brackets.innermost();
        if is_whole && list == 0 {
            self.collector.end_record()?;
        }
        if self.collector.entered > entered && !is_of_table || line.kind == Kind::Title {
            self.end_header();
        }
        // Most lines of code are short, and are not near a table.
        if line.kind == Kind::Other
            || line.kind == Kind::Code && text.len() < 81 && self.format.is_none()
        {
            return Ok(());
        }
        let answered =
            if has_only_solutions { Vec::new() } else { self.collector.answered_on(line.number) };
        (line.has_puzzles, line.truncation) = (!answered.is_empty(), lost.unwrap_or_default());
        if let Some(format) = self.format.as_ref().filter(|format| format.list == list) {
            line.truncation = line.truncation.max(format.lost_puzzle(text, &answered));
            line.is_short = answered.len() < format.puzzles;
        }
        if let Some(header) = (line.kind == Kind::Title && line.truncation == Truncation::No)
            .then(|| HeaderLine::of(text))
            .flatten()
        {
            (self.header, self.format) = (Some(header), None);
        }
        // Inside a list, only an object is a record by itself.
        if is_whole && !self.collector.has_compared && (list == 0 || opening(text) == Some(b'{')) {
            if let Some(format) =
                RecordFormat::of(text, &answered, self.collector.named_solution, list)
            {
                (self.format, line.kind) = (Some(format), Kind::InFormat);
            }
        }
        Ok(())
    }

    /// Forgets the header line. It ends at the next title, or at a puzzle in another format.
    pub(super) fn end_header(&mut self) {
        if let (Some(_), Some(format)) = (self.header.take(), &mut self.format) {
            format.forget_names();
        }
    }
}
