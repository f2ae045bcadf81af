//! Makes easy boards by removing digits from random full grids, in several patterns.

use super::fairness::{has_allowed_clues, is_easy, EASY_PLACEMENTS};
use crate::board::{blanks, box_size, first_clash, side, UnitKind};
use crate::generate::any_size::{clash_in_a_full_grid, full_grid, shuffled};
use crate::generate::Random;
use crate::grid::units_of;
use crate::judge::problem::{Problem, Promise};
use crate::ladder::steps::{SearchStrategy, Steps};

/// How many grids we try, and how many puzzles from each, to catch a check that misses cells. Few
/// grids can catch a check that misses just one cell of a box.
const GRIDS_TRIED: usize = 1000;
const CUTS_TRIED: usize = 30;
/// If we cannot add a flaw in this many tries, the board stays without it.
const FLAWS_TRIED: usize = 40;

/// A board, and the full grid that it was made from.
#[derive(Clone, PartialEq, Eq)]
pub struct Sample {
    pub cells: Vec<u8>,
    pub source: Vec<u8>,
}

/// Counts the blanks in all the boards of an input.
pub fn blank_count(samples: &[Sample]) -> u64 {
    samples.iter().map(|sample| blanks(&sample.cells).len() as u64).sum()
}

#[derive(Clone, Copy)]
pub enum BlankPattern {
    Full,
    FirstBlank,
    LastBlank,
    FirstGiven,
    LastGiven,
    Empty,
    Random,
    /// The last three have their blanks in a few rows, in a few columns, or in place of a few
    /// digits. Often only one rule stops those cells from swapping digits, so a bug in the check of
    /// that rule shows at once.
    Rows,
    Columns,
    Digits,
}

impl BlankPattern {
    pub const NARROW: [BlankPattern; 3] =
        [BlankPattern::Rows, BlankPattern::Columns, BlankPattern::Digits];

