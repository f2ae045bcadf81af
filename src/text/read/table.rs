//! A run of rows to grids.
//!
//! Nine plain rows are a grid at once. But a row of `1..9` may be a header, an empty row may
//! be a gap, and a blank line in an odd place may be where one grid ends. Then the table
//! looks ahead, tries each way to cut the run into grids, and takes the one that works out.

use super::columns::{assemble, odd_width};
use super::error::{Cause, ReadError};
use super::row::{Bars, Role, Row};
use super::symbols::{digit, EMPTY};
use super::{Found, Origin};
use crate::grid::Grid;

/// The most rows that the table looks at.
const LOOK_AHEAD: usize = 200;

/// What a way of cutting the run costs: for each header or ruler that it drops, for each
/// grid whose clues clash or that has a stray gap, and for rows that make no grid.
const DROPPED: u32 = 1;
const CLASH: u32 = 16;
const STRAY_GAP: u32 = 256;
const BROKEN: u32 = 1 << 16;

/// What is known of the input after the rows in hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beyond {
    /// More is coming.
    More,
    /// Nothing for now: someone may be waiting for an answer.
    Pause,
    /// A line that cannot be read, and may have been a row.
    Damage,
    /// No more rows.
    End,
}

#[derive(Clone, Copy)]
struct Entry {
    row: Row,
    role: Role,
    line: u64,
    /// Whether a blank line or a border comes just before it.
    follows_gap: bool,
}

#[derive(Default)]
pub struct Table {
    entries: Vec<Entry>,
    is_after_gap: bool,
    /// The latest row that was dropped as a header.
    header: Option<Row>,
    /// Where the puzzles are counted, as in a judge's input, `1..9` is always a row.
    pub has_no_headers: bool,
}

impl Table {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The rows of an unfinished grid.
    pub fn rows_in_hand(&self) -> usize {
        self.entries.iter().skip_while(|entry| entry.role != Role::Firm).count()
    }

    pub fn push_gap(&mut self) {
        self.is_after_gap = true;
    }

    pub fn push(&mut self, row: Row, line: u64) {
        let role = match row.role() {
            Role::Counting if self.has_no_headers => Role::Firm,
            role => role,
        };
        let follows_gap = std::mem::take(&mut self.is_after_gap);
        self.entries.push(Entry { row, role, line, follows_gap });
    }

    /// The next grid, if the rows in hand settle it.
    pub fn next(&mut self, beyond: Beyond) -> Result<Option<Found>, ReadError> {
        if let Some(nine) = self.entries.first_chunk::<9>() {
            let has_filler = nine.iter().any(|entry| matches!(entry.role, Role::Filler(_)));
            if nine[0].role == Role::Firm && !has_filler && has_regular_gaps(nine) {
                let found = found(nine, self.header.as_ref())?;
                self.entries.drain(..9);
                return Ok(Some(found));
            }
        }
        match beyond {
            Beyond::More if self.entries.len() < LOOK_AHEAD => Ok(None),
            _ if self.entries.is_empty() => Ok(None),
            _ => self.settle(beyond),
        }
    }

    /// At the end of the run, refuses the rows that are left. `cause` is what ended it.
    pub fn finish(&mut self, cause: Option<ReadError>) -> Result<(), ReadError> {
        let (entries, _) = self.without_rulers();
        self.entries.clear();
        let is_dropped = |entry: &&Entry| match entry.role {
            Role::Counting => self.header.is_some(),
            role => role != Role::Firm,
        };
        let left: Vec<&Entry> = entries.iter().skip_while(is_dropped).collect();
        let Some(last) = left.last() else { return Ok(()) };
        let rows: Vec<&Row> = left.iter().map(|entry| &entry.row).collect();
        let is_too_wide = |&(odd, _): &(usize, Cause)| rows[odd].written().len() > 9;
        Err(match (odd_width(&rows).filter(is_too_wide), cause) {
            (Some((odd, cause)), _) => cause.at(left[odd].line),
            _ if rows[0].written().len() > 9 && rows.len() == 1 => {
                Cause::Cells(rows[0].written().len()).at(last.line)
            }
            (_, Some(cause)) => cause.after_rows(rows.len()),
            (_, None) => Cause::CutShort(rows.len()).at(last.line),
        })
    }

