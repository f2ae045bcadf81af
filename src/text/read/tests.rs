//! The plain path against the importer, on the tables of data sets.

use super::{Batch, Options, Reader, Titles};
use crate::grid::Grid;
use crate::solver::tests::oracle::Random;
use std::io::Read;

/// Each puzzle with its line, and the error that ended them. To ask for the titles of grids
/// turns the plain path off.
fn read(mut input: impl Read, titles: Titles) -> (Vec<(Grid, u64)>, Option<String>) {
    let mut reader = Reader::new(Options { titles, ..Options::default() });
    let (mut batch, mut all) = (Batch::default(), Vec::new());
    loop {
        let error = reader.read(&mut input, &mut batch, 3).err().map(|error| error.to_string());
        all.extend(batch.grids.iter().copied().zip(batch.origins.iter().map(|origin| origin.line)));
        if error.is_some() || batch.is_empty() {
            return (all, error);
        }
    }
}

#[test]
fn a_table_reads_as_the_importer_reads_it_wherever_it_pauses_or_ends() {
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    let puzzle = digits(include_str!("../../../inputs/example.in"));
    let solution = digits(include_str!("../../../inputs/example.out"));
    let records = ["P,S", "7,P,S,31,2.5", "P,S,", "easy,P", "S,P", "P,P", "P,S0", "id,0070000600"];
    let headers =
        ["", "quizzes,solutions", "id,puzzle,solution,clues,difficulty", "solution,x", "4"];
    let mut random = Random::new(7, 0);
    for _ in 0..150 {
        let (usual, odd) = (records[random.below(4)], records[random.below(records.len())]);
        let lines =
            [headers[random.below(headers.len())], records[random.below(4)], usual, odd, usual, ""];
        let text = lines
            .join(["\n", "\r\n", "\r"][random.below(3)])
            .replace(',', [",", ";", "\t", " ", ":"][random.below(5)])
            .replace('P', &puzzle)
            .replace('S', &solution);
        for end in (0..text.len()).rev().step_by(7) {
            let text = &text.as_bytes()[..=end];
            let (first, rest) = text.split_at(random.below(text.len()));
            let shown = String::from_utf8_lossy(text);
            assert_eq!(
                read(first.chain(rest), Titles::None),
                read(text, Titles::OfGrids),
                "{shown}"
            );
        }
    }
}
