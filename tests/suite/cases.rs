//! Diffs every NAME.in under `inputs/` against its NAME.out.

use crate::oracle::{mixed_boards, solutions, solves};
use crate::support::{
    as_cells, as_line, assert_says, cases_under, input, problems, run, stdout, sudoku, text_of,
};
use std::fs;
use sudoku81::{Backend, Grid, Solver};

#[test]
fn every_pair_matches_on_every_back_end() {
    let cases = cases_under(&input(""));
    assert!(cases.contains(&input("example.in")));
    for case in cases {
        let expected = fs::read_to_string(case.with_extension("out")).unwrap();
        let status = i32::from(expected.contains("No solution"));
        // The folder of a case decides its arguments and its exit status.
        let (args, status) = match case.parent().unwrap().file_name().unwrap().to_str() {
            Some("judge") => (vec!["--judge", case.file_stem().unwrap().to_str().unwrap()], 0),
            Some("read") => (vec!["--format", "line"], status),
            Some("refuse") => (vec!["--format", "line"], 2),
            _ => (vec![], status),
        };
        for backend in Backend::available() {
            let run = sudoku(&args)
                .env("SUDOKU_BACKEND", backend.name())
                .pipe_stdin(&case)
                .unwrap()
                .assert();
            let run = run.append_context("case", case.display().to_string());
            let run = run.code(status).stdout(expected.clone());
            let has_a_doubt = case.ends_with("read/full-board-called-solved.in");
            let is_quiet = status == 0 && !has_a_doubt;
            assert_eq!(run.get_output().stderr.is_empty(), is_quiet, "{}", case.display());
        }
    }
}

#[test]
fn every_solver_matches_the_cases_that_it_can_finish_quickly() {
    let too_slow = [input("against-row-order.in")];
    let at_top =
        cases_under(&input("")).into_iter().filter(|case| case.parent() == Some(&input("")));
    let others = ["layouts", "unsolvable"].map(|folder| cases_under(&input(folder))).concat();
    for case in at_top.chain(others).filter(|case| !too_slow.contains(case)) {
        let expected = fs::read_to_string(case.with_extension("out")).unwrap();
        for solver in Solver::LADDER {
            sudoku(&["--solver", solver.name()]).arg(&case).assert().stdout(expected.clone());
        }
    }
}

#[test]
fn every_solver_agrees_with_plain_backtracking() {
    for cells in mixed_boards(4, 150) {
        let (puzzle, expected) = (Grid::from_cells(cells).unwrap(), solutions(&cells, 1).pop());
        for solver in Solver::LADDER {
            assert_eq!(
                solver.solve(&puzzle).map(|grid| *grid.cells()),
                expected,
                "{solver:?} on {puzzle:?}"
            );
        }
    }
}

#[test]
fn a_plain_solver_can_answer_a_problem_about_uniqueness() {
    for name in ["kattis-sudokunique", "uva-10957"] {
        for solver in ["copy-2d", "masks", "pruned"] {
            let args = ["--judge", name, "--solver", solver, &format!("judge/{name}.in")];
            run(&args, "").success().stdout(text_of(&format!("judge/{name}.out")));
        }
    }
}

#[test]
fn any_prints_a_solution_of_each_puzzle_that_has_one() {
    let boards = mixed_boards(5, 200);
    let answers = stdout(&run(&["--any"], boards.iter().map(as_line).collect::<String>()).code(1));
    assert_eq!(answers.lines().count(), boards.len());
    for (board, answer) in boards.iter().zip(answers.lines()) {
        if answer == "No solution" {
            assert!(solutions(board, 1).is_empty());
        } else {
            let answer = as_cells(answer);
            assert!(solves(board, &answer));
        }
    }
}

#[test]
fn messages_give_file_line_and_cause() {
    for (case, message) in [
        ("unsolvable/clashing-clues", "line 1: no solution: 5 appears twice in row 1, at row 1, column 1 and at row 1, column 9"),
        ("unsolvable/unsolvable-among-others", "line 2: no solution"),
        ("refuse/eight-rows", "line 8: found a grid that ends after 8 rows; expected 9 rows"),
        ("refuse/empty-input", "found no puzzle"),
        ("refuse/fewer-than-counted", "line 1: found 2 puzzles; expected 3"),
        ("refuse/letter-o-in-first-row", "line 1: found 'O'"),
        ("refuse/line-of-80", "line 2: found 80 cells"),
        ("refuse/short-row", "line 4: found 8 cells in \"0 0 0 0 0 0 0 7\"; expected row 4 of the grid"),
        ("refuse/two-digit-number", "line 3: found groups of digits with different lengths"),
    ] {
        assert_says(&run(&[&format!("{case}.in")], ""), &format!("{case}.in: {message}"));
    }
}

#[test]
fn answers_have_the_layout_of_their_puzzles_and_a_blank_line_between() {
    let (puzzle, solution) = (text_of("example.in"), text_of("example.out"));
    let line = as_line(&as_cells(&solution));
    let given = format!("{line}{line}{puzzle}{}{line}", "111111111\n".repeat(9));
    run(&[], given).code(1).stdout(format!("{line}{line}\n{solution}\nNo solution\n\n{line}"));
}

#[test]
fn a_judge_ends_its_input_and_words_its_failures_its_own_way() {
    let (line, clash) = (text_of("layouts/line.in"), format!("{:.<81}\n", "11"));
    run(&["--judge", "boj-7681"], format!("{line}end\n{line}"))
        .success()
        .stdout(text_of("layouts/line.out"));
    run(&["--judge", "spoj-sud"], format!("1\n{clash}")).success().stdout("N\n").stderr("");
}

#[test]
fn another_name_of_a_problem_gives_the_same_answers() {
    for (name, first) in
        [("luogu-p1784", "boj-2580"), ("poj-2676", "luogu-p10481"), ("poj-3074", "boj-7681")]
    {
        let expected = text_of(&format!("judge/{first}.out"));
        run(&["--judge", name, &format!("judge/{first}.in")], "").success().stdout(expected);
    }
}

#[test]
fn every_problem_refuses_a_damaged_board_with_its_line() {
    for name in problems() {
        let given = text_of(&format!("judge/{name}.in"));
        let given = given.trim_end().trim_end_matches("end").trim_end();
        for damaged in [&given[..given.len() - 1], &format!("{given}Z"), &format!("{given}55")] {
            let run = run(&["--judge", &name], damaged).append_context("problem", name.clone());
            assert_says(&run.code(2), "stdin: line ");
        }
    }
}

#[test]
fn another_size_is_refused_with_the_flag_that_reads_it() {
    for (case, flag) in
        [("boj-3763", "--judge poj-3076"), ("codingame-mini", "--judge codingame-mini")]
    {
        assert_says(&run(&[&format!("judge/{case}.in")], "").code(2).stdout(""), flag);
    }
    for rows in ["0040\n0100\n0003\n0200\n", "1000\n2000\n3000\n4000\n", "..4.\n1...\n...3\n.2..\n"]
    {
        assert_says(&run(&[], rows).code(2), "--judge codingame-mini");
    }
}

#[test]
fn an_empty_input_is_bad_unless_its_problem_reads_to_the_end() {
    for name in problems() {
        let reads_to_the_end = ["kattis-sudokunique", "uva-10957", "uva-989", "poj-3076"];
        run(&["--judge", &name], "").code(if reads_to_the_end.contains(&&*name) { 0 } else { 2 });
    }
    run(&["--judge=poj-2676"], "0\n").success().stdout("");
    run(&["--judge=poj-3074"], "end\n").success().stdout("");
}
