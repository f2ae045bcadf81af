//! Explains a failure by its *twins*: boards that differ from the failing one in just one way.
//! What tells those that a program solves from those that it fails is what it cannot do.
//!
//! A hint says what was seen, and then the usual cause, as a guess. Where there was time for
//! fewer twins, it claims less.

use super::fairness::{has_allowed_clues, is_easy, needs_no_guess, placements, EASY_PLACEMENTS};
use super::guessing::{without_guesses, Order, WrongTurn};
use super::referee::{Referee, Rejection};
use super::samples::Sample;
use super::verdict::Verdict;
use crate::board::{blanks, box_size, cell_name, side, symbol, with_digit, UnitKind};
use crate::grid::units_of;
use crate::judge::problem::{Problem, Question};
use crate::ladder::steps::{Habit, Steps};
use crate::text::words::{one_of, plural};
use std::time::{Duration, Instant};

/// No twin is started after this long, but for the first of each kind.
const TWIN_TIME: Duration = Duration::from_secs(3);
/// With this many blanks no order of search is costly. With 50, each has its unlucky boards.
pub const FEW_BLANKS: usize = 30;
/// A wrong answer is no matter of luck, so there twins are made of boards with up to this many.
const MOST_BLANKS: usize = 60;
/// A run's CPU time may be off by this much.
const TIME_NOISE: Duration = Duration::from_millis(1);
/// Costly steps are ruled out if they would explain under one part in this many of a time-out.
const LEAST_GAP: u32 = 4;

/// The usual cause of a search that is slow only where it meets a dead end.
pub const NO_RETURN: &str = "it does not return when every digit of a cell has failed";

pub struct Twins<'a, 'b> {
    referee: &'a mut Referee<'b>,
    /// The board that it fails.
    cells: &'a [u8],
    solution: Vec<u8>,
    is_time_out: bool,
    start: Instant,
}

/// What was varied in some twins, by how the program did on them.
struct Tally<T> {
    solved: Vec<T>,
    failed: Vec<T>,
}

/// The hint for several boards that it solves one by one.
pub fn each_alone(referee: &mut Referee, rejection: &Rejection) -> Option<String> {
    let count = rejection.samples.len() as u32;
    // What parts two answers is the format, and shows only with two.
    if count < 2 || rejection.verdict == Verdict::WrongFormat {
        return None;
    }
    // Times that merely add up to the limit are no state.
    let given = referee.glance().min(referee.limit / (2 * count));
    if !rejection.samples.chunks(1).all(|alone| matches!(referee.judge(alone, given), Ok(None))) {
        return None;
    }
    let cause = if referee.problem.is_a_function() {
        "So state is kept between calls. The judge runs all its tests in one process: reset every \
         global and static"
    } else {
        "Perhaps a table, a list or a flag is kept from the case before, or it exits after one"
    };
    Some(format!("it is right on each of these boards alone. {cause}"))
}

/// A solution of `cells`, if `problem` asks for no more than that.
fn asked_solution(problem: &Problem, cells: &[u8]) -> Option<Vec<u8>> {
    let mut steps = Steps::new(cells, Habit::Choosy)?;
    let solution = (steps.solutions(1, EASY_PLACEMENTS)? == 1).then(|| steps.cells.clone())?;
    let is_only = || Steps::new(cells, Habit::Choosy)?.solutions(2, EASY_PLACEMENTS);
    (problem.asks_for_a_solution()
        || problem.question == Question::Uniqueness && is_only() == Some(1))
    .then_some(solution)
}

impl<'a, 'b> Twins<'a, 'b> {
    /// `None` unless `samples` is one board with a few blanks, to be solved.
    pub fn of(
        referee: &'a mut Referee<'b>,
        samples: &'a [Sample],
        is_time_out: bool,
    ) -> Option<Self> {
        let [Sample { cells, .. }] = samples else { return None };
        if blanks(cells).len() > if is_time_out { FEW_BLANKS } else { MOST_BLANKS } {
            return None;
        }
        let solution = asked_solution(referee.problem, cells)?;
        Some(Twins { referee, cells, solution, is_time_out, start: Instant::now() })
    }

