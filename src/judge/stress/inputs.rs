//! Seeded inputs for a problem, within its promises.

use crate::generate::any_size::{clash_in_a_full_grid, full_grid, shuffled, sparse_and_unique};
use crate::generate::{hard_puzzle, Proof, Random};
use crate::judge::board::{first_clash, side, units_of};
use crate::judge::cases::Case;
use crate::judge::problem::{Cases, Heading, Problem, Promise, Question};
use crate::ladder::{solve_any_size, steps::Steps};
use crate::solver::lookahead::LookAhead;

/// Row-order backtracking answers a whole input in this many placements: a few tenths of a
/// second in Python.
const PLACEMENTS: u64 = 12_000;
const MOST_CASES: usize = 4;
/// With `--hard`, this many tests after the edge cases are hard.
const HARD_TESTS: u64 = 12;

/// A case, and the full grid that it was cut from.
#[derive(Clone)]
pub struct Sample {
    pub case: Case,
    pub source: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Shape {
    Full,
    FirstBlank,
    LastBlank,
    FirstGiven,
    LastGiven,
    Empty,
    Random,
    /// Blank in a few rows or columns, or wherever one of a few digits stands. Often just one
    /// rule keeps those cells from trading digits, so a gap in that rule shows at once.
    Rows,
    Columns,
    Digits,
}

impl Shape {
    /// The indexes of `source` in the order in which they become clues, and how many do.
    fn clues(self, source: &[u8], random: &mut Random) -> (Vec<usize>, usize) {
        let (size, side) = (source.len(), side(source));
        let (mut order, ranks) = (shuffled(size, random), shuffled(side, random));
        order.sort_by_key(|&index| match self {
            Shape::Full | Shape::Empty | Shape::Random => 0,
            Shape::FirstBlank => usize::from(index == 0),
            Shape::LastBlank => usize::from(index == size - 1),
            Shape::FirstGiven => usize::from(index != 0),
            Shape::LastGiven => usize::from(index != size - 1),
            Shape::Rows => ranks[index / side],
            Shape::Columns => ranks[index % side],
            Shape::Digits => ranks[usize::from(source[index]) - 1],
        });
        let clues = match self {
            Shape::Full => size,
            Shape::FirstBlank | Shape::LastBlank => size - 1,
            Shape::FirstGiven | Shape::LastGiven => 1,
            Shape::Empty => 0,
            Shape::Random => random.below(size + 1),
            Shape::Rows | Shape::Columns | Shape::Digits => {
                size.saturating_sub(side * (2 + random.below(3)))
            }
        };
        (order, clues)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    None,
    /// Two clues clash in a row, a column or a box, and in no other way.
    Clash(usize),
    /// No clues clash, yet there is no solution.
    DeadEnd,
}

const EDGES: [(Shape, Flaw); 11] = [
    (Shape::Full, Flaw::None),
    (Shape::FirstBlank, Flaw::None),
    (Shape::LastBlank, Flaw::None),
    (Shape::FirstGiven, Flaw::None),
    (Shape::LastGiven, Flaw::None),
    (Shape::Empty, Flaw::None),
    (Shape::Random, Flaw::Clash(0)),
    (Shape::Random, Flaw::Clash(1)),
    (Shape::Random, Flaw::Clash(2)),
    (Shape::Full, Flaw::Clash(2)),
    (Shape::Random, Flaw::DeadEnd),
];

pub struct Inputs<'a> {
    pub problem: &'a Problem,
    pub seed: u64,
    pub is_hard: bool,
}

impl Inputs<'_> {
    /// The cases of the test with this `number`, from 0.
    pub fn make(&self, number: u64, look_ahead: &mut LookAhead) -> Vec<Sample> {
        let random = &mut Random::new(self.seed, number);
        let mut samples = match EDGES.get(number as usize) {
            Some(&(shape, flaw)) => {
                vec![self.sample(self.problem.box_size, shape, flaw, PLACEMENTS, random)]
            }
            None if self.is_hard_test(number) => vec![self.hard_sample(random, look_ahead)],
            None => {
                let count =
                    if self.problem.cases == Cases::One { 1 } else { 1 + random.below(MOST_CASES) };
                (0..count).map(|_| self.random_sample(PLACEMENTS / count as u64, random)).collect()
            }
        };
        if self.problem.heading == Heading::Title {
            for (k, sample) in samples.iter_mut().enumerate() {
                sample.case.title = format!("Grid {:02}", k + 1);
            }
        }
        samples
    }

    /// Where nearly all cells are given, or there are few, no board is hard.
    pub fn is_hard_test(&self, number: u64) -> bool {
        let can_be_hard = self.problem.box_size >= 3 && *self.problem.clues.start() < 30;
        self.is_hard
            && can_be_hard
            && number.checked_sub(EDGES.len() as u64).is_some_and(|k| k < HARD_TESTS)
    }

    /// Whether a board with more clues than one that we made is still a fair test.
    pub fn allows(&self, cells: &[u8], is_hard: bool) -> bool {
        let clues = cells.iter().filter(|&&digit| digit != 0).count();
        self.problem.clues.contains(&clues) && (is_hard || self.is_fair(cells, PLACEMENTS))
    }

