//! A problem's answers, and its output.

use super::problem::{Heading, Problem, Question};
use crate::grid::Grid;
use crate::ladder::{self, Solver};
use crate::solver::lookahead::LookAhead;
use crate::solver::{any_of_each, smallest_of_each};

/// Counting this many solutions takes seconds. A sparse board has too many to count ever.
const MOST_COUNTED: u64 = 20_000_000;

/// The answer to one case: a line of words unless they are empty, and then perhaps a grid.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub words: &'a str,
    pub grid: Option<&'a [u8]>,
}

/// How to solve.
#[derive(Clone, Copy)]
pub struct Method {
    pub solver: Solver,
    /// Whether any solution will do, and not only the smallest.
    pub takes_any: bool,
}

impl Method {
    pub const DEFAULT: Method = Method { solver: Solver::LookAhead, takes_any: false };

    pub fn solve_all(self, puzzles: &[Grid], look_ahead: &mut LookAhead) -> Vec<Option<Grid>> {
        match self.solver {
            Solver::LookAhead if self.takes_any => any_of_each(puzzles, look_ahead),
            Solver::LookAhead => smallest_of_each(puzzles, look_ahead),
            rung => puzzles.iter().map(|puzzle| rung.solve(puzzle)).collect(),
        }
    }
}

/// Gives `take` the answer to each puzzle in turn. It stops at one that would take for ever,
/// and says why.
pub fn answer_all(
    problem: &Problem,
    puzzles: &[Grid],
    method: Method,
    look_ahead: &mut LookAhead,
    take: &mut dyn FnMut(Answer),
) -> Result<(), String> {
    let mut say = |words: &str, grid: Option<Grid>| {
        take(Answer { words, grid: grid.as_ref().map(|grid| &grid.cells[..]) })
    };
    match problem.question {
        Question::Solve { solved, unsolvable, .. } => {
            for solution in method.solve_all(puzzles, look_ahead) {
                say(if solution.is_some() { solved } else { unsolvable }, solution);
            }
        }
        Question::Uniqueness { clash, none, one, several } => {
            let counts = look_ahead.count_all(puzzles, 2, None);
            let shown = (0..puzzles.len()).filter(|&k| counts[k] == 1 && one.is_empty());
            let shown: Vec<Grid> = shown.map(|k| puzzles[k]).collect();
            let mut solutions =
                Method { takes_any: true, ..method }.solve_all(&shown, look_ahead).into_iter();
            for (puzzle, count) in puzzles.iter().zip(counts) {
                match count {
                    0 if !clash.is_empty() && puzzle.has_clash() => say(clash, None),
                    0 => say(none, None),
                    1 => say(one, solutions.next().flatten()),
                    _ => say(several, None),
                }
            }
        }
        Question::Count => {
            for puzzle in puzzles {
                let count = match method.solver {
                    Solver::Pruned => ladder::count_solutions(&puzzle.cells, MOST_COUNTED),
                    _ => look_ahead.count_all(&[*puzzle], MOST_COUNTED, None)[0],
                };
                if count == MOST_COUNTED {
                    return Err(format!(
                        "found a puzzle with {count} solutions or more, too many to count"
                    ));
                }
                let solution = (count == 1).then(|| method.solve_all(&[*puzzle], look_ahead)[0]);
                say(&count.to_string(), solution.flatten());
            }
        }
        Question::BestScore => {
            for puzzle in puzzles {
                let (clues, least) = (puzzle.clue_count(), *problem.clues.start());
                if clues < least && any_of_each(&[*puzzle], look_ahead)[0].is_some() {
                    return Err(format!(
                        "found {clues} clues; expected {least} or more, as the problem promises"
                    ));
                }
                say(&ladder::best_score(&puzzle.cells).map_or(-1, i64::from).to_string(), None);
            }
        }
        Question::Validity { valid, invalid } => {
            for puzzle in puzzles {
                say(
                    if puzzle.has_clash() || puzzle.clue_count() < 81 { invalid } else { valid },
                    None,
                );
            }
        }
    }
    Ok(())
}

/// The same for one board of any size.
pub fn answer_one(
    problem: &Problem,
    cells: &[u8],
    look_ahead: &mut LookAhead,
    take: &mut dyn FnMut(Answer),
) -> Result<(), String> {
    if let Ok(cells) = cells.try_into() {
        return answer_all(problem, &[Grid { cells }], Method::DEFAULT, look_ahead, take);
    }
    let Question::Solve { solved, unsolvable, .. } = problem.question else {
        return Err("this question is answered only for 9x9 boards".to_owned());
    };
    let solution = ladder::solve_any_size(cells);
    take(Answer {
        words: if solution.is_some() { solved } else { unsolvable },
        grid: solution.as_deref(),
    });
    Ok(())
}

/// What starts the line of words in the answer to the case with this `number`, from 1.
pub fn label(problem: &Problem, number: u64) -> String {
    if problem.is_numbered {
        format!("Case {number}: ")
    } else {
        String::new()
    }
}

/// Appends the answer to the case with this `number` and `title`.
pub fn write(problem: &Problem, number: u64, title: &str, answer: Answer, text: &mut Vec<u8>) {
    if number > 1 && problem.parts_answers {
        text.push(b'\n');
    }
    if problem.heading == Heading::Title {
        text.extend(title.bytes().chain([b'\n']));
    }
    if !answer.words.is_empty() {
        text.extend(label(problem, number).bytes().chain(answer.words.bytes()).chain([b'\n']));
    }
    if let Some(cells) = answer.grid {
        problem.notation.write(cells, text);
    }
}