    pub fn hint(&mut self) -> Option<String> {
        match blanks(self.cells)[..] {
            [] => self.with_a_blank(),
            [index] => self.with_one_blank(index),
            _ => self.wrong_turn().map(|turn| self.taking_back(&turn)).or_else(|| self.guessing()),
        }
    }

    /// `None` if the problem would never ask that.
    fn solves(&mut self, twin: &[u8]) -> Option<bool> {
        let problem = self.referee.problem;
        if !(has_allowed_clues(problem, twin) && is_easy(problem, twin, EASY_PLACEMENTS)) {
            return None;
        }
        let sample = Sample { cells: twin.to_vec(), source: twin.to_vec() };
        Some(self.referee.judge(&[sample], self.referee.glance()).ok()?.is_none())
    }

    /// Whether it solves a twin that takes less search. After a time-out that shows something only
    /// if, at the twin's pace, the failing board would have been quick too.
    fn solves_with_less_search(&mut self, twin: &[u8]) -> bool {
        self.solves(twin) == Some(true) && {
            let searching =
                self.referee.latest - self.referee.quickest.unwrap_or_default() + TIME_NOISE;
            let times_as_long =
                placements(self.cells, 1).div_ceil(blanks(twin).len() as u64) as u32;
            !self.is_time_out || LEAST_GAP * times_as_long * searching < self.referee.glance()
        }
    }

    /// Runs `twins` in turn, up to this long after the start. `own` is what the failing board has.
    fn tally<T>(&mut self, own: T, twins: Vec<(T, Vec<u8>)>, until: Duration) -> Tally<T> {
        let mut tally = Tally { solved: Vec::new(), failed: vec![own] };
        for (varied, twin) in twins {
            match self.solves(&twin) {
                Some(true) => tally.solved.push(varied),
                Some(false) => tally.failed.push(varied),
                None => {}
            }
            if self.start.elapsed() > until {
                break;
            }
        }
        tally
    }

    fn with_a_blank(&mut self) -> Option<String> {
        self.solves(&with_digit(self.cells, 0, 0))?.then(|| {
            "it solves this board with one blank, and fails it with none. Perhaps it takes for \
             granted that there is a blank"
                .to_owned()
        })
    }

    fn with_one_blank(&mut self, index: usize) -> Option<String> {
        let (side, size, digit) = (side(self.cells), box_size(self.cells), self.solution[index]);
        // The same grid with a blank that takes `missing`.
        let twin = |at: usize, missing: u8| {
            let old = self.solution[at];
            let renamed = |&own: &u8| {
                if own == old {
                    missing
                } else if own == missing {
                    old
                } else {
                    own
                }
            };
            with_digit(&self.solution.iter().map(renamed).collect::<Vec<u8>>(), at, 0)
        };
        let others = (1..=side as u8).filter(|&other| other != digit);
        let by_digit = others.map(|other| (other, twin(index, other))).collect();
        let others = scattered_places(size).filter(|&other| other != index);
        let by_place = others.map(|other| (other, twin(other, digit))).collect();

        let digits = self.tally(digit, by_digit, TWIN_TIME / 2);
        if !digits.solved.is_empty() {
            return Some(by_digits(digits, side));
        }
        let places = self.tally(index, by_place, TWIN_TIME);
        if !places.solved.is_empty() {
            return Some(by_places(places, size));
        }
        let (digits, places) = (digits.failed.len() as u64, places.failed.len() as u64);
        let is_sure = digits.min(places) >= side as u64;
        (places > 1).then(|| format!(
            "it {} even one blank: it failed with {} and in {}. Perhaps it places a digit before it \
             tests it, shares one list between rows, or loses its solution as its calls return",
            if is_sure { "cannot fill" } else { "may be unable to fill" },
            plural(digits, "missing digit"),
            plural(places, "place"),
        ))
    }

