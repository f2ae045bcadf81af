// Each digit is multiplied by 6 on the outer ring, by 7 on the next ring, and so on. So the score
// is 6 times the whole grid, plus the middle 7x7, 5x5 and 3x3 squares, plus the centre.
//
// Every row, column and box adds up to 45, so most of the score is the same in all solutions. The
// grid is 9 times 45, and the 3x3 square is 45. The 5x5 square is 45, plus the ring around the 3x3.
// The 7x7 square is 5 times 45, plus the four corners: from the grid we subtract the 4 outer lines,
// and that subtracts each corner twice.
//
// So only the centre, the corners and the ring around the 3x3 can change the score.

const FIXED_SCORE: u32 = 45 * (6 * 9 + 1 + 1 + 5);

/// Indexes in the same row or column, so their digits must differ.
type Group = &'static [usize];

const CENTRE_AND_CORNERS: [Group; 3] = [&[40], &[0, 8], &[72, 80]];
const RING: [Group; 4] =
    [&[20, 21, 22, 23, 24], &[56, 57, 58, 59, 60], &[29, 38, 47], &[33, 42, 51]];
/// The four 2x2 blocks in the corners always have the same sum as `RING`. To see why, subtract the
/// 4 outer rows and the 4 outer columns from the grid. That leaves 45. It also leaves the 3x3
/// square (45), plus the ring, minus the blocks, which were subtracted twice.
const BLOCKS: [Group; 4] = [&[0, 1, 9, 10], &[7, 8, 16, 17], &[63, 64, 72, 73], &[70, 71, 79, 80]];

/// Finds the best score of any solution. Returns `None` if there is no solution.
fn best_score(cells: &[u8; CELLS]) -> Option<u32> {
    let board = cells.map(candidates_of);
    let mut search = Search::new();
    search.rescue(&board)?;
    let mut best = 0;
    search.improve(board, &mut best);
    Some(best)
}

impl Search {
    /// Searches `board` for solutions that score more than `best`, and updates `best`.
    fn improve(&mut self, mut board: Board, best: &mut u32) {
        while self.narrow(&mut board) {
            // Both are upper bounds for the same sum, so we use the smaller.
            let (ring, blocks) = (most_points(&board, &RING), most_points(&board, &BLOCKS));
            let ceiling = FIXED_SCORE + most_points(&board, &CENTRE_AND_CORNERS) + ring.min(blocks);
            if ceiling <= *best {
                return;
            }
            let tighter = if ring < blocks { RING } else { BLOCKS };
            let scoring = [&CENTRE_AND_CORNERS[..], &tighter].concat();
            // Try the highest possible digit first, in the cell with the fewest candidates.
            let priority =
                |&index: &usize| (highest_digit(board[index]), board[index].count_zeros());
            let unsettled = scoring.concat().into_iter().filter(|&index| !is_settled(board[index]));
            let index = match unsettled.rev().max_by_key(priority) {
                Some(index) => index,
                // All scoring cells are filled. The score counts if the other cells can be filled.
                None => {
                    if self.rescue(&board).is_some() {
                        *best = ceiling;
                    }
                    return;
                }
            };
            let highest_bit = candidates_of(highest_digit(board[index]) as u8);
            let mut guess = board;
            guess[index] = highest_bit;
            meter!();
            self.improve(guess, best);
            board[index] &= !highest_bit;
        }
    }
}

/// An upper bound for the sum of the digits in these groups.
fn most_points(board: &Board, groups: &[Group]) -> u32 {
    let mut points = 0;
    for group in groups {
        // No cell can exceed its highest candidate, and no digit can be used twice.
        let by_cell: u32 = group.iter().map(|&index| highest_digit(board[index])).sum();
        let in_group = group.iter().fold(0, |digits, &index| digits | board[index]);
        let falling_digits = (1..=9).rev().filter(|digit| in_group & (1 << (digit - 1)) != 0);
        let by_digit: u32 = falling_digits.take(group.len()).sum();
        points += by_cell.min(by_digit);
    }
    points
}

/// The highest candidate, such as 3 for 0b101.
fn highest_digit(candidates: u16) -> u32 {
    16 - candidates.leading_zeros()
}
