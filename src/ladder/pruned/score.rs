// A digit scores itself times 6 on the outer ring, and once more for each ring inward.
// That is 6 times the whole grid, plus the middle 7x7, 5x5 and 3x3, plus the centre.
// Every unit adds up to 45, so most of this is the same in all solutions:
//   the grid is 9 units, and the 3x3 is 1;
//   the 5x5 is 1 unit, plus the ring around the 3x3;
//   the 7x7 is 9 units less the 4 on the edge, plus the corners, which that takes off twice.
// What is left to win is the centre, the corners and that ring.

const FIXED_SCORE: u32 = 45 * (6 * 9 + 1 + 1 + 5);

/// Indexes that share a unit, so that their digits differ.
type Group = &'static [usize];

const CENTRE_AND_CORNERS: [Group; 3] = [&[40], &[0, 8], &[72, 80]];
const RING: [Group; 4] =
    [&[20, 21, 22, 23, 24], &[56, 57, 58, 59, 60], &[29, 38, 47], &[33, 42, 51]];
/// The 2x2 blocks in the grid's corners always add up to the same as the ring. To see it, take
/// the 4 outer rows and the 4 outer columns off the grid's 9 units. That leaves 1 unit. It also
/// leaves the 3x3, which is 1 unit, plus the ring, less the blocks, which were taken off twice.
const BLOCKS: [Group; 4] = [&[0, 1, 9, 10], &[7, 8, 16, 17], &[63, 64, 72, 73], &[70, 71, 79, 80]];

/// The best score of any solution, or `None` if there is no solution.
fn best_score(cells: &[u8; CELLS]) -> Option<u32> {
    let board = cells.map(candidates_of);
    let mut search = Search::new();
    search.rescue(&board)?;
    let mut best = 0;
    search.improve(board, &mut best);
    Some(best)
}

impl Search {
    /// Raises `best` to the score of each solution of `board` that beats it.
    fn improve(&mut self, mut board: Board, best: &mut u32) {
        while self.narrow(&mut board) {
            // Both bound the same sum, so the lower bound is the better one.
            let (ring, blocks) = (most_points(&board, &RING), most_points(&board, &BLOCKS));
            let ceiling = FIXED_SCORE + most_points(&board, &CENTRE_AND_CORNERS) + ring.min(blocks);
            if ceiling <= *best {
                return;
            }
            let tighter = if ring < blocks { RING } else { BLOCKS };
            let scoring = [&CENTRE_AND_CORNERS[..], &tighter].concat();
            // Go for the highest digit that is still to be had, in the cell with the least choice.
            let appeal = |&index: &usize| (highest_digit(board[index]), board[index].count_zeros());
            let unsettled = scoring.concat().into_iter().filter(|&index| !is_settled(board[index]));
            let index = match unsettled.rev().max_by_key(appeal) {
                Some(index) => index,
                // The score is known now, if only the other cells can be filled.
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

/// The digits of these groups cannot add up to more than this.
fn most_points(board: &Board, groups: &[Group]) -> u32 {
    let mut points = 0;
    for group in groups {
        // No cell passes its own highest digit, and no digit counts twice.
        let by_cell: u32 = group.iter().map(|&index| highest_digit(board[index])).sum();
        let in_group = group.iter().fold(0, |digits, &index| digits | board[index]);
        let falling_digits = (1..=9).rev().filter(|digit| in_group & (1 << (digit - 1)) != 0);
        let by_digit: u32 = falling_digits.take(group.len()).sum();
        points += by_cell.min(by_digit);
    }
    points
}

/// Such as 3 for 0b101.
fn highest_digit(candidates: u16) -> u32 {
    16 - candidates.leading_zeros()
}
