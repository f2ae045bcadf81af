//! The shape of `sudoku compare`'s report. No test here depends on how fast a solver is.

use crate::support::{assert_says, run, stdout};
use sudoku81::Backend;

const LADDER: [&str; 6] = ["copy-2d", "vec-2d", "array-2d", "flat", "masks", "lookahead"];

fn csv_rows(args: &[&str]) -> Vec<Vec<String>> {
    let csv = stdout(&run(&[&["compare", "--csv"], args].concat(), "").success());
    let mut rows: Vec<Vec<String>> =
        csv.lines().map(|row| row.split(',').map(str::to_owned).collect()).collect();
    let header = rows.remove(0);
    assert!(header[0] == "solver" && rows.iter().all(|row| row.len() == header.len()));
    assert!(rows.iter().map(|row| &row[0]).eq(LADDER));
    rows
}

#[test]
fn the_plain_rungs_try_the_same_placements() {
    let rows = csv_rows(&["needs-guessing.in", "example.in", "--time-limit=100"]);
    assert!(rows.iter().all(|row| row[1] == "finished" && row[2].parse::<f64>().unwrap() > 0.0));
    assert!(rows[..5].iter().all(|row| row[5] == rows[0][5]));
    assert_eq!(rows[1][3], "1.000");
}

#[test]
fn a_board_with_one_blank_takes_one_placement() {
    let board = crate::support::text_of("example.out").replacen('4', "0", 1);
    let csv = stdout(&run(&["compare", "--csv"], board).success());
    assert_eq!(csv.lines().filter(|row| row.split(',').nth(5) == Some("1.0")).count(), 6);
}

#[test]
fn a_stopped_rung_is_out_of_time_and_not_unsolvable() {
    let args = ["against-row-order.in", "hard.in", "--time-limit=0.000001"];
    let rows = csv_rows(&args);
    assert!(rows[..5].iter().all(|row| row[1] == "out of time"));
    assert_eq!((&*rows[5][1], &*rows[5][4]), ("finished", ">"));

    let table = stdout(&run(&[&["compare"], &args[..]].concat(), "").success());
    assert!(table.lines().next().unwrap().contains(Backend::fastest().name()));
    assert!(table.lines().skip(3).take(6).filter_map(|row| row.split(' ').next()).eq(LADDER));
    assert_eq!(table.matches("#> out of time").count(), 5);
}

#[test]
fn clashing_clues_are_caught_before_any_rung_runs() {
    let run = run(&["compare", "unsolvable/clashing-clues.in"], "").code(1);
    assert_says(&run, "5 stands twice");
    assert!(!stdout(&run).contains("out of time"));
    assert_eq!(crate::support::stderr(&run).contains("--release"), cfg!(debug_assertions));
}
