//! The chooser, on masks that push its ranks to the ends of their range.

use super::boards::Cells;
use super::choose::Chooser;
use crate::grid::units_of;
use crate::solver::lanes::{Backend, Lanes, Work, ALL_DIGITS};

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
        for cell in 0..81 {
            // The dearest open cell, among the dearest settled ones.
            assert_eq!(guess_on(&|index| if index == cell { ALL_DIGITS } else { 1 }).0, cell);
            // The cheapest settled cell: on an empty board, and with its digit gone from its box.
            let is_in_box = |index: usize| units_of(index, 3)[2] == units_of(cell, 3)[2];
            let others = |index: usize| ALL_DIGITS ^ u16::from(is_in_box(index));
            assert_ne!(guess_on(&|index| if index == cell { 1 } else { ALL_DIGITS }).0, cell);
            assert_ne!(guess_on(&|index| if index == cell { 1 } else { others(index) }).0, cell);
        }
        // The box in the chooser's own example, where all else has only 1 and 2.
        let with_five =
            |index: usize| if [0, 10, 11, 19].contains(&index) { 0b10001 } else { 0b11 };
        assert_eq!(guess_on(&with_five), (0, 0b10000));
    }
}

#[test]
fn a_pivotal_digit_wins_and_a_settled_cell_never_does() {
    Backend::available().into_iter().for_each(|backend| backend.run(Extremes));
}
