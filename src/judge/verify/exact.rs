//! Reads an output in a problem's exact format. Blank lines at the end are ignored. On most judges,
//! so are spaces at the end of a line.

use super::fault::{Fault, STRAY_TEXT};
use super::{Claim, Claims};
use crate::board::side;
use crate::judge::answer::Answer;
use crate::judge::cases::Case;
use crate::judge::notation::Notation;
use crate::judge::problem::{LineBefore, Problem, Question, Reply};
use crate::text::read::excerpt;
use std::io::{BufRead, Read};

/// A longer line is read in pieces, to limit memory. It is wrong in any case.
const LONGEST_LINE: u64 = 64 * 1024;

pub struct Exact<'a, R> {
    problem: &'a Problem,
    output: R,
    /// The number of the line that was read last. A fault is reported at this line.
    line: u64,
    /// The number of cells in each row of the current case.
    side: usize,
}

impl<R: BufRead> Claims for Exact<'_, R> {
    fn next(&mut self, case: &Case, number: u64, right: Answer) -> Result<Claim, Fault> {
        self.side = side(&case.cells);
        let mut first = self.first_line(number)?;
        if self.problem.line_before == LineBefore::Title {
            if first != case.title.as_bytes() {
                return Err(self.unexpected_line(&first, &format!("the title {:?}", case.title)));
            }
            first = self.due_line("the grid")?;
        }
        let label = self.problem.label(number);
        let said = first.strip_prefix(label.as_bytes()).map(String::from_utf8_lossy);
        let reply = said.and_then(|said| self.problem.reply_of(&said));
        match (reply, self.problem.words_for(right.reply)) {
            (Some(reply), _) if reply != right.reply || right.grid.is_none() => {
                return Ok(Claim::Words(reply))
            }
            (Some(_), _) => first = self.due_line("the grid")?,
            (None, Some(words)) if !(self.is_row(&first) && self.may_start_with_grid()) => {
                return Err(self.wrong_line(&first, &format!("\"{label}{words}\"")))
            }
            (None, _) => {}
        }
        self.grid(first).map(Claim::Grid)
    }

    fn finish(&mut self) -> Result<(), Fault> {
        match self.next_written()? {
            None => Ok(()),
            Some(line) if self.is_row(&line) => {
                Err(Fault { line: Some(self.line), ..Fault::extra() })
            }
            Some(line) => Err(self.unexpected_line(&line, "the end of the output")),
        }
    }
}

impl<'a, R: BufRead> Exact<'a, R> {
    pub fn new(problem: &'a Problem, output: R) -> Self {
        Exact { problem, output, line: 0, side: 9 }
    }

    fn next_line(&mut self) -> Result<Option<Vec<u8>>, Fault> {
        let mut line = Vec::new();
        let read = self.output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
        let length =
            read.map_err(|error| Fault::format(format!("cannot read the output: {error}")))?;
        self.line += u64::from(length > 0);
        let is_ignored = |byte: &mut u8| {
            b"\r\n".contains(byte)
                || byte.is_ascii_whitespace() && self.problem.allows_trailing_spaces
        };
        while line.last_mut().is_some_and(is_ignored) {
            line.pop();
        }
        Ok((length > 0).then_some(line))
    }

    fn next_written(&mut self) -> Result<Option<Vec<u8>>, Fault> {
        loop {
            match self.next_line()? {
                Some(line) if line.is_empty() => {}
                line => return Ok(line),
            }
        }
    }

    fn due_line(&mut self, due: &str) -> Result<Vec<u8>, Fault> {
        self.next_line()?
            .ok_or_else(|| Fault::format(format!("the output ends where {due} should be")))
    }

    /// Reads the first line of an answer, and checks the number of blank lines before it.
    fn first_line(&mut self, number: u64) -> Result<Vec<u8>, Fault> {
        let before = self.line;
        let line = self.next_written()?.ok_or_else(|| Fault::missing(number))?;
        let (blanks, wanted) =
            (self.line - before - 1, u64::from(number > 1 && self.problem.separates_answers));
        if blanks < wanted {
            return Err(self.unexpected_line(&line, "a blank line between answers"));
        }
        if blanks > wanted + u64::from(number == 1 && self.problem.allows_a_blank_line_first) {
            self.line = before + wanted + 1;
            return Err(self.unexpected_line(b"", "the answer"));
        }
        Ok(line)
    }

