//! Decides which boards are fair tests. A fair board keeps the problem's promise, and every usual
//! search order solves it quickly.

use super::order::Order;
use crate::board::{blanks, first_clash};
use crate::judge::problem::{Problem, Promise, Question};
use crate::ladder::steps::{SearchStrategy, Steps};

/// Plain backtracking solves a whole easy input in this many placements. In Python that takes a few
/// tenths of a second.
pub const EASY_PLACEMENTS: u64 = 12_000;
/// Searching for the cell with the fewest candidates costs as much as this many placements.
pub const COST_OF_CHOOSING: u64 = 20;

/// How many solutions a solver has to look for.
pub fn solutions_sought(problem: &Problem) -> u64 {
    match problem.question {
        Question::Count | Question::BestScore => u64::MAX,
        _ if problem.asks_for_a_solution() && problem.promise > Promise::OneSolution => 1,
        _ => 2,
    }
}

pub fn has_allowed_clues(problem: &Problem, cells: &[u8]) -> bool {
    problem.clues.contains(&(cells.len() - blanks(cells).len()))
}

/// Whether a board keeps the problem's promise, and takes at most `budget` placements in every
/// usual search order.
pub fn is_easy(problem: &Problem, cells: &[u8], budget: u64) -> bool {
    if first_clash(cells).is_some() {
        return problem.promise == Promise::Nothing;
    }
    let count = |cells: &[u8], strategy: SearchStrategy, budget: u64| {
        Steps::new(cells, strategy)?.solutions(solutions_sought(problem), budget)
    };
    let keeps_promise =
        count(cells, SearchStrategy::RowOrder, budget).is_some_and(|count| match problem.promise {
            Promise::NoGuessing => needs_no_guess(cells),
            Promise::OneSolution => count == 1,
            Promise::Solvable => count > 0,
            Promise::NoClash | Promise::Nothing => true,
        });
    let is_quick = |order: Order| {
        let cost =
            if order.strategy == SearchStrategy::FewestCandidates { COST_OF_CHOOSING } else { 1 };
        count(&order.view(cells), order.strategy, budget / cost).is_some()
    };
    keeps_promise && Order::all().all(is_quick)
}

/// Whether some blank always has just one candidate. We search for all solutions, so a cell with
/// two candidates would cost more placements than there are blanks.
pub fn needs_no_guess(cells: &[u8]) -> bool {
    let count = |mut steps: Steps| steps.solutions(u64::MAX, blanks(cells).len() as u64);
    Steps::new(cells, SearchStrategy::FewestCandidates).and_then(count) == Some(1)
}

/// Counts the placements that row-order backtracking needs to find `sought` solutions.
pub fn placements(cells: &[u8], sought: u64) -> u64 {
    let Some(mut steps) = Steps::new(cells, SearchStrategy::RowOrder) else { return 0 };
    steps.solutions(sought, u64::MAX);
    steps.placements
}
