//! The shape of `sudoku compare`'s report. No test here depends on how fast a solver is.

use crate::support::{assert_prints, assert_says, run, stdout, text_of, LEARNER};
use sudoku81::Backend;

const LADDER: [&str; 7] = ["copy-2d", "vec-2d", "array-2d", "flat", "masks", "pruned", "lookahead"];

fn csv_rows(args: &[&str]) -> Vec<Vec<String>> {
    let csv = stdout(&run(&[&["compare", "--csv"], args].concat(), "").success());
    let mut rows: Vec<Vec<String>> =
        csv.lines().map(|row| row.split(',').map(str::to_owned).collect()).collect();
    let header = rows.remove(0);
    assert!(header[0] == "solver" && rows.iter().all(|row| row.len() == header.len()));
    assert!(rows.iter().map(|row| &row[0]).take(7).eq(LADDER));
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
    let board = text_of("example.out").replacen('4', "0", 1);
    let csv = stdout(&run(&["compare", "--csv"], board).success());
    assert_eq!(csv.lines().filter(|row| row.split(',').nth(5) == Some("1.0")).count(), 7);
}

#[test]
fn a_stopped_rung_is_out_of_time_and_not_unsolvable() {
    let args = ["against-row-order.in", "hard.in", "--time-limit=0.000001"];
    let rows = csv_rows(&args);
    assert!(rows[..5].iter().all(|row| row[1] == "out of time"));
    assert_eq!((&*rows[6][1], &*rows[6][4]), ("finished", ">"));

    let table = stdout(&run(&[&["compare"], &args[..]].concat(), "").success());
    assert!(table.lines().next().unwrap().contains(Backend::fastest().name()));
    assert!(table.lines().skip(3).take(7).filter_map(|row| row.split(' ').next()).eq(LADDER));
    assert!(table.lines().skip(3).take(5).all(|row| row.ends_with("#> out of time")));
}

#[test]
fn clashing_clues_are_caught_before_any_rung_runs() {
    let run = run(&["compare", "unsolvable/clashing-clues.in"], "").code(1);
    assert_says(&run, "5 stands twice");
    assert!(!stdout(&run).contains("out of time"));
    assert_eq!(crate::support::stderr(&run).contains("--release"), cfg!(debug_assertions));
}

#[test]
fn a_rung_that_runs_out_of_time_has_a_ratio_on_what_it_finished() {
    let rows = csv_rows(&["boj-2580-sample.in", "against-row-order.in", "--time-limit=0.1"]);
    for row in &rows[..4] {
        assert_eq!([&row[1], &row[4], &row[7], &row[8]], ["out of time", "", "1", "1"]);
        assert!(row[3].parse::<f64>().unwrap() > 0.0);
    }
}

#[test]
fn a_users_program_gets_a_row_and_its_answers_are_checked() {
    let [right, wrong] = ["", " transposes"].map(|bug| format!("'{}'{bug}", *LEARNER));
    let args = ["compare", "example.in", "--against", &right, "--against", &wrong];
    let run = run(&[&args[..], &["--time-limit=30"]].concat(), "").code(1);
    assert_prints(&run, &format!("{right} takes "));
    assert!(stdout(&run)
        .lines()
        .any(|row| row.starts_with(&wrong) && row.ends_with("wrong answer")));
    assert_says(&run, "rows and columns swapped");
}
