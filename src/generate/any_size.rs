//! Random boards of any size, for testing the user's solver.

use super::Random;
use crate::board::{box_size, side, with_digits_reversed, UnitKind};
use crate::grid::units_of;
use crate::ladder::pruned;
use crate::solver::Wanted;

/// The numbers below `count`, in random order.
pub fn shuffled(count: usize, random: &mut Random) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..count).collect();
    random.shuffle(&mut numbers);
    numbers
}

/// Adds a clash to a full grid, in one kind of unit only. Swapping two cells of a column breaks
/// only rows. Swapping two cells of a row breaks only columns. Swapping two whole rows breaks only
/// boxes.
pub fn clash_in_a_full_grid(cells: &mut [u8], kind: UnitKind, random: &mut Random) {
    let side = side(cells);
    let (size, line, first) = (side.isqrt(), random.below(side), random.below(side));
    let near = first / size * size + random.below(size);
    match kind {
        UnitKind::Row => cells.swap(first * side + line, near * side + line),
        UnitKind::Column => cells.swap(line * side + first, line * side + near),
        UnitKind::Box => {
            (0..side).for_each(|column| cells.swap(first * side + column, line * side + column))
        }
    }
}

/// Makes a random solved board. It starts with shifted rows, and then makes random swaps that keep
/// the board solved. That is quick at any size.
pub fn full_grid(box_size: usize, random: &mut Random) -> Vec<u8> {
    let side = box_size * box_size;
    let shifted = |index: usize| {
        (index / side % box_size * box_size + index / side / box_size + index % side) % side
    };
    let names = shuffled(side, random);
    let mut cells: Vec<u8> =
        (0..side * side).map(|index| names[shifted(index)] as u8 + 1).collect();
    for turn in 0..12 * side {
        // Swap cells between two nearby rows (or columns), until neither has a repeated digit.
        let (one, mut position) = (random.below(side), random.below(side));
        let other = one / box_size * box_size + random.below(box_size);
        let at = |line: usize, position: usize| {
            if turn % 2 == 0 {
                line * side + position
            } else {
                position * side + line
            }
        };
        loop {
            cells.swap(at(one, position), at(other, position));
            let is_repeat = |&next: &usize| {
                next != position && cells[at(one, next)] == cells[at(one, position)]
            };
            let Some(next) = (0..side).find(is_repeat) else { break };
            position = next;
        }
        // Also swap two digits, in a chain of cells that depend on each other.
        let (start, digit) = (random.below(side * side), random.below(side) as u8 + 1);
        swap_digits(&mut cells, start, digit);
    }
    cells
}

/// Puts `digit` at `start`. Each cell that then clashes gets the other digit, and so on.
fn swap_digits(cells: &mut [u8], start: usize, digit: u8) {
    let (box_size, both) = (box_size(cells), [cells[start], digit]);
    let mut unreached: Vec<(usize, [usize; 3])> = (0..cells.len())
        .filter(|&index| index != start && both.contains(&cells[index]))
        .map(|index| (index, units_of(index, box_size)))
        .collect();
    let mut waiting = vec![(start, units_of(start, box_size))];
    while let Some((index, units)) = waiting.pop() {
        cells[index] = both[usize::from(cells[index] == both[0])];
        let is_peer = |other: &(usize, [usize; 3])| (0..3).any(|k| other.1[k] == units[k]);
        waiting.extend(unreached.iter().copied().filter(is_peer));
        unreached.retain(|other| !is_peer(other));
    }
}

/// Makes a sparse puzzle with one solution. It keeps two fifths of `source` and none of the first
/// row. Then it adds clues where the smallest and the largest solution differ.
pub fn sparse_and_unique(source: &[u8], random: &mut Random) -> Vec<u8> {
    let side = side(source);
    let mut cells = vec![0; source.len()];
    for index in shuffled(source.len(), random)
        .into_iter()
        .filter(|&index| index >= side)
        .take(source.len() * 2 / 5)
    {
        cells[index] = source[index];
    }
    loop {
        let smallest = pruned::solution(&cells, Wanted::Smallest);
        let largest = pruned::solution(&with_digits_reversed(&cells), Wanted::Smallest);
        let ends = [smallest, largest.as_deref().map(with_digits_reversed)];
        let differs = |&index: &usize| ends.iter().flatten().any(|end| end[index] != source[index]);
        let differing: Vec<usize> = (0..source.len()).filter(differs).collect();
        if differing.is_empty() {
            return cells;
        }
        for _ in 0..=differing.len() / 32 {
            let index = differing[random.below(differing.len())];
            cells[index] = source[index];
        }
    }
}
