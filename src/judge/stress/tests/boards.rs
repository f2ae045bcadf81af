//! Checks that our own test inputs are fair, and can be read back as they were written.

use super::{greedy, inputs, problem};
use crate::board::{blanks, clashes, first_clash, side, transposed, UnitKind};
use crate::generate::Random;
use crate::grid::{units_of, Grid};
use crate::judge::cases::{self, Case};
use crate::judge::problem::{Cases, Hardest};
use crate::judge::problems::PROBLEMS;
use crate::judge::stress::fairness::{
    is_easy, needs_no_guess, solutions_sought, COST_OF_CHOOSING, EASY_PLACEMENTS,
};
use crate::judge::stress::inputs::{Inputs, Level};
use crate::judge::stress::order::Order;
use crate::judge::stress::samples::{easy_board, BlankPattern, Flaw, Sample};
use crate::judge::stress::variants::{scattered_indexes, without_wrong_turns, Filling, WrongTurn};
use crate::ladder::steps::{SearchStrategy, Steps};
use std::collections::BTreeSet;

/// Counts placements with `Steps`. The tests of `trace` check `Steps` against an independent
/// solver.
fn placements(cells: &[u8]) -> u64 {
    let mut steps = Steps::new(cells, SearchStrategy::RowOrder).unwrap();
    assert_eq!(steps.solutions(1, u64::MAX), Some(1));
    steps.placements
}

#[test]
fn easy_boards_are_easy_in_every_plain_order() {
    for number in 0..150 {
        let cells = &inputs(&PROBLEMS[0]).make(number).samples[0].cells;
        let backwards: Vec<u8> = cells.iter().rev().copied().collect();
        let falling: Vec<u8> = cells.iter().map(|&digit| (10 - digit) % 10).collect();
        for board in [cells, &backwards, &falling] {
            assert!(placements(board) <= EASY_PLACEMENTS, "{board:?}");
        }
    }
}

#[test]
fn the_hardest_boards_cost_what_the_judges_do_and_no_more_in_another_order() {
    for (name, hardest) in [("boj-2580", 2e6), ("boj-2239", 4e6)] {
        let Hardest::Like(boards) = problem(name).hardest else { panic!("{name}") };
        for (board, expected) in boards.iter().zip([hardest / 10.0, hardest, hardest]) {
            let cells = board.parse::<Grid>().unwrap().cells;
            let orders = Vec::from_iter(Order::plain().map(|order| order.view(&cells)));
            let cost = placements(&orders[0]);
            assert!((cost as f64 / expected - 1.0).abs() < 0.05, "{cost} on {board}");
            for cells in &orders {
                assert!(placements(cells) <= cost, "{board}");
                let mut steps = Steps::new(cells, SearchStrategy::FewestCandidates).unwrap();
                assert_eq!(
                    steps.solutions(1, 5 * EASY_PLACEMENTS / COST_OF_CHOOSING),
                    Some(1),
                    "{board}"
                );
            }
        }
    }
}

#[test]
fn a_board_needs_no_guess_only_if_singles_fill_it() {
    let cells = |text: &str| text.parse::<Grid>().unwrap().cells;
    assert!(needs_no_guess(&cells(include_str!("../../../../inputs/boj-2580-sample.in"))));
    assert!(!needs_no_guess(&cells(include_str!("../../../../inputs/needs-guessing.in"))));
    assert!(!needs_no_guess(&[0; 81]));
}

#[test]
fn every_input_is_read_exactly_under_its_judge() {
    for problem in PROBLEMS.iter().filter(|problem| problem.cases != Cases::Function(&[])) {
        for number in 0..if problem.box_size > 3 { 6 } else { 40 } {
            let mut boards: Vec<Vec<u8>> = inputs(problem)
                .make(number)
                .samples
                .into_iter()
                .map(|sample| sample.cells)
                .collect();
            // This row looks like a line of column numbers, and must still be read as a row.
            if number % 4 == 3 && problem.is_nine_by_nine() {
                boards[0].splice(..9, (0..9).map(|k| k + u8::from(number % 8 == 3)));
            }
            let written: Vec<Case> =
                (1..).zip(&boards).map(|(k, cells)| Case::numbered(k, cells.clone())).collect();
            let text = cases::write(problem, &written);
            let shown = String::from_utf8_lossy(&text);
            assert!(super::read_boards(problem, &text).unwrap() == boards, "{shown}");
        }
    }
}

