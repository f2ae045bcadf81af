//! Makes the tests for a problem from a seed, in the order in which they are run.

use super::fairness::EASY_PLACEMENTS;
use super::samples::{self, BlankPattern, Flaw, Sample};
use crate::board::UnitKind::{self, Box, Column, Row};
use crate::generate::any_size::{full_grid, sparse_and_unique};
use crate::generate::{hard_puzzle, Proof, Random};
use crate::grid::Grid;
use crate::judge::problem::{Hardest, LineBefore, Problem};
use crate::ladder::pruned;
use crate::ladder::steps::SearchStrategy::{self, Overlooks};
use crate::solver::lanes::Backend;
use crate::solver::{LookAhead, Wanted};

const MOST_CASES: usize = 4;
/// With `--hard`, the tests with these numbers are made to be slow in row order.
const HARD_TESTS: std::ops::Range<u64> = 11..23;
/// Some judges have tests that are slow in row order. For those, we end with this many such tests.
const TESTS_AGAINST_ROW_ORDER: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    /// Plain backtracking takes about as long as on the judge's own hardest test.
    LikeTheJudges,
    AgainstRowOrder,
}

pub struct Test {
    pub samples: Vec<Sample>,
    pub level: Level,
}

/// The first tests are boards with one blank.
const FIRST_EDGES: [BlankPattern; 2] = [BlankPattern::FirstBlank, BlankPattern::LastBlank];
/// Next come boards that catch a program whose check of a box, a row or a column misses some cells.
/// Each mask has a 1 for each missed cell.
const FAULTY_CHECKS: [SearchStrategy; 10] = [
    Overlooks(Box, 0b111_000_000),
    Overlooks(Box, 0b100_100_100),
    Overlooks(Box, 0b000_000_111),
    Overlooks(Box, 0b001_001_001),
    Overlooks(Box, 0b100_000_000),
    Overlooks(Box, 0b000_000_001),
    Overlooks(Row, 0b100_000_000),
    Overlooks(Row, 0b000_000_001),
    Overlooks(Column, 0b100_000_000),
    Overlooks(Column, 0b000_000_001),
];
/// The other edge cases come later. On them a faulty check may cause a timeout, which is harder to
/// understand than a wrong answer. A full board is last, because failing it could hide a more
/// serious bug.
const OTHER_EDGES: [(BlankPattern, Flaw); 9] = [
    (BlankPattern::FirstGiven, Flaw::None),
    (BlankPattern::LastGiven, Flaw::None),
    (BlankPattern::Empty, Flaw::None),
    (BlankPattern::Random, Flaw::Clash(Row)),
    (BlankPattern::Random, Flaw::Clash(Column)),
    (BlankPattern::Random, Flaw::Clash(Box)),
    (BlankPattern::Random, Flaw::Unsolvable),
    (BlankPattern::Full, Flaw::Clash(Box)),
    (BlankPattern::Full, Flaw::None),
];

pub struct Inputs<'a> {
    pub problem: &'a Problem,
    pub seed: u64,
    pub is_hard: bool,
    pub backend: Backend,
}