    /// Returns the indexes of `source` in the order in which they become clues, and the number of
    /// clues.
    fn clues(self, source: &[u8], random: &mut Random) -> (Vec<usize>, usize) {
        let (size, side) = (source.len(), side(source));
        let (mut order, ranks) = (shuffled(size, random), shuffled(side, random));
        order.sort_by_key(|&index| match self {
            BlankPattern::Full | BlankPattern::Empty | BlankPattern::Random => 0,
            BlankPattern::FirstBlank => usize::from(index == 0),
            BlankPattern::LastBlank => usize::from(index == size - 1),
            BlankPattern::FirstGiven => usize::from(index != 0),
            BlankPattern::LastGiven => usize::from(index != size - 1),
            BlankPattern::Rows => ranks[index / side],
            BlankPattern::Columns => ranks[index % side],
            BlankPattern::Digits => ranks[usize::from(source[index]) - 1],
        });
        let clues = match self {
            BlankPattern::Full => size,
            BlankPattern::FirstBlank | BlankPattern::LastBlank => size - 1,
            BlankPattern::FirstGiven | BlankPattern::LastGiven => 1,
            BlankPattern::Empty => 0,
            BlankPattern::Random => random.below(size),
            BlankPattern::Rows | BlankPattern::Columns | BlankPattern::Digits => {
                size.saturating_sub(side * (2 + random.below(3)))
            }
        };
        (order, clues)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    None,
    /// Two clues clash in one row, column or box, and share no other unit.
    Clash(UnitKind),
    /// No clues clash, but there is no solution.
    Unsolvable,
}

/// Makes a board with blanks in this `pattern`, and adds clues until it takes at most `budget`
/// placements. Then it adds the `flaw`, if the problem allows that.
pub fn easy_board(
    problem: &Problem,
    box_size: usize,
    (pattern, flaw): (BlankPattern, Flaw),
    budget: u64,
    random: &mut Random,
) -> Sample {
    let source = full_grid(box_size, random);
    let (order, clues) = pattern.clues(&source, random);
    // A 16x16 board needs half of its cells as clues to be both unique and quick to solve.
    let least = if box_size == 4 { source.len() / 2 } else { *problem.clues.start() };
    let most = source.len().min(*problem.clues.end());
    let mut clues = clues.clamp(least, most);
    while clues < most && !is_easy(problem, &with_clues(&source, &order[..clues]), budget) {
        clues = most.min(clues + side(&source) / 3 + 1);
    }
    let cells = with_clues(&source, &order[..clues]);
    let flawed = (0..FLAWS_TRIED).find_map(|_| match flaw {
        Flaw::Clash(kind) if problem.promise == Promise::Nothing => {
            with_clash(cells.clone(), kind, random)
        }
        Flaw::Unsolvable if problem.promise >= Promise::NoClash => {
            made_unsolvable(cells.clone(), budget, random)
                .filter(|cells| is_easy(problem, cells, budget))
        }
        _ => None,
    });
    Sample { cells: flawed.unwrap_or(cells), source }
}

fn with_clues(source: &[u8], indexes: &[usize]) -> Vec<u8> {
    let mut cells = vec![0; source.len()];
    indexes.iter().for_each(|&index| cells[index] = source[index]);
    cells
}

/// Finds an easy 9x9 board on which a solver with this faulty `strategy` prints a wrong grid.
pub fn revealing(
    problem: &Problem,
    strategy: SearchStrategy,
    random: &mut Random,
) -> Option<Sample> {
    // The missed cells stay clues. As blanks they would be checked themselves, which often hides
    // the bug.
    let overlooked = Vec::from_iter((0..81).filter(|&index| strategy.overlooks(index).is_some()));
    (0..GRIDS_TRIED).find_map(|_| {
        let source = full_grid(3, random);
        let cells = (0..CUTS_TRIED).find_map(|turn| {
            let (order, clues) = BlankPattern::NARROW[turn % 3].clues(&source, random);
            let cells = with_clues(&source, &[&order[..clues], &overlooked].concat());
            let mut steps = Steps::new(&cells, strategy)?;
            let is_misled = steps.solutions(1, EASY_PLACEMENTS) == Some(1)
                && first_clash(&steps.cells).is_some();
            (is_misled
                && has_allowed_clues(problem, &cells)
                && is_easy(problem, &cells, EASY_PLACEMENTS))
            .then_some(cells)
        })?;
        Some(Sample { cells, source })
    })
}

fn pick(indexes: impl Iterator<Item = usize>, random: &mut Random) -> Option<usize> {
    let indexes: Vec<usize> = indexes.collect();
    indexes.get(random.below(indexes.len())).copied()
}

fn with_clash(mut cells: Vec<u8>, kind: UnitKind, random: &mut Random) -> Option<Vec<u8>> {
    if !cells.contains(&0) {
        clash_in_a_full_grid(&mut cells, kind, random);
        return first_clash(&cells).is_some().then_some(cells);
    }
    let clues = || (0..cells.len()).filter(|&index| cells[index] != 0);
    let (index, box_size) = (pick(clues(), random)?, box_size(&cells));
    let shares_only_that_unit = |&other: &usize| {
        (0..3).all(|k| {
            (units_of(other, box_size)[k] == units_of(index, box_size)[k])
                == (UnitKind::ALL[k] == kind)
        })
    };
    cells[index] = cells[pick(clues().filter(shares_only_that_unit), random)?];
    Some(cells)
}

/// Makes the board unsolvable by removing one clue and putting a wrong digit in a blank. In a
/// nearly full grid, changing a clue in place would always cause a clash.
fn made_unsolvable(mut cells: Vec<u8>, budget: u64, random: &mut Random) -> Option<Vec<u8>> {
    let clue = pick((0..cells.len()).filter(|&index| cells[index] != 0), random)?;
    let blank = pick(blanks(&cells).into_iter(), random)?;
    cells[clue] = 0;
    shuffled(side(&cells), random).into_iter().find_map(|digit| {
        cells[blank] = digit as u8 + 1;
        let count = Steps::new(&cells, SearchStrategy::RowOrder)?.solutions(1, budget)?;
        (count == 0).then(|| cells.clone())
    })
}
