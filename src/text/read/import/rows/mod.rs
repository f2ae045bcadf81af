//! Collects rows until they make a grid. Nine ordinary rows are a grid at once. If the first may
//! not be a row, or the gaps are irregular, `start.rs` decides and may wait for more rows.

mod columns;
mod entry;
mod start;

pub use entry::Entry;

use super::found::FoundGrid;
use super::line::names::Meaning;
use super::line::row::{follows, Role, Row};
use crate::text::read::symbols::{digit, EMPTY};
use crate::text::read::{Cause, Origin, ReadError};
use crate::text::Layout;
use entry::{grid, Gap};
use start::Rows;

/// This many rows with similar names are a truncated grid. Fewer are other data, such as `dx` and
/// `dy`.
const ROWS_OF_A_SERIES: usize = 3;

#[derive(Default)]
pub struct PendingRows {
    entries: Vec<Entry>,
    /// The gap since the last row. `opened` counts the brackets that opened in it and are still
    /// open.
    gap: Gap,
    opened: isize,
    /// The first letter of the last row's name, if it had a name, and how many rows have shared it.
    series: (Option<Option<u8>>, usize),
    /// The latest row that was skipped because it numbers the columns.
    numbering: Option<Row>,
    /// A judge's input has no column numbers, so we assume them only if a grid has ten rows.
    pub is_for_a_judge: bool,
    /// At a terminal, we must not wait for a tenth row.
    pub is_typed: bool,
}

impl PendingRows {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn is_settled(&self) -> bool {
        self.entries.is_empty() && self.series.0.is_none()
    }

    /// The number of rows that the unfinished grid has so far.
    pub fn pending_count(&self) -> usize {
        self.entries.iter().skip_while(|entry| entry.role != Role::Certain).count() % 9
    }

    pub fn push_gap(&mut self) {
        self.gap.is_drawn = true;
    }

    pub fn open_bracket(&mut self) {
        self.opened += 1;
    }

    pub fn close_bracket(&mut self) {
        self.opened -= 1;
        self.gap.brackets = self.gap.brackets.max(self.opened.min(0).unsigned_abs());
    }

    pub fn note_name(&mut self) {
        self.gap.brackets = self.gap.brackets.max(1);
    }

    pub fn push(&mut self, entry: Entry) {
        // A different kind of name starts a new list, and so does a deeper bracket.
        let initial = entry.key.map(|key| key.initial);
        let is_new_name = initial.zip(self.series.0).is_some_and(|(new, old)| new != old);
        self.gap.brackets += usize::from(is_new_name) + usize::from(self.opened > 0);
        self.series = (
            initial,
            if is_new_name || initial.is_none() { 0 } else { self.series.1 }
                + usize::from(initial.is_some()),
        );
        self.opened = 0;
        self.entries.push(Entry {
            gap: std::mem::take(&mut self.gap),
            in_series: self.series.1,
            ..entry
        });
    }

    /// Returns the next grid, if the rows so far are enough to decide it.
    pub fn next(&mut self, has_ended: bool) -> Result<Option<FoundGrid>, ReadError> {
        // A spreadsheet's empty rows are never an empty board.
        while self
            .entries
            .first_chunk::<9>()
            .is_some_and(|nine| nine.iter().all(|entry| entry.role == Role::Filler(EMPTY)))
        {
            self.entries.remove(0);
        }
        // In code, we wait for the line after a ninth row, which shows whether that row was the
        // last.
        let may_have_a_tenth_row =
            |entry: &Entry| entry.is_in_code && !has_ended && self.gap == Gap::default();
        if self.entries.len()
            < 9 + usize::from(self.entries.last().is_some_and(may_have_a_tenth_row))
        {
            return Ok(None);
        }
        self.remove_rulers();
        let entries = &self.entries;
        let (last_gap, numbering) = ((!has_ended).then_some(self.gap), self.numbering);
        let rows = Rows { entries, last_gap, numbering, is_for_a_judge: self.is_for_a_judge };
        let is_grid = self.is_typed && rows.start_with_a_valid_grid();
        let Some(start) = (if is_grid { Some(0) } else { rows.start()? }) else { return Ok(None) };
        let nine = &entries[start..start + 9];
        if nine[0].in_series > 1 && start > 0 {
            return Err(Cause::new("a series of over 9 rows", "9").at(nine[0].line));
        }
        check_names(nine)?;
        self.numbering = rows.numbering_before(start);
        let grid = grid(nine, self.numbering.as_ref())?;
        let is_one_line = nine[0].line == nine[8].line && nine[0].row.layout != Layout::Array;
        let layout = if is_one_line { Layout::Line } else { nine[0].row.layout };
        let origin = Origin { line: nine[0].line, layout };
        let found = FoundGrid { grid, origin, context: nine[0].context };
        self.entries.drain(..start + 9);
        Ok(Some(found))
    }

