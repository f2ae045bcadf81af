//! The header line of a CSV table, which names the columns of the records under it.

use super::quotes::fields;
use crate::text::read::import::line::{
    damage::MOST_OF_A_PUZZLE,
    is_code,
    names::{meaning_of, Meaning},
    record::{find_grids, Named},
    truncation::{self, Place, Truncation},
    without_comments,
};
use crate::text::read::symbols::{bare, count_cells, has_digit, simplify};
use crate::text::Layout;

/// A column name has at most this many words. `Stored solution` is one, but `with their solutions`
/// is not.
const MOST_WORDS: usize = 2;

pub struct HeaderLine {
    pub delimiter: u8,
    /// The meaning of each column's name.
    meanings: Vec<Meaning>,
}

/// Whether a line that has this `start` is neither a comment nor code.
pub fn is_csv(start: &[u8]) -> bool {
    !matches!(start.trim_ascii_start(), [b'#' | b'/', ..]) && !is_code(start, false)
}

impl HeaderLine {
    /// Parses `title` as a header line. It must have two names or more, so `Total,2` is not one.
    pub fn of(title: &[u8]) -> Option<HeaderLine> {
        let delimiter = *b"\t,;|&".iter().find(|delimiter| title.contains(delimiter))?;
        let name = |field| Some(bare(field)).filter(|name| is_a_name(name)).unwrap_or_default();
        let names: Vec<&[u8]> = fields(title, delimiter).map(name).collect();
        (names.iter().filter(|name| !name.is_empty()).count() > 1).then(|| HeaderLine {
            delimiter,
            meanings: names.into_iter().map(meaning_of).collect(),
        })
    }

    /// The fields of `line`, each with what its column is called. Returns `None` unless there is
    /// one for each column. A delimiter may follow the last.
    fn columns<'a>(&self, line: &'a [u8]) -> Option<Vec<(&'a [u8], Meaning)>> {
        let (fields, width) = (Vec::from_iter(fields(line, self.delimiter)), self.meanings.len());
        let fits = matches!(fields.get(width..), Some([] | [[]]));
        (fits && (fields[0].starts_with(b"\"") || is_csv(fields[0])))
            .then(|| fields.into_iter().zip(self.meanings.iter().copied()).collect())
    }

    pub fn fits(&self, line: &[u8]) -> bool {
        self.columns(line).is_some()
    }

    /// Finds the grids in each field of `line`. Returns `None` if the line is not a record of this
    /// table, or has a damaged puzzle.
    pub fn grids_in(&self, line: &[u8]) -> Option<Vec<Named>> {
        let (columns, mut named) = (self.columns(line)?, Vec::new());
        let has_puzzle = puzzle_in(&columns).is_some_and(|field| field.len() == 81);
        for (field, meaning) in columns {
            let (field, mut grids) = (simplify(field), Vec::new());
            let read = without_comments(&field).and_then(|text| find_grids(&text, &mut grids));
            let is_other_data = has_puzzle && count_cells(&field) < MOST_OF_A_PUZZLE;
            let is_json = field.contains(&b'{') && !grids.is_empty();
            if (read.is_err() || is_json) && meaning != Meaning::Solution && !is_other_data {
                return None;
            }
            let layout = if field.contains(&b'[') { Layout::Array } else { Layout::Line };
            named.extend(grids.into_iter().map(|grid| (grid, meaning, layout)));
        }
        Some(named)
    }

    /// Whether `line` has lost the value of the column called `puzzle`.
    pub fn lost_puzzle(&self, line: &[u8]) -> Option<Truncation> {
        let columns = self.columns(line)?;
        let has_solution = columns
            .iter()
            .any(|&(field, meaning)| meaning == Meaning::Solution && count_cells(field) >= 81);
        Some(truncation::lost_puzzle(puzzle_in(&columns)?, Place::Named, b'0', has_solution))
    }
}

fn puzzle_in<'a>(columns: &[(&'a [u8], Meaning)]) -> Option<&'a [u8]> {
    Some(bare(columns.iter().find(|column| column.1 == Meaning::Puzzle)?.0))
}

fn is_a_name(name: &[u8]) -> bool {
    !has_digit(&name[..name.len().min(1)]) && name.split(|&byte| byte == b' ').count() <= MOST_WORDS
}