#[test]
fn luogus_sample_is_among_its_tests() {
    let cells = inputs(problem("luogu-p1784")).make_hardest(0).samples.remove(0).cells;
    assert_eq!(cells[..13], [8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 6]);
}

#[test]
fn leetcodes_hardest_board_costs_what_is_published() {
    assert_eq!(
        placements(&inputs(problem("leetcode-37")).make_hardest(0).samples[0].cells),
        1_640_761
    );
}

#[test]
fn variants_need_no_backtracking_or_no_guess_as_intended() {
    let (mut renamed, mut moved) = (0, 0);
    for number in 0..100 {
        let Sample { cells, source } = inputs(&PROBLEMS[0]).make(number).samples.remove(0);
        let (count, order) =
            (blanks(&cells).len(), Order::plain().nth(number as usize % 8).unwrap());
        if let Some((turn, variant)) = without_wrong_turns(&cells, order) {
            // A search that never backtracks reaches only the first wrong turn.
            let stuck = greedy(&order.view(&cells), order.strategy);
            assert_eq!(order.view(&stuck)[turn.index], turn.digit);
            assert_eq!(order.index(blanks(&stuck)[0], 81), turn.dead_end);
            let [cells, variant] = [&cells, &variant].map(|board| placements(&order.view(board)));
            assert!(cells > count as u64 && variant == count as u64);
            renamed += 1;
        }
        for (filling, most) in Filling::ALL.into_iter().zip([30, 12, 4]) {
            let variant = filling.variant(&cells, &source);
            assert!(
                filling.fills(&variant)
                    && needs_no_guess(&variant)
                    && blanks(&variant).len() <= count
            );
            assert!(blanks(&variant).len() == count || count > most, "{cells:?}");
            assert!(variant == cells || !filling.fills(&cells));
            moved += usize::from(variant != cells);
        }
    }
    assert!(renamed > 5 && moved > 50, "{renamed} and {moved}");
}

#[test]
fn each_filling_fills_less_than_the_one_before() {
    let fills = |blanks: &[usize]| {
        let mut cells = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
        blanks.iter().for_each(|&index| cells[index] = 0);
        Filling::ALL.map(|filling| filling.fills(&cells))
    };
    assert_eq!(fills(&[0, 6, 9]), [true, true, true]);
    assert_eq!(fills(&[0, 1, 4]), [true, true, false]);
    assert_eq!(fills(&[0, 1, 4, 5]), [true, false, false]);
    assert_eq!(fills(&[0, 1, 8, 9]), [false, false, false]);
}

#[test]
fn each_order_meets_its_own_dead_end() {
    // . . 3 4    A 1 in the corner leaves the cell beside it nothing: a 2 is under that.
    // 3 4 1 2
    // . 2 4 3
    // 4 3 2 1
    let cells = vec![0, 0, 3, 4, 3, 4, 1, 2, 0, 2, 4, 3, 4, 3, 2, 1];
    let turn = |cells: &[u8], k: usize| Some(without_wrong_turns(cells, Order::all().nth(k)?)?.0);
    let turned: Vec<u8> = cells.iter().rev().copied().collect();
    let falling: Vec<u8> = cells.iter().map(|digit| (5 - digit) % 5).collect();
    let wrong = |index, digit, dead_end| Some(WrongTurn { index, digit, dead_end });
    assert_eq!((turn(&cells, 0), turn(&cells, 1)), (wrong(0, 1, 1), None));
    assert_eq!((turn(&turned, 2), turn(&falling, 4)), (wrong(15, 1, 14), wrong(0, 4, 1)));
    assert_eq!(turn(&transposed(&cells), 8), wrong(0, 1, 4));
    assert_eq!(BTreeSet::from_iter(Order::plain().map(|order| order.view(&cells))).len(), 8);
}

#[test]
fn a_turn_is_taken_if_its_digit_stands_and_its_dead_end_is_blank_or_forced() {
    let is_taken = |corner: u8, beside: u8, under: u8| {
        let grid = [corner, beside, 3, 4, 3, 4, 1, 2, 0, under, 4, 3, 4, 3, 2, 1];
        WrongTurn { index: 0, digit: 1, dead_end: 1 }.is_taken_in(&grid)
    };
    assert!(is_taken(1, 0, 2) && is_taken(1, 4, 2));
    assert!(!is_taken(1, 0, 0) && !is_taken(1, 2, 0));
    let elsewhere = [0, 0, 3, 4, 1, 4, 0, 2, 0, 2, 4, 3, 4, 3, 2, 1];
    assert!(!WrongTurn { index: 0, digit: 1, dead_end: 1 }.is_taken_in(&elsewhere));
}

