//! Holds each line against the table's shape. A line that has it is read by it. Any other is the
//! importer's to read, and then the shape shows it to be damaged, or it gives a new shape.

use super::cut::Cut;
use super::error::{Cause, ReadError};
use super::heading::Heading;
use super::names::Meaning;
use super::shape::{opening, Shape};
use super::{plain, Importer, Origin};
use crate::text::Layout;

/// The latest line that is not blank, unless the plain path took that.
#[derive(Default)]
pub struct LastLine {
    pub text: Vec<u8>,
    pub number: u64,
    pub kind: Kind,
    /// Whether the table's shape shows it to have lost a puzzle.
    pub cut: Cut,
    /// How many of its grids were answered, and whether the record above it had more.
    pub answered: usize,
    pub is_short: bool,
}

/// What became of a line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// It has the table's shape.
    Shaped,
    /// It has grids, and other text or several.
    Record,
    Title,
    Code,
    /// A row, a gap, a comment, a count or a bare puzzle.
    #[default]
    Other,
}

impl Importer {
    pub(super) fn written_line(&mut self, text: Vec<u8>, number: u64) -> Result<(), ReadError> {
        let mut new = LastLine { text, number, ..LastLine::default() };
        if self.read_by_shape(&new.text, number)? {
            new.kind = Kind::Shaped;
        } else {
            self.read_and_learn(&mut new)?;
        }
        let above = std::mem::replace(&mut self.last, new);
        // Just above a record, what might have been a footer is none.
        let is_cut_above = |shape: &Shape| match above.kind {
            Kind::Shaped | Kind::Other => false,
            _ => {
                above.cut == Cut::Perhaps
                    || above.answered == 0 && shape.lost_puzzle(&above.text, &[]) == Cut::Yes
            }
        };
        let damaged = match &self.shape {
            _ if self.last.cut == Cut::Yes => &self.last,
            Some(shape) if self.last.kind == Kind::Shaped && is_cut_above(shape) => &above,
            _ => return Ok(()),
        };
        // Its stored solution must not be answered in the puzzle's stead.
        self.ledger.items.clear();
        Err(Cause::LostPuzzle.at(damaged.number).quoting(&damaged.text))
    }

    /// False if the line has another shape. A bare puzzle has none, as the plain path takes it.
    fn read_by_shape(&mut self, text: &[u8], line: u64) -> Result<bool, ReadError> {
        let Some(shape) = &self.shape else { return Ok(false) };
        let is_bare = text.len() == 81 && plain::puzzle(text).is_some();
        let is_due = shape.list == self.code.brackets.innermost() && self.is_settled() && !is_bare;
        let mut grids = Vec::new();
        if !is_due || shape.read(text, &mut grids).is_none() {
            return Ok(false);
        }
        for grid in grids {
            let origin = Origin { line, layout: Layout::Line };
            self.ledger.grid(grid, origin, self.code.brackets.new_record())?;
        }
        Ok(true)
    }

    /// Reads a line that lacks the table's shape, and takes the shape of that line if it has one.
    fn read_and_learn(&mut self, line: &mut LastLine) -> Result<(), ReadError> {
        let (text, list, entered) =
            (&line.text, self.code.brackets.innermost(), self.ledger.entered);
        let heading = self.heading.as_ref().filter(|_| list == 0);
        let in_columns = heading.and_then(|heading| heading.grids_in(text)).unwrap_or_default();
        let (is_of_table, lost) =
            (!in_columns.is_empty(), heading.and_then(|heading| heading.lost_puzzle(text)));
        let has_only_solutions =
            is_of_table && in_columns.iter().all(|named| named.1 == Meaning::Solution);
        (self.ledger.named_solution, self.ledger.has_compared) = (None, false);
        line.kind = self.line(text, in_columns, line.number)?;
        let is_whole = list == self.code.brackets.innermost();
        if is_whole && list == 0 {
            self.ledger.end_record()?;
        }
        if self.ledger.entered > entered && !is_of_table || line.kind == Kind::Title {
            self.end_heading();
        }
        if line.kind == Kind::Other {
            return Ok(());
        }
        let answered =
            if has_only_solutions { Vec::new() } else { self.ledger.answered_on(line.number) };
        (line.answered, line.cut) = (answered.len(), lost.unwrap_or_default());
        if let Some(shape) = self.shape.as_ref().filter(|shape| shape.list == list) {
            line.cut = line.cut.max(shape.lost_puzzle(text, &answered));
            line.is_short = line.answered < shape.puzzles;
        }
        if let Some(heading) =
            (line.kind == Kind::Title && line.cut == Cut::No).then(|| Heading::of(text)).flatten()
        {
            (self.heading, self.shape) = (Some(heading), None);
        }
        // Inside a list, only an object is a record by itself.
        if is_whole && !self.ledger.has_compared && (list == 0 || opening(text) == Some(b'{')) {
            if let Some(shape) = Shape::of(text, &answered, self.ledger.named_solution, list) {
                (self.shape, line.kind) = (Some(shape), Kind::Shaped);
            }
        }
        Ok(())
    }

    /// A table's heading ends at the next title, or at a puzzle in another format.
    pub(super) fn end_heading(&mut self) {
        if let (Some(_), Some(shape)) = (self.heading.take(), &mut self.shape) {
            shape.forget_names();
        }
    }
}
