//! The *oracle*: a plain backtracking solver that shares no code with the crate, so tests can trust
//! it. This file also makes random boards from a seed.

#[path = "../../src/generate/random.rs"]
mod random;

pub use random::Random;

pub type Cells = [u8; 81];

/// Whether `digit` is in no other cell of the row, column or box of `index`.
pub fn fits(cells: &Cells, index: usize, digit: u8) -> bool {
    let (row, column) = (index / 9, index % 9);
    let is_free = |other: usize| cells[other] != digit || other == index;
    let corner = row / 3 * 27 + column / 3 * 3;
    (0..9).all(|k| {
        is_free(9 * row + k) && is_free(9 * k + column) && is_free(corner + k / 3 * 9 + k % 3)
    })
}

/// The smallest solutions, in rising order, up to `limit` of them.
pub fn solutions(puzzle: &Cells, limit: usize) -> Vec<Cells> {
    solutions_within(puzzle, limit, u64::MAX).unwrap()
}

/// Like `solutions`, but returns `None` if the search takes all of `budget` placements.
pub fn solutions_within(puzzle: &Cells, limit: usize, budget: u64) -> Option<Vec<Cells>> {
    let (rows, columns, boxes) = ([0; 9], [0; 9], [0; 9]);
    let mut search = Search { cells: [0; 81], rows, columns, boxes, limit, budget, found: vec![] };
    if (0..81).all(|index| puzzle[index] == 0 || fits(puzzle, index, puzzle[index])) {
        (0..81).for_each(|index| search.toggle(index, puzzle[index]));
        search.extend(0);
    }
    (search.budget > 0).then_some(search.found)
}

struct Search {
    cells: Cells,
    /// Bit `d` is set where digit `d` is used.
    rows: [u16; 9],
    columns: [u16; 9],
    boxes: [u16; 9],
    limit: usize,
    budget: u64,
    found: Vec<Cells>,
}

impl Search {
    /// Places a digit, or takes it back.
    fn toggle(&mut self, index: usize, digit: u8) {
        self.cells[index] ^= digit;
        self.rows[index / 9] ^= 1 << digit;
        self.columns[index % 9] ^= 1 << digit;
        self.boxes[index / 27 * 3 + index % 9 / 3] ^= 1 << digit;
    }

    fn extend(&mut self, index: usize) {
        match self.cells.get(index) {
            None => return self.found.push(self.cells),
            Some(1..) => return self.extend(index + 1),
            Some(0) => {}
        }
        let used = self.rows[index / 9]
            | self.columns[index % 9]
            | self.boxes[index / 27 * 3 + index % 9 / 3];
        for digit in 1..10 {
            if used & (1 << digit) == 0 && self.found.len() < self.limit && self.budget > 0 {
                self.budget -= 1;
                self.toggle(index, digit);
                self.extend(index + 1);
                self.toggle(index, digit);
            }
        }
    }
}

/// Whether `answer` is full, breaks no rule and keeps the clues of `puzzle`.
pub fn solves(puzzle: &Cells, answer: &Cells) -> bool {
    (0..81).all(|i| {
        answer[i] != 0 && fits(answer, i, answer[i]) && [0, answer[i]].contains(&puzzle[i])
    })
}

/// Makes a board with random clues that do not clash. It may have no solution.
pub fn scattered_clues(clues: usize, random: &mut Random) -> Cells {
    let mut cells = [0; 81];
    for &index in &random.order::<81>()[..clues] {
        let mut digits = random.order::<9>().into_iter().map(|digit| digit + 1);
        cells[usize::from(index)] = digits.find(|&d| fits(&cells, index.into(), d)).unwrap_or(0);
    }
    cells
}

/// Makes boards with no, one and several solutions. They have enough clues for plain backtracking.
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
    // Add a wrong clue. Usually it clashes with no other clue.
    let (index, digit) = (random.below(81), random.below(9) as u8 + 1);
    if random.below(8) == 0 || fits(&cells, index, digit) {
        cells[index] = digit;
    }
    cells
}