    /// The digit that it would have to take back, if it solves the board once there is none.
    pub fn wrong_turn(&mut self) -> Option<WrongTurn> {
        let mut tried: Vec<Vec<u8>> = Vec::new();
        for (turn, twin) in
            Order::ALL.iter().filter_map(|order| order.without_wrong_turns(self.cells))
        {
            if !tried.contains(&twin) && self.solves_with_less_search(&twin) {
                return Some(turn);
            } else if self.start.elapsed() > TWIN_TIME {
                break;
            }
            tried.push(twin);
        }
        None
    }

    fn taking_back(&self, turn: &WrongTurn) -> String {
        let side = side(self.cells);
        let [at, dead_end] = [turn.index, turn.dead_end].map(|index| cell_name(index, side));
        let endless = if self.is_time_out { format!("{NO_RETURN}, ") } else { String::new() };
        format!(
            "it solves this board when its digits are renamed so that the first one that fits is \
             always right. It fails when it has to take a digit back: {} fits at {at}, but leads \
             to a dead end at {dead_end}. Perhaps {endless}a failed digit stays on the board, or \
             a loop variable is shared between calls",
            symbol(turn.digit, side),
        )
    }

    fn guessing(&mut self) -> Option<String> {
        let twin = without_guesses(self.cells, &self.solution);
        if needs_no_guess(self.cells) || !self.solves_with_less_search(&twin) {
            return None;
        }
        // Unless it has failed where its first guess was right, it may guess and not recover.
        let has_right_guess = [Order::Rows, Order::FewestCandidates].iter().all(|order| {
            order.dead_end(self.cells.to_vec()).is_none()
                || order.without_wrong_turns(self.cells).is_some()
        });
        Some(format!(
            "it solves this board when clues are moved so that some blank always has just one \
             candidate. It fails when none has, and it has to guess. Perhaps it fills in singles \
             and nothing else{}",
            if has_right_guess { "" } else { ", or a failed digit stays on the board" }
        ))
    }
}

/// Every index, in an order whose first few are each in another row, column and box.
fn scattered_places(box_size: usize) -> impl Iterator<Item = usize> {
    let side = box_size * box_size;
    (0..side * side).map(move |k| {
        let row = k % side;
        row * side + (row % box_size * box_size + row / box_size + k / side) % side
    })
}

fn by_digits(Tally { solved, mut failed }: Tally<u8>, side: usize) -> String {
    let only = if solved.len() + failed.len() == side { "only " } else { "" };
    let cause = match solved[..] {
        _ if failed.len() <= solved.len() => {
            "its loop over the digits, or a table of them, is too short"
        }
        [last] if usize::from(last) == side => {
            "it places each digit before it tests it, and the last one stays"
        }
        _ => "its loop over the digits stops too soon",
    };
    failed.sort_unstable();
    let [solved, failed] = [solved, failed].map(|digits| {
        one_of(&Vec::from_iter(digits.iter().map(|&digit| symbol(digit, side).to_string())))
    });
    format!(
        "with this board's digits renamed, it fails {only}when the missing digit is {failed}, and \
         is right when it is {solved}. Perhaps {cause}"
    )
}

