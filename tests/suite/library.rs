//! Tests the parts of the library that make it behave like other Rust crates.

use crate::support::{as_cells, text_of};
use std::error::Error;
use std::io::{self, Read};
use sudoku81::{read_puzzles, solve_all, solve_any, Backend, Grid};

#[test]
fn an_error_is_readable_in_debug_form_and_gives_its_line() {
    let error = read_puzzles(text_of("refuse/short-row.in").as_bytes()).unwrap_err();
    assert!(format!("{error:?}").starts_with("line 4: found 8 cells in \"0 0 0 "), "{error:?}");
    assert!(error.line() == Some(4) && error.io_error().is_none() && error.source().is_none());
    assert_eq!("no grid here".parse::<Grid>().unwrap_err().line(), None);
    let other_size = text_of("judge/boj-3763.in").parse::<Grid>().unwrap_err().to_string();
    assert!(other_size.contains("16x16") && !other_size.contains("--judge"), "{other_size}");
}

#[test]
fn an_error_of_the_source_can_be_inspected() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let error = read_puzzles(Broken).unwrap_err();
    assert_eq!(error.io_error().map(io::Error::kind), Some(io::ErrorKind::PermissionDenied));
    assert!(error.source().is_some_and(|source| source.is::<io::Error>()));
}

#[test]
fn a_grid_is_made_from_an_array_or_by_default() {
    let mut cells = as_cells(&text_of("example.in"));
    assert_eq!(Grid::try_from(cells).unwrap().cells(), &cells);
    (cells[5], cells[40]) = (9, 10);
    assert_eq!(
        Grid::try_from(cells).unwrap_err().to_string(),
        "found 10 at index 40; expected 0 to 9"
    );
    assert_eq!(Grid::default().cells(), &[0; 81]);
}

#[test]
fn the_free_functions_solve_one_puzzle_or_many() {
    let [puzzle, solution, clashing] = ["hard.in", "hard.out", "unsolvable/clashing-clues.in"]
        .map(|name| text_of(name).parse::<Grid>().unwrap());
    assert_eq!(solve_all(&[puzzle, clashing]), [Some(solution), None]);
    assert_eq!([puzzle, clashing].map(|grid| solve_any(&grid)), [Some(solution), None]);
    assert_eq!(Backend::available().pop(), Some(Backend::fastest()));
    assert_eq!(format!("{:?}", Backend::available()[0]), "Backend(portable)");
}
