//! The format of a table's records. All records of a data set look alike, so after the importer has
//! read one, we know where the next ones have their grids. That makes them fast to read, and shows
//! if one is damaged.

use super::header::is_a_comment;
use super::position::FieldPosition;
use crate::grid::Grid;
use crate::text::read::fast;
use crate::text::read::import::line::truncation::{self, Truncation};
use crate::text::read::source::{count, find, has_odd_quotes, is_line_end};
use crate::text::read::symbols::{bare, digit, is_cell, is_delimiter, split_tail};
use std::cell::Cell;

/// A line with more grids than this is a list of puzzles, and not a record.
const MOST_SLOTS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Puzzle,
    /// A grid that was skipped because of its name. Any grid in this slot is skipped.
    Solution,
    /// A grid that was skipped for another reason. Only a full grid here is certain to be skipped
    /// again.
    Other,
}

struct Slot {
    position: FieldPosition,
    holds: Holds,
    /// The number of bytes since the previous grid, in the latest record. The next often has the
    /// same.
    gap: Cell<usize>,
    /// The delimiters among those bytes. A record with as many has this grid in the same column.
    delimiters: usize,
}

impl Slot {
    /// Whether this slot comes just after the text `before`. `blocks` is that text since the
    /// previous grid, padded with cells to a multiple of 16 bytes.
    #[inline(always)]
    fn is_after(&self, before: &[u8], blocks: &[u8]) -> bool {
        let has_same_column = matches!(self.position, FieldPosition::Field { .. })
            && count(blocks, is_between_fields) == self.delimiters;
        has_same_column || self.position.ends(before)
    }
}

pub struct RecordFormat {
    slots: Vec<Slot>,
    pub puzzles: usize,
    blank: u8,
    /// The brackets around a line of code, such as `{` and `},`.
    opening: Option<u8>,
    closing: Option<Vec<u8>>,
    /// Whether the other fields have 81 digits or more that are not a puzzle.
    has_numbers: bool,
    /// Identifies the list that the records are in, or is 0.
    pub list: u64,
}

impl RecordFormat {
    /// Learns the format from a `line`, if each puzzle that was `answered` in it is a run of 81
    /// cells. `solution` is the grid that was skipped because of its name.
    pub fn of(
        line: &[u8],
        answered: &[Grid],
        solution: Option<Grid>,
        list: u64,
    ) -> Option<RecordFormat> {
        let (mut slots, mut puzzles, mut blank, mut at) = (Vec::new(), 0, b'0', 0);
        while let Some(gap) = fast::first_grid(&line[at..]).filter(|_| slots.len() < MOST_SLOTS) {
            let (before, rest) = line.split_at(at + gap);
            let (cells, after) = rest.split_first_chunk::<81>()?;
            // A list of objects may hold any number of records, so it has no fixed format.
            let brackets = |bracket: u8| count(before, |byte| byte == bracket);
            if brackets(b'[') > brackets(b']') && before.contains(&b'{') {
                return None;
            }
            let grid = fast::clues_of(cells);
            let holds = match cells.iter().find(|&&cell| digit(cell) == 0) {
                _ if solution == Some(grid.unwrap_or(Grid::EMPTY)) => Holds::Solution,
                Some(&symbol) if grid.is_some() && answered.get(puzzles) == grid.as_ref() => {
                    (puzzles, blank) = (puzzles + 1, symbol);
                    Holds::Puzzle
                }
                _ => Holds::Other,
            };
            slots.push(Slot {
                position: FieldPosition::between(before, after),
                holds,
                gap: Cell::new(gap),
                delimiters: count(&before[at..], is_between_fields),
            });
            at += gap + 81;
        }
        let (opening, closing) = (opening(line), opening(line).map(|_| closing(line).to_vec()));
        let mut format =
            RecordFormat { slots, puzzles, blank, opening, closing, has_numbers: false, list };
        format.has_numbers = format.read_by_positions(line, &mut Vec::new()).is_none();
        (puzzles > 0 && puzzles == answered.len()).then_some(format)
    }

    /// Forgets which column has solutions, because the header line no longer applies.
    pub fn forget_names(&mut self) {
        for slot in self.slots.iter_mut().filter(|slot| slot.holds == Holds::Solution) {
            slot.holds = Holds::Other;
        }
    }

