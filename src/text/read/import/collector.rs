//! Collects the rows and grids that the importer finds, and holds back each grid that may be stored
//! with a puzzle. It then answers or skips that grid, by the rules in `found.rs`.

use super::found::{Context, FoundGrid};
use super::line::names::{Meaning, Name};
use super::line::{damage::ABOUT_A_PUZZLE, row::Role};
use super::rows::{Entry, PendingRows};
use crate::board::completes;
use crate::grid::Grid;
use crate::text::read::{warning::Warning, Cause, Origin, ReadError};
use std::collections::VecDeque;

/// This many lists that are each almost a row are a damaged grid. Two may be a coincidence.
const NEAR_ROWS_OF_A_GRID: usize = 3;

/// The most grids that may wait for their puzzle, within our memory limit of 32 MiB. If there are
/// more, they are answered as puzzles.
const MOST_HELD: usize = 50_000;

/// We remember at most this many keys that have held a puzzle. A data set has one or two.
const MOST_KEYS: usize = 16;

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
    /// The keys that have held a puzzle.
    pub puzzle_keys: Vec<u32>,
    /// A record that has no puzzle under such a key, and the error to give if it has a stored
    /// solution.
    pub lacks_puzzle: Option<(u64, ReadError)>,
    /// Warnings: full grids that were answered, and skipped "solutions" that solve no puzzle.
    pub full_grids: Warning,
    pub wrong_solutions: Warning,
    /// The lists that were almost rows, since the last row or grid. `loose_cells` counts other
    /// cells.
    near_rows: Vec<ReadError>,
    loose_cells: usize,
    unless_a_puzzle_follows: Option<ReadError>,
}

impl Collector {
    pub fn is_settled(&self) -> bool {
        let is_waiting = !self.held.is_empty()
            || self.has_overflowed
            || !self.near_rows.is_empty()
            || self.loose_cells > 0;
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
        if let Some(near_row) = self.near_rows.pop() {
            return Err(near_row);
        }
        (self.entered, self.loose_cells) = (self.entered + 1, 0);
        entry.context.meaning = self.under_title(entry.context.meaning);
        self.rows.push(entry);
        // Any other kind of row may be column numbers, and then the title still applies.
        if entry.role == Role::Certain {
            self.title = Meaning::Nothing;
        }
        self.drain(false)
    }

    /// Takes a list that is almost a row. It is an error if it is alone, next to a row, or one of
    /// several.
    pub fn near_row(&mut self, error: ReadError, is_alone: bool) -> Result<(), ReadError> {
        self.near_rows.push(error);
        if is_alone || self.rows.pending_count() > 0 || self.near_rows.len() == NEAR_ROWS_OF_A_GRID
        {
            return Err(self.near_rows.remove(0));
        }
        Ok(())
    }

    /// Takes cells that are in a list of another length, or under a `key`. About 81 of them are a
    /// puzzle in a format that we cannot read, unless they are named details of a puzzle that was
    /// read. A column of details may come first, so that is an error only if no puzzle follows.
    pub fn loose_cells(
        &mut self,
        count: usize,
        key: Option<Name>,
        line: u64,
    ) -> Result<(), ReadError> {
        self.loose_cells += if key.is_some() && self.has_seen_puzzle { 0 } else { count };
        if self.loose_cells < *ABOUT_A_PUZZLE.start() {
            return Ok(());
        }
        let found = "cells under keys or by row and column, lists of 3 or candidates, which have several readings";
        let error = Cause::new(found, "a list of 9 rows of 9 cells").at(line);
        if !key.is_some_and(|key| key.is_index) {
            return Err(error);
        }
        self.loose_cells = 0;
        self.unless_a_puzzle_follows.get_or_insert(error);
        Ok(())
    }

    /// Ends the input. Call this after the last `end_rows`.
    pub fn end_input(&mut self) -> Result<(), ReadError> {
        if let Some(error) = self.unless_a_puzzle_follows.take().filter(|_| !self.has_seen_puzzle) {
            return Err(error);
        }
        self.end_record()?;
        self.release(None);
        Ok(())
    }

    /// Notes that other text came here, so the cells before it were not the start of a grid.
    pub fn meet_words(&mut self) {
        self.loose_cells = 0;
        self.near_rows.clear();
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

    pub fn meet_name(&mut self) -> Result<(), ReadError> {
        self.near_rows.clear();
        self.rows.meet_name();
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
        self.near_rows.clear();
        self.loose_cells = 0;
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
        if let Some((_, error)) = self.lacks_puzzle.take_if(|lacking| lacking.0 == record) {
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
        let (key, keys) = (found.context.key, &mut self.puzzle_keys);
        if key != 0 && keys.len() < MOST_KEYS && !keys.contains(&key) && !found.is_full() {
            keys.push(key);
        }
    }
}