    /// The entries, less the fillers that are not of the grid's own blank: nine dashes are a
    /// row where blanks are dashes, and a border where they are dots. Also gives the
    /// position that each had.
    fn without_rulers(&self) -> (Vec<Entry>, Vec<usize>) {
        let firm = self.entries.iter().filter(|entry| entry.role == Role::Firm).take(9);
        let (mut blanks, mut sheet_width, mut has_firm) = (Vec::new(), None, false);
        for Entry { row, .. } in firm {
            has_firm = true;
            blanks.extend(row.written().iter().filter(|&&f| f != EMPTY && digit(f) == 0));
            if row.fields.iter().filter(|&&field| field != EMPTY).count() < 9 {
                blanks.push(EMPTY);
                sheet_width = Some(row.width);
            }
        }
        let (mut kept, mut positions, mut is_after_ruler) = (Vec::new(), Vec::new(), false);
        for (position, mut entry) in self.entries.iter().copied().enumerate() {
            if let Role::Filler(symbol) = entry.role {
                let has_other_blanks = !blanks.is_empty() || symbol == b'-' && has_firm;
                if has_other_blanks && !blanks.contains(&symbol) {
                    is_after_ruler = true;
                    continue;
                }
                // An empty row that has lost or gained a field is damaged, not a gap.
                if symbol == EMPTY && sheet_width.is_some_and(|width| width != entry.row.width) {
                    entry.role = Role::Firm;
                }
            }
            entry.follows_gap |= std::mem::take(&mut is_after_ruler);
            kept.push(entry);
            positions.push(position);
        }
        (kept, positions)
    }

    /// Decides where the next grid starts, by the cheapest way to cut the run.
    fn settle(&mut self, beyond: Beyond) -> Result<Option<Found>, ReadError> {
        let (entries, positions) = self.without_rulers();
        let is_open = matches!(beyond, Beyond::More | Beyond::Damage);
        let mut run = Run {
            entries: &entries,
            header: self.header,
            is_open,
            costs: vec![None; entries.len()],
        };
        let doubtful = entries.iter().take_while(|entry| entry.role != Role::Firm).count();
        let mut starts: Vec<(u32, usize)> = (0..=doubtful)
            .filter(|&start| {
                start + 9 <= entries.len() && !is_all_empty(&entries[start..start + 9])
            })
            .map(|start| {
                (
                    entries[..start].iter().map(drop_cost).sum::<u32>() + run.cost_from_grid(start),
                    start,
                )
            })
            .collect();
        starts.sort_unstable();
        let is_unfinished = beyond == Beyond::More && doubtful + 9 > entries.len();
        let Some(&(cost, start)) = starts.first().filter(|_| !is_unfinished || starts[0].1 == 0)
        else {
            if beyond == Beyond::More {
                // So many gaps fill the look-ahead. No grid can reach back to the first half.
                let spare =
                    positions.get(doubtful).map_or(LOOK_AHEAD, |&firm| firm).saturating_sub(9);
                if spare == 0 {
                    return Err(Cause::CutShort(entries.len()).at(self.entries[0].line));
                }
                self.entries.drain(..spare);
            }
            return Ok(None);
        };
        let nine = &entries[start..start + 9];
        let header = header_of(&entries[..start]).or(self.header);
        let found = found(nine, header.as_ref());
        let has_clash = found
            .as_ref()
            .is_ok_and(|found| crate::board::first_clash(&found.grid.cells).is_some());
        if beyond == Beyond::Pause {
            let may_have_shifted = start == 0 && doubtful > 0 && has_clash;
            let may_go_on = entries[0].role == Role::Filler(EMPTY) || !has_regular_gaps(nine);
            if cost >= BROKEN || may_have_shifted || may_go_on {
                return Ok(None);
            }
        }
        let found = found?;
        let line = nine[0].line;
        // One stray gap is only a blank line too many, if all else in sight is in order.
        if let Some(rows) = run.rows_before_a_stray_gap(start).filter(|_| cost >= STRAY_GAP + CLASH)
        {
            return Err(Cause::CutShort(rows).at(nine[rows - 1].line));
        }
        // Where later rows are broken too, only a gap or the clues can vouch for this grid.
        let is_parted = entries.get(start + 9).is_none_or(|next| next.follows_gap);
        let has_filler = nine.iter().any(|entry| matches!(entry.role, Role::Filler(_)));
        let is_unsure = cost >= BROKEN && !is_parted && (has_filler || has_clash && doubtful > 0);
        let is_tied = starts.get(1).is_some_and(|&(second, _)| second == cost);
        if is_unsure || is_tied || may_hold_a_header(nine, has_clash) {
            let found = "a grid beside an empty row or a header that may or may not be part of it";
            return Err(Cause::TwoReadings(found, "just nine rows, or 0 for each blank").at(line));
        }
        self.header = header;
        self.entries.drain(..=positions[start + 8]);
        Ok(Some(found))
    }
}

