//! Computes the answers to a problem, and writes them in its output format.

use super::cases::Case;
use super::problem::{LineBefore, Problem, Question, Reply};
use crate::board::{first_clash, with_digits_reversed};
use crate::grid::Grid;
use crate::ladder::{pruned, Solver};
use crate::solver::{counts, LookAhead, Wanted};

/// We stop counting at this many solutions, after about a second. A sparse board has far more.
const MOST_COUNTED: u64 = 20_000_000;

/// The answer to one case.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub reply: Reply,
    pub grid: Option<&'a [u8]>,
}

/// Works out a problem's answers.
pub struct Answerer<'a> {
    pub problem: &'a Problem,
    pub solver: Solver,
    pub wanted: Wanted,
    pub look_ahead: &'a mut LookAhead,
}

impl Answerer<'_> {
    /// Calls `take` with the answer to each puzzle, in order. Returns an error at a puzzle that
    /// would take too long.
    pub fn answer_grids(
        &mut self,
        puzzles: &[Grid],
        take: &mut dyn FnMut(Answer),
    ) -> Result<(), String> {
        let mut say = |reply: Reply, grid: Option<Grid>| {
            take(Answer { reply, grid: grid.as_ref().map(|grid| &grid.cells[..]) })
        };
        let has_clash = |puzzle: &Grid| first_clash(&puzzle.cells).is_some();
        let problem = self.problem;
        match problem.question {
            Question::AnySolution | Question::SmallestSolution => {
                for &solution in self.solver.solutions(puzzles, self.wanted, self.look_ahead).iter()
                {
                    say(
                        if solution.is_some() { Reply::Solved } else { Reply::Unsolvable },
                        solution,
                    );
                }
            }
            Question::Uniqueness => {
                let tells_clashes = problem.words_for(Reply::Illegal).is_some();
                let prints_grid = problem.words_for(Reply::Unique).is_none();
                for (puzzle, (solution, is_only)) in puzzles.iter().zip(self.uniqueness(puzzles)) {
                    match solution {
                        None if tells_clashes && has_clash(puzzle) => say(Reply::Illegal, None),
                        None => say(Reply::Unsolvable, None),
                        Some(grid) if is_only => say(Reply::Unique, prints_grid.then_some(grid)),
                        Some(_) => say(Reply::Several, None),
                    }
                }
            }
            Question::Count => {
                for puzzle in puzzles {
                    let count = self.count(puzzle)?;
                    let solution = (count == 1).then(|| self.any_solution(puzzle));
                    say(Reply::Number(count.into()), solution.flatten());
                }
            }
            Question::BestScore => {
                for puzzle in puzzles {
                    let (clues, least) = (puzzle.clue_count(), *problem.clues.start());
                    if clues < least && self.any_solution(puzzle).is_some() {
                        return Err(format!(
                            "found {clues} clues; expected {least} or more, as the problem promises"
                        ));
                    }
                    say(Reply::Number(pruned::best_score(puzzle).map_or(-1, i128::from)), None);
                }
            }
            Question::Validity => {
                for puzzle in puzzles {
                    let is_valid = puzzle.clue_count() == 81 && !has_clash(puzzle);
                    say(if is_valid { Reply::Valid } else { Reply::Invalid }, None);
                }
            }
        }
        Ok(())
    }

    /// Like `answer_grids`, for boards of any size. Problems of other sizes only ask for a
    /// solution.
    pub fn answer_cases(
        &mut self,
        cases: &[Case],
        take: &mut dyn FnMut(Answer),
    ) -> Result<(), String> {
        if self.problem.is_nine_by_nine() {
            let grids: Vec<Grid> = cases.iter().filter_map(Case::grid).collect();
            return self.answer_grids(&grids, take);
        }
        for case in cases {
            let solution = pruned::solution(&case.cells, self.wanted);
            let reply = if solution.is_some() { Reply::Solved } else { Reply::Unsolvable };
            take(Answer { reply, grid: solution.as_deref() });
        }
        Ok(())
    }

    fn any_solution(&mut self, puzzle: &Grid) -> Option<Grid> {
        self.solver.solutions(&[*puzzle], Wanted::Any, self.look_ahead)[0]
    }

    /// Finds a solution of each puzzle, and whether it is the only one.
    fn uniqueness(&mut self, puzzles: &[Grid]) -> Vec<(Option<Grid>, bool)> {
        if self.solver == Solver::LookAhead {
            let solutions =
                self.solver.solutions(puzzles, Wanted::Any, self.look_ahead).into_owned();
            let counts = counts(puzzles, 2, self.look_ahead);
            return solutions.into_iter().zip(counts.iter().map(|&count| count == 1)).collect();
        }
        // The other solvers cannot count. But a solution is unique if the smallest is also the
        // largest.
        let reversed = |grid: &Grid| {
            with_digits_reversed(&grid.cells).try_into().ok().map(|cells| Grid { cells })
        };
        let ends = |puzzle: &Grid| {
            let smallest = self.solver.solve(puzzle);
            let largest = smallest.and_then(|_| reversed(&self.solver.solve(&reversed(puzzle)?)?));
            (smallest, smallest == largest)
        };
        puzzles.iter().map(ends).collect()
    }

    fn count(&mut self, puzzle: &Grid) -> Result<u64, String> {
        let count = match self.solver {
            Solver::Pruned => pruned::count_solutions(puzzle, MOST_COUNTED),
            _ => counts(&[*puzzle], MOST_COUNTED, self.look_ahead)[0],
        };
        if count == MOST_COUNTED {
            return Err(format!(
                "found a puzzle with {count} solutions or more, too many to count"
            ));
        }
        Ok(count)
    }
}

/// Appends the answer to the case with this `number` and `title`.
pub fn write(problem: &Problem, number: u64, title: &str, answer: Answer, text: &mut Vec<u8>) {
    if number > 1 && problem.separates_answers {
        text.push(b'\n');
    }
    if problem.line_before == LineBefore::Title {
        text.extend(title.bytes().chain([b'\n']));
    }
    if let Some(words) = problem.words_for(answer.reply) {
        text.extend(problem.label(number).bytes().chain(words.bytes()).chain([b'\n']));
    }
    if let Some(cells) = answer.grid {
        problem.notation.write(cells, text);
    }
}