fn by_places(Tally { solved, failed }: Tally<usize>, box_size: usize) -> String {
    let side = box_size * box_size;
    let units = |kind: UnitKind| {
        let number = |&index: &usize| units_of(index, box_size)[kind as usize] % side + 1;
        let mut numbers: Vec<usize> = failed.iter().map(number).collect();
        numbers.sort_unstable();
        numbers.dedup();
        (kind, numbers)
    };
    let tried = solved.len() + failed.len();
    let fewest = UnitKind::ALL.map(units).into_iter().min_by_key(|(_, numbers)| numbers.len());
    // Among a few places, the failures are bound to be in a few rows.
    let pattern = fewest
        .filter(|(_, numbers)| tried == side * side && failed.len() > 1 && numbers.len() < side);
    let pattern = pattern.map(|(kind, numbers)| {
        let numbers = Vec::from_iter(numbers.iter().map(usize::to_string));
        format!(", all in {} {}", kind.name(), one_of(&numbers))
    });
    format!(
        "it depends on where the blank is: it fails at {}, and is right at {}. It failed in {} of \
         {tried} places{}. Perhaps an index is worked out wrongly, or a loop over the cells is too \
         short",
        cell_name(failed[0], side),
        cell_name(solved[0], side),
        failed.len(),
        pattern.unwrap_or_default(),
    )
}

#[cfg(test)]
mod tests {
    use super::{asked_solution, by_digits, by_places, scattered_places, units_of, Tally};
    use crate::judge::problems::PROBLEMS;
    use std::collections::BTreeSet;

    #[test]
    fn every_place_comes_once_and_the_first_few_share_no_unit() {
        for size in 2..=4 {
            let (side, mut places) = (size * size, Vec::from_iter(scattered_places(size)));
            let units = places[..side].iter().flat_map(|&index| units_of(index, size));
            assert_eq!(BTreeSet::from_iter(units).len(), 3 * side);
            places.sort_unstable();
            assert_eq!(places, Vec::from_iter(0..side * side));
        }
    }

    #[test]
    fn a_hint_says_only_if_every_digit_was_tried() {
        for (solved, failed, seen, cause) in [
            (vec![1, 2, 3, 4, 5, 6, 7, 8], vec![9], "fails only when", "is too short"),
            (vec![1, 2], vec![9], "fails when the missing digit is 9,", "is too short"),
            (vec![9], vec![2, 1], "is 1 or 2, and is right when it is 9.", "the last one stays"),
            (vec![1], vec![2, 3], "is 2 or 3, and is right when it is 1.", "stops too soon"),
        ] {
            let hint = by_digits(Tally { solved, failed }, 9);
            assert!(hint.contains(seen) && hint.ends_with(cause), "{hint}");
        }
    }

    #[test]
    fn a_pattern_of_places_is_named_only_if_all_were_tried() {
        let assert_says = |tried: usize, fails: fn(&usize) -> bool, words: &str| {
            let (failed, solved) = (0..tried).partition(fails);
            let hint = by_places(Tally { solved, failed }, 3);
            assert!(hint.contains(words), "{hint}");
        };
        assert_says(81, |&index| index >= 63, "18 of 81 places, all in row 8 or 9.");
        assert_says(81, |index| index % 9 == 3, "9 of 81 places, all in column 4.");
        assert_says(81, |index| [33, 43, 53].contains(index), "3 of 81 places, all in box 6.");
        assert_says(80, |index| index % 9 == 3, "9 of 80 places.");
        assert_says(
            81,
            |&index| index == 80,
            "at row 9, column 9, and is right at row 1, column 1",
        );
        assert_says(81, |&index| index == 80, "1 of 81 places.");
        assert_says(81, |index| index % 2 == 1, "40 of 81 places.");
    }

    #[test]
    fn twins_are_made_only_where_the_answer_is_a_solution() {
        let solution = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
        let mut one_blank = solution;
        one_blank[5] = 0;
        let asked = |name: &str, cells: &[u8]| {
            asked_solution(PROBLEMS.iter().find(|problem| problem.name == name).unwrap(), cells)
        };
        assert_eq!(asked("boj-2580", &one_blank), Some(solution.to_vec()));
        assert_eq!(asked("kattis-sudokunique", &one_blank), Some(solution.to_vec()));
        assert_eq!(asked("kattis-sudokunique", &[0; 16]), None);
        assert_eq!(asked("luogu-p1074", &one_blank), None);
    }
}