#[test]
fn every_index_is_scattered_once_and_the_first_few_share_no_unit() {
    for size in 2..=4 {
        let (side, mut indexes) = (size * size, Vec::from_iter(scattered_indexes(size)));
        let units = indexes[..side].iter().flat_map(|&index| units_of(index, size));
        assert_eq!(BTreeSet::from_iter(units).len(), 3 * side);
        indexes.sort_unstable();
        assert_eq!(indexes, Vec::from_iter(0..side * side));
    }
}

fn count(cells: &[u8]) -> u64 {
    Steps::new(cells, SearchStrategy::FewestCandidates)
        .map_or(0, |mut steps| steps.solutions(2, u64::MAX).unwrap())
}

#[test]
fn the_first_tests_have_one_blank_then_catch_faulty_checks_then_are_sparse_or_full() {
    let board = |number| inputs(&PROBLEMS[0]).make(number).samples.remove(0).cells;
    assert_eq!([0, 1].map(|number| blanks(&board(number))), [[0], [80]]);
    let (row, column, block) = (UnitKind::Row, UnitKind::Column, UnitKind::Box);
    let masks = [0o700, 0o444, 0o007, 0o111, 0o400, 0o001, 0o400, 0o001, 0o400, 0o001];
    for ((number, kind), mask) in
        (2..).zip([block, block, block, block, block, block, row, row, column, column]).zip(masks)
    {
        let mut steps = Steps::new(&board(number), SearchStrategy::Overlooks(kind, mask)).unwrap();
        assert!(
            steps.solutions(1, EASY_PLACEMENTS) == Some(1) && first_clash(&steps.cells).is_some()
        );
    }
    let clues = |number| Vec::from_iter((0..81).filter(|&index| board(number)[index] != 0));
    assert_eq!([12, 13, 14].map(clues), [vec![0], vec![80], vec![]]);
    assert!((0..19).all(|number| board(number).contains(&0)) && !board(20).contains(&0));
}

#[test]
fn a_box_test_that_misses_one_corner_is_shown_on_any_seed_even_with_one_solution() {
    for (seed, name) in (2..).zip(["boj-2580", "leetcode-37"].repeat(5)) {
        for (number, corner) in [(6, 0o400), (7, 0o001)] {
            let sample = Inputs { seed, ..inputs(problem(name)) }.make(number).samples.remove(0);
            let mut steps =
                Steps::new(&sample.cells, SearchStrategy::Overlooks(UnitKind::Box, corner))
                    .unwrap();
            steps.solutions(1, EASY_PLACEMENTS);
            assert!(first_clash(&steps.cells).is_some(), "seed {seed} of {name}");
        }
    }
}

#[test]
fn a_narrow_pattern_has_its_blanks_in_two_to_four_rows_columns_or_digits() {
    let mut sizes = BTreeSet::new();
    for (k, pattern) in (0..30).map(|k| (k, BlankPattern::NARROW[k % 3])) {
        let Sample { cells, source } = easy_board(
            &PROBLEMS[0],
            3,
            (pattern, Flaw::None),
            u64::MAX,
            &mut Random::new(1, k as u64),
        );
        let part = |index: usize| [index / 9, index % 9, source[index].into()][k % 3];
        let parts = BTreeSet::from_iter(blanks(&cells).into_iter().map(part)).len();
        assert_eq!(blanks(&cells).len(), 9 * parts);
        sizes.insert(parts);
    }
    assert_eq!(sizes, BTreeSet::from([2, 3, 4]));
}

#[test]
fn a_board_gets_the_requested_flaw_only_if_the_problem_allows_it() {
    for (seed, pattern) in
        (0..12).map(|seed| (seed, [BlankPattern::Rows, BlankPattern::Full][seed as usize % 2]))
    {
        let board = |name: &str, flaw: Flaw| {
            easy_board(
                problem(name),
                3,
                (pattern, flaw),
                EASY_PLACEMENTS,
                &mut Random::new(seed, 0),
            )
            .cells
        };
        for kind in UnitKind::ALL {
            let found = clashes(&board("uva-10957", Flaw::Clash(kind)));
            assert!(
                found.iter().any(|clash| clash.kind == kind)
                    && count(&board("boj-2580", Flaw::Clash(kind))) > 0
            );
        }
        let dead = board("uva-10957", Flaw::Unsolvable);
        assert!(first_clash(&dead).is_none() && (count(&dead) == 0) == dead.contains(&0));
        assert!(count(&board("boj-2580", Flaw::Unsolvable)) > 0);
    }
}

