//! Makes variants of a board: boards that differ from it in just one way. If a program fails the
//! board but solves a variant, the difference shows what the program cannot do.

use super::fairness::needs_no_guess;
use super::order::Order;
use crate::board::{blanks, box_size, side, with_digit};
use crate::grid::units_of;
use crate::ladder::pruned;
use crate::ladder::steps::SearchStrategy;
use crate::solver::Wanted;

/// The first digit that a search has to take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongTurn {
    pub index: usize,
    pub digit: u8,
    /// The cell where no digit fits, if the search goes on after the wrong digit.
    pub dead_end: usize,
}

impl WrongTurn {
    /// Whether `grid` has this wrong digit, and no digit fits at its dead end.
    pub fn is_taken_in(self, grid: &[u8]) -> bool {
        let cleared = with_digit(grid, self.dead_end, 0);
        grid[self.index] == self.digit && fitting(&cleared, self.dead_end).is_empty()
    }
}

/// The digits that fit at `index`, from the smallest.
pub fn fitting(cells: &[u8], index: usize) -> Vec<u8> {
    let units = |index: usize| units_of(index, box_size(cells));
    let is_peer = |&other: &usize| units(other).iter().any(|unit| units(index).contains(unit));
    let taken: Vec<u8> = (0..cells.len()).filter(is_peer).map(|peer| cells[peer]).collect();
    (1..=side(cells) as u8).filter(|digit| !taken.contains(digit)).collect()
}

pub fn next_blank(cells: &[u8], strategy: SearchStrategy) -> Option<usize> {
    let candidates = |&index: &usize| {
        (strategy == SearchStrategy::FewestCandidates).then(|| fitting(cells, index).len())
    };
    blanks(cells).into_iter().min_by_key(candidates)
}

/// Whether a board is still unsolved after we fill every cell that has only one possible digit, and
/// every cell that is the only place for a digit in one of its units.
pub fn needs_more_than_forced_cells(cells: &[u8]) -> bool {
    let candidates =
        |index: usize| (index, units_of(index, box_size(cells)), fitting(cells, index));
    let open = Vec::from_iter(blanks(cells).into_iter().map(candidates));
    let places = |unit: &usize, digit: &u8| {
        open.iter()
            .filter(|(_, units, digits)| units.contains(unit) && digits.contains(digit))
            .count()
    };
    let forced = open.iter().find_map(|(index, units, digits)| {
        let is_forced =
            |digit: &&u8| digits.len() == 1 || units.iter().any(|unit| places(unit, digit) == 1);
        Some(with_digit(cells, *index, *digits.iter().find(is_forced)?))
    });
    forced.map_or(!open.is_empty(), |fuller| needs_more_than_forced_cells(&fuller))
}

/// Finds the cell where a search that never backtracks gets stuck.
pub fn dead_end(mut cells: Vec<u8>, strategy: SearchStrategy) -> Option<usize> {
    loop {
        let index = next_blank(&cells, strategy)?;
        let Some(&digit) = fitting(&cells, index).first() else { return Some(index) };
        cells[index] = digit;
    }
}

