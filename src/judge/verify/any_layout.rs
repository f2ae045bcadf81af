//! Reads an output in any layout that the reader accepts. A title is allowed in an input, but not
//! here, because a judge would reject a debugging line too.

use super::fault::{Fault, STRAY_TEXT};
use super::{Claim, Claims};
use crate::judge::answer::Answer;
use crate::judge::cases::Case;
use crate::judge::problem::Reply;
use crate::text::read::{excerpt, Batch, Options, Reader, Titles};
use crate::text::NO_SOLUTION;
use std::io::Read;

pub struct AnyLayout<R> {
    output: R,
    reader: Reader,
    batch: Batch,
}

impl<R: Read> AnyLayout<R> {
    pub fn new(output: R) -> Self {
        let options = Options { titles: Titles::All, may_be_empty: true, ..Options::default() };
        AnyLayout { output, reader: Reader::new(options), batch: Batch::default() }
    }

    fn read(&mut self) -> Result<Option<Claim>, Fault> {
        let read = self.reader.read(&mut self.output, &mut self.batch, 1);
        read.map_err(|error| Fault::format(format!("in the output, {error}")))?;
        match self.batch.titles.first() {
            None => Ok(self.batch.grids.first().map(|grid| Claim::Grid(grid.cells.to_vec()))),
            Some(title) if title.text.eq_ignore_ascii_case(NO_SOLUTION) => {
                Ok(Some(Claim::Words(Reply::Unsolvable)))
            }
            Some(title) => {
                let (line, text) = (title.line, excerpt(title.text.as_bytes()));
                let what = format!("in the output, line {line}: found text in {text:?}; expected a grid or {NO_SOLUTION:?}");
                Err(Fault::format(what).hint(STRAY_TEXT))
            }
        }
    }
}

impl<R: Read> Claims for AnyLayout<R> {
    fn next(&mut self, _: &Case, number: u64, _: Answer) -> Result<Claim, Fault> {
        self.read()?.ok_or_else(|| Fault::missing(number))
    }

    fn finish(&mut self) -> Result<(), Fault> {
        match self.read()? {
            None => Ok(()),
            Some(Claim::Grid(_)) => Err(Fault::extra()),
            Some(Claim::Words(_)) => Err(Fault { hint: None, ..Fault::extra() }),
        }
    }
}
