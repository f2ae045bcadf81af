//! The answers in a solver's output, in any layout. Unlike in an input, a title here is a
//! fault: a judge would reject a stray debugging line too.

use super::fault::{first_fault, Fault};
use super::problems::NO_SOLUTION;
use crate::grid::Grid;
use crate::text::read::{excerpt, Batch, Options, Reader, Titles};
use std::io::Read;

pub struct Claims<R> {
    output: R,
    reader: Reader,
    batch: Batch,
    /// How many have been checked.
    pub number: u64,
}

impl<R: Read> Claims<R> {
    pub fn new(output: R) -> Self {
        let reader =
            Reader::new(Options { titles: Titles::All, may_be_empty: true, ..Options::default() });
        Claims { output, reader, batch: Batch::default(), number: 0 }
    }

    /// Checks the next answer. `solution` is as `first_fault` takes it.
    pub fn check(
        &mut self,
        puzzle: &Grid,
        solution: Option<&Grid>,
        must_match: bool,
    ) -> Result<(), Fault> {
        self.number += 1;
        let solution = solution.map(|grid| &grid.cells[..]);
        match self.next()?.ok_or_else(|| Fault::missing(self.number))? {
            Some(grid) => {
                first_fault(&puzzle.cells, &grid.cells, solution, must_match).map_or(Ok(()), Err)
            }
            None if solution.is_some() => Err(Fault::solution_denied(&puzzle.cells, NO_SOLUTION)),
            None => Ok(()),
        }
    }

    /// Checks that no answer is left.
    pub fn finish(&mut self) -> Result<(), Fault> {
        match self.next()? {
            None => Ok(()),
            Some(Some(_)) => Err(Fault::extra()),
            Some(None) => Err(Fault { hint: None, ..Fault::extra() }),
        }
    }

    /// The next answer, in which `None` is "No solution".
    fn next(&mut self) -> Result<Option<Option<Grid>>, Fault> {
        let read = self.reader.read(&mut self.output, &mut self.batch, 1);
        read.map_err(|error| Fault::format(format!("in the output, {error}")))?;
        match self.batch.titles.first() {
            None => Ok(self.batch.grids.first().copied().map(Some)),
            Some(title) if title.text.eq_ignore_ascii_case(NO_SOLUTION) => Ok(Some(None)),
            Some(title) => {
                let (line, text) = (title.line, excerpt(title.text.as_bytes()));
                let what = format!("in the output, line {line}: found text in {text:?}; expected a grid or {NO_SOLUTION:?}");
                Err(Fault::format(what).hint(
                    "a judge reads all of stdout: print prompts and debugging lines to stderr",
                ))
            }
        }
    }
}
