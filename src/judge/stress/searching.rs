//! The experiments on a program's search. Does it check a digit, backtrack, guess, and stop?

use super::fairness::{is_easy, EASY_PLACEMENTS};
use super::investigation::{Investigation, Unsolved};
use super::order::Order;
use super::samples::Sample;
use super::variants::{fitting, next_blank, without_wrong_turns, Filling};
use crate::board::{blanks, box_size, cell_name, first_clash, side, symbol, with_digit};
use crate::grid::units_of;
use crate::ladder::steps::{SearchStrategy, Steps};

/// Any program can list fewer solutions than this quickly.
const MANY: u64 = 100;

const BACKTRACK: &str = "Check how you backtrack. If no digit fits in a cell, return, clear the \
    previous cell and its marks, and try the next digit there.";
const GUESS: &str =
    "Check that your program can guess: try a digit, go on, and undo it if that fails.";

/// Finds a cell where the program wrote a digit that breaks a rule, although another digit fitted.
/// That must hold in every search order. If no digit fitted, the bug is in backtracking instead.
pub fn wrong_digit_accepted(investigation: &mut Investigation) -> Option<String> {
    let Unsolved { cells, printed, .. } = investigation.unsolved()?;
    let printed = printed.filter(|grid| first_clash(grid).is_some())?;
    // If all clashes are in one kind of unit, the fault's own hint already names the faulty check.
    if let Some(hint) = &investigation.rejection.fault.hint {
        return Some(hint.clone());
    }
    let first_wrong_digit = |order: Order| {
        let (mut board, printed) = (order.view(&cells), order.view(&printed));
        loop {
            let index = next_blank(&board, order.strategy)?;
            let digits = fitting(&board, index);
            if !digits.contains(&printed[index]) {
                return Some((index, *digits.first()?));
            }
            board[index] = printed[index];
        }
    };
    let (index, fits) = Order::all().map(first_wrong_digit).collect::<Option<Vec<_>>>()?[0];
    let side = side(&cells);
    let [wrote, fits] = [printed[index], fits].map(|digit| symbol(digit, side));
    // A loop that writes each digit before it checks it leaves the largest digit behind.
    let stays = if usize::from(printed[index]) == side {
        ", and that you clear a digit that fails it"
    } else {
        ""
    };
    (printed[index] != 0).then(|| format!(
        "Check your test of whether a digit fits{stays}. Your program wrote {wrote} at {}, which breaks a rule, though {fits} fits there.",
        cell_name(index, side)
    ))
}

/// Tests whether the program solves a variant on which the first digit that fits is always right.
pub fn no_backtracking(investigation: &mut Investigation) -> Option<String> {
    let Unsolved { cells, solution, printed } = investigation.unsolved()?;
    let (side, mut tried) = (side(&cells), Vec::new());
    let time_to_leave = investigation.referee.time_left() / 2;
    let stuck = printed
        .as_ref()
        .filter(|grid| first_clash(grid).is_none())
        .and_then(|grid| blanks(grid).into_iter().find(|&index| fitting(grid, index).is_empty()));
    // The program may also solve the variant for another search order. Its output tells us which
    // wrong turn it really took.
    let (mut variants, others): (Vec<_>, Vec<_>) = Order::all()
        .filter_map(|order| without_wrong_turns(&cells, order))
        .partition(|(turn, _)| printed.as_ref().is_some_and(|grid| turn.is_taken_in(grid)));
    if stuck.is_none() {
        variants.extend(others);
    }
    for (turn, variant) in variants {
        if !tried.contains(&variant) && investigation.solves_with_less_search(&variant, &cells) {
            // Only the program's own output shows which wrong digit it has tried.
            if !printed.is_some_and(|grid| turn.is_taken_in(&grid)) {
                return Some(format!("{BACKTRACK} Your program is right if the first digit that fits is always correct. It fails if it has to take a digit back."));
            }
            let [at, dead_end] = [turn.index, turn.dead_end].map(|index| cell_name(index, side));
            let digit = symbol(turn.digit, side);
            return Some(format!("{BACKTRACK} Your program wrote {digit} at {at}. Later no digit fitted at {dead_end}, and it did not take the {digit} back."));
        } else if investigation.referee.time_left() <= time_to_leave {
            break;
        }
        tried.push(variant);
    }
    // Renaming the digits did not help, but the output may still show a dead end.
    let stuck = stuck?;
    let is_sound = investigation.solves(&Filling::AtOnce.variant(&cells, &solution))?;
    is_sound.then(|| {
        format!(
            "{BACKTRACK} Your program left no digit that fits at {}, and did not go back.",
            cell_name(stuck, side)
        )
    })
}