/// Finds the first wrong turn that `order` takes on `cells`. Also renames the digits so that the
/// first digit that fits is always right. Returns `None` if there is no wrong turn, or if no
/// renaming removes them all.
pub fn without_wrong_turns(cells: &[u8], order: Order) -> Option<(WrongTurn, Vec<u8>)> {
    let (mut board, mut first_wrong) = (order.view(cells), None);
    // Pairs of a right digit and another that fits the same cell. The first must get the smaller
    // name.
    let mut must_precede: Vec<(u8, u8)> = Vec::new();
    while let Some(index) = next_blank(&board, order.strategy) {
        let digits = fitting(&board, index);
        let is_right = |&digit: &u8| {
            pruned::solution(&with_digit(&board, index, digit), Wanted::Any).is_some()
        };
        let right = digits.iter().copied().find(is_right)?;
        if digits[0] != right && first_wrong.is_none() {
            let wrong = with_digit(&board, index, digits[0]);
            let stuck = dead_end(wrong.clone(), order.strategy)?;
            let [index, dead_end] = [index, stuck].map(|index| order.index(index, cells.len()));
            first_wrong = Some(WrongTurn { index, digit: order.view(&wrong)[index], dead_end });
        }
        must_precede
            .extend(digits.iter().filter(|&&other| other != right).map(|&other| (right, other)));
        board[index] = right;
    }
    // This is a topological sort: name a digit once all digits that must be smaller have their
    // names.
    let (mut unnamed, mut names) =
        (Vec::from_iter(1..=side(cells) as u8), vec![0; side(cells) + 1]);
    for name in unnamed.clone() {
        let waits = |digit: u8| {
            must_precede.iter().any(|(right, other)| *other == digit && unnamed.contains(right))
        };
        let next = unnamed.iter().position(|&digit| !waits(digit))?;
        names[usize::from(unnamed.remove(next))] = name;
    }
    let renamed: Vec<u8> =
        order.view(cells).iter().map(|&digit| names[usize::from(digit)]).collect();
    Some((first_wrong?, order.view(&renamed)))
}

/// Ways to fill a board without guessing, from the strongest to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filling {
    Singles,
    /// Repeatedly fill the last blank of a row, a column or a box.
    LastBlanks,
    /// No two blanks share a unit.
    AtOnce,
}

impl Filling {
    pub const ALL: [Filling; 3] = [Filling::Singles, Filling::LastBlanks, Filling::AtOnce];

    pub fn fills(self, cells: &[u8]) -> bool {
        let mut open =
            Vec::from_iter(blanks(cells).into_iter().map(|at| units_of(at, box_size(cells))));
        let is_last = |open: &[[usize; 3]], unit: &usize| {
            open.iter().filter(|units| units.contains(unit)).count() == 1
        };
        match self {
            Filling::Singles => needs_no_guess(cells),
            Filling::LastBlanks => {
                while let Some(k) =
                    open.iter().position(|units| units.iter().any(|unit| is_last(&open, unit)))
                {
                    open.remove(k);
                }
                open.is_empty()
            }
            Filling::AtOnce => open.iter().flatten().all(|unit| is_last(&open, unit)),
        }
    }

    /// Moves a few clues of `cells`, so that this method can fill the board. The number of blanks
    /// stays the same if possible, so that the variant is no easier for a program that is only
    /// slow.
    pub fn variant(self, cells: &[u8], solution: &[u8]) -> Vec<u8> {
        let mut variant = cells.to_vec();
        for index in blanks(cells) {
            if !self.fills(&variant) {
                variant[index] = solution[index];
            }
        }
        for index in (0..cells.len()).filter(|&index| cells[index] != 0) {
            let sparser = with_digit(&variant, index, 0);
            if blanks(&variant).len() < blanks(cells).len() && self.fills(&sparser) {
                variant = sparser;
            }
        }
        variant
    }
}

/// Makes `solution` blank at `index`, and swaps two digits so that the answer there is `missing`.
pub fn with_one_blank(solution: &[u8], index: usize, missing: u8) -> Vec<u8> {
    let mut names = Vec::from_iter(0..=side(solution) as u8);
    names.swap(solution[index].into(), missing.into());
    let renamed = Vec::from_iter(solution.iter().map(|&digit| names[usize::from(digit)]));
    with_digit(&renamed, index, 0)
}

/// Lists every index, in an order in which the first few all differ in row, column and box.
pub fn scattered_indexes(box_size: usize) -> impl Iterator<Item = usize> {
    let side = box_size * box_size;
    (0..side * side).map(move |k| {
        let row = k % side;
        row * side + (row % box_size * box_size + row / box_size + k / side) % side
    })
}