    /// Notes that the next row's name does not continue the current series of names.
    pub fn end_series(&mut self) {
        self.series = (None, 0);
    }

    /// Returns an error if rows are left over, unless none of them needs to be a row. `cause` is
    /// what ended them.
    pub fn finish(&mut self, cause: Option<ReadError>) -> Result<(), ReadError> {
        self.remove_rulers();
        let entries = std::mem::take(&mut self.entries);
        let may_be_skipped = |entry: &&Entry| match entry.role {
            Role::Counting => self.numbering.is_some() || entry.is_in_code,
            Role::Named => entry.in_series < ROWS_OF_A_SERIES,
            role => role != Role::Certain,
        };
        let left: Vec<&Entry> = entries.iter().skip_while(may_be_skipped).collect();
        let Some(last) = left.last() else { return Ok(()) };
        // If just one row is wider than the others, that row is probably the error.
        let wide = Vec::from_iter(left.iter().filter(|entry| entry.row.written().len() > 9));
        Err(match (&wide[..], cause) {
            ([only], _) => Cause::Cells(only.row.written().len()).at(only.line),
            (_, Some(cause)) => cause.after_rows(left.len()),
            (_, None) => Cause::truncated_grid(left.len().max(last.in_series % 9), 9).at(last.line),
        })
    }

    /// Turns rulers into gaps. Nine dashes are a row if the grid's blanks are dashes, and a ruler
    /// if its blanks are dots.
    fn remove_rulers(&mut self) {
        if !self.entries.iter().any(|entry| matches!(entry.role, Role::Filler(_))) {
            return;
        }
        let certain: Vec<Row> = self
            .entries
            .iter()
            .filter(|entry| entry.role == Role::Certain)
            .take(9)
            .map(|entry| entry.row)
            .collect();
        let sheet = certain
            .iter()
            .find(|row| row.fields.iter().filter(|&&field| field != EMPTY).count() < 9);
        let written = certain.iter().flat_map(Row::written).copied();
        let blanks: Vec<u8> = written
            .filter(|&field| field != EMPTY && digit(field) == 0)
            .chain(sheet.map(|_| EMPTY))
            .collect();
        let (mut is_after_ruler, mut rows_above) = (false, 0);
        self.entries.retain_mut(|entry| {
            entry.gap.is_drawn |= std::mem::take(&mut is_after_ruler);
            rows_above += usize::from(entry.role == Role::Certain);
            if let Role::Filler(symbol) = entry.role {
                // After a full grid, only the rows of the next grid can show what dashes are.
                let follows_full_grid = blanks.is_empty() && rows_above >= 9;
                is_after_ruler = !blanks.contains(&symbol)
                    && (!blanks.is_empty()
                        || symbol == b'-' && !certain.is_empty() && !follows_full_grid);
                // An empty row with the wrong number of fields is a damaged row, and not a gap.
                if symbol == EMPTY && sheet.is_some_and(|row| row.width != entry.row.width) {
                    entry.role = Role::Certain;
                }
            }
            !is_after_ruler
        });
        self.gap.is_drawn |= is_after_ruler;
    }
}

/// Checks that named lists are rows, and not columns or boxes, and that they are in order.
fn check_names(nine: &[Entry]) -> Result<(), ReadError> {
    let is_other_unit =
        |entry: &Entry| entry.key.is_some_and(|key| key.meaning == Meaning::OtherUnit);
    let label = |entry: &Entry| entry.key?.label;
    let is_out_of_order = |pair: &[Entry]| {
        label(&pair[0]).zip(label(&pair[1])).is_some_and(|(a, b)| a != b && !follows(a, b))
    };
    if nine.iter().any(is_other_unit) || nine.windows(2).any(is_out_of_order) {
        let found = "lists under names, which may be columns, boxes, or rows out of order";
        return Err(Cause::new(found, "a list of 9 rows").at(nine[0].line));
    }
    Ok(())
}