/// Rows being cut into grids.
struct Run<'a> {
    entries: &'a [Entry],
    header: Option<Row>,
    /// Whether more rows may follow.
    is_open: bool,
    /// The least cost of the rows from each on, where known.
    costs: Vec<Option<u32>>,
}

impl Run<'_> {
    fn cost_from(&mut self, start: usize) -> u32 {
        let Some(entry) = self.entries.get(start) else { return 0 };
        if self.costs[start].is_none() {
            let mut cost = self.cost_from_grid(start);
            if entry.role != Role::Firm {
                cost = cost.min(drop_cost(entry) + self.cost_from(start + 1));
            }
            self.costs[start] = Some(cost);
        }
        self.costs[start].unwrap_or(BROKEN)
    }

    /// The same, if a grid starts at `start`.
    fn cost_from_grid(&mut self, start: usize) -> u32 {
        // Of two broken ways, the one that gets more grids read is the likelier.
        let broken = BROKEN + CLASH * ((self.entries.len() - start) / 9) as u32;
        let Some(nine) = self.entries.get(start..start + 9) else {
            return if self.is_open { 0 } else { broken };
        };
        let header = header_of(&self.entries[start.saturating_sub(2)..start]).or(self.header);
        match grid(nine, header.as_ref()) {
            Ok(grid) if !is_all_empty(nine) => {
                let stray_gap = self.rows_before_a_stray_gap(start).map_or(0, |_| STRAY_GAP);
                u32::from(crate::board::first_clash(&grid.cells).is_some()) * CLASH
                    + stray_gap
                    + self.cost_from(start + 9)
            }
            _ => broken,
        }
    }

    /// If the grid at `start` has a gap in an odd place, and none after it, a grid may have ended
    /// at the gap with too few rows. This is how many.
    fn rows_before_a_stray_gap(&self, start: usize) -> Option<usize> {
        let (nine, next) = (&self.entries[start..start + 9], self.entries.get(start + 9)?);
        let runs_on = !next.follows_gap && !matches!(next.role, Role::Filler(_));
        (1..9).rfind(|&k| nine[k].follows_gap).filter(|_| runs_on && !has_regular_gaps(nine))
    }
}

fn drop_cost(entry: &Entry) -> u32 {
    u32::from(entry.role != Role::Filler(EMPTY)) * DROPPED
}

fn header_of(dropped: &[Entry]) -> Option<Row> {
    dropped.iter().rfind(|entry| entry.role == Role::Counting).map(|entry| entry.row)
}

/// Whether nine rows may as well be a header and a grid that lacks a row. Markdown sets off a
/// header by a rule, and `0..8` is likelier a header than a row if the clues then clash.
fn may_hold_a_header(nine: &[Entry], has_clash: bool) -> bool {
    let is_set_off = |row: usize, gap: usize| {
        let Entry { row, role, .. } = nine[row];
        let is_doubtful = role == Role::Filler(EMPTY) || role == Role::Counting && has_clash;
        is_doubtful && row.bars == Bars::Fence && nine[gap].follows_gap && !has_regular_gaps(nine)
    };
    let counts_from_0 = nine[0].role == Role::Counting && nine[0].row.written() == b"012345678";
    is_set_off(0, 1) || is_set_off(8, 8) || counts_from_0 && has_clash
}

/// A spreadsheet's empty rows are never an empty board.
fn is_all_empty(nine: &[Entry]) -> bool {
    nine.iter().all(|entry| entry.role == Role::Filler(EMPTY))
}

/// No gaps, gaps between the bands, or gaps between all rows.
fn has_regular_gaps(nine: &[Entry]) -> bool {
    let gaps = (1..9).fold(0, |gaps, k| gaps | u32::from(nine[k].follows_gap) << k);
    matches!(gaps, 0 | 0b0_0100_1000 | 0b1_1111_1110)
}

fn grid(nine: &[Entry], header: Option<&Row>) -> Result<Grid, ReadError> {
    let rows = std::array::from_fn(|k| &nine[k].row);
    assemble(&rows, header).map_err(|(row, cause)| cause.at(nine[row].line))
}

fn found(nine: &[Entry], header: Option<&Row>) -> Result<Found, ReadError> {
    let origin = Origin { line: nine[0].line, layout: nine[0].row.layout };
    Ok(Found { grid: grid(nine, header)?, origin })
}
