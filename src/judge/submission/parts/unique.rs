/// Whether `smallest` is the only solution of `puzzle`. It is if it is also the largest solution.
fn is_only_solution(puzzle: &[u8; CELLS], smallest: &[u8; CELLS]) -> bool {
    // With 1 and 9 swapped, 2 and 8, and so on, the largest solution becomes the smallest.
    let swapped = |digit: u8| if digit == 0 { 0 } else { 10 - digit };
    let mut cells = puzzle.map(swapped);
    solve(&mut cells) && cells.map(swapped) == *smallest
}
