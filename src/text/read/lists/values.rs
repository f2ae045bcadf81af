//! What a word or a string in a list is: a cell, a row, whole grids, or none of these.

use super::frame::{Name, NearRow};
use super::Lists;
use crate::text::read::damage::{self, are_candidates};
use crate::text::read::error::{Cause, ReadError};
use crate::text::read::line::{classify, Brackets, Line};
use crate::text::read::record::{find_grids, MOST_OF_A_PUZZLE};
use crate::text::read::symbols::{self, are_cells, contains, is_letter, value, MINUS_ONE};
use crate::text::read::{plain, Origin};
use crate::text::Layout;

impl Lists {
    fn stray(&mut self, token: &[u8]) {
        if self.top.strays == 0 {
            let first = token.iter().find(|&&byte| !symbols::is_cell(byte));
            self.top.first_stray = first.copied().unwrap_or(0);
        }
        self.top.strays += 1;
        self.top.expects_value = false;
        self.was_cell = false;
        self.last_name = Name::of(token);
    }

    pub(super) fn word(&mut self, word: &[u8], line: u64) -> Result<(), ReadError> {
        if !word.is_ascii() {
            let mut simple = symbols::simplify(word);
            simple.iter_mut().filter(|byte| !byte.is_ascii()).for_each(|letter| *letter = b'a');
            return self.word(&simple, line);
        }
        if matches!(word, b"-1" | b"-1." | b"-1.0") {
            return self.cell(MINUS_ONE, line);
        }
        if let Some(symbol) = value(word) {
            return self.cell(symbol, line);
        }
        self.was_cell = false;
        match word.try_into() {
            Ok(nine) if are_cells(word) => {
                return self.row(nine, Origin { line, layout: Layout::Packed })
            }
            _ if word.len() < 27 => self.stray(word),
            _ => {
                let mut grids = Vec::new();
                let result = find_grids(word, &mut grids);
                self.stray(word);
                self.grids(&grids, Origin { line, layout: Layout::Line });
                result.map_err(|cause| cause.at(line).quoting(word))?;
            }
        }
        Ok(())
    }

    /// A string is a cell, or is read like the lines of a file.
    pub(super) fn text(&mut self, text: &[u8], line: u64) -> Result<(), ReadError> {
        self.was_cell = false;
        if let Some(grid) = plain::puzzle(text).filter(|_| text.len() == 81) {
            self.grids(&[grid], Origin { line, layout: Layout::Line });
        } else if text.trim_ascii().is_empty() {
            self.cell(b'.', line)?;
        } else if value(text).is_some() || text == b"-1" {
            self.word(text, line)?;
        } else if text.iter().all(|&byte| is_letter(byte) || byte == b'_') && text.len() < 16 {
            self.stray(text);
        } else if contains(text, b"\\n") {
            let lines = String::from_utf8_lossy(text).replace("\\r", "").replace("\\t", "\t");
            self.open(b'(', line)?;
            for part in lines.split("\\n").filter(|part| !part.trim().is_empty()) {
                self.line_of_text(part.as_bytes(), line)?;
            }
            self.close(line)?;
        } else {
            self.line_of_text(text, line)?;
        }
        Ok(())
    }

    fn line_of_text(&mut self, text: &[u8], line: u64) -> Result<(), ReadError> {
        let mut grids = Vec::new();
        let read = classify(text, Brackets::Separate, &mut grids);
        self.grids(&grids, Origin { line, layout: Layout::Line });
        let mut near_row =
            NearRow { line, values: symbols::count_cells(text), ..NearRow::default() };
        match read {
            Ok(Line::Record) => return Ok(()),
            Ok(Line::Row(row)) if row.width == 9 || row.as_nine().is_some() => {
                let cells = row.as_nine().or(row.fields.first_chunk()).copied().unwrap_or_default();
                return self.row(cells, Origin { line, layout: row.layout });
            }
            Err(cause) if is_puzzle_sized(text) => return Err(cause.at(line).quoting(text)),
            _ if are_candidates(text) => self.top.candidate_lists += 1,
            Ok(Line::Comment | Line::Gap | Line::Title) => {}
            Err(Cause::Stray(_)) => {
                near_row.stray = text.iter().copied().find(|&byte| is_letter(byte));
                self.near_row(NearRow { values: text.len(), ..near_row });
            }
            Err(Cause::Cells(values)) => self.near_row(NearRow { values, ..near_row }),
            _ => self.near_row(near_row),
        }
        self.stray(text);
        Ok(())
    }
}

/// Whether a string that could not be read must have been a puzzle, and not just prose.
fn is_puzzle_sized(text: &[u8]) -> bool {
    let is_wordless = !text.iter().any(|&byte| is_letter(byte));
    is_wordless && text.len() >= MOST_OF_A_PUZZLE
        || symbols::count_cells(text) >= 70
        || symbols::tokens(text).into_iter().any(damage::is_puzzle_sized)
}