/// Tests whether the program solves variants that need no guess. It must solve two, because one may
/// be luck.
pub fn no_guess(investigation: &mut Investigation) -> Option<String> {
    let Unsolved { cells, solution, .. } =
        investigation.unsolved().filter(|_| investigation.is_shown())?;
    let mut fillings = Filling::ALL.into_iter().filter(|filling| !filling.fills(&cells));
    let filling = fillings.find(|filling| {
        let variant = |order: Order| {
            order.view(&filling.variant(&order.view(&cells), &order.view(&solution)))
        };
        Order::plain()
            .take(2)
            .all(|order| investigation.solves_with_less_search(&variant(order), &cells))
    })?;
    let seen = match filling {
        Filling::Singles => "some blank always has just one possible digit",
        Filling::LastBlanks => "some blank is always the last blank of its row, column or box",
        Filling::AtOnce => "no two blanks share a row, a column or a box",
    };
    let advice = if filling == Filling::Singles || fills_a_part(investigation, &cells) == Some(true)
    {
        GUESS
    } else {
        "Check how your program handles blanks that depend on each other."
    };
    Some(format!("{advice} It solves boards on which {seen}. This board is not like that."))
}

/// Adds a blank that shares no unit with the other blanks, and tests whether the program fills just
/// that one. A program that cannot guess does. A search whose check is too strict clears it again.
fn fills_a_part(investigation: &mut Investigation, cells: &[u8]) -> Option<bool> {
    let units = |index: usize| units_of(index, box_size(cells));
    let taken: Vec<usize> = blanks(cells).into_iter().flat_map(units).collect();
    let index =
        (0..cells.len()).find(|&index| units(index).iter().all(|unit| !taken.contains(unit)))?;
    let (printed, _) = investigation.run(&with_digit(cells, index, 0))??.fault.picture?;
    Some(printed[index] == cells[index])
}

/// Tests whether the program is slow on a board with many solutions, but quick on a puzzle that has
/// one solution and as many blanks.
pub fn no_early_exit(investigation: &mut Investigation) -> Option<String> {
    let (problem, [Sample { cells, source }]) =
        (investigation.referee.problem, investigation.smallest)
    else {
        return None;
    };
    let count = |cells: &[u8], limit: u64| {
        Steps::new(cells, SearchStrategy::FewestCandidates)?.solutions(limit, EASY_PLACEMENTS)
    };
    if !(investigation.rejection.is_for_cpu_time() && problem.asks_for_a_solution())
        || count(cells, MANY)? < MANY
    {
        return None;
    }
    let mut unique = source.clone();
    for index in blanks(cells).into_iter().chain(0..cells.len()) {
        let sparser = with_digit(&unique, index, 0);
        let is_similar = blanks(&sparser).len() <= blanks(cells).len();
        if is_similar
            && count(&sparser, 2) == Some(1)
            && is_easy(problem, &sparser, EASY_PLACEMENTS)
        {
            unique = sparser;
        }
    }
    let hint =
        "Check that your search stops at the first solution. This board has many solutions. \
        Your program is quick on a puzzle that has only one.";
    investigation.solves_with_less_search(&unique, cells).then(|| hint.to_owned())
}
