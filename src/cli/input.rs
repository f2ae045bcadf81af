//! Puzzles from the files named on the command line, one file after another.

use super::pipeline::Source;
use super::{output, Failure};
use crate::judge::board::first_clash;
use crate::judge::cases::{Case, SizedReader};
use crate::judge::problem::{Cases, Heading, Problem};
use crate::text::read::{Batch, Options, Reader, Titles};
use crate::text::Layout;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

pub type Stream = Box<dyn Read + Send>;

/// Whether an argument has about the cells of a puzzle, as no option or likely path has.
pub fn looks_like_a_puzzle(word: &OsStr) -> bool {
    let bytes = word.as_encoded_bytes();
    let cells = bytes.iter().filter(|byte| b"0123456789._*?xX-,".contains(byte)).count();
    cells >= 60
        && cells
            > 2 * bytes
                .iter()
                .filter(|byte| byte.is_ascii_alphabetic() && !b"xX".contains(byte))
                .count()
}

fn is_a_puzzle(word: &OsStr) -> bool {
    looks_like_a_puzzle(word) && !Path::new(word).exists()
}

/// What messages call a file.
pub fn display_name(path: &OsStr) -> String {
    if path == "-" {
        "stdin".to_owned()
    } else if is_a_puzzle(path) {
        "the argument".to_owned()
    } else {
        Path::new(path).display().to_string()
    }
}

/// Opens a file, or stdin for `-`, or the word itself if it is a puzzle. At a terminal, first
/// says what to type.
pub fn open(path: &OsStr, wanted: &str) -> Result<Stream, String> {
    if is_a_puzzle(path) {
        return Ok(Box::new(io::Cursor::new(path.as_encoded_bytes().to_vec())));
    }
    if path != "-" {
        return match File::open(path) {
            Ok(file) => Ok(Box::new(file)),
            Err(error) => Err(format!("{}: cannot open: {error}", display_name(path))),
        };
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
        output::note(&format!("type or paste {wanted}; {end} ends"));
    }
    Ok(Box::new(io::stdin()))
}

/// No path means stdin.
fn or_stdin(paths: &[OsString]) -> Vec<OsString> {
    if paths.is_empty() {
        vec!["-".into()]
    } else {
        paths.to_vec()
    }
}

/// Some puzzles from one file.
#[derive(Default)]
pub struct Puzzles {
    pub batch: Batch,
    pub file: String,
    /// How many puzzles came before these, in all files, and the layout of the last.
    pub earlier: u64,
    pub previous: Option<Layout>,
}

impl Puzzles {
    /// Where the `k`-th of these is.
    pub fn place(&self, k: usize) -> String {
        format!("{}: line {}", self.file, self.batch.origins[k].line)
    }

    /// Tells the user that the `k`-th of these has no solution.
    pub fn explain_unsolvable(&self, k: usize) -> String {
        let grid = &self.batch.grids[k];
        let clash = grid.has_clash().then(|| first_clash(&grid.cells)).flatten();
        format!(
            "{}: no solution{}",
            self.place(k),
            clash.map(|clash| format!(": {clash}")).unwrap_or_default()
        )
    }

    /// The title of the `k`-th of these, or one made up from its number.
    pub fn title(&self, k: usize) -> String {
        match self.batch.titles.binary_search_by_key(&k, |title| title.position) {
            Ok(found) => self.batch.titles[found].text.clone(),
            Err(_) => format!("Grid {:02}", self.earlier + k as u64 + 1),
        }
    }
}

pub struct Files {
    paths: std::vec::IntoIter<OsString>,
    current: Option<(String, Stream, Reader)>,
    options: Options,
    count: u64,
    previous: Option<Layout>,
}

impl Files {
    /// With a problem, its own conventions hold beside the reader's.
    pub fn new(paths: &[OsString], problem: Option<&Problem>) -> Files {
        let mut options = Options { is_live: true, ..Options::default() };
        if let Some(problem) = problem {
            options.may_be_empty = problem.cases != Cases::One;
            if let Cases::Until(word) = problem.cases {
                options.last_line = Some(word);
            }
            if problem.heading == Heading::Title {
                options.titles = Titles::OfGrids;
            }
        }
        Files {
            paths: or_stdin(paths).into_iter(),
            current: None,
            options,
            count: 0,
            previous: None,
        }
    }

    /// Gives `take` each batch in turn, and those before an error too.
    pub fn for_each(
        mut self,
        mut take: impl FnMut(&Puzzles) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut puzzles = Puzzles::default();
        loop {
            let filled = self.fill(&mut puzzles, 1024);
            if puzzles.batch.is_empty() {
                return filled;
            }
            take(&puzzles).and(filled)?;
        }
    }
}

impl Source for Files {
    type Batch = Puzzles;

    fn fill(&mut self, puzzles: &mut Puzzles, most: usize) -> Result<(), Failure> {
        puzzles.batch.clear();
        while puzzles.batch.is_empty() {
            let Some((name, stream, reader)) = &mut self.current else {
                let Some(path) = self.paths.next() else { break };
                let stream =
                    open(&path, "9 rows of 9 digits, 0 for a blank").map_err(Failure::Error)?;
                self.current = Some((display_name(&path), stream, Reader::new(self.options)));
                continue;
            };
            puzzles.file.clone_from(name);
            (puzzles.earlier, puzzles.previous) = (self.count, self.previous);
            let read = reader.read(stream, &mut puzzles.batch, most);
            read.map_err(|error| Failure::Error(format!("{name}: {error}")))?;
            self.count += puzzles.batch.grids.len() as u64;
            match puzzles.batch.origins.last() {
                Some(last) => self.previous = Some(last.layout),
                None => self.current = None,
            }
        }
        Ok(())
    }

    fn size(puzzles: &Puzzles) -> usize {
        puzzles.batch.grids.len()
    }
}

/// Gives `take` each case of a problem of any size, and where it is.
pub fn for_each_case(
    paths: &[OsString],
    problem: &Problem,
    take: &mut dyn FnMut(Case, String) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if problem.is_nine_by_nine() {
        return Files::new(paths, Some(problem)).for_each(|puzzles| {
            puzzles.batch.grids.iter().enumerate().try_for_each(|(k, grid)| {
                take(Case { title: puzzles.title(k), cells: grid.cells.to_vec() }, puzzles.place(k))
            })
        });
    }
    for path in or_stdin(paths) {
        let (name, stream) =
            (display_name(&path), open(&path, "the problem's input").map_err(Failure::Error)?);
        let mut reader = SizedReader::new(problem, stream);
        while let Some((case, line)) =
            reader.next().map_err(|error| Failure::Error(format!("{name}: {error}")))?
        {
            take(case, format!("{name}: line {line}"))?;
        }
    }
    Ok(())
}
