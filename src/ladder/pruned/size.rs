/// The number of cells in a row, a column or a box.
const SIDE: usize = BOX * BOX;
/// The board is one flat array: the cell in row `r` and column `c` has index `SIDE * r + c`.
const CELLS: usize = SIDE * SIDE;
