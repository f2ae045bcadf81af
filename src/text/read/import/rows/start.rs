//! Where a grid starts, when the rows before its first firm one may or may not be part of it.
//!
//! Each such row could be the start, if the nine from there fit together. A start is *closed* if
//! a gap, a spare row or the end comes just after them, and *even* if the rows up to the next gap
//! make whole grids. Of those, one whose clues do not clash wins. Any doubt left is refused.

use super::entry::{grid, Entry, Gap};
use super::error::{Cause, ReadError};
use super::row::{Role, Row};
use crate::board::first_clash;

/// The most rows that are held for a gap to come. One header over 20 grids with no gap is read,
/// and one over 30 is refused.
const MOST_ROWS: usize = 200;

pub struct Rows<'a> {
    pub entries: &'a [Entry],
    /// The gap after the last of them, or `None` if no more rows follow.
    pub last_gap: Option<Gap>,
    pub header: Option<Row>,
    pub is_for_a_judge: bool,
}

#[derive(Clone, Copy)]
struct Start {
    at: usize,
    has_clash: bool,
    /// Whether it has no blank line out of step.
    is_regular: bool,
}

impl Rows<'_> {
    /// The position of the next grid's first row, once that is known.
    pub fn start(&self) -> Result<Option<usize>, ReadError> {
        let Some(nine) = self.entries.first_chunk::<9>() else { return Ok(None) };
        let uncertain = nine.iter().take_while(|entry| entry.role != Role::Firm).count();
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
        // Sheets that are each parted by a spare row need not wait for a gap.
        let is_in_a_series =
            |start: &Start| start.at > 0 && self.is_closed(start, 9) && self.is_closed(start, 19);
        let (end, is_series) = (self.end(&starts), starts.iter().any(is_in_a_series));
        if end.is_none() && !is_series && self.entries.len() < MOST_ROWS {
            return Ok(None);
        }
        let is_even = |start: &Start| match end {
            Some(end) => (end - start.at) % 9 == 0 && (start.is_regular || !start.has_clash),
            // With no end in sight, no row is dropped, and a clash may show that one should be.
            None => {
                start.at == 0
                    && (!start.has_clash
                        || self.is_for_a_judge
                        || uncertain == 0 && start.is_regular)
            }
        };
        starts.retain(|start| self.is_closed(start, 9) || !is_series && is_even(start));
        prefer(&mut starts, |start| !start.has_clash);
        // Where headers are likely, clues that clash are one of those and a grid that lacks a row.
        let is_like_a_header = self.header.is_some() || nine[0].row.written() == b"012345678";
        let lacks_a_row =
            nine[0].role == Role::Counting && is_like_a_header && !self.is_for_a_judge;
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

    /// Whether the first nine are evenly spaced, and have no clues that clash.
    pub fn start_with_a_sound_grid(&self) -> bool {
        let is_sound = |start: Start| start.is_regular && !start.has_clash;
        self.start_at(0).is_some_and(is_sound) && !self.entries[8].is_in_code
    }

    pub fn header_before(&self, at: usize) -> Option<Row> {
        let dropped = self.entries[..at].iter().rfind(|entry| entry.role == Role::Counting);
        dropped.map(|entry| entry.row).or(self.header)
    }

    fn start_at(&self, at: usize) -> Option<Start> {
        let nine = self.entries.get(at..at + 9)?;
        let is_regular = odd_gap(nine, |gap| gap.is_drawn).is_none();
        // Markdown sets a header off by a rule.
        let is_set_off =
            |row: usize, gap: usize| nine[row].role != Role::Firm && nine[gap].gap.is_drawn;
        let has_spare_row = !is_regular && (is_set_off(0, 1) || is_set_off(8, 8));
        if has_spare_row || odd_gap(nine, |gap| gap.brackets).is_some() {
            return None;
        }
        let grid = grid(nine, self.header_before(at).as_ref()).ok()?;
        Some(Start { at, has_clash: first_clash(&grid.cells).is_some(), is_regular })
    }

    /// Why the nine rows from `at` on make no grid.
    fn fault_at(&self, at: usize) -> ReadError {
        let nine = &self.entries[at..at + 9];
        let error = grid(nine, self.header_before(at).as_ref()).err();
        match odd_gap(nine, |gap| gap.brackets).or(odd_gap(nine, |gap| gap.is_drawn)) {
            Some(row) => error.unwrap_or(Cause::cut_short(row, 9).at(nine[row - 1].line)),
            None => error.unwrap_or(Cause::new("a list of over 9 rows", "9").at(nine[0].line)),
        }
    }

    /// Whether the gap so many `rows` after `start` is more than what parts its own rows.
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

    /// Whether a grid could end so many `rows` after `start`.
    fn is_closed(&self, start: &Start, rows: usize) -> bool {
        let has_header = self.entries[..start.at].iter().any(|entry| entry.role == Role::Counting);
        match self.entries.get(start.at + rows).map(|next| next.role) {
            Some(Role::Filler(_)) => true,
            Some(Role::Counting) if has_header && !self.is_for_a_judge => true,
            _ => self.has_gap(start, rows),
        }
    }

    /// Where these rows end: at the first gap that comes after whole grids from some start.
    fn end(&self, starts: &[Start]) -> Option<usize> {
        let first_gap = |start: &Start| {
            let mut whole_grids = (9..=self.entries.len()).step_by(9);
            Some(start.at + whole_grids.find(|&rows| self.has_gap(start, rows))?)
        };
        let written =
            self.entries.iter().rposition(|entry| entry.role == Role::Firm).unwrap_or(0) + 1;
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

/// The row after a gap that is out of step. The gaps between bands must be alike, and so must
/// all the others.
fn odd_gap<T: PartialEq + Default>(nine: &[Entry], kind: fn(Gap) -> T) -> Option<usize> {
    let gap = |row: usize| kind(nine[row].gap);
    let is_regular = gap(3) == gap(6) && [2, 4, 5, 7, 8].iter().all(|&row| gap(row) == gap(1));
    (!is_regular).then(|| (1..9).rfind(|&row| gap(row) != T::default()).unwrap_or(8))
}