impl Inputs<'_> {
    /// Makes the test with this `number`, counted from 0.
    pub fn make(&self, number: u64) -> Test {
        let (problem, random) = (self.problem, &mut Random::new(self.seed, number));
        if self.has_hard_tests() && HARD_TESTS.contains(&number) {
            return Test { samples: vec![self.hard_sample(random)], level: Level::AgainstRowOrder };
        }
        let hard_before =
            if self.has_hard_tests() && number >= HARD_TESTS.end { HARD_TESTS.count() } else { 0 };
        let can_reveal =
            problem.asks_for_a_solution() && problem.box_size == 3 && self.can_be_sparse();
        let mut edge =
            |kind| samples::easy_board(problem, problem.box_size, kind, EASY_PLACEMENTS, random);
        let opening = match number as usize - hard_before {
            k @ 0..2 => Some(edge((FIRST_EDGES[k], Flaw::None))),
            k @ 2..12 => can_reveal
                .then(|| samples::revealing(problem, FAULTY_CHECKS[k - 2], random))
                .flatten(),
            k => OTHER_EDGES.get(k - 12).copied().map(edge),
        };
        let mut samples =
            opening.map_or_else(|| self.random_samples(random), |sample| vec![sample]);
        // A function that keeps data between calls fails only on its second call.
        if problem.is_a_function() && number == 1 {
            samples.splice(..0, self.random_samples(random));
        }
        Test { samples, level: Level::Easy }
    }

    /// How many tests must be run, however long they take.
    pub fn least_count(&self) -> u64 {
        if self.has_hard_tests() {
            HARD_TESTS.end
        } else {
            1
        }
    }

    /// How many of our tests are as hard as the judge's.
    pub fn hardest_count(&self) -> u64 {
        match self.problem.hardest {
            Hardest::Unknown => 0,
            Hardest::Like(boards) | Hardest::AtLeast(boards) => boards.len() as u64,
            Hardest::AgainstRowOrder => TESTS_AGAINST_ROW_ORDER,
        }
    }

    /// Makes one of the tests that are as hard as the judge's. `number` counts from 0.
    pub fn make_hardest(&self, number: u64) -> Test {
        if let Hardest::Like(boards) | Hardest::AtLeast(boards) = self.problem.hardest {
            let board: Grid = boards[number as usize].parse().unwrap_or(Grid::EMPTY);
            return Test {
                samples: vec![with_source(board.cells.to_vec())],
                level: Level::LikeTheJudges,
            };
        }
        let random = &mut Random::new(!self.seed, number);
        let samples = (0..MOST_CASES).map(|_| self.hard_sample(random)).collect();
        Test { samples, level: Level::AgainstRowOrder }
    }

    fn has_hard_tests(&self) -> bool {
        self.is_hard && self.can_be_sparse()
    }

    /// Whether the problem allows hard boards. Small boards and nearly full boards are never hard.
    pub fn can_be_sparse(&self) -> bool {
        self.problem.box_size >= 3 && *self.problem.clues.start() < 30
    }

    fn random_samples(&self, random: &mut Random) -> Vec<Sample> {
        let count = if self.problem.has_one_case() { 1 } else { 1 + random.below(MOST_CASES) };
        let sample = |_| {
            let box_size = match self.problem.line_before {
                LineBefore::BoxSize => self.problem.box_size.min(1 + random.below(6)),
                _ => self.problem.box_size,
            };
            let flaw = match random.below(8) {
                kind @ 0..3 => Flaw::Clash(UnitKind::ALL[kind]),
                3 | 4 => Flaw::Unsolvable,
                _ => Flaw::None,
            };
            let pattern =
                *BlankPattern::NARROW.get(random.below(9)).unwrap_or(&BlankPattern::Random);
            samples::easy_board(
                self.problem,
                box_size,
                (pattern, flaw),
                EASY_PLACEMENTS / count as u64,
                random,
            )
        };
        (0..count).map(sample).collect()
    }

    /// Makes a board with one solution that is very slow for row-order backtracking.
    fn hard_sample(&self, random: &mut Random) -> Sample {
        with_source(match self.problem.box_size {
            3 => loop {
                let puzzle =
                    hard_puzzle(random, Proof::Estimated, &mut LookAhead::new(self.backend));
                if self.problem.clues.contains(&puzzle.clue_count()) {
                    break puzzle.cells.to_vec();
                }
            },
            box_size => sparse_and_unique(&full_grid(box_size, random), random),
        })
    }
}

fn with_source(cells: Vec<u8>) -> Sample {
    Sample { source: pruned::solution(&cells, Wanted::Any).unwrap_or_else(|| cells.clone()), cells }
}