    /// Reads the first line of `text`, adds its puzzles to `grids`, and returns its length. Returns
    /// `None` if the line has another format. The caller must then drop the added grids.
    #[inline(always)]
    pub fn read(&self, text: &[u8], grids: &mut Vec<Grid>) -> Option<usize> {
        let earlier = grids.len();
        let length = self.read_in_order(text, grids).or_else(|| {
            grids.truncate(earlier);
            self.read_by_positions(&text[..find(text, is_line_end).unwrap_or(text.len())], grids)
        })?;
        let is_closed = |own: &Vec<u8>| own == closing(&text[..length]) && !is_a_comment(text);
        // A line with only a puzzle is not a record.
        (length > 81
            && self.closing.as_ref().is_none_or(is_closed)
            && opening(&text[..length]) == self.opening)
            .then_some(length)
    }

    /// A shortcut for a line with digits and dots in every slot. In the other fields, it only looks
    /// for delimiters and for the end of the line.
    #[inline(always)]
    fn read_in_order(&self, text: &[u8], grids: &mut Vec<Grid>) -> Option<usize> {
        let mut at = 0;
        for slot in &self.slots {
            let (rest, gap) = (&text[at..], slot.gap.get());
            let is_usual = rest.get(gap..).is_some_and(|grid| stands_apart(&rest[..gap], grid));
            if !is_usual {
                slot.gap.set(fast::first_grid(rest)?);
            }
            let (other, grid) = rest.split_at(slot.gap.get());
            let cells = grid.first_chunk().filter(|_| is_usual || stands_apart(other, grid))?;
            // Whole blocks of 16 are faster. The extra bytes are cells, so they are not line ends.
            let blocks = &rest[..other.len().next_multiple_of(16)];
            let is_other_format = match *other {
                [] => false,
                [delimiter] => is_line_end(delimiter),
                _ => find(blocks, is_line_end).is_some() || self.may_hide_a_grid(other),
            };
            if is_other_format {
                return None;
            }
            let before = &text[..at + other.len()];
            match slot.holds {
                Holds::Puzzle if slot.is_after(before, blocks) && !fast::is_full(cells) => {
                    grids.push(fast::puzzle(cells)?)
                }
                Holds::Solution | Holds::Other if fast::is_full(cells) => {}
                Holds::Solution
                    if slot.is_after(before, blocks) && fast::puzzle(cells).is_some() => {}
                _ => return None,
            }
            at += other.len() + 81;
        }
        let other = match &text[at..] {
            [b'\n' | b'\r', ..] => return Some(at),
            rest => &rest[..find(rest, is_line_end).unwrap_or(rest.len())],
        };
        // A quoted field may go on in the next line. A quote right after the grid closes its field.
        let has_unclosed_quote = has_odd_quotes(other.strip_prefix(b"\"").unwrap_or(other));
        (!has_unclosed_quote && !self.may_hide_a_grid(other)).then_some(at + other.len())
    }

    /// Reads any line. Each grid with a blank is matched to a slot by its position.
    #[inline(never)]
    fn read_by_positions(&self, line: &[u8], grids: &mut Vec<Grid>) -> Option<usize> {
        let (expected_length, mut at) = (grids.len() + self.puzzles, 0);
        while let Some(gap) = fast::first_grid(&line[at..]) {
            let (before, rest) = line.split_at(at + gap);
            let cells = rest.first_chunk()?;
            if !stands_apart(before, rest) || self.may_hide_a_grid(&before[at..]) {
                return None;
            } else if !fast::is_full(cells) {
                match self.slots.iter().find(|slot| slot.position.ends(before))?.holds {
                    Holds::Puzzle => grids.push(fast::clues_of(cells)?),
                    Holds::Solution => {}
                    Holds::Other => return None,
                }
            }
            at += gap + 81;
        }
        (grids.len() == expected_length
            && !has_odd_quotes(line)
            && !self.may_hide_a_grid(&line[at..]))
        .then_some(line.len())
    }

    /// Whether the `text` of other fields could hold a grid that is written with separators. If
    /// this table has many other numbers, only 81 cells side by side count.
    #[inline(always)]
    fn may_hide_a_grid(&self, text: &[u8]) -> bool {
        match self.has_numbers {
            _ if text.len() < 81 || is_prose(text) => false,
            true => fast::first_grid(text).is_some(),
            false => count(text, is_cell) >= 81,
        }
    }

