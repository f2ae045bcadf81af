//! Collects the rows and grids that the importer finds, and holds back each grid that may be stored
//! with a puzzle. It then answers or skips that grid, by the rules in `found.rs`.

use super::found::{Context, FoundGrid};
use super::line::{names::Meaning, row::Role};
use super::rows::{Entry, PendingRows};
use super::suspects::Suspects;
use crate::board::completes;
use crate::grid::Grid;
use crate::text::read::{warning::Warning, Cause, Origin, ReadError};
use std::collections::VecDeque;

/// The most grids that may wait for their puzzle, within our memory limit of 32 MiB. If there are
/// more, they are answered as puzzles.
const MOST_HELD: usize = 50_000;

pub enum Item {
    Puzzle(Grid, Origin),
    /// A line of text, and its line number. `Number` is the same for a line with just a number.
    Title(Vec<u8>, u64),
    Number(u64, u64),
}

#[derive(Default)]
pub struct Collector {
    pub items: VecDeque<Item>,
    pub rows: PendingRows,
    /// How many rows and grids have been entered.
    pub entered: u64,
    pub has_seen_puzzle: bool,
    /// Whether a count or a judge's format says that each grid is a test case.
    pub has_cases: bool,
    /// Grids that may belong to a puzzle that has not been read yet.
    held: Vec<FoundGrid>,
    /// The grid that was answered last.
    latest: Option<FoundGrid>,
    /// Whether stored solutions were answered, because too many were waiting for a puzzle.
    has_overflowed: bool,
    /// What the latest title says about the next grid.
    pub title: Meaning,
    /// The latest grid that was skipped because of the name `solution`, whatever its cells are.
    pub named_solution: Option<Grid>,
    /// Whether a grid was answered only after comparing its cells. A `RecordFormat` cannot do that.
    pub has_compared: bool,
    pub suspects: Suspects,
    /// Warnings: full grids that were answered, and skipped "solutions" that solve no puzzle.
    pub full_grids: Warning,
    pub wrong_solutions: Warning,
}

impl Collector {
    pub fn is_settled(&self) -> bool {
        let is_waiting = !self.held.is_empty() || self.has_overflowed || self.suspects.has_cells();
        self.items.is_empty()
            && self.rows.is_settled()
            && !is_waiting
            && self.title == Meaning::Nothing
    }

    /// The puzzles from this `line` that are still in `items`.
    pub fn answered_on(&self, line: u64) -> Vec<Grid> {
        let puzzle = |item: &Item| match *item {
            Item::Puzzle(grid, origin) if origin.line == line => Some(grid),
            _ => None,
        };
        self.items.iter().filter_map(puzzle).collect()
    }

    pub fn row(&mut self, mut entry: Entry) -> Result<(), ReadError> {
        self.suspects.before_row()?;
        self.entered += 1;
        entry.context.meaning = self.under_title(entry.context.meaning);
        self.rows.push(entry);
        // Any other kind of row may be column numbers, and then the title still applies.
        if entry.role == Role::Certain {
            self.title = Meaning::Nothing;
        }
        self.drain(false)
    }

    /// Ends the input. Call this after the last `end_rows`.
    pub fn end_input(&mut self) -> Result<(), ReadError> {
        if let Some(error) = self.suspects.numbered_cells.take().filter(|_| !self.has_seen_puzzle) {
            return Err(error);
        }
        self.end_record()?;
        self.release(None);
        Ok(())
    }

    /// Takes a blank line or a border.
    pub fn gap(&mut self) -> Result<(), ReadError> {
        self.rows.push_gap();
        self.drain(false)
    }

    pub fn close_bracket(&mut self) -> Result<(), ReadError> {
        self.rows.close_bracket();
        self.drain(false)
    }

    /// Notes a key or a variable name in code. It separates the rows around it.
    pub fn note_name(&mut self) -> Result<(), ReadError> {
        self.suspects.near_rows.clear();
        self.rows.note_name();
        self.drain(false)
    }

    fn drain(&mut self, has_ended: bool) -> Result<(), ReadError> {
        while let Some(found) = self.rows.next(has_ended)? {
            self.enter(found)?;
        }
        Ok(())
    }

    /// Notes that no more rows follow. If some rows are left over, the error is `interruption`.
    pub fn end_rows(&mut self, interruption: Option<ReadError>) -> Result<(), ReadError> {
        self.suspects.forget_cells();
        if !self.rows.is_empty() {
            self.drain(true)?;
            self.rows.finish(interruption)?;
        }
        self.rows.end_series();
        Ok(())
    }

    /// Takes a whole grid from a line, a string or a list.
    pub fn grid(&mut self, grid: Grid, origin: Origin, context: Context) -> Result<(), ReadError> {
        let interruption = || Cause::Misplaced("a whole puzzle".to_owned()).at(origin.line);
        self.end_rows((!self.rows.is_empty()).then(interruption))?;
        self.entered += 1;
        let context = Context { meaning: self.under_title(context.meaning), ..context };
        self.title = Meaning::Nothing;
        self.enter(FoundGrid { grid, origin, context })
    }

