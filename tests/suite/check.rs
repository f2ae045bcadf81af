//! Each verdict of `sudoku check`.

use crate::oracle::solutions;
use crate::support::{as_cells, as_line, assert_says, problems, run, scratch, stderr, text_of};

#[track_caller]
fn assert_rejects(input: &str, output: impl Into<Vec<u8>>, why: &str) -> String {
    let run = run(&["check", input, "-"], output).code(1).stdout("");
    assert_says(&run, why);
    stderr(&run)
}

fn example_with(changes: &[(usize, u8)]) -> String {
    let mut cells = as_cells(&text_of("example.out"));
    for &(index, digit) in changes {
        cells[index] = digit;
    }
    as_line(&cells)
}

#[test]
fn right_answers_are_accepted_and_expected_is_not_read() {
    for case in [
        "example",
        "empty",
        "batch/minimal",
        "unsolvable/unsolvable-among-others",
        "worst/unsolvable",
    ] {
        let (input, output) = (format!("{case}.in"), format!("{case}.out"));
        assert_says(
            &run(&["check", &input, &output, "absent", "--smallest"], "").success(),
            "accepted",
        );
        run(&["check", "-", &output], text_of(&input)).success();
    }
}

#[test]
fn another_solution_is_rejected_only_with_smallest() {
    let found = solutions(&[0; 81], 2);
    let index = (0..81).find(|&i| found[0][i] != found[1][i]).unwrap();
    run(&["check", "empty.in", "-"], as_line(&found[1])).success();
    let strict = run(&["check", "empty.in", "-", "--smallest"], as_line(&found[1])).code(1);
    assert_says(
        &strict,
        &format!("not the smallest solution: row {}, column {}", index / 9 + 1, index % 9 + 1),
    );
}

#[test]
fn a_faulty_cell_is_named_and_marked_without_colour() {
    for (changes, why, drawn) in [
        (
            &[(2, 0), (5, 0)][..],
            "left empty, at row 1, column 3",
            "| 4  3 [0]| 2  6 [0]| 7  8  1 |",
        ),
        (&[(1, 9)], "clue at row 1, column 2 was changed from 3 to 9", "| 4 [9] 5 | 2  6  9 |"),
        (&[(2, 4)], "4 appears twice in row 1", "|[4] 3 [4]| 2  6  9 |"),
        (&[(0, 8), (7, 4)], "8 appears twice in box 1", "| 6 [8] 2 |"),
        (&[(72, 7), (73, 2), (78, 6)], "2 appears twice in column 2", "| 7 [2] 3 |"),
    ] {
        let said = assert_rejects("example.in", example_with(changes), why);
        assert!(said.contains("puzzle 1 (example.in, line 1)") && said.contains(drawn), "{said}");
        assert!(!said.contains('\x1b'));
    }
}

#[test]
fn answers_must_be_as_many_as_puzzles() {
    assert_rejects("example.in", "", "the answer is missing");
    assert_rejects(
        "layouts/two-grids.in",
        &text_of("layouts/two-grids.out")[..162],
        "puzzle 2 (layouts/two-grids.in, line 10): the answer is missing",
    );
    assert_rejects("example.in", text_of("example.out").repeat(2), "an extra answer");
    assert_rejects("example.in", text_of("example.out") + "No solution\n", "an extra answer");
}

#[test]
fn solvability_must_be_told_right() {
    assert_rejects("example.in", "No solution\n", "but the puzzle is solvable");
    assert_rejects(
        "unsolvable/dead-end.in",
        text_of("example.out"),
        "but the puzzle has no solution",
    );
}

#[test]
fn unreadable_output_is_a_rejection() {
    let answer = text_of("example.out");
    assert_rejects("example.in", format!("trying 5\n{answer}"), "line 1: found text");
    assert_rejects("example.in", &answer[..144], "after 8 rows");
    assert_rejects("example.in", vec![b'7'; 140_000], "64 KiB");
    assert_says(
        &run(&["check", "example.in", "absent.out"], "").code(1),
        "absent.out: cannot open",
    );
}