    fn grid(&mut self, mut line: Vec<u8>) -> Result<Vec<u8>, Fault> {
        let (notation, side, mut cells) = (self.problem.notation, self.side, Vec::new());
        loop {
            let Some(row) = notation.parse_exactly(&line, side) else {
                return Err(self.bad_row(&line));
            };
            cells.extend(row);
            if cells.len() == side * side {
                return Ok(cells);
            }
            line = self.due_line(&format!("row {} of the grid", cells.len() / side + 1))?;
        }
    }

    fn is_row(&self, line: &[u8]) -> bool {
        self.problem.notation.parse_exactly(line, self.side).is_some()
    }

    fn may_start_with_grid(&self) -> bool {
        let has_words = |reply: Reply| self.problem.words_for(reply).is_some();
        self.problem.asks_for_a_solution() && !has_words(Reply::Solved)
            || self.problem.question == Question::Uniqueness && !has_words(Reply::Unique)
    }

    /// Makes the fault for a `line` that is not what was `expected`.
    fn wrong_line(&self, line: &[u8], expected: &str) -> Fault {
        let found = match line {
            [] => "blank".to_owned(),
            [b' ' | b'\t', ..] => format!("{:?} after a space", excerpt(line)),
            [.., b' ' | b'\t'] => {
                format!("{:?} and then a space, which this judge rejects", excerpt(line))
            }
            _ => format!("{:?}", excerpt(line)),
        };
        let what = format!("line {} of the output is {found}; expected {expected}", self.line);
        Fault { line: Some(self.line), ..Fault::format(what) }
    }

    fn cell_count(&self, line: &[u8]) -> usize {
        let is_cell = |symbol: &&u8| self.problem.notation.digit(**symbol, self.side).is_some();
        line.iter().filter(is_cell).count()
    }

    /// Makes the fault for a `line` that should have been a row. It reads the next line to find a
    /// hint.
    fn bad_row(&mut self, line: &[u8]) -> Fault {
        let (notation, side) = (self.problem.notation, self.side);
        let (fault, cells) =
            (self.unexpected_line(line, &notation.describe(side)), self.cell_count(line));
        let next = self.next_written().ok().flatten().map(|next| self.cell_count(&next));
        let has_all = cells == side * side && cells > 1 && notation != Notation::Line;
        let tens = line.windows(2).filter(|pair| pair == b"10").count();
        if fault.hint.is_some() {
            fault
        } else if side == 9 && tens > 0 && cells == notation.width(side) + tens {
            fault.hint("Check that your loop over the digits stops at 9. A cell holds 10.")
        } else if has_all && next.is_none_or(|next| next == cells) {
            fault.hint("Print a line for each row. All cells are on one line.")
        } else if has_all && notation == Notation::Packed {
            fault.hint(
                "Check whether you read a row as one number. This line is as long as all the rows.",
            )
        } else {
            fault
        }
    }

    /// Like `wrong_line`, but adds a hint if the form of the line suggests a cause.
    fn unexpected_line(&self, line: &[u8], expected: &str) -> Fault {
        let (fault, cells) = (self.wrong_line(line, expected), self.cell_count(line));
        if self.problem.is_a_function() {
            // Our driver prints the board, so the function must have returned wrong values.
            let hint = match line {
                b"sudoku() returned nothing" => {
                    "Return the solved board. Your function returns nothing."
                }
                _ if line.len() == self.side && line.contains(&b'0') => {
                    "Use '.' for a blank, and '1' to '9' for the digits. A cell holds '0'."
                }
                _ => {
                    "Leave the board as nine rows of nine digits, of the same type as you got them."
                }
            };
            Fault { is_of_format: false, ..fault.hint(hint) }
        } else if line.ends_with(b". . .") || line.starts_with(b"Press any key") {
            fault.hint("Remove `system(\"pause\")`. Windows prints this line for it.")
        } else if line.iter().any(|byte| byte.is_ascii_lowercase() || !byte.is_ascii()) {
            fault.hint(STRAY_TEXT)
        } else if cells >= self.side && line.iter().any(|byte| b"[](),".contains(byte)) {
            fault.hint(
                "Print the digits one by one. Printing a whole list adds brackets and commas.",
            )
        } else {
            fault
        }
    }
}