    /// Notes the `last` of some grids that the fast path has read.
    pub fn note_fast_grids(&mut self, last: FoundGrid, has_puzzle: bool) {
        self.latest = Some(last);
        self.has_seen_puzzle |= has_puzzle;
    }

    /// Whether to answer a `full` grid that has no name. We do unless it solves the puzzle just
    /// before it. The fast path passes that puzzle as `before`, if the collector has not seen it.
    #[cold]
    pub fn answers_unnamed(&mut self, full: &Grid, before: Option<&Grid>, line: u64) -> bool {
        let before = before.or(self.latest.as_ref().map(|latest| &latest.grid));
        let is_answered = self.has_cases || !before.is_some_and(|puzzle| completes(full, puzzle));
        if is_answered {
            self.full_grids.add(line);
        }
        is_answered
    }

    /// The meaning of a grid's own name, or else that of the title above it.
    fn under_title(&self, own: Meaning) -> Meaning {
        if own == Meaning::Nothing {
            self.title
        } else {
            own
        }
    }

    fn enter(&mut self, new: FoundGrid) -> Result<(), ReadError> {
        if self.held.last().is_some_and(|held| held.context.record != new.context.record) {
            self.end_record()?;
        }
        if !new.may_be_stored() {
            self.suspects.note_puzzle_key(new.context.key)?;
            if self.has_overflowed {
                let found = format!("a puzzle after over {MOST_HELD} stored solutions, which were answered as puzzles");
                return Err(Cause::new(found, "the puzzles first").at(new.origin.line));
            }
            self.has_seen_puzzle = true;
            self.release(Some(new));
            self.answer(new);
        } else if !self.is_skipped_with(new, self.latest) {
            self.held.push(new);
            if self.held.len() > MOST_HELD {
                self.has_overflowed = !self.has_seen_puzzle && new.is_named_solution();
                self.release(None);
            }
        }
        Ok(())
    }

    /// Decides on the held grids, after their record has ended without a certain puzzle.
    pub fn end_record(&mut self) -> Result<(), ReadError> {
        let Some(record) = self.held.last().map(|last| last.context.record) else { return Ok(()) };
        if let Some((_, error)) = self.suspects.lacks_puzzle.take_if(|lacking| lacking.0 == record)
        {
            return Err(error);
        }
        let count = self.held.iter().rev().take_while(|held| held.context.record == record).count();
        let start = self.held.len() - count;
        // The record's puzzle is the grid that looks least like a solution.
        let likeness = |&at: &usize| {
            let held = &self.held[at];
            (held.context.meaning == Meaning::Solution, held.is_full(), held.is_named_solution())
        };
        let at = (start..self.held.len()).min_by_key(likeness).unwrap_or(start);
        let puzzle = self.held[at];
        let has_solution = self.held[start..]
            .iter()
            .any(|held| held.context.slot != puzzle.context.slot && held.is_stored_with(&puzzle));
        if !puzzle.is_full() || has_solution || puzzle.context.meaning == Meaning::Puzzle {
            self.has_seen_puzzle |= !puzzle.is_full();
            self.suspects.note_puzzle_key(puzzle.context.key)?;
            self.has_compared |= self.latest.is_some_and(|latest| latest.context.record == record);
            let later = self.held.split_off(at + 1);
            self.held.pop();
            self.release(Some(puzzle));
            self.answer(puzzle);
            self.held = later;
            self.release(Some(puzzle));
        } else if self.has_seen_puzzle || !puzzle.may_wait() {
            self.release(None);
        }
        Ok(())
    }

    /// Answers or skips each held grid. `puzzle` is the puzzle that they may belong to.
    pub fn release(&mut self, puzzle: Option<FoundGrid>) {
        for held in std::mem::take(&mut self.held) {
            if !self.is_skipped_with(held, puzzle) && !self.is_skipped_alone(held) {
                self.has_compared = true;
                self.answer(held);
            }
        }
    }

    fn is_skipped_with(&mut self, found: FoundGrid, puzzle: Option<FoundGrid>) -> bool {
        let is_skipped = puzzle.is_some_and(|puzzle| found.is_stored_with(&puzzle));
        if is_skipped && found.context.meaning == Meaning::Solution {
            self.named_solution = Some(found.grid);
        }
        is_skipped
    }

    /// Whether a grid is a stored solution, although it shares no record with a puzzle.
    fn is_skipped_alone(&mut self, found: FoundGrid) -> bool {
        let follows_puzzle = self.latest.is_some_and(|latest| !latest.is_full());
        match found.context.meaning {
            _ if !found.is_full() => false,
            _ if found.is_named_solution() && self.has_seen_puzzle => true,
            // It does not solve that puzzle, or it would have been skipped already.
            Meaning::SolutionTitle if follows_puzzle && !self.has_cases => {
                self.wrong_solutions.add(found.origin.line);
                true
            }
            _ => !self.answers_unnamed(&found.grid, None, found.origin.line),
        }
    }

    fn answer(&mut self, found: FoundGrid) {
        self.items.push_back(Item::Puzzle(found.grid, found.origin));
        self.latest = Some(found);
    }
}
