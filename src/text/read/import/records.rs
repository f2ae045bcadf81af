//! Compares each line with the current table. A line that matches its format is read by that
//! format. The importer reads any other line, after the header line has decided whether it is a
//! record.

use super::importer::{Importer, Kind, LastLine};
use super::line::{names::Meaning, truncation::is_missing, truncation::Truncation};
use super::table::{opening, HeaderLine, RecordFormat, TableLine};
use crate::text::read::{symbols::bare, warning::Warning, Cause, Origin, ReadError};
use crate::{grid::Grid, text::Layout};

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
        self.check_skipped_rows()?;
        for grid in grids {
            let origin = Origin { line, layout: Layout::Line };
            self.collector.grid(grid, origin, self.code.brackets.new_record())?;
        }
        Ok(true)
    }

    /// Reads a line that does not match the table's format. If it is a record, it sets a new
    /// format.
    fn read_and_learn(&mut self, line: &mut LastLine) -> Result<(), ReadError> {
        if line.text.len() >= 81 {
            self.find_empty_boards(&mut line.text, line.number)?;
        }
        let (text, list, entered) =
            (&line.text, self.code.brackets.innermost(), self.collector.entered);
        let header = self.header.as_mut().filter(|_| list == 0);
        let (in_table, in_columns) =
            header.map_or((TableLine::Outside, Vec::new()), |header| header.classify(text));
        if in_table == TableLine::Record {
            self.check_skipped_rows()?;
        } else if list == 0 && (text == b"\"\"" || self.has_one_column && is_missing(bare(text))) {
            return Err(Cause::LostPuzzle.at(line.number).quoting(text));
        }
        let has_grids = !in_columns.is_empty();
        let has_only_solutions =
            has_grids && in_columns.iter().all(|named| named.1 == Meaning::Solution);
        (self.collector.named_solution, self.collector.has_compared) = (None, false);
        line.kind = self.line(text, in_columns, line.number)?;
        let is_whole = list == self.code.brackets.innermost();
        if is_whole && list == 0 {
            self.collector.end_record()?;
        }
        // A row of a grid may have the header line's number of fields by chance.
        let is_of_table =
            has_grids || matches!(in_table, TableLine::Record | TableLine::LostPuzzle);
        if self.collector.entered > entered && !is_of_table {
            self.end_table();
        } else {
            self.follow_table(line, in_table);
        }
        let text = &line.text;
        let names_a_hash_column = matches!(text[..], [b'#', b',' | b';' | b'\t', ..]);
        // Most lines of code are short, and are not near a table.
        if line.kind == Kind::Other && !names_a_hash_column
            || line.kind == Kind::Code && text.len() < 81 && self.format.is_none()
        {
            return Ok(());
        }
        let answered =
            if has_only_solutions { Vec::new() } else { self.collector.answered_on(line.number) };
        line.has_puzzles = !answered.is_empty();
        if let Some(format) = self.format.as_ref().filter(|format| format.list == list) {
            line.truncation = line.truncation.max(format.lost_puzzle(text, &answered));
            line.is_short = answered.len() < format.puzzles;
        }
        let may_be_header = match in_table {
            TableLine::Outside => {
                names_a_hash_column || line.kind == Kind::Title && line.truncation == Truncation::No
            }
            _ => matches!(in_table, TableLine::Header | TableLine::PerhapsHeader),
        };
        if let Some(header) = may_be_header.then(|| HeaderLine::of(text)).flatten() {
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

    /// Makes the boards of 81 dashes in `text` readable. If it has the first puzzle of the input, it
    /// may also show that a border above it was such a board.
    pub(super) fn find_empty_boards(
        &mut self,
        text: &mut [u8],
        line: u64,
    ) -> Result<(), ReadError> {
        let above = self.dashes.rewrite(text, line).filter(|_| !self.collector.has_seen_puzzle);
        let Some(line) = above else { return Ok(()) };
        self.check_skipped_rows()?;
        self.record(vec![(Grid::EMPTY, Meaning::Nothing, Layout::Line)], line)
    }

    /// Notes what a `line` means for the current table.
    fn follow_table(&mut self, line: &mut LastLine, in_table: TableLine) {
        let Some(header) = &mut self.header else { return };
        let has_puzzles = header.has_a_puzzle_column();
        match in_table {
            TableLine::LostPuzzle => line.truncation = Truncation::Yes,
            // The record had to be read as a whole, and then looked like a comment.
            TableLine::Record if line.kind == Kind::Other => line.truncation = Truncation::Yes,
            // A judge's input has no footer.
            TableLine::NoPuzzle if has_puzzles && self.is_for_a_judge => {
                line.truncation = Truncation::Yes
            }
            TableLine::NoPuzzle => {
                header.skipped.get_or_insert(Cause::LostPuzzle.at(line.number).quoting(&line.text));
            }
            TableLine::Outside if line.kind == Kind::Title => self.forget_names(has_puzzles),
            _ => {}
        }
        if has_puzzles && matches!(in_table, TableLine::NoPuzzle | TableLine::PerhapsHeader) {
            self.rows_without_puzzle.add(line.number);
        }
    }

    /// Call this for each record with a puzzle. A row above it with no puzzle was not a footer.
    fn check_skipped_rows(&mut self) -> Result<(), ReadError> {
        let Some(error) = self.header.as_mut().and_then(|header| header.skipped.take()) else {
            return Ok(());
        };
        self.rows_without_puzzle = Warning::default();
        Err(error)
    }

    /// Notes a puzzle in another format. The rows just above it may have been footers.
    pub(super) fn end_table(&mut self) {
        if let Some(header) = &mut self.header {
            header.skipped = None;
            let may_go_on = header.has_held_a_puzzle;
            self.forget_names(may_go_on);
        }
    }

    /// Forgets the names of the columns. If the table `may_go_on`, its rows still count.
    fn forget_names(&mut self, may_go_on: bool) {
        self.header.take_if(|_| !may_go_on);
        self.header.iter_mut().for_each(HeaderLine::forget_names);
        self.format.iter_mut().for_each(RecordFormat::forget_names);
    }
}
