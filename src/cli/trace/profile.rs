//! Reports in which cells, and after which wrong guesses, a search makes its placements.

use super::{short_name, Replay};
use crate::cli::{drawing, output};
use crate::grid::Grid;
use crate::ladder::steps::Step;
use crate::text::words::{grouped, plural};
use std::cmp::Reverse;
use std::io;

const GUESSES_SHOWN: usize = 8;
/// A mark and a colour for each of five levels, from the quietest cells to the busiest.
const SHADES: [(char, &str); 5] =
    [(' ', "34"), ('.', "36"), (':', "32"), ('*', "33"), ('#', drawing::RED)];
const LEGEND: &str = "k is a thousand, M a million and G a billion. The marks . : * # show\nmore and more placements, on a log scale.\n";

/// A wrong digit, placed while every cell before it was right.
struct WrongGuess {
    index: usize,
    digit: u8,
    /// The placements from this guess until it was cleared.
    cost: u64,
    /// The largest index that the search reached after this guess.
    furthest: usize,
    is_refuted: bool,
}

pub struct Profile {
    solution: Option<Grid>,
    placements: [u64; 81],
    guesses: Vec<WrongGuess>,
}

impl Profile {
    /// Runs the search. If there is no `solution`, every guess at the first blank is wrong.
    pub fn of(replay: &mut Replay, solution: Option<Grid>) -> Profile {
        let (mut placements, mut guesses, mut open) = ([0; 81], Vec::new(), None::<WrongGuess>);
        while let Some(step) = replay.step() {
            match (step, &mut open) {
                (Step::Place { index, .. }, Some(guess)) => {
                    placements[index] += 1;
                    guess.cost += 1;
                    guess.furthest = guess.furthest.max(index);
                }
                (Step::Place { index, digit }, None) => {
                    placements[index] += 1;
                    if solution.is_none_or(|solution| solution.cells[index] != digit) {
                        open = Some(WrongGuess {
                            index,
                            digit,
                            cost: 1,
                            furthest: index,
                            is_refuted: false,
                        });
                    }
                }
                (Step::Clear { index }, Some(guess)) if index == guess.index => {
                    guess.is_refuted = true;
                    guesses.extend(open.take());
                }
                (Step::Clear { .. }, _) => {}
            }
        }
        guesses.extend(open);
        guesses.sort_by_key(|guess| Reverse(guess.cost));
        Profile { solution, placements, guesses }
    }

    pub fn report(&self, puzzle: &Grid, replay: &Replay, pruned: u64) -> String {
        let total = replay.steps.placements;
        let (made, blanks) =
            (plural(total, "placement"), plural(81 - puzzle.clue_count() as u64, "blank"));
        let summary = match (replay.steps.is_solved(), replay.is_out_of_time) {
            (true, _) => format!("Row-order backtracking makes {made} to fill {blanks}."),
            (false, true) => format!(
                "Row-order backtracking was stopped at the time limit, after {made} for {blanks}."
            ),
            (false, false) => {
                format!("Row-order backtracking makes {made} to find that there is no solution.")
            }
        };
        format!(
            "{summary}\nA placement is one digit written into a cell.\n\n\
            Placements in each cell, with the clues in brackets:\n{}{LEGEND}{}\n\
             The `pruned` solver makes {}. After each guess it fills in every\n\
             cell that has only one possible digit, so it notices a wrong guess sooner.\n",
            self.heat_map(puzzle),
            self.costliest_guesses(total),
            plural(pruned, "placement")
        )
    }

    fn heat_map(&self, puzzle: &Grid) -> String {
        let bits = |count: u64| count.checked_ilog2().unwrap_or(0) as usize;
        let most = self.placements.iter().map(|&count| bits(count)).fold(4, usize::max);
        let has_colour = output::has_colour(&io::stdout());
        drawing::framed(9, 7, |index| match (puzzle.cells[index], self.placements[index]) {
            (0, count) => {
                let (mark, colour) = SHADES[bits(count) * (SHADES.len() - 1) / most];
                drawing::painted(format!("{:>5}{mark} ", abbreviated(count)), colour, has_colour)
            }
            (clue, _) => format!("   [{clue}] "),
        })
    }

    fn costliest_guesses(&self, total: u64) -> String {
        let Some(worst) = self.guesses.first() else { return "\nNo guess was wrong.\n".to_owned() };
        let share = |cost: u64| 100.0 * cost as f64 / total as f64;
        let mut text =
            "\nThe wrong guesses that cost most. For each, all earlier cells were right:\n\
                        \x20 guess      right      placements wasted   share   got as far as\n"
                .to_owned();
        for guess in self.guesses.iter().take(GUESSES_SHOWN) {
            let right =
                self.solution.map_or("none".to_owned(), |grid| grid.cells[guess.index].to_string());
            let cost =
                format!("{}{}", if guess.is_refuted { "" } else { "over " }, grouped(guess.cost));
            let (name, digit, furthest) =
                (short_name(guess.index), guess.digit, short_name(guess.furthest));
            text += &format!(
                "  {name} = {digit}   {right:>5}   {cost:>20}   {:4.0}%   {furthest}\n",
                share(guess.cost)
            );
        }
        let there = self.guesses.iter().filter(|guess| guess.index == worst.index);
        let (count, cost) =
            there.fold((0, 0), |(count, cost), guess| (count + 1, cost + guess.cost));
        text + &format!(
            "\n{} at {} took {:.0}% of all placements. Backtracking notices a\n\
             wrong digit only after every way to fill the later cells has failed. With few\n\
             clues near those cells, there are very many ways.\n",
            plural(count, "wrong digit"),
            short_name(worst.index),
            share(cost)
        )
    }
}

/// Shortens a number, as in `812`, `4.7k` or `69M`.
fn abbreviated(count: u64) -> String {
    let units = [(1_000_000_000, 'G'), (1_000_000, 'M'), (1000, 'k')];
    match units.into_iter().find(|&(size, _)| count >= size) {
        Some((size, unit)) if count < 10 * size => {
            format!("{}.{}{unit}", count / size, count * 10 / size % 10)
        }
        Some((size, unit)) => format!("{}{unit}", count / size),
        None => count.to_string(),
    }
}