#[test]
fn random_tests_vary_within_what_their_problem_promises() {
    let seen = |name: &str, fact: &dyn Fn(&[Sample]) -> usize| {
        Vec::from_iter(BTreeSet::from_iter(
            (21..70).map(|number| fact(&inputs(problem(name)).make(number).samples)),
        ))
    };
    let solutions = |samples: &[Sample]| count(&samples[0].cells) as usize;
    assert_eq!(
        [seen("poj-2676", &<[_]>::len), seen("boj-2580", &<[_]>::len)],
        [vec![1, 2, 3, 4], vec![1]]
    );
    assert_eq!(
        [seen("boj-2580", &solutions), seen("luogu-p1784", &solutions)],
        [vec![1, 2], vec![1]]
    );
    let flaw = |samples: &[Sample]| {
        first_clash(&samples[0].cells).map_or(3 + solutions(samples), |clash| clash.kind as usize)
    };
    assert_eq!(seen("uva-10957", &flaw), [0, 1, 2, 3, 4, 5]);
    assert_eq!(seen("uva-989", &|samples| side(&samples[0].cells)), [1, 4, 9]);
    assert_eq!(seen("boj-4056", &|samples| blanks(&samples[0].cells).len()), [5]);
    assert_eq!(
        seen("codewars-sudoku-solver", &|samples| needs_no_guess(&samples[0].cells).into()),
        [1]
    );
    let cost =
        |samples: &[Sample]| samples.iter().map(|sample| placements(&sample.cells)).sum::<u64>();
    assert_eq!(seen("poj-2676", &|samples| (cost(samples) <= EASY_PLACEMENTS).into()), [1]);
    assert_eq!(
        ["boj-2580", "luogu-p1784", "uva-10957", "spoj-sudogob"]
            .map(|name| solutions_sought(problem(name))),
        [1, 2, 2, u64::MAX]
    );
    let sixteen = inputs(problem("poj-3076")).make(14).samples.remove(0).cells;
    assert!((40..=128).contains(&blanks(&sixteen).len()));
}

#[test]
fn a_board_is_easy_only_within_its_budget_in_which_choosing_costs_more() {
    let board =
        include_str!("../../../../inputs/boj-2580-sample.in").parse::<Grid>().unwrap().cells;
    let budget = blanks(&board).len() as u64 * COST_OF_CHOOSING;
    assert!(is_easy(&PROBLEMS[0], &board, budget) && !is_easy(&PROBLEMS[0], &board, budget - 1));
    let dead_end =
        include_str!("../../../../inputs/unsolvable/dead-end.in").parse::<Grid>().unwrap().cells;
    assert!(
        !is_easy(&PROBLEMS[0], &dead_end, u64::MAX) && !is_easy(&PROBLEMS[0], &[1; 81], u64::MAX)
    );
    assert!(is_easy(problem("uva-10957"), &[1; 81], 0));
}

#[test]
fn hard_tests_are_put_among_the_others_where_a_board_can_be_sparse() {
    let hard = |name: &str| Inputs { is_hard: true, ..inputs(problem(name)) };
    let levels = [10, 11, 22, 23].map(|number| hard("boj-2580").make(number).level);
    assert_eq!(levels, [Level::Easy, Level::AgainstRowOrder, Level::AgainstRowOrder, Level::Easy]);
    assert_eq!(blanks(&hard("boj-2580").make(26).samples[0].cells).len(), 81);
    assert_eq!(
        ["boj-2580", "boj-4056", "codingame-mini"].map(|name| hard(name).least_count()),
        [23, 1, 1]
    );
    let Sample { cells, source } = hard("boj-2580").make(11).samples.remove(0);
    assert!(
        count(&cells) == 1
            && !source.contains(&0)
            && !is_easy(&PROBLEMS[0], &cells, EASY_PLACEMENTS)
    );
    assert_eq!(
        [0, 1].map(|number| inputs(problem("leetcode-37")).make(number).samples.len() > 1),
        [false, true]
    );
}
