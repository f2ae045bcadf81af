//! Holds an output to a problem's exact format, less the spaces that end a line and the blank
//! lines that end the output.

use super::answer::{label, Answer};
use super::board::{first_clash, side};
use super::cases::Case;
use super::fault::{first_fault, Fault};
use super::notation::Notation;
use super::problem::{Heading, Problem, Question};
use crate::text::read::excerpt;
use std::io::{BufRead, Read};

/// Longer lines are looked at in pieces, none of which is right.
const LONGEST_LINE: u64 = 64 * 1024;

pub struct Verifier<'a, R> {
    problem: &'a Problem,
    must_be_smallest: bool,
    output: R,
    /// The line last read, and so the one at fault.
    pub line: u64,
    /// The case last checked, from 1, and the cells in each of its rows.
    pub number: u64,
    side: usize,
}

impl<'a, R: BufRead> Verifier<'a, R> {
    pub fn new(problem: &'a Problem, wants_smallest: bool, output: R) -> Self {
        let must_be_smallest = wants_smallest
            || matches!(problem.question, Question::Solve { must_be_smallest: true, .. });
        Verifier { problem, must_be_smallest, output, line: 0, number: 0, side: 9 }
    }

    /// Checks the next answer against our own, which is `right`.
    pub fn check(&mut self, case: &Case, right: Answer) -> Result<(), Fault> {
        (self.number, self.side) = (self.number + 1, side(&case.cells));
        let mut first = self.first_line()?;
        if self.problem.heading == Heading::Title {
            if first != case.title.as_bytes() {
                return Err(self.misfit(&first, &format!("the title {:?}", case.title)));
            }
            first = self.due_line("the grid")?;
        }
        let label = label(self.problem, self.number);
        let said = first.strip_prefix(label.as_bytes()).map(String::from_utf8_lossy);
        match said.filter(|said| self.is_an_answer(said)) {
            Some(said) if said != right.words => return Err(self.wrong_words(case, &said, right)),
            Some(_) if right.grid.is_none() => return Ok(()),
            Some(_) => first = self.due_line("the grid")?,
            None if right.words.is_empty() || self.is_row(&first) && self.may_start_with_grid() => {
            }
            None => return Err(self.misfit(&first, &format!("\"{label}{}\"", right.words))),
        }
        let grid = self.grid(first)?;
        if matches!(self.problem.question, Question::Uniqueness { several, .. } if several == right.words)
        {
            let fault = Fault::answer("the answer is a grid, but the puzzle has several solutions");
            return Err(fault
                .showing(&case.cells, [])
                .hint("search on after the first solution, for a second"));
        }
        first_fault(&case.cells, &grid, right.grid, self.must_be_smallest).map_or(Ok(()), Err)
    }

    /// Checks that nothing follows the last answer.
    pub fn finish(&mut self) -> Result<(), Fault> {
        match self.next_written()? {
            None => Ok(()),
            Some(line) if self.is_row(&line) => Err(Fault::extra()),
            Some(line) => Err(self.misfit(&line, "the end of the output")),
        }
    }

    fn next_line(&mut self) -> Result<Option<Vec<u8>>, Fault> {
        let mut line = Vec::new();
        let read = self.output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
        let length =
            read.map_err(|error| Fault::format(format!("cannot read the output: {error}")))?;
        self.line += u64::from(length > 0);
        Ok((length > 0).then(|| line.trim_ascii_end().to_vec()))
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

    /// The first line of an answer, after just the blank lines that belong before it.
    fn first_line(&mut self) -> Result<Vec<u8>, Fault> {
        let before = self.line;
        let line = self.next_written()?.ok_or_else(|| Fault::missing(self.number))?;
        let (blanks, wanted) =
            (self.line - before - 1, u64::from(self.number > 1 && self.problem.parts_answers));
        if blanks < wanted {
            return Err(self.misfit(&line, "a blank line between answers"));
        }
        if blanks > wanted {
            self.line = before + wanted + 1;
            return Err(self.misfit(b"", "the answer"));
        }
        Ok(line)
    }

    fn grid(&mut self, mut line: Vec<u8>) -> Result<Vec<u8>, Fault> {
        let (notation, side, mut cells) = (self.problem.notation, self.side, Vec::new());
        loop {
            let row = notation.parse_exactly(&line, side);
            cells.extend(row.ok_or_else(|| self.misfit(&line, &notation.describe(side)))?);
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
        matches!(
            self.problem.question,
            Question::Solve { solved: "", .. } | Question::Uniqueness { one: "", .. }
        )
    }

    /// Whether `words` would be right for some case.
    fn is_an_answer(&self, words: &str) -> bool {
        !words.is_empty()
            && match self.problem.question {
                Question::Solve { solved, unsolvable, .. } => [solved, unsolvable].contains(&words),
                Question::Uniqueness { clash, none, one, several } => {
                    [clash, none, one, several].contains(&words)
                }
                Question::Count | Question::BestScore => words.parse::<i128>().is_ok(),
                Question::Validity { valid, invalid } => [valid, invalid].contains(&words),
            }
    }

    fn wrong_words(&self, case: &Case, said: &str, right: Answer) -> Fault {
        if matches!(self.problem.question, Question::Solve { .. }) && right.grid.is_some() {
            return Fault::solution_denied(&case.cells, said);
        }
        let what = match right.words {
            "" => format!("the answer is {said:?}, but the puzzle has just one solution"),
            words => format!("the answer is {said:?}, but should be {words:?}"),
        };
        match first_clash(&case.cells) {
            Some(clash) => {
                Fault::answer(format!("{what}: {clash}")).showing(&case.cells, clash.indexes)
            }
            None => Fault::answer(what).showing(&case.cells, []),
        }
    }

    /// The line last read is not what was `expected`.
    fn misfit(&self, line: &[u8], expected: &str) -> Fault {
        let found = match line {
            [] => "blank".to_owned(),
            [first, ..] if !first.is_ascii_graphic() => {
                format!("{:?} after a space or a mark", excerpt(line))
            }
            _ => format!("{:?}", excerpt(line)),
        };
        let fault = Fault::format(format!(
            "line {} of the output is {found}; expected {expected}",
            self.line
        ));
        let notation = self.problem.notation;
        let cells =
            line.iter().filter(|&&symbol| notation.digit(symbol, self.side).is_some()).count();
        let has_words = line.iter().any(u8::is_ascii_lowercase);
        if cells >= self.side && line.iter().any(|byte| b"[](),".contains(byte)) && !has_words {
            fault.hint("print the digits one by one: printing a list adds brackets and commas")
        } else if cells == self.side * self.side && cells > 1 && notation != Notation::Line {
            fault.hint("end the line after each row")
        } else if has_words && !expected.starts_with('"') {
            fault.hint("a judge reads all of stdout: print prompts and debugging lines to stderr")
        } else {
            fault
        }
    }
}
