//! `sudoku count`, against plain backtracking.

use crate::oracle::{mixed_boards, solutions};
use crate::support::{as_line, assert_says, run, stderr, text_of};

#[test]
fn counts_match_plain_backtracking() {
    let boards = mixed_boards(7, 200);
    let given: String = boards.iter().map(as_line).collect();
    let first_full = 1 + boards.iter().position(|board| !board.contains(&0)).unwrap();
    for limit in [1, 2, 50] {
        let counts = boards.iter().map(|board| solutions(board, limit).len());
        let expected: String =
            counts.map(|n| format!("{n}{}\n", if n == limit { "+" } else { "" })).collect();
        let args = ["count", "--limit", &limit.to_string()];
        let counted = run(&args, given.clone()).success().stdout(expected);
        assert_says(&counted, &format!("line {first_full}: answered a full grid"));
        assert_eq!(stderr(&counted).lines().count(), 1);
    }
    run(&["count", "empty.in"], "").success().stdout("1000+\n");
    run(&["count", "worst/unsolvable.in"], "")
        .stdout(text_of("worst/unsolvable.out").replace("No solution", "0"));
}

#[test]
fn a_list_has_the_smallest_solutions_in_order_and_tells_when_it_is_cut() {
    let boards = mixed_boards(8, 80);
    let expected: String =
        boards.iter().flat_map(|b| solutions(b, 5)).map(|s| as_line(&s)).collect();
    let given: String = boards.iter().map(as_line).collect();
    let said = stderr(&run(&["count", "--list", "--limit=5"], given).success().stdout(expected));
    let with = |count: usize| boards.iter().filter(|b| solutions(b, 6).len() == count).count();
    assert_eq!(said.matches("stopped at the limit of 5").count(), with(6));
    assert_eq!(said.matches("no solution").count(), with(0));
}

#[test]
fn a_long_list_stays_in_order() {
    let expected: String = solutions(&[0; 81], 3000).iter().map(as_line).collect();
    let args = ["count", "--list", "--limit=3000", "--format=line", "empty.in"];
    assert_says(&run(&args, "").success().stdout(expected), "there are more");
}

#[test]
fn a_list_that_just_reaches_its_limit_is_whole_and_laid_out_as_the_input() {
    let args = ["count", "--list", "--limit=1", "example.in"];
    run(&args, "").success().stdout(text_of("example.out")).stderr("");
}
