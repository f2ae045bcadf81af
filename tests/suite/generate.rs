//! `sudoku generate`, against plain backtracking.

use crate::oracle::{solutions, solutions_within, Cells};
use crate::support::{
    as_cells, assert_says, problems, run, scratch, stderr, stdout, sudoku, text_of,
};
use sudoku81::Backend;

fn generate(args: &[&str]) -> String {
    stdout(&run(&[&["generate"], args].concat(), "").success().stderr(""))
}

#[test]
fn generated_puzzles_are_unique_and_minimal() {
    let puzzles = generate(&["4", "--seed=5", "--format=line"]);
    assert_eq!(puzzles.lines().count(), 4);
    for puzzle in puzzles.lines().map(as_cells) {
        assert_eq!(solutions(&puzzle, 2).len(), 1);
        for index in (0..81).filter(|&index| puzzle[index] != 0) {
            let mut fewer = puzzle;
            fewer[index] = 0;
            assert_eq!(solutions(&fewer, 2).len(), 2);
        }
    }
}

/// Users keep seeds, so this test also stops the puzzles from changing between releases.
#[test]
fn a_seed_gives_the_same_puzzles_everywhere() {
    for backend in Backend::available() {
        for threads in ["1", "3"] {
            let mut command =
                sudoku(&["generate", "500", "--seed=81", "--format=line", "--threads", threads]);
            command
                .env("SUDOKU_BACKEND", backend.name())
                .assert()
                .stdout(text_of("batch/minimal.in"));
        }
    }
    assert_ne!(generate(&["--seed=1"]), generate(&["--seed=2"]));
}

#[test]
fn the_default_is_one_spaced_puzzle_with_its_seed_on_stderr() {
    let first = run(&["generate"], "").success();
    let (puzzle, said) = (stdout(&first), stderr(&first));
    assert!(puzzle.lines().map(str::len).eq([17; 9]));
    let seed = said.trim().strip_prefix("sudoku: seed ").unwrap();
    assert!(generate(&["2", "--seed", seed]).starts_with(&format!("{puzzle}\n")));
    assert_ne!(stderr(&run(&["generate"], "")), said);
}

/// Generates `count` boards, and checks that each has exactly this many `clues`.
fn boards_with_clues(count: usize, clues: usize, options: &[&str]) -> Vec<Cells> {
    let args = [&count.to_string(), "--seed=3", "--format=line", "--clues", &clues.to_string()];
    let boards: Vec<Cells> = generate(&[&args, options].concat()).lines().map(as_cells).collect();
    assert_eq!(boards.len(), count);
    for board in &boards {
        assert_eq!(board.iter().filter(|&&cell| cell != 0).count(), clues);
    }
    boards
}

#[test]
fn boards_have_exactly_the_clues_asked_for_and_a_solution() {
    for clues in [0, 1, 30, 80, 81] {
        for board in boards_with_clues(20, clues, &[]) {
            assert_eq!(solutions(&board, 1).len(), 1);
        }
    }
}

#[test]
fn unique_boards_have_the_clues_asked_for_and_one_solution() {
    for clues in [23, 30, 81] {
        for board in boards_with_clues(2, clues, &["--unique"]) {
            assert_eq!(solutions(&board, 2).len(), 1);
        }
    }
}

#[test]
fn a_hard_puzzle_has_one_solution_and_takes_over_50_million_placements() {
    let puzzle = generate(&["--hard", "--seed=1"]);
    run(&["count"], puzzle.clone()).stdout("1\n");
    assert_eq!(solutions_within(&as_cells(&puzzle), 1, 50_000_000), None);
}

#[test]
fn a_judge_gets_one_whole_input_that_it_can_answer() {
    for name in problems() {
        let three = run(&["generate", "3", "--seed=2", "--judge", &name], "");
        let (input, count) = match stderr(&three).contains("just one board") {
            true => (generate(&["--seed=2", "--judge", &name]), "1 answer"),
            false => (stdout(&three.success()), "3 answers"),
        };
        let file = scratch(&format!("generated-{name}")).join("input");
        std::fs::write(&file, &input).unwrap();
        let output = stdout(&run(&["--judge", &name], input).success());
        assert_says(
            &run(&["check", "--judge", &name, file.to_str().unwrap(), "-"], output),
            &format!("accepted: {count}"),
        );
    }
    let lines = generate(&["2", "--seed=2", "--format=line"]);
    assert_eq!(generate(&["2", "--seed=2", "--judge=boj-7681"]), format!("{lines}end\n"));
    assert_eq!(generate(&["2", "--seed=2", "--judge=spoj-sud"]), format!("2\n{lines}"));
    assert_eq!(generate(&["--seed=2", "--judge=boj-4056"]).matches('0').count(), 5);
}
