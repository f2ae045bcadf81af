//! The experiments on a board with one blank, or with none.

use super::investigation::{Investigation, Unsolved};
use super::variants::{scattered_indexes, with_one_blank};
use crate::board::{blanks, box_size, side, symbol, with_digit};
use crate::text::words::{one_of, plural};

/// The digits or the cells that were tried, split by whether the program solved that board.
struct Tally<T> {
    solved: Vec<T>,
    failed: Vec<T>,
}

/// Finds which boards with one blank the program fails. It first changes which digit is missing,
/// and then where the blank is.
pub fn renamed_and_moved(investigation: &mut Investigation) -> Option<String> {
    let Unsolved { cells, solution, printed } =
        investigation.unsolved().filter(|_| investigation.is_shown())?;
    let [index] = blanks(&cells)[..] else { return None };
    let (side, size, digit) = (side(&cells), box_size(&cells), solution[index]);
    let digits = tally(investigation, digit, 1..=side as u8, |digit| {
        with_one_blank(&solution, index, digit)
    });
    if !digits.solved.is_empty() {
        return Some(by_digits(digits, side));
    }
    let indexes = tally(investigation, index, scattered_indexes(size), |at| {
        with_one_blank(&solution, at, digit)
    });
    if !indexes.solved.is_empty() {
        return Some(by_cells(indexes, side));
    } else if investigation.rejection.is_for_cpu_time() {
        return None;
    }
    let is_silent = investigation.rejection.run.stdout.is_empty();
    let advice = if printed == Some(cells) {
        "Your program prints the board unchanged. Check that a digit can pass your test, and that \
         you do not clear it after a success."
    } else if is_silent && investigation.solves(&solution) == Some(false) {
        "Check how you read and print the board. Your program fails on a full board too."
    } else {
        "Follow your program by hand as it fills this one cell."
    };
    (indexes.failed.len() > 1).then(|| {
        format!(
            "{advice} It failed on every board with a single blank: we tried {} and {}.",
            plural(digits.failed.len() as u64, "missing digit"),
            plural(indexes.failed.len() as u64, "cell"),
        )
    })
}

/// Tests a program that failed on a full board, by giving it the same board with one blank.
pub fn added(investigation: &mut Investigation) -> Option<String> {
    let cells = investigation.unsolved().filter(|board| !board.cells.contains(&0))?.cells;
    let hint =
        "Check what your program does if there is no blank. With one blank it solves this board.";
    investigation.solves(&with_digit(&cells, 0, 0))?.then(|| hint.to_owned())
}

/// Runs the program on `variant(value)` for each value in `all`, for half of the time that is left.
/// `own` is the value of the board that has already failed.
fn tally<T: Copy + PartialEq>(
    investigation: &mut Investigation,
    own: T,
    all: impl Iterator<Item = T>,
    variant: impl Fn(T) -> Vec<u8>,
) -> Tally<T> {
    let time_to_leave = investigation.referee.time_left() / 2;
    let mut tally = Tally { solved: Vec::new(), failed: vec![own] };
    for varied in all.filter(|&varied| varied != own) {
        match investigation.solves(&variant(varied)) {
            Some(true) => tally.solved.push(varied),
            Some(false) => tally.failed.push(varied),
            None => {}
        }
        if investigation.referee.time_left() <= time_to_leave {
            break;
        }
    }
    tally
}

fn by_digits(Tally { solved, mut failed }: Tally<u8>, side: usize) -> String {
    failed.sort_unstable();
    let [solved, failed] = [solved, failed].map(|digits| {
        one_of(&Vec::from_iter(digits.iter().map(|&digit| symbol(digit, side).to_string())))
    });
    format!(
        "Check that your loops and tables cover every digit. We renamed the digits of this board. \
         Your program fails if the missing digit is {failed}, and is right if it is {solved}."
    )
}

fn by_cells(Tally { solved, failed }: Tally<usize>, side: usize) -> String {
    let mut hint = format!(
        "Check how you compute the row, column and box index. In a flat array, a cell is at \
         row * {side} + column. We moved the single blank around the board. Your program fails at \
         X and is right at o:"
    );
    for index in 0..side * side {
        hint += if index % side == 0 { "\n  " } else { " " };
        hint += match index {
            _ if failed.contains(&index) => "X",
            _ if solved.contains(&index) => "o",
            _ => ".",
        };
    }
    hint
}
