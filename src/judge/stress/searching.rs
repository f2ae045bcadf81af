//! The experiments on a program's search. Does it check a digit, backtrack, guess, and stop?

use super::fairness::{is_easy, EASY_PLACEMENTS};
use super::investigation::{Investigation, Unsolved};
use super::order::Order;
use super::samples::{easy_board, BlankPattern, Flaw, Sample};
use super::variants::{
    fitting, needs_more_than_forced_cells, next_blank, scattered_indexes, without_wrong_turns,
    Filling,
};
use crate::board::{blanks, box_size, cell_name, first_clash, side, symbol, with_digit};
use crate::generate::Random;
use crate::judge::verify::{only_clashing_unit, unit_hint, MANY_BLANKS};
use crate::ladder::steps::{SearchStrategy, Steps};

/// Any program can list fewer solutions than this quickly.
const MANY: u64 = 100;

const BACKTRACK: &str = "Check how you backtrack. If no digit fits in a cell, return, clear the \
    previous cell and its marks, and try the next digit there.";
const GUESS: &str =
    "Check that your program can guess: try a digit, go on, and undo it if that fails. ";

/// Tests whether a program whose clashes are all in one kind of unit keeps the other two rules. On a
/// small board it may keep them by chance, so we try a board with many blanks.
pub fn one_rule_broken(investigation: &mut Investigation) -> Option<String> {
    let Unsolved { cells, printed, .. } = investigation.unsolved()?;
    let (kind, problem) = (only_clashing_unit(&printed?)?, investigation.referee.problem);
    let pattern = (BlankPattern::Empty, Flaw::None);
    let sparse =
        easy_board(problem, box_size(&cells), pattern, EASY_PLACEMENTS, &mut Random::new(1, 0))
            .cells;
    let keeps_others = blanks(&sparse).len() >= MANY_BLANKS
        && match investigation.run(&sparse)? {
            Some(rejection) => rejection.fault.hint == Some(unit_hint(kind)),
            None => true,
        };
    keeps_others.then(|| unit_hint(kind))
}

/// Finds a cell of the output whose digit breaks a rule, although another digit would not. That must
/// hold in every search order. If no digit fits there, the bug may be in backtracking instead.
pub fn wrong_digit_accepted(investigation: &mut Investigation) -> Option<String> {
    let Unsolved { cells, printed, .. } = investigation.unsolved()?;
    let printed = printed.filter(|grid| first_clash(grid).is_some())?;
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
        "Check your test of whether a digit fits{stays}. Your output has {wrote} at {}. That clashes with a clue or with a cell above it or to its left, and {fits} would not.",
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
            let [at, dead_end] = [turn.index, turn.dead_end].map(|index| cell_name(index, side));
            let digit = symbol(turn.digit, side);
            let output = match printed.is_some_and(|grid| turn.is_taken_in(&grid)) {
                true => {
                    format!(" Your output has {digit} at {at}, and no digit fits at {dead_end}.")
                }
                false => String::new(),
            };
            return Some(format!("{BACKTRACK}{output} Your program solves this board if we rename the digits so that it never has to take one back."));
        } else if investigation.referee.time_left() <= time_to_leave {
            break;
        }
        tried.push(variant);
    }
    // Renaming the digits did not help, but the output may still show a dead end.
    let stuck = stuck?;
    let is_sound = investigation.solves(&Filling::AtOnce.variant(&cells, &solution))?;
    is_sound.then(|| {
        format!("{BACKTRACK} In your output, no digit fits at {}.", cell_name(stuck, side))
    })
}

/// Tests whether the program fills just one blank, on this board and on one with more blanks.
pub fn one_blank_filled(investigation: &mut Investigation) -> Option<String> {
    const MORE_BLANKS: usize = 3;
    let Unsolved { cells, printed, .. } = investigation.unsolved()?;
    let fills_one = |board: &[u8], output: &[u8]| {
        blanks(board).len() == blanks(output).len() + 1 && output.contains(&0)
    };
    printed.filter(|printed| fills_one(&cells, printed))?;
    let mut sparser = cells.clone();
    scattered_indexes(box_size(&cells))
        .filter(|&index| cells[index] != 0)
        .take(MORE_BLANKS)
        .for_each(|index| sparser[index] = 0);
    let (output, _) = investigation.run(&sparser)??.fault.picture?;
    let hint = "Check that your search goes on after the first blank, and uses the result of its recursive \
        call. Your output fills only one blank, here and on a board with more blanks.";
    fills_one(&sparser, &output).then(|| hint.to_owned())
}

/// Tests whether the program solves variants that need no guess. It must solve two, because one may
/// be luck.
pub fn no_guess(investigation: &mut Investigation) -> Option<String> {
    let Unsolved { cells, solution, .. } =
        investigation.unsolved().filter(|_| investigation.is_shown())?;
    // We do not name a kind of board if the program has already passed a harder one.
    let passed = investigation.passed;
    let is_beyond = |filling: Filling, board: &[u8]| match filling {
        Filling::Singles => needs_more_than_forced_cells(board),
        _ => !filling.fills(board),
    };
    let mut fillings = Filling::ALL.into_iter().filter(|&filling| {
        !filling.fills(&cells) && !passed.iter().any(|board| is_beyond(filling, board))
    });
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
    // A test that is too strict can also fail on the weaker variants.
    let advice = if filling == Filling::Singles { GUESS } else { "" };
    Some(format!(
        "{advice}Your program solves boards on which {seen}. This board is not like that."
    ))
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
