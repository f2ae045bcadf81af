//! Where the boxes lie in the flat array.

/// Where the cells of a box lie, counted from its top left corner.
pub const IN_BOX: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/// A box lies within this many cells from its corner on. Slicing them out once saves a
/// bounds check for each cell.
pub const BOX_SPAN: usize = IN_BOX[8] + 1;

pub struct GridBox {
    pub number: usize,
    /// The index of its top left cell.
    pub corner: usize,
    /// The numbers of the two boxes beside it.
    pub rest_of_band: (usize, usize),
    /// The numbers of the two boxes above or below it.
    pub rest_of_stack: (usize, usize),
}

const fn grid_box(b: usize) -> GridBox {
    GridBox {
        number: b,
        corner: b / 3 * 27 + b % 3 * 3,
        rest_of_band: (b / 3 * 3 + (b + 1) % 3, b / 3 * 3 + (b + 2) % 3),
        rest_of_stack: ((b + 3) % 9, (b + 6) % 9),
    }
}

/// The boxes, diagonal by diagonal. Boxes on a diagonal share no row or column, so the CPU
/// can start on one before it has finished the last.
pub const BOXES: [GridBox; 9] = [
    grid_box(0),
    grid_box(4),
    grid_box(8),
    grid_box(1),
    grid_box(5),
    grid_box(6),
    grid_box(2),
    grid_box(3),
    grid_box(7),
];

/// The nine cells of `grid_box`.
#[inline(always)]
pub fn load_box<L: Copy>(cells: &[L; 81], grid_box: &GridBox) -> [L; 9] {
    let span = &cells[grid_box.corner..][..BOX_SPAN];
    let mut masks = [span[0]; 9];
    for k in 0..9 {
        masks[k] = span[IN_BOX[k]];
    }
    masks
}
