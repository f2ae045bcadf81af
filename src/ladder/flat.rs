//! Backtracking on a flat array, over a list of its empty indexes.

/// Fills in the solution that sorts first, which we call the *smallest*. Returns false if there is
/// no solution. The clues, which are the digits that are given, must not break a rule.
pub fn solve(cells: &mut [u8; 81]) -> bool {
    let mut empty_indexes = Vec::with_capacity(81);
    empty_indexes.extend((0..81).filter(|&index| cells[index] == 0));
    fill(cells, &empty_indexes, 0)
}

/// Fills the `k`-th empty index and all after it. Returns true as soon as the board is solved.
fn fill(cells: &mut [u8; 81], empty_indexes: &[usize], k: usize) -> bool {
    if k == empty_indexes.len() {
        return true;
    }
    let index = empty_indexes[k];
    for digit in 1..10 {
        if allows(cells, index, digit) {
            cells[index] = digit;
            meter!(true);
            if fill(cells, empty_indexes, k + 1) {
                return true;
            }
            cells[index] = 0;
        }
    }
    false
}

/// Whether `digit` is absent from the row, the column and the box of `index`.
// With inlining, the row and the column are computed once per cell, and not once per digit.
#[inline(always)]
pub fn allows(cells: &[u8; 81], index: usize, digit: u8) -> bool {
    // The first `% 9` changes nothing, but shows the compiler that no index below can be out of
    // range. The compiler can then leave out a bounds check at each cell.
    let (row, column) = (index / 9 % 9, index % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    (0..9).all(|k| cells[row * 9 + k] != digit)
        && (0..9).all(|k| cells[k * 9 + column] != digit)
        && (0..3).all(|r| (0..3).all(|c| cells[corner + r * 9 + c] != digit))
}