    /// Whether a board keeps the promise, and plain backtracking answers it within `budget`.
    fn is_fair(&self, cells: &[u8], budget: u64) -> bool {
        let promise = self.problem.promise;
        let wanted = match self.problem.question {
            Question::Count | Question::BestScore => u64::MAX,
            Question::Solve { .. } if promise != Promise::OneSolution => 1,
            _ => 2,
        };
        let Some(mut steps) = Steps::new(cells) else { return promise == Promise::Nothing };
        match (steps.solutions(wanted, budget), promise) {
            (None, _) => false,
            (Some(count), Promise::OneSolution) => count == 1,
            (Some(count), Promise::Solvable) => count > 0,
            (Some(_), _) => true,
        }
    }

    fn random_sample(&self, budget: u64, random: &mut Random) -> Sample {
        let box_size = match self.problem.heading {
            Heading::BoxSize => self.problem.box_size.min(1 + random.below(6)),
            _ => self.problem.box_size,
        };
        let flaw = match random.below(8) {
            kind @ 0..3 => Flaw::Clash(kind),
            3 | 4 => Flaw::DeadEnd,
            _ => Flaw::None,
        };
        let shapes = [Shape::Rows, Shape::Columns, Shape::Digits];
        let shape = *shapes.get(random.below(3 * shapes.len())).unwrap_or(&Shape::Random);
        self.sample(box_size, shape, flaw, budget, random)
    }

    /// Cuts `shape` from a random grid, and gives clues back until the board is fair.
    fn sample(
        &self,
        box_size: usize,
        shape: Shape,
        flaw: Flaw,
        budget: u64,
        random: &mut Random,
    ) -> Sample {
        let source = full_grid(box_size, random);
        let (size, allowed) = (source.len(), &self.problem.clues);
        let (order, clues) = shape.clues(&source, random);
        // No board with fewer than half of its 256 clues is both unique and quick.
        let least = if box_size == 4 { size / 2 } else { *allowed.start() };
        let mut clues = clues.clamp(least, *allowed.end());
        let mut cells = vec![0; size];
        loop {
            order[..clues].iter().for_each(|&index| cells[index] = source[index]);
            if clues == size.min(*allowed.end()) || self.is_fair(&cells, budget) {
                break;
            }
            clues = size.min(*allowed.end()).min(clues + box_size * box_size / 3 + 1);
        }
        let flawed = (0..40).find_map(|_| self.flawed(&cells, flaw, budget, random));
        Sample { case: Case { title: String::new(), cells: flawed.unwrap_or(cells) }, source }
    }

    /// One try at giving a board a flaw, if the problem allows it.
    fn flawed(
        &self,
        cells: &[u8],
        flaw: Flaw,
        budget: u64,
        random: &mut Random,
    ) -> Option<Vec<u8>> {
        let (mut cells, side) = (cells.to_vec(), side(cells));
        let clues: Vec<usize> = (0..cells.len()).filter(|&index| cells[index] != 0).collect();
        let index = *clues.get(random.below(clues.len()))?;
        match flaw {
            Flaw::Clash(kind)
                if self.problem.promise == Promise::Nothing && clues.len() == cells.len() =>
            {
                clash_in_a_full_grid(&mut cells, kind, random);
                first_clash(&cells).is_some().then_some(cells)
            }
            Flaw::Clash(kind) if self.problem.promise == Promise::Nothing => {
                let shares = |other: usize, kind: usize| {
                    units_of(other, side)[kind] == units_of(index, side)[kind]
                };
                let twins: Vec<&usize> = clues
                    .iter()
                    .filter(|&&other| (0..3).all(|k| shares(other, k) == (k == kind)))
                    .collect();
                cells[index] = cells[**twins.get(random.below(twins.len()))?];
                Some(cells)
            }
            Flaw::DeadEnd if self.problem.promise >= Promise::NoClash => {
                // In a nearly full grid, only a clue that moves can change without a clash.
                let blanks: Vec<usize> =
                    (0..cells.len()).filter(|&index| cells[index] == 0).collect();
                cells[index] = 0;
                let blank = *blanks.get(random.below(blanks.len()))?;
                let dead_end = |digit: usize| {
                    cells[blank] = digit as u8 + 1;
                    (Steps::new(&cells)?.solutions(1, budget)? == 0).then(|| cells.clone())
                };
                shuffled(side, random).into_iter().find_map(dead_end)
            }
            _ => None,
        }
    }

    /// A board with one solution that is made to defeat row-order backtracking.
    fn hard_sample(&self, random: &mut Random, look_ahead: &mut LookAhead) -> Sample {
        let cells = match self.problem.box_size {
            3 => loop {
                let puzzle = hard_puzzle(random, Proof::Estimated, look_ahead);
                if self.problem.clues.contains(&puzzle.clue_count()) {
                    break puzzle.cells.to_vec();
                }
            },
            box_size => sparse_and_unique(&full_grid(box_size, random), random),
        };
        let source = solve_any_size(&cells).unwrap_or_else(|| cells.clone());
        Sample { case: Case { title: String::new(), cells }, source }
    }
}
