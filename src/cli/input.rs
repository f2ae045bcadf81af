//! Puzzles from the files named on the command line, one file after another.

use super::args::looks_like_a_puzzle;
use super::pipeline::WorkSource;
use super::{output, Failure};
use crate::board::first_clash;
use crate::system::{file_id, FileId};
use crate::text::read::{Batch, Decoder, Options, ReadError, Reader};
use crate::text::Layout;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

/// The text of an input, converted to UTF-8.
pub type Text = Decoder<Box<dyn Read + Send>>;

/// Where an input comes from.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Input {
    #[default]
    Stdin,
    /// The operand is itself a puzzle.
    Argument(OsString),
    File(PathBuf),
}

impl Input {
    pub fn of(operand: &OsStr) -> Input {
        if operand == "-" {
            Input::Stdin
        } else if looks_like_a_puzzle(operand) && !Path::new(operand).exists() {
            Input::Argument(operand.into())
        } else {
            Input::File(operand.into())
        }
    }

    /// The inputs that `operands` name, or stdin if there are none. An input that is also stdout is
    /// refused, because we would read and answer our own answers until the disk was full.
    pub fn all_of(operands: &[OsString]) -> Result<Vec<Input>, Failure> {
        let inputs: Vec<Input> = match operands {
            [] => vec![Input::Stdin],
            _ => operands.iter().map(|operand| Input::of(operand)).collect(),
        };
        let stdout = file_id(&io::stdout());
        match inputs.iter().find(|input| stdout.is_some() && input.file_id() == stdout) {
            Some(input) => Err(Failure::Error(format!(
                "{input}: this input is also the output. Send the answers to another file"
            ))),
            None => Ok(inputs),
        }
    }

    fn file_id(&self) -> Option<FileId> {
        match self {
            Input::Stdin => file_id(&io::stdin()),
            // Open only regular files. Opening a named pipe could consume its data.
            Input::File(path) if path.is_file() => file_id(&File::open(path).ok()?),
            Input::File(_) | Input::Argument(_) => None,
        }
    }

    pub fn is_typed(&self) -> bool {
        *self == Input::Stdin && io::stdin().is_terminal()
    }

    /// Opens the input. At a terminal, it first tells the user to type what is `wanted`.
    pub fn open(&self, wanted: &str) -> Result<Text, String> {
        if self.is_typed() {
            let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
            output::note(&format!("type or paste {wanted}; {end} ends"));
        }
        Ok(Decoder::new(match self {
            Input::Stdin => Box::new(io::stdin()),
            Input::Argument(word) => Box::new(io::Cursor::new(word.as_encoded_bytes().to_vec())),
            Input::File(path) => {
                Box::new(File::open(path).map_err(|error| format!("{self}: cannot open: {error}"))?)
            }
        }))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Input::Stdin => out.write_str("stdin"),
            Input::Argument(_) => out.write_str("the argument"),
            Input::File(path) => path.display().fmt(out),
        }
    }
}

/// Some puzzles from one input.
#[derive(Default)]
pub struct Puzzles {
    pub batch: Batch,
    pub input: Input,
    /// How many puzzles came before these, in all files. `previous` is the layout of the last of
    /// them.
    pub earlier: u64,
    pub previous: Option<Layout>,
}

impl Puzzles {
    /// The file and line of puzzle `k`.
    pub fn location(&self, k: usize) -> String {
        format!("{}: line {}", self.input, self.batch.origins[k].line)
    }

    /// Whether these puzzles were typed on the screen that will show their answers. A blank line must
    /// then separate the two.
    pub fn are_on_screen(&self) -> bool {
        self.input.is_typed() && io::stdout().is_terminal()
    }

    /// Makes the message that puzzle `k` has no solution.
    pub fn explain_unsolvable(&self, k: usize) -> String {
        let clash = first_clash(&self.batch.grids[k].cells).map(|clash| format!(": {clash}"));
        format!("{}: no solution{}", self.location(k), clash.unwrap_or_default())
    }

    /// The title of puzzle `k`. If it has none, we make one from its number.
    pub fn title(&self, k: usize) -> String {
        match self.batch.titles.binary_search_by_key(&k, |title| title.position) {
            Ok(found) => self.batch.titles[found].text.clone(),
            Err(_) => format!("Grid {:02}", self.earlier + k as u64 + 1),
        }
    }
}

pub struct Files {
    inputs: std::vec::IntoIter<Input>,
    current: Option<(Input, Text, Reader)>,
    options: Options,
    count: u64,
    previous: Option<Layout>,
    /// The reader's warnings about the inputs that have been read to the end.
    notes: Vec<String>,
}

impl Files {
    pub fn new(operands: &[OsString], options: Options) -> Result<Files, Failure> {
        let inputs = Input::all_of(operands)?.into_iter();
        Ok(Files { inputs, current: None, options, count: 0, previous: None, notes: Vec::new() })
    }

    /// Calls `take` with each batch in order. The puzzles before an error are delivered too.
    pub fn for_each(
        mut self,
        mut take: impl FnMut(&Puzzles) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut puzzles = Puzzles::default();
        loop {
            let filled = self.fill(&mut puzzles, 1024);
            if !puzzles.batch.is_empty() {
                take(&puzzles)?;
            }
            if filled.is_err() || puzzles.batch.is_empty() {
                self.take_notes().iter().for_each(|note| output::note(note));
                return filled;
            }
        }
    }
}

/// Names the flag that reads a grid of another size, if that is the cause of `error`.
fn advice(error: &ReadError) -> &'static str {
    match error.other_size() {
        Some(4) => ". For 4x4, use --judge codingame-mini, or --judge uva-989 if it has spaces",
        Some(16) => ". For 16x16 with the letters A to P, use --judge poj-3076",
        _ => "",
    }
}

impl WorkSource for Files {
    type Batch = Puzzles;

    fn fill(&mut self, puzzles: &mut Puzzles, most: usize) -> Result<(), Failure> {
        puzzles.batch.clear();
        while puzzles.batch.is_empty() {
            let Some((input, text, reader)) = &mut self.current else {
                let Some(input) = self.inputs.next() else { break };
                let text =
                    input.open("9 rows of 9 digits, 0 for a blank").map_err(Failure::Error)?;
                let reader = Reader::new(Options { is_typed: input.is_typed(), ..self.options });
                self.current = Some((input, text, reader));
                continue;
            };
            puzzles.input.clone_from(input);
            (puzzles.earlier, puzzles.previous) = (self.count, self.previous);
            let read = reader.read(text, &mut puzzles.batch, most);
            if read.is_err() || puzzles.batch.is_empty() {
                self.notes.extend(reader.notes().iter().map(|note| format!("{input}: {note}")));
            }
            read.map_err(|error| Failure::Error(format!("{input}: {error}{}", advice(&error))))?;
            self.count += puzzles.batch.grids.len() as u64;
            match puzzles.batch.origins.last() {
                Some(last) => self.previous = Some(last.layout),
                None => self.current = None,
            }
        }
        Ok(())
    }

    fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    fn size(puzzles: &Puzzles) -> usize {
        puzzles.batch.grids.len()
    }
}