    /// Whether a `line` has lost a puzzle, given the grids that were `answered` in it.
    pub fn lost_puzzle(&self, line: &[u8], answered: &[Grid]) -> Truncation {
        let has_solution =
            self.slots.iter().any(|Slot { position, holds, .. }| match (position, holds) {
                (FieldPosition::Word(..), _) | (_, Holds::Puzzle) => false,
                _ => position
                    .text(line)
                    .and_then(fast::puzzle)
                    .is_some_and(|grid| *holds == Holds::Solution || fast::has_no_blank(&grid)),
            });
        let is_short =
            answered.iter().filter(|grid| grid.cells.contains(&0)).count() < self.puzzles;
        let written_fields =
            || line.split(|&byte| is_delimiter(byte)).filter(|field| !bare(field).is_empty());
        let verdict = |slot: &Slot| match (slot.position.text(line), has_solution) {
            // `2,,easy` is a record, unless it is the last line. `Easy ones,,` is a title.
            (Some([]), false)
                if is_short
                    && matches!(slot.position, FieldPosition::Field { .. })
                    && written_fields().count() > 1 =>
            {
                Truncation::Perhaps
            }
            (Some(value), _) if is_short || has_solution => {
                truncation::lost_puzzle(value, slot.position.place(), self.blank, has_solution)
            }
            (None, true) if answered.is_empty() => Truncation::Yes,
            // An object may be truncated before the key, or may continue on the next line.
            (None, _)
                if is_short
                    && opening(line) == Some(b'{')
                    && line.contains(&b'"')
                    && !line.contains(&b'}') =>
            {
                Truncation::Perhaps
            }
            _ => Truncation::No,
        };
        self.slots
            .iter()
            .filter(|slot| slot.holds == Holds::Puzzle)
            .map(verdict)
            .fold(Truncation::No, Truncation::max)
    }
}

#[inline(always)]
fn is_between_fields(byte: u8) -> bool {
    (byte == b',') | (byte == b';') | (byte == b'\t') | (byte == b'|')
}

/// Whether every 81 bytes of `text` include words. We test blocks of 16 bytes, spaced so that any
/// 81 bytes contain one of them.
#[inline(always)]
fn is_prose(text: &[u8]) -> bool {
    // The label of a row has fewer letters than this.
    const LETTERS_OF_WORDS: u8 = 6;
    let is_letter = |&byte: &u8| u8::from((byte >= b'a') & (byte != b'x'));
    // The offset of the last block within 81 bytes.
    const LAST_BLOCK: usize = 81 - 16;
    let mut at = LAST_BLOCK;
    while let Some(block) = text.get(at..at + 16) {
        if block.iter().map(is_letter).sum::<u8>() < LETTERS_OF_WORDS {
            return false;
        }
        at += 1 + LAST_BLOCK;
    }
    true
}

/// Whether `text` starts with 81 bytes that have a separator before and after them. A grid is then
/// likely to be there.
#[inline(always)]
fn stands_apart(before: &[u8], text: &[u8]) -> bool {
    static IS_APART: [bool; 256] = {
        let (mut is_apart, mut byte) = ([false; 256], 0u8);
        while byte.is_ascii() {
            is_apart[byte as usize] = !byte.is_ascii_alphabetic() && !is_cell(byte);
            byte += 1;
        }
        is_apart
    };
    let is_apart = |byte: &u8| IS_APART[usize::from(*byte)];
    text.len() >= 81
        && !is_apart(&text[0])
        && !is_apart(&text[80])
        && before.last().is_none_or(is_apart)
        && text.get(81).is_none_or(is_apart)
}

/// The bracket or comment mark that starts a line, if any.
#[inline]
pub fn opening(line: &[u8]) -> Option<u8> {
    let first = *line.iter().find(|&&byte| byte > b' ')?;
    matches!(first, b'[' | b'{' | b'(' | b'#' | b'/').then_some(first)
}

fn closing(line: &[u8]) -> &[u8] {
    split_tail(line, |byte| matches!(byte, b']' | b'}' | b')' | b',' | b' ')).1
}

#[test]
fn a_grid_is_never_skipped_as_text_in_any_position() {
    let words = "some plain words ".repeat(20);
    assert!(is_prose(words.as_bytes()));
    for grid in ["5x".repeat(40) + "1", "row: 53..7.... ".repeat(9)] {
        for (before, after) in (0..200).flat_map(|before| [(before, 0), (before, 100)]) {
            let text = [&words[..before], &grid, &words[..after]].concat();
            assert!(!is_prose(text.as_bytes()), "{text}");
        }
    }
}
