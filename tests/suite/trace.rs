//! `sudoku trace`, against the log of plain backtracking.

use crate::oracle::{fits, Cells};
use crate::support::{as_cells, assert_prints, assert_says, run, stdout, text_of};

/// Writes the log that a learner's solver would write. Returns true if it found a solution.
fn log(mut cells: Cells, steps: &mut Vec<String>) -> bool {
    let Some(index) = cells.iter().position(|&cell| cell == 0) else { return true };
    let name = format!("r{}c{}", index / 9 + 1, index % 9 + 1);
    for digit in 1..=9 {
        if fits(&cells, index, digit) {
            cells[index] = digit;
            steps.push(format!("place {name} {digit}\n"));
            if log(cells, steps) {
                return true;
            }
            steps.push(format!("clear {name}\n"));
        }
    }
    false
}

fn steps_of(case: &str) -> Vec<String> {
    let mut steps = Vec::new();
    log(as_cells(&text_of(case)), &mut steps);
    steps
}

#[test]
fn steps_are_those_of_plain_backtracking() {
    for (case, status) in [("empty.in", 0), ("example.in", 0), ("unsolvable/dead-end.in", 1)] {
        let steps = steps_of(case);
        run(&["trace", case, "--steps=1000000"], "").code(status).stdout(steps.concat());
        run(&["trace", case, "--steps=7"], "").stdout(steps[..steps.len().min(7)].concat());
    }
}

#[test]
fn the_report_counts_placements_by_cell_and_by_wrong_guess() {
    let steps = steps_of("empty.in");
    let placements = |steps: &[String], prefix: &str| {
        steps.iter().filter(|step| step.starts_with(prefix)).count()
    };
    let run = run(&["trace", "empty.in"], "").success();
    assert_prints(&run, &format!("makes {} placements to fill 81", placements(&steps, "place")));
    let report = stdout(&run);
    let map = report
        .lines()
        .filter(|line| line.starts_with('|'))
        .flat_map(|line| line.split(|c: char| !c.is_ascii_digit()));
    let expected =
        (0..81).map(|i| placements(&steps, &format!("place r{}c{}", i / 9 + 1, i % 9 + 1)));
    assert!(map.filter_map(|word| word.parse::<usize>().ok()).eq(expected), "{report}");

    let worst = report.lines().find(|line| line.contains(" = ")).unwrap();
    let [cell, _, digit, _, cost, ..] = worst.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("{worst}");
    };
    let start = steps.iter().rposition(|step| *step == format!("place {cell} {digit}\n")).unwrap();
    let length = steps[start..].iter().position(|step| *step == format!("clear {cell}\n")).unwrap();
    assert_eq!(cost.parse(), Ok(placements(&steps[start..start + length], "place")));
}

#[test]
fn trace_reports_what_it_saw_at_its_time_limit() {
    let run = run(&["trace", "against-row-order.in", "--time-limit=0.001"], "").success();
    for words in ["stopped at the time limit", "r1c1 = 2", "over ", "`pruned` solver makes"] {
        assert_prints(&run, words);
    }
}

#[test]
fn trace_needs_exactly_one_board_whose_clues_do_not_clash() {
    assert_says(&run(&["trace", "layouts/two-grids.in"], "").code(2), "a second puzzle");
    assert_says(&run(&["trace", "unsolvable/clashing-clues.in"], "").code(1), "5 appears twice");
}
