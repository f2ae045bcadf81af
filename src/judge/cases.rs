//! Writes a problem's input, and reads inputs whose boards are not all 9x9.

use super::problem::{Cases, LineBefore, Problem};
use crate::board::box_size;
use crate::grid::Grid;
use crate::text::read::{Cause, Options, ReadError, Source, Titles};
use crate::text::words::plural;
use std::io::Read;

#[derive(Clone)]
pub struct Case {
    /// The title is written only if the problem has titles.
    pub title: String,
    pub cells: Vec<u8>,
}

impl Case {
    /// Makes a test case with a title from its `number`, counted from 1.
    pub fn numbered(number: u64, cells: Vec<u8>) -> Case {
        Case { title: format!("Grid {number:02}"), cells }
    }

    pub fn grid(&self) -> Option<Grid> {
        Some(Grid { cells: self.cells[..].try_into().ok()? })
    }

    /// Appends this case to an input, in which it has this `number`.
    pub fn write(&self, problem: &Problem, number: u64, text: &mut Vec<u8>) {
        if number > 1 && problem.separates_cases {
            text.push(b'\n');
        }
        match problem.line_before {
            LineBefore::None => {}
            LineBefore::Title => text.extend(format!("{}\n", self.title).bytes()),
            LineBefore::BoxSize => text.extend(format!("{}\n", box_size(&self.cells)).bytes()),
        }
        problem.notation.write(&self.cells, text);
    }
}

/// The text before and after the cases of an input: their `count`, or a last line such as `end`.
pub fn frame(problem: &Problem, count: u64) -> (String, String) {
    match problem.cases {
        Cases::Counted => (format!("{count}\n"), String::new()),
        Cases::Until(word) => (String::new(), format!("{word}\n")),
        _ => Default::default(),
    }
}

/// Writes a whole input with these cases.
pub fn write(problem: &Problem, cases: &[Case]) -> Vec<u8> {
    let (before, after) = frame(problem, cases.len() as u64);
    let mut text = before.into_bytes();
    (1..).zip(cases).for_each(|(number, case)| case.write(problem, number, &mut text));
    text.extend(after.bytes());
    text
}

/// The options with which the main reader reads the input of a 9x9 problem.
pub fn reading_options(problem: &Problem) -> Options {
    Options {
        titles: if problem.line_before == LineBefore::Title {
            Titles::OfGrids
        } else {
            Titles::None
        },
        last_line: if let Cases::Until(word) = problem.cases { Some(word) } else { None },
        may_be_empty: problem.cases != Cases::One,
        needs_count_or_end: matches!(problem.cases, Cases::Counted | Cases::Until(_)),
        is_for_a_judge: true,
        ..Options::default()
    }
}

/// Reads boards of other sizes than 9x9. It accepts only the problem's format, with any spacing.
pub struct SizedReader<'a, R> {
    problem: &'a Problem,
    input: R,
    source: Source,
    /// The number of cases that the input announced, and the line of that number.
    count: Option<(u64, u64)>,
    found: u64,
}

impl<'a, R: Read> SizedReader<'a, R> {
    pub fn new(problem: &'a Problem, input: R) -> Self {
        SizedReader { problem, input, source: Source::default(), count: None, found: 0 }
    }

    /// Reads the next case. Also returns the line on which it starts.
    pub fn next(&mut self) -> Result<Option<(Case, u64)>, ReadError> {
        let Some((text, line)) = self.source.next_written(&mut self.input)? else {
            return self.finish().map(|()| None);
        };
        if self.problem.cases == Cases::Counted && self.count.is_none() {
            self.count = Some((number(&text, line, 0..=u64::MAX, "the number of cases")?, line));
            return self.next();
        }
        self.found += 1;
        if self.count.is_some_and(|(count, _)| self.found > count) {
            return self.finish().map(|()| None);
        }
        let (mut box_size, mut first_row) = (self.problem.box_size, Some((text, line)));
        if let Some((text, _)) =
            first_row.take_if(|_| self.problem.line_before == LineBefore::BoxSize)
        {
            let expected = format!("a box size from 1 to {box_size}");
            box_size = number(&text, line, 1..=box_size as u64, &expected)? as usize;
        }
        let (side, mut cells, mut last_line) = (box_size * box_size, Vec::new(), line);
        for row in 0..side {
            let Some((text, line)) = first_row.take().map_or_else(
                || self.source.next_written(&mut self.input),
                |first| Ok(Some(first)),
            )?
            else {
                return Err(Cause::truncated_grid(row, side).at(last_line));
            };
            cells.extend(self.row(&text, side).map_err(|cause| cause.at(line).quoting(&text))?);
            last_line = line;
        }
        Ok(Some((Case { title: String::new(), cells }, line)))
    }

    fn row(&self, text: &[u8], side: usize) -> Result<Vec<u8>, Cause> {
        let notation = self.problem.notation;
        let refuse =
            |found: String| Cause::new(found, format!("a row of {}", notation.describe(side)));
        let words: Vec<&[u8]> =
            text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect();
        let digit = |&symbol: &u8| {
            notation.digit(symbol, side).ok_or_else(|| refuse(format!("{:?}", char::from(symbol))))
        };
        let cells = words.concat().iter().map(digit).collect::<Result<Vec<u8>, Cause>>()?;
        if cells.len() != side {
            Err(refuse(plural(cells.len() as u64, "cell")))
        } else if words.iter().any(|word| word.len() != words[0].len()) {
            Err(refuse("uneven groups".to_owned()))
        } else {
            Ok(cells)
        }
    }

    fn finish(&self) -> Result<(), ReadError> {
        match (self.count, self.problem.cases) {
            (Some((count, line)), _) if count != self.found => {
                Err(Cause::miscounted(count, self.found).at(line))
            }
            (None, Cases::One | Cases::Counted) if self.found == 0 => {
                Err(Cause::new("no puzzle", "a grid").at(1))
            }
            _ => Ok(()),
        }
    }
}

fn number(
    text: &[u8],
    line: u64,
    range: std::ops::RangeInclusive<u64>,
    expected: &str,
) -> Result<u64, ReadError> {
    let number = String::from_utf8_lossy(text).parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| Cause::new("something else", expected).at(line).quoting(text))
}
