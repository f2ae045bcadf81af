//! Decides where a grid starts, if its first rows may also be column numbers or empty spreadsheet
//! rows.
//!
//! Any such row is a possible start, if the nine rows from there fit together. A start is *closed*
//! if those nine are followed by a gap, by another such row, or by the end of the input. It is
//! *even* if the rows up to the next gap make whole grids. Among those we prefer a start whose
//! clues do not clash. If several are left, that is an error.

use super::entry::{grid, Entry, Gap};
use crate::board::first_clash;
use crate::text::read::import::line::row::{Role, Row};
use crate::text::read::{Cause, ReadError};

/// The most rows that we hold while waiting for a gap. So one row of column numbers may stand above
/// 22 grids that have no gap between them. Above 23 grids or more, it is an error.
const MOST_ROWS: usize = 200;

pub struct Rows<'a> {
    pub entries: &'a [Entry],
    /// The gap after the last row, or `None` if no more rows follow.
    pub last_gap: Option<Gap>,
    pub numbering: Option<Row>,
    pub is_for_a_judge: bool,
}

#[derive(Clone, Copy)]
struct Start {
    at: usize,
    has_clash: bool,
    /// Whether the blank lines inside the grid are regular.
    is_regular: bool,
}

impl Rows<'_> {
    /// Finds the position of the next grid's first row. Returns `None` if we need more rows to
    /// know.
    pub fn start(&self) -> Result<Option<usize>, ReadError> {
        let Some(nine) = self.entries.first_chunk::<9>() else { return Ok(None) };
        let uncertain = nine.iter().take_while(|entry| entry.role != Role::Certain).count();
        let is_all_alike = uncertain == 9 && nine.iter().all(|entry| entry.role == nine[0].role);
        let first = Start { at: 0, has_clash: false, is_regular: true };
        let is_plain =
            uncertain == 0 && (!nine[8].is_in_code || self.has_gap(&first, 9)) || is_all_alike;
        if is_plain && odd_gap(nine, |gap| gap).is_none() {
            return Ok(Some(0));
        }
        let mut starts: Vec<Start> = (0..=uncertain).filter_map(|at| self.start_at(at)).collect();
        prefer(&mut starts, |start| start.is_regular);
        let is_solved =
            |start: &Start| !start.has_clash && nine.iter().all(|entry| entry.row.is_full());
        match (&starts[..], self.entries.len() >= uncertain + 9) {
            ([], true) => return Err(self.fault_at(uncertain)),
            ([], false) => return Ok(None),
            ([only], true) if only.is_regular && uncertain > 0 => return Ok(Some(only.at)),
            ([first, ..], _) if first.at == 0 && uncertain > 0 && is_solved(first) => {
                return Ok(Some(0))
            }
            _ => {}
        }
        // If column numbers or an empty row follow each grid, we need not wait for a gap.
        let is_in_a_series =
            |start: &Start| start.at > 0 && self.is_closed(start, 9) && self.is_closed(start, 19);
        let (end, is_series) = (self.end(&starts), starts.iter().any(is_in_a_series));
        if end.is_none() && !is_series && self.entries.len() < MOST_ROWS {
            return Ok(None);
        }
        let is_even = |start: &Start| match end {
            Some(end) => (end - start.at) % 9 == 0 && (start.is_regular || !start.has_clash),
            // With no end known, we skip no row. A clash may show that this is wrong.
            None => {
                start.at == 0
                    && (!start.has_clash
                        || self.is_for_a_judge
                        || uncertain == 0 && start.is_regular)
            }
        };
        starts.retain(|start| self.is_closed(start, 9) || !is_series && is_even(start));
        prefer(&mut starts, |start| !start.has_clash);
        // If column numbers are likely, a clash means that they were taken for a missing row.
        let is_like_numbering = self.numbering.is_some() || nine[0].row.written() == b"012345678";
        let lacks_a_row =
            nine[0].role == Role::Counting && is_like_numbering && !self.is_for_a_judge;
        match starts[..] {
            [only] if !(only.at == 0 && only.has_clash && lacks_a_row) => Ok(Some(only.at)),
            [] if uncertain == 0 => Err(self.fault_at(0)),
            _ => {
                let found =
                    "a grid beside an empty row or a header that may or may not be part of it";
                Err(Cause::new(found, "a blank line after each grid, and 0 for each blank")
                    .at(nine[0].line))
            }
        }
    }

    /// Whether the first nine rows are evenly spaced, and have no clues that clash.
    pub fn start_with_a_valid_grid(&self) -> bool {
        let is_valid = |start: Start| start.is_regular && !start.has_clash;
        self.start_at(0).is_some_and(is_valid) && !self.entries[8].is_in_code
    }

    pub fn numbering_before(&self, at: usize) -> Option<Row> {
        let dropped = self.entries[..at].iter().rfind(|entry| entry.role == Role::Counting);
        dropped.map(|entry| entry.row).or(self.numbering)
    }

    fn start_at(&self, at: usize) -> Option<Start> {
        let nine = self.entries.get(at..at + 9)?;
        let is_regular = odd_gap(nine, |gap| gap.is_drawn).is_none();
        // In Markdown, a border separates the column numbers from the rows.
        let is_set_off =
            |row: usize, gap: usize| nine[row].role != Role::Certain && nine[gap].gap.is_drawn;
        let has_row_outside = !is_regular && (is_set_off(0, 1) || is_set_off(8, 8));
        if has_row_outside || odd_gap(nine, |gap| gap.brackets).is_some() {
            return None;
        }
        let grid = grid(nine, self.numbering_before(at).as_ref()).ok()?;
        Some(Start { at, has_clash: first_clash(&grid.cells).is_some(), is_regular })
    }

    /// Explains why the nine rows from `at` on are not a grid.
    fn fault_at(&self, at: usize) -> ReadError {
        let nine = &self.entries[at..at + 9];
        let error = grid(nine, self.numbering_before(at).as_ref()).err();
        match odd_gap(nine, |gap| gap.brackets).or(odd_gap(nine, |gap| gap.is_drawn)) {
            Some(row) => error.unwrap_or(Cause::truncated_grid(row, 9).at(nine[row - 1].line)),
            None => error.unwrap_or(Cause::new("a list of over 9 rows", "9").at(nine[0].line)),
        }
    }

    /// Whether the gap `rows` rows after `start` is larger than the gaps inside the grid.
    fn has_gap(&self, start: &Start, rows: usize) -> bool {
        let (inner, at) = (&self.entries[start.at + 1..start.at + 9], start.at + rows);
        let is_double_spaced = inner.iter().filter(|entry| entry.gap.is_drawn).count() > 4;
        let is_wider =
            |gap: Gap| gap.is_drawn && !is_double_spaced || gap.brackets > inner[0].gap.brackets;
        match self.entries.get(at) {
            Some(next) => is_wider(next.gap),
            None => at == self.entries.len() && self.last_gap.is_none_or(is_wider),
        }
    }

    /// Whether a grid could end `rows` rows after `start`.
    fn is_closed(&self, start: &Start, rows: usize) -> bool {
        let has_numbering =
            self.entries[..start.at].iter().any(|entry| entry.role == Role::Counting);
        match self.entries.get(start.at + rows).map(|next| next.role) {
            Some(Role::Filler(_)) => true,
            Some(Role::Counting) if has_numbering && !self.is_for_a_judge => true,
            _ => self.has_gap(start, rows),
        }
    }

    /// Finds where these rows end: at the first gap that follows whole grids from some start.
    fn end(&self, starts: &[Start]) -> Option<usize> {
        let first_gap = |start: &Start| {
            let mut whole_grids = (9..=self.entries.len()).step_by(9);
            Some(start.at + whole_grids.find(|&rows| self.has_gap(start, rows))?)
        };
        let written =
            self.entries.iter().rposition(|entry| entry.role == Role::Certain).unwrap_or(0) + 1;
        starts
            .iter()
            .filter_map(first_gap)
            .min()
            .or(self.last_gap.is_none().then_some(written.max(9)))
    }
}

/// Keeps only the starts that are `better`, if any is.
fn prefer(starts: &mut Vec<Start>, better: fn(&Start) -> bool) {
    if starts.iter().any(better) {
        starts.retain(better);
    }
}

/// Finds the row after an irregular gap. The gaps before rows 4 and 7 must be equal, and so must
/// all the others.
fn odd_gap<T: PartialEq + Default>(nine: &[Entry], kind: fn(Gap) -> T) -> Option<usize> {
    let gap = |row: usize| kind(nine[row].gap);
    let is_regular = gap(3) == gap(6) && [2, 4, 5, 7, 8].iter().all(|&row| gap(row) == gap(1));
    (!is_regular).then(|| (1..9).rfind(|&row| gap(row) != T::default()).unwrap_or(8))
}
