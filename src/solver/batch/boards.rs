//! Boards of candidates, and the two ways to store them in vectors.

use crate::grid::Grid;
use crate::solver::lanes::{digit_of, mask_of, Lanes};

/// The mask of each cell.
pub type Board = [u16; 81];

/// The layout for vector work: vector `i` holds cell `i` of every lane's board.
pub type Cells<L> = [L; 81];

/// Cells move between the layouts in blocks of this many.
const BLOCK: usize = 8;
/// Ten blocks hold 80 cells. The last cell is stored in the same way in both layouts.
const LAST_CELL: usize = 80;

/// The layout for work on one board. Each block of a board's cells is side by side in one vector,
/// so copying a board takes ten moves and not 80.
pub struct Boards<L>([L; 81]);

#[inline(always)]
pub fn from_grid<L: Lanes>(grid: &Grid) -> Board {
    let mut board = [mask_of(grid.cells[LAST_CELL]); 81];
    for (masks, cells) in board.chunks_exact_mut(16).zip(grid.cells.chunks_exact(16)) {
        let mut digits = [0; 16];
        digits.copy_from_slice(cells);
        masks.copy_from_slice(&L::masks_of(digits));
    }
    board
}

/// The digits of a solved board.
#[inline(always)]
pub fn to_grid<L: Lanes>(board: &Board) -> Grid {
    let mut grid = Grid { cells: [digit_of(board[LAST_CELL]); 81] };
    for (cells, part) in grid.cells.chunks_exact_mut(16).zip(board.chunks_exact(16)) {
        let mut masks = [0; 16];
        masks.copy_from_slice(part);
        cells.copy_from_slice(&L::digits_of(masks));
    }
    grid
}

impl<L: Lanes> Boards<L> {
    #[inline(always)]
    pub fn new() -> Self {
        Boards([L::splat(0); 81])
    }

    #[inline(always)]
    pub fn spread_to(&self, cells: &mut Cells<L>) {
        transpose(&self.0, cells);
    }

    #[inline(always)]
    pub fn gather_from(&mut self, cells: &Cells<L>) {
        transpose(cells, &mut self.0);
    }

    #[inline(always)]
    fn block(&mut self, lane: usize, block: usize) -> &mut [u16] {
        let start = lane % L::WIDTH / BLOCK * BLOCK;
        &mut self.0[block * BLOCK + lane % BLOCK].words_mut()[start..start + BLOCK]
    }

    /// The mask at `index` of the board in `lane`.
    #[inline(always)]
    pub fn mask(&mut self, lane: usize, index: usize) -> &mut u16 {
        match index {
            LAST_CELL => &mut self.0[LAST_CELL].words_mut()[lane % L::WIDTH],
            _ => &mut self.block(lane, index / BLOCK)[index % BLOCK],
        }
    }

    #[inline(always)]
    pub fn copy_to(&mut self, lane: usize, board: &mut Board) {
        for (block, masks) in board.chunks_exact_mut(BLOCK).enumerate() {
            masks.copy_from_slice(self.block(lane, block));
        }
        board[LAST_CELL] = *self.mask(lane, LAST_CELL);
    }

    #[inline(always)]
    pub fn get(&mut self, lane: usize) -> Board {
        let mut board = [0; 81];
        self.copy_to(lane, &mut board);
        board
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, board: &Board) {
        for (block, masks) in board.chunks_exact(BLOCK).enumerate() {
            self.block(lane, block).copy_from_slice(masks);
        }
        *self.mask(lane, LAST_CELL) = board[LAST_CELL];
    }
}

/// Transposes each square of eight vectors by eight lanes.
#[inline(always)]
fn transpose<L: Lanes>(from: &[L; 81], to: &mut [L; 81]) {
    for (to, from) in to.chunks_exact_mut(BLOCK).zip(from.chunks_exact(BLOCK)) {
        to.copy_from_slice(&interleave(&interleave(&interleave(from))));
    }
    to[LAST_CELL] = from[LAST_CELL];
}

/// Interleaves the two halves of a square's 64 values, as in shuffling cards. That rotates the six
/// bits of each position by one, so doing it three times swaps row and column.
#[inline(always)]
fn interleave<L: Lanes>(square: &[L]) -> [L; BLOCK] {
    let mut mixed = [square[0]; BLOCK];
    for k in 0..4 {
        mixed[2 * k] = square[k].zip_low(square[k + 4]);
        mixed[2 * k + 1] = square[k].zip_high(square[k + 4]);
    }
    mixed
}
