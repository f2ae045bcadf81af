//! The header line of a table, and the rule for the lines under it: a line with the same number of
//! fields is a record, and gives an answer or an error. `TableLine` lists the exceptions.

use super::quotes::fields;
use crate::text::read::import::line::names::{meaning_of, Meaning};
use crate::text::read::import::line::record::{find_grids, Named};
use crate::text::read::import::line::{
    damage::MOST_OF_A_PUZZLE, truncation::is_missing, truncation::SMALL_NUMBER,
};
use crate::text::read::import::line::{is_code, without_comments};
use crate::text::read::symbols::{bare, count_cells, has_digit, is_letter, number, simplify};
use crate::text::read::{fast, ReadError};
use crate::text::Layout;

/// A column name has at most this many words. `Stored solution` is one, but `needs another look`
/// is not.
const MOST_WORDS: usize = 2;

pub struct HeaderLine {
    pub delimiter: u8,
    text: Vec<u8>,
    /// The meaning of each column's name.
    meanings: Vec<Meaning>,
    /// The column that is named `puzzle`, or that has held the puzzles.
    puzzle_column: Option<usize>,
    pub has_held_a_puzzle: bool,
    /// The error for the first record with no puzzle. It is given if a record with a puzzle follows.
    pub skipped: Option<ReadError>,
}

/// What a line under a header line is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableLine {
    Record,
    /// A record with no puzzle. It may be a footer, as `Total,2` is.
    NoPuzzle,
    /// A record with no puzzle that cannot be a footer, such as `2,null` or `2,TBD,<solution>`.
    LostPuzzle,
    /// All its fields are empty, or all but one that has words, as in `Hard ones,,`.
    GapOrTitle,
    /// A new header line.
    Header,
    /// All its fields are names with no digit, as in `Daily,TBD`. It is a new header line, but may be a record.
    PerhapsHeader,
    /// It has another number of fields, or it is a comment or code.
    Outside,
}

impl HeaderLine {
    /// Parses `title` as a header line. It must have two names or the name `puzzle`, so `Total,2`
    /// is not one. The first column needs no name, as pandas gives it none.
    pub fn of(title: &[u8]) -> Option<HeaderLine> {
        let delimiter = *b"\t,;|&".iter().find(|delimiter| title.contains(delimiter))?;
        let fields: Vec<&[u8]> = fields(title, delimiter).map(bare).collect();
        let meaning = |name: &&[u8]| meaning_of(if is_a_name(name) { name } else { b"" });
        let puzzle_column = fields.iter().position(|name| is_named_puzzle(name));
        let names = fields.iter().filter(|name| is_a_name(name)).count();
        (puzzle_column.is_some() || names + usize::from(fields[0].is_empty()) > 1).then(|| {
            HeaderLine {
                delimiter,
                text: simplify(title).into(),
                meanings: fields.iter().map(meaning).collect(),
                puzzle_column,
                has_held_a_puzzle: false,
                skipped: None,
            }
        })
    }

