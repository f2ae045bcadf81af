//! The methods of answering a puzzle. Every choice among them is made in this file.

use super::batch::State;
use super::lanes::Backend;
use super::look_ahead::{Answers, LookAhead};
use super::search::{Effort, Found, Receiver, Sought};
use super::single::{End, Order, SingleSolver, MAX_DEAD_ENDS};
use super::walk::{Walk, WalkEnd, LONG_BUDGET, SHORT_BUDGET};
use super::{guided, patterns};
use crate::board::LEAST_UNIQUE_CLUES;
use crate::grid::Grid;

/// Counting more solutions than this is faster with one branch in each lane, as the batch solver does
/// it.
const SHORT_COUNT: u64 = 16;
/// `guided.rs` asks about many similar boards, so the solver for one board may get lost in each of
/// them. There it gives up sooner, after this many dead ends.
const GUIDE_DEAD_ENDS: u64 = 20;
/// Above this limit, counting with patterns may be faster. Up to 1,000 the batch solver always
/// wins. Beyond that, patterns gain most on sparse boards and on CPUs with few lanes.
const LONG_COUNT: u64 = 3000;
/// A puzzle with this many solutions probably has thousands.
const MANY_SOLUTIONS: u64 = 200;

/// Which solution of a puzzle is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Smallest,
    Any,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Solution(Wanted),
    /// The number of solutions, up to this limit.
    Count(u64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    /// Plain backtracking, for at most this many placements. It answers an easy board.
    Walk(u64),
    /// The solver for one board at a time. It answers almost any puzzle, but no long count.
    Single,
    /// The batch solver, guessing in the best cell. It answers a puzzle that has fewer solutions
    /// than the limit, and any puzzle if we need no more than the limit.
    BestCell(Sought),
    /// The batch solver, guessing in index order. It answers most puzzles with several solutions.
    InOrder,
    /// Backtracking that asks the SIMD solver before each step. It answers any puzzle.
    Guided,
    /// Counting digit by digit, up to this limit. It answers any puzzle.
    Patterns(u64),
}

/// The methods to try, cheapest first. Each gets the puzzles that the earlier ones did not answer.
fn methods_for(puzzles: &[Grid], goal: Goal, expects_several: bool) -> Vec<Method> {
    use {Method::*, Sought::*};
    match (goal, puzzles) {
        (Goal::Count(limit), _) => {
            let mut methods = Vec::from_iter((puzzles.len() == 1).then_some(Single));
            if limit > LONG_COUNT {
                methods.extend([BestCell(UpTo(MANY_SOLUTIONS)), Patterns(limit)]);
            } else {
                methods.push(BestCell(UpTo(limit)));
            }
            methods
        }
        // The command gives one board to plain backtracking first, which is all that an easy one
        // needs. The library's `solve` skips that: see `solve_one`.
        (Goal::Solution(wanted), [only]) if only.clue_count() < LEAST_UNIQUE_CLUES => {
            vec![Walk(LONG_BUDGET), Single, last_resort(wanted)]
        }
        (Goal::Solution(Wanted::Any), [_]) => vec![Walk(SHORT_BUDGET), Single, BestCell(UpTo(1))],
        (_, [_]) => vec![Walk(SHORT_BUDGET), Single, BestCell(Smallest), Guided],
        // With many solutions any guess is good, and guessing in index order is cheapest.
        (Goal::Solution(wanted), _) if expects_several => vec![InOrder, last_resort(wanted)],
        (Goal::Solution(Wanted::Any), _) => vec![BestCell(UpTo(1))],
        // Index order is slow on a hard puzzle. So find any solution, and show that none is
        // smaller.
        _ => vec![BestCell(Smallest), InOrder, Guided],
    }
}

fn last_resort(wanted: Wanted) -> Method {
    match wanted {
        Wanted::Smallest => Method::Guided,
        Wanted::Any => Method::BestCell(Sought::UpTo(1)),
    }
}

