//! Plain backtracking that shares nothing with the crate, and seeded boards to try it on.

#[path = "../../src/generate/random.rs"]
mod random;

pub use random::Random;

pub type Cells = [u8; 81];

fn are_peers(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

fn fits(cells: &Cells, index: usize, digit: u8) -> bool {
    (0..81).all(|other| cells[other] != digit || !are_peers(index, other))
}

/// The smallest solutions, in rising order, up to `limit` of them.
pub fn solutions(puzzle: &Cells, limit: usize) -> Vec<Cells> {
    fn extend(mut cells: Cells, limit: usize, found: &mut Vec<Cells>) {
        let Some(index) = cells.iter().position(|&cell| cell == 0) else {
            return found.push(cells);
        };
        for digit in 1..=9 {
            if found.len() < limit && fits(&cells, index, digit) {
                cells[index] = digit;
                extend(cells, limit, found);
            }
        }
    }
    let mut found = Vec::new();
    if (0..81).all(|index| puzzle[index] == 0 || fits(puzzle, index, puzzle[index])) {
        extend(*puzzle, limit, &mut found);
    }
    found
}

/// Boards with no, one and several solutions, with clues enough for plain backtracking.
pub fn mixed_boards(seed: u64, count: u64) -> Vec<Cells> {
    let boards: Vec<Cells> = (0..count).map(|k| board(&mut Random::new(seed, k))).collect();
    for kind in 0..=2 {
        assert!(boards.iter().any(|board| solutions(board, 2).len() == kind), "none has {kind}");
    }
    boards
}

fn board(random: &mut Random) -> Cells {
    // Two boxes on the diagonal never constrain each other.
    let mut cells = [0; 81];
    for corner in [0, 30] {
        for (k, digit) in random.order::<9>().into_iter().enumerate() {
            cells[corner + k / 3 * 9 + k % 3] = digit + 1;
        }
    }
    let mut cells = solutions(&cells, 1)[0];
    let clues = if random.below(8) == 0 { 70 + random.below(12) } else { 26 + random.below(20) };
    for &index in &random.order::<81>()[clues..] {
        cells[usize::from(index)] = 0;
    }
    // A wrong clue: sometimes any, more often one that clashes with no other.
    let (index, digit) = (random.below(81), random.below(9) as u8 + 1);
    if random.below(8) == 0 || fits(&cells, index, digit) {
        cells[index] = digit;
    }
    cells
}