    /// The fields of `line`, if there is one for each column. A delimiter may follow the last.
    pub fn fields<'a>(&self, line: &'a [u8]) -> Option<Vec<&'a [u8]>> {
        let mut fields = Vec::from_iter(fields(line, self.delimiter));
        let fits = matches!(fields.get(self.meanings.len()..), Some([] | [[]]));
        fields.truncate(self.meanings.len());
        (fits && starts_a_record(fields[0])).then_some(fields)
    }

    pub fn has_a_puzzle_column(&self) -> bool {
        self.puzzle_column.is_some() || self.has_held_a_puzzle
    }

    /// Forgets what the columns hold, because the next records may be those of another table.
    pub fn forget_names(&mut self) {
        self.meanings.fill(Meaning::Nothing);
        self.puzzle_column.take_if(|_| self.has_held_a_puzzle);
    }

    /// Decides what `line` is, and finds the grids in its fields. It returns no grids if a field has
    /// JSON, or a damaged grid that may be a puzzle. The line must then be read as a whole.
    pub fn classify(&mut self, line: &[u8]) -> (TableLine, Vec<Named>) {
        let Some(fields) = self.fields(line) else { return (TableLine::Outside, Vec::new()) };
        let (mut named, mut columns, mut is_json, mut is_damaged) =
            (Vec::new(), Vec::new(), false, false);
        for (column, (field, &meaning)) in fields.iter().zip(&self.meanings).enumerate() {
            let (field, mut grids) = (simplify(field), Vec::new());
            let read = without_comments(&field).and_then(|text| find_grids(&text, &mut grids));
            if meaning != Meaning::Solution {
                let is_other_data = count_cells(&field) < MOST_OF_A_PUZZLE
                    || self.puzzle_column.is_some_and(|own| own != column);
                is_damaged |= read.is_err() && !is_other_data;
                is_json |= field.contains(&b'{') && !grids.is_empty();
                columns.extend(grids.iter().map(|grid| (column, fast::has_no_blank(grid))));
            }
            let layout = if field.contains(&b'[') { Layout::Array } else { Layout::Line };
            named.extend(grids.into_iter().map(|grid| (grid, meaning, layout)));
        }
        let values: Vec<&[u8]> = fields.into_iter().map(bare).collect();
        let kind = match self.has_a_puzzle(&values, &columns) {
            true => TableLine::Record,
            false if is_damaged || self.puzzle_column.is_some() && !named.is_empty() => {
                TableLine::LostPuzzle
            }
            false => self.without_a_puzzle(line, &values),
        };
        (kind, if is_json || is_damaged { Vec::new() } else { named })
    }

    /// Whether a record has its puzzle. For each of its grids, `columns` has the column and whether
    /// the grid is full. The first puzzle of a table shows which column holds the puzzles.
    fn has_a_puzzle(&mut self, values: &[&[u8]], columns: &[(usize, bool)]) -> bool {
        let first_puzzle = columns.iter().find(|(_, is_full)| !is_full).map(|&(column, _)| column);
        match self.puzzle_column {
            Some(own) if columns.iter().any(|&(column, _)| column == own) => {}
            Some(own) if self.has_held_a_puzzle || values[own].is_empty() => return false,
            Some(own) if first_puzzle.is_none() && !is_an_id(values[own]) => return false,
            // If a column is named `puzzle`, it only has the numbers or the names of the puzzles.
            _ => self.puzzle_column = first_puzzle,
        }
        self.has_held_a_puzzle |= self.puzzle_column.is_some();
        !columns.is_empty()
    }

    fn without_a_puzzle(&self, line: &[u8], values: &[&[u8]]) -> TableLine {
        let own = self.puzzle_column.map(|column| values[column]);
        let is_written = |value: &&&[u8]| !value.iter().all(|byte| b"-+=: ".contains(byte));
        let written: Vec<&[u8]> = values.iter().filter(is_written).copied().collect();
        match written[..] {
            _ if own.is_some_and(is_missing) => TableLine::LostPuzzle,
            [] => TableLine::GapOrTitle,
            _ if *simplify(line) == self.text
                || written.iter().any(|name| is_named_puzzle(name)) =>
            {
                TableLine::Header
            }
            [only] if simplify(only).iter().any(|&byte| is_letter(byte)) => TableLine::GapOrTitle,
            _ if own != Some(b"")
                && !has_digit(line)
                && written.iter().all(|name| is_a_name(name)) =>
            {
                TableLine::PerhapsHeader
            }
            _ => TableLine::NoPuzzle,
        }
    }
}

/// Whether a line that has this `start` is neither a comment nor code. `#2 of the week` and
/// `[1] Daily` are data.
pub fn starts_a_record(start: &[u8]) -> bool {
    let count = |brackets: &[u8]| start.iter().filter(|byte| brackets.contains(byte)).count();
    let opens_a_list = count(b"[{(") > count(b"]})") && is_code(start, false);
    start.starts_with(b"\"") || !is_a_comment(start) && !opens_a_list
}

#[inline]
pub fn is_a_comment(line: &[u8]) -> bool {
    line.trim_ascii_start().starts_with(b"# ")
}

fn is_a_name(name: &[u8]) -> bool {
    name.first().is_some_and(|first| !first.is_ascii_digit())
        && count_cells(name) < MOST_OF_A_PUZZLE
        && name.split(|&byte| byte == b' ').count() <= MOST_WORDS
}

/// `Puzzle 2` is the name of one record, and not of a column.
fn is_named_puzzle(name: &[u8]) -> bool {
    meaning_of(name) == Meaning::Puzzle && !has_digit(name)
}

fn is_an_id(value: &[u8]) -> bool {
    value.len() <= SMALL_NUMBER && number(value).is_some_and(f64::is_finite)
}