/// Answers `goal` for each puzzle.
pub fn answer<'a>(puzzles: &[Grid], goal: Goal, look_ahead: &'a mut LookAhead) -> &'a Answers {
    let methods = methods_for(puzzles, goal, look_ahead.expects_several);
    let (guesses, dead_ends) = (look_ahead.effort().guesses, look_ahead.effort().dead_ends);
    let mut answers = std::mem::take(&mut look_ahead.answers);
    try_methods(&methods, puzzles, goal, &mut answers, look_ahead);
    if matches!(goal, Goal::Solution(_)) && puzzles.len() > 1 {
        let guesses = look_ahead.effort().guesses - guesses;
        let dead_ends = look_ahead.effort().dead_ends - dead_ends;
        // With one solution, at least half of the guesses fail. With many, a third or less do.
        let is_lucky = 5 * dead_ends < 2 * guesses;
        let with_several = || answers.counts.iter().filter(|&&count| count > 1).count();
        look_ahead.expects_several = match methods[0] {
            Method::InOrder => is_lucky,
            Method::BestCell(Sought::Smallest) => 4 * with_several() > puzzles.len(),
            // A few lucky guesses among easy puzzles prove nothing.
            _ => is_lucky && 2 * guesses > puzzles.len() as u64,
        };
    }
    look_ahead.answers = answers;
    &look_ahead.answers
}

/// Solves one puzzle for a library call. This starts with the solver for one board, and sets up the
/// other methods only if that gives up. That is 2 to 8 times as fast as calling `answer`.
#[inline]
pub fn solve_one(
    puzzle: &Grid,
    wanted: Wanted,
    backend: Backend,
    effort: &mut Effort,
) -> Option<Grid> {
    let mut solution = None;
    if solve_by_single(
        puzzle,
        wanted,
        SingleSolver { backend, max_dead_ends: MAX_DEAD_ENDS, effort },
        &mut solution,
    ) {
        return solution;
    }
    after_single(puzzle, Goal::Solution(wanted), backend, effort).solutions[0]
}

/// Like `solve_one`, but it counts the solutions.
pub fn count_one(puzzle: &Grid, limit: u64, backend: Backend) -> u64 {
    let effort = &mut Effort::default();
    count_by_single(puzzle, limit, SingleSolver { backend, max_dead_ends: MAX_DEAD_ENDS, effort })
        .unwrap_or_else(|| after_single(puzzle, Goal::Count(limit), backend, effort).counts[0])
}

/// Answers one puzzle, on which the solver for one board has already given up.
#[cold]
fn after_single(puzzle: &Grid, goal: Goal, backend: Backend, effort: &mut Effort) -> Answers {
    let (puzzles, mut answers, mut look_ahead) =
        (&[*puzzle], Answers::default(), LookAhead::new(backend));
    let mut methods = methods_for(puzzles, goal, false);
    methods.retain(|method| !matches!(method, Method::Walk(_) | Method::Single));
    std::mem::swap(effort, look_ahead.effort());
    try_methods(&methods, puzzles, goal, &mut answers, &mut look_ahead);
    std::mem::swap(effort, look_ahead.effort());
    answers
}

/// Finds the `solution` with the solver for one board. Returns false if that gives up.
#[inline]
fn solve_by_single(
    puzzle: &Grid,
    wanted: Wanted,
    mut solver: SingleSolver,
    solution: &mut Option<Grid>,
) -> bool {
    let mut keep = |found: Found| *solution = Some(*found.solution);
    // Index order finds the smallest solution at once, but it is slow on a hard puzzle. There it is
    // faster to find any solution, and then show that no solution is smaller.
    if puzzle.clue_count() >= LEAST_UNIQUE_CLUES {
        let sought = if wanted == Wanted::Any { Sought::UpTo(1) } else { Sought::Smallest };
        match solver.search(puzzle, sought, Order::BestCell, Some(&mut keep)) {
            End::Found(0 | 1) => return true,
            End::Found(_) | End::ProbablySeveral => {}
            End::GaveUp => return false,
        }
    }
    solver.search(puzzle, Sought::UpTo(1), Order::ByIndex, Some(&mut keep)) != End::GaveUp
}

/// Counts with the solver for one board. Returns `None` if it gives up. If `limit` is above
/// `SHORT_COUNT`, it gives up at the second solution, because other methods count faster.
fn count_by_single(puzzle: &Grid, limit: u64, mut solver: SingleSolver) -> Option<u64> {
    let own_limit = if limit <= SHORT_COUNT { limit } else { 2 };
    match solver.search(puzzle, Sought::UpTo(own_limit), Order::BestCell, None) {
        End::Found(count) if count < own_limit || count == limit => Some(count),
        _ => None,
    }
}

