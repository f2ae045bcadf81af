//! Checks that a sweep keeps every solution, and that the chooser is right for extreme costs.

use super::boards::{Board, Cells};
use super::choose::Chooser;
use super::sweep::{LaneStatus, SweepMode, Triads};
use crate::grid::{units_of, Grid};
use crate::solver::lanes::{mask_of, Backend, Lanes, Work, ALL_DIGITS};
use crate::solver::rules::crowded_out;
use crate::solver::tests::oracle::{self, Random};

/// The mask of `digits`, such as 135.
fn mask(digits: u32) -> u16 {
    digits.to_string().bytes().map(|digit| mask_of(digit - b'0')).sum()
}

/// Runs one round on `board`, and returns the new board and its status.
fn narrowed<L: Lanes>(board: &Board, mode: SweepMode) -> (Board, LaneStatus) {
    let mut cells = board.map(L::splat);
    let status = Triads::new().narrow(&mut cells, mode);
    (cells.map(|cell| cell.words()[L::WIDTH - 1]), status)
}

/// Makes a board on which every cell has all candidates, except in the top left box.
fn with_first_box(rows: [[u32; 3]; 3]) -> Board {
    let mut board = [ALL_DIGITS; 81];
    for (r, row) in rows.into_iter().enumerate() {
        board[9 * r..][..3].copy_from_slice(&row.map(mask));
    }
    board
}

struct Crowding;

impl Work for Crowding {
    fn run<L: Lanes>(self) {
        let lost = |lines: [u32; 3]| {
            crowded_out(lines.map(|line| L::splat(mask(line)))).map(|lost| lost.words()[0])
        };
        assert_eq!(lost([123_456, 456_789, 456_789]), [mask(456_789), 0, 0]);
        assert_eq!(lost([12_456, 3_456_789, 3_456_789]), [0; 3], "two digits leave a cell free");

        // This is the example in `rules.rs`. We also test it transposed.
        let example = with_first_box([[124, 235, 136], [457, 568, 469], [478, 589, 679]]);
        for step in [1, 9] {
            let turned = |index: usize| index % 9 * step + index / 9 * (10 - step);
            let board: Board = std::array::from_fn(|index| example[turned(index)]);
            let line = |mode: SweepMode| [0, 1, 2].map(|k| narrowed::<L>(&board, mode).0[k * step]);
            assert_eq!(line(SweepMode::Thorough), [12, 23, 13].map(mask));
            assert_eq!(line(SweepMode::Usual), [124, 235, 136].map(mask));
        }
    }
}

#[test]
fn three_digits_in_one_line_crowd_the_others_out() {
    Backend::available().into_iter().for_each(|backend| backend.run(Crowding));
}

struct Soundness;

impl Work for Soundness {
    fn run<L: Lanes>(self) {
        let hard: Grid = include_str!("../../../inputs/hard.out").parse().unwrap();
        let (solutions, mut gains) = ([hard.cells, oracle::solutions(&[0; 81], 1)[0]], 0);
        for seed in 0..600 {
            // A solution, hidden among other candidates.
            let (solution, mut random) = (solutions[seed % 2], Random::new(5, seed as u64));
            let mut noise =
                || (0..9).filter(|_| random.below(9) < 3 + seed % 4).map(|d| 1 << d).sum::<u16>();
            let board = solution.map(|digit| mask_of(digit) | noise());
            let [usual, thorough] = [SweepMode::Usual, SweepMode::Thorough].map(|mode| {
                let (left, status) = narrowed::<L>(&board, mode);
                assert!((0..81).all(|i| left[i] & mask_of(solution[i]) != 0), "seed {seed}");
                assert_eq!(status.dead & 1, 0, "seed {seed}");
                left.iter().map(|mask| mask.count_ones()).sum::<u32>()
            });
            gains += usize::from(thorough < usual);
        }
        assert!(gains > 20, "crowding out helped on only {gains} boards");
    }
}

#[test]
fn no_sweep_removes_a_digit_that_a_solution_needs() {
    Backend::available().into_iter().for_each(|backend| backend.run(Soundness));
}

struct NoCellForADigit;

impl Work for NoCellForADigit {
    fn run<L: Lanes>(self) {
        let is_dead = |first: u32, others: u32| {
            let board = with_first_box([[first, others, others], [others; 3], [others; 3]]);
            narrowed::<L>(&board, SweepMode::Usual).1.dead & 1 == 1
        };
        assert!(is_dead(123, 3_456_789), "1 and 2 need the same cell");
        assert!(is_dead(23, 23_456_789), "1 has no cell");
        assert!(!is_dead(123, 23_456_789));
    }
}

#[test]
fn a_box_with_no_cell_for_a_digit_is_dead() {
    Backend::available().into_iter().for_each(|backend| backend.run(NoCellForADigit));
}

struct Extremes;

impl Work for Extremes {
    fn run<L: Lanes>(self) {
        let guess_on = |mask: &dyn Fn(usize) -> u16| {
            let cells: Cells<L> = std::array::from_fn(|index| L::splat(mask(index)));
            let mut chooser = Chooser::new();
            chooser.rank(&cells);
            let guess = chooser.guess(&cells, L::WIDTH - 1);
            (guess.index, guess.digit)
        };
        let solution = oracle::solutions(&[0; 81], 1)[0].map(mask_of);
        for cell in 0..81 {
            // Two open cells, on a board where every other cell is settled.
            let is_in_box = |index: usize| units_of(index, 3)[2] == units_of(cell, 3)[2];
            let pair = cell / 3 * 3 + (cell + 1) % 3;
            let is_open = |index: usize| index == cell || index == pair;
            let both = solution[cell] | solution[pair];
            assert!(is_open(
                guess_on(&|index| if is_open(index) { both } else { solution[index] }).0
            ));
            // One settled cell on an empty board, where its cost is lowest.
            let others = |index: usize| ALL_DIGITS ^ u16::from(is_in_box(index));
            assert_ne!(guess_on(&|index| if index == cell { 1 } else { others(index) }).0, cell);
        }
        // This is the example in `ranking.rs`. Every other cell has only 1 and 2.
        let with_five =
            |index: usize| if [0, 10, 11, 19].contains(&index) { 0b10001 } else { 0b11 };
        assert_eq!(guess_on(&with_five), (0, 0b10000));
    }
}

#[test]
fn a_pivotal_digit_wins_and_a_settled_cell_never_does() {
    Backend::available().into_iter().for_each(|backend| backend.run(Extremes));
}