#[test]
fn bad_input_is_status_2_whatever_the_output() {
    for input in ["absent.in", "refuse/prose.in", "refuse/line-of-80.in"] {
        run(&["check", input, "example.out"], "").code(2);
    }
    run(&["check", "-", "example.out"], text_of("batch/minimal.in").repeat(5) + "1 2\n").code(2);
}

#[test]
fn hints_follow_from_the_evidence() {
    let answer = as_cells(&text_of("example.out"));
    let transposed = std::array::from_fn(|index| answer[index % 9 * 9 + index / 9]);
    assert_rejects("example.in", text_of("example.in"), "the output is the same as the input");
    assert_rejects("example.in", "", "the output is empty");
    assert_rejects("example.in", as_line(&transposed), "rows and columns swapped");
}

#[test]
fn a_hint_on_the_format_rests_on_the_whole_output() {
    let said = |output: String| {
        let run = run(&["check", "--judge=boj-2239", "example.in", "-"], output).code(1);
        crate::support::stdout(&run) + &crate::support::stderr(&run)
    };
    let line = as_line(&as_cells(&text_of("example.out")));
    assert!(said(line.clone()).contains("All cells are on one line"));
    let nine_lines = said(line.clone() + &"000000000\n".repeat(8));
    assert!(nine_lines.contains("a row as one number") && !nine_lines.contains("on one line"));
    let paused = text_of("example.out").replace(' ', "") + "Press any key to continue . . . \r\n";
    assert!(said(paused).contains("system(\"pause\")"));
    assert!(said(format!("{}10\n", &line[..8])).contains("A cell holds 10"));
}

#[test]
fn the_report_file_gets_the_verdict() {
    let report = scratch("report").join("verdict");
    run(&["check", "example.in", "hard.out", "example.out", report.to_str().unwrap()], "").code(1);
    assert!(std::fs::read_to_string(report).unwrap().starts_with("rejected: puzzle 1"));
}

#[test]
fn a_problem_takes_its_exact_format_less_trailing_space() {
    for name in problems() {
        let (input, right) = (format!("judge/{name}.in"), text_of(&format!("judge/{name}.out")));
        let check = |output: String| {
            run(&["check", "--judge", &name, &input, "-"], output)
                .append_context("problem", name.clone())
        };
        check(right.clone()).success();
        check(format!("\u{FEFF}{}\n\n", right.replace('\n', "\r\n"))).success();
        check(right.replace('\n', " \n")).code(i32::from(name == "uva-989"));
        let utf16: Vec<u8> =
            format!("\u{FEFF}{right}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        run(&["check", "--judge", &name, &input, "-"], utf16).success();
        let (without_last, last) = right.split_at(right.trim_end().len() - 1);
        let other = if last.starts_with('1') { '2' } else { '1' };
        for wrong in [
            format!(" {right}"),
            format!("{}{right}", if name == "boj-2580" { "\n\n" } else { "\n" }),
            format!("{right}{right}"),
            format!("{without_last}{other}\n"),
            without_last.to_owned(),
        ] {
            check(wrong).code(1);
        }
    }
}

#[test]
fn a_problem_tells_a_wrong_format_from_a_wrong_answer() {
    for (name, from, to, why) in [
        ("boj-2580", " ", "", "wrong format"),
        ("boj-4056", "\n\n", "\n", "expected a blank line between answers"),
        ("kattis-sudokunique", "Non-unique", "Find another job", "should be \"Non-unique\""),
        ("uva-10957", "Case 2", "Case 1", "expected \"Case 2: "),
    ] {
        let output = text_of(&format!("judge/{name}.out")).replace(from, to);
        let args = ["check", "--judge", name, &format!("judge/{name}.in"), "-"];
        assert_says(&run(&args, output).code(1), why);
    }
}