fn try_methods(
    methods: &[Method],
    puzzles: &[Grid],
    goal: Goal,
    answers: &mut Answers,
    look_ahead: &mut LookAhead,
) {
    answers.solutions.clear();
    answers.solutions.resize(puzzles.len(), None);
    answers.counts.clear();
    answers.counts.resize(puzzles.len(), 0);
    answers.positions.clear();
    answers.positions.extend(0..puzzles.len());
    apply(methods[0], puzzles, goal, answers, look_ahead);
    let mut open = std::mem::take(&mut answers.open);
    for &method in &methods[1..] {
        if answers.positions.is_empty() {
            break;
        }
        open.clear();
        open.extend(answers.positions.iter().map(|&position| puzzles[position]));
        apply(method, &open, goal, answers, look_ahead);
    }
    answers.open = open;
}

/// Applies one method to the `open` puzzles. Afterwards, `answers.positions` has only the puzzles
/// that it did not answer.
fn apply(
    method: Method,
    open: &[Grid],
    goal: Goal,
    answers: &mut Answers,
    look_ahead: &mut LookAhead,
) {
    let Answers { solutions, counts, positions, .. } = answers;
    let mut keep = |found: Found| {
        // Looking up the entry first saves a copy of the grid.
        let entry = &mut solutions[positions[found.puzzle]];
        *entry = Some(*found.solution);
    };
    match method {
        Method::Walk(budget) => {
            let mut walks = open.iter().map(|puzzle| Walk::new(puzzle, budget));
            positions.retain(|&position| {
                let Some(mut walk) = walks.next() else { return false };
                let end = walk.run();
                solutions[position] = matches!(end, WalkEnd::Solved).then_some(walk.grid);
                look_ahead.effort().guesses += walk.placements;
                matches!(end, WalkEnd::OutOfBudget)
            });
        }
        Method::Single => {
            let mut puzzles = open.iter();
            positions.retain(|&position| {
                let (Some(puzzle), solver) = (puzzles.next(), look_ahead.single()) else {
                    return false;
                };
                match goal {
                    Goal::Solution(wanted) => {
                        !solve_by_single(puzzle, wanted, solver, &mut solutions[position])
                    }
                    Goal::Count(limit) => count_by_single(puzzle, limit, solver)
                        .map(|count| counts[position] = count)
                        .is_none(),
                }
            });
        }
        Method::BestCell(sought) => {
            let outcomes = match goal {
                Goal::Solution(_) => look_ahead.batch.count_all(open, sought, Some(&mut keep)),
                Goal::Count(_) => look_ahead.batch.count_all(open, sought, None),
            };
            for (&position, outcome) in positions.iter().zip(outcomes) {
                counts[position] = outcome.count;
            }
            positions.retain(|&position| counts[position] == sought.limit());
        }
        Method::InOrder => {
            let mut outcomes = look_ahead.batch.walk_all(open, &mut keep).iter();
            positions.retain(|_| outcomes.next().is_some_and(|walk| walk.state == State::GaveUp));
        }
        Method::Guided => {
            for (position, puzzle) in positions.drain(..).zip(open) {
                solutions[position] = guided::smallest(puzzle, &mut guide(look_ahead));
            }
        }
        Method::Patterns(limit) => {
            for (position, count) in positions.drain(..).zip(patterns::count_all(open, limit)) {
                counts[position] = count;
            }
        }
    }
}

/// Makes the solver that `guided.rs` asks before each step. It tries the solver for one board, and
/// then the search that is safe on sparse boards.
pub fn guide(look_ahead: &mut LookAhead) -> impl FnMut(&Grid, Sought, &mut Receiver) -> u64 + '_ {
    |grid, sought, receiver| {
        if sought.limit() <= SHORT_COUNT {
            let mut solver = look_ahead.single();
            solver.max_dead_ends = solver.max_dead_ends.min(GUIDE_DEAD_ENDS);
            if let End::Found(count) = solver.search(grid, sought, Order::BestCell, Some(receiver))
            {
                return count;
            }
        }
        look_ahead.batch.count_sparse(grid, sought, Some(receiver)).count
    }
}
