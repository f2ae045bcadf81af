// Two rules that fill in forced cells. Sudoku players call them naked and hidden singles.

impl Search {
    /// Applies the rules to every unit until nothing changes. Returns false at a dead end.
    fn narrow(&mut self, board: &mut Board) -> bool {
        loop {
            let before = *board;
            for unit in &self.units {
                if !narrow_unit(board, unit) {
                    self.dead_ends += 1;
                    for &index in unit {
                        // Count the failure for each cell of this unit that was not yet filled.
                        if !is_settled(before[index]) {
                            self.failures[index] += 1;
                        }
                    }
                    return false;
                }
            }
            if *board == before {
                return true;
            }
        }
    }
}

/// Applies both rules to one unit. Returns false if a digit is repeated or has no place left.
fn narrow_unit(board: &mut Board, unit: &Unit) -> bool {
    let (mut seen, mut seen_twice) = (0, 0);
    let (mut settled, mut settled_twice) = (0, 0);
    for &index in unit {
        let candidates = board[index];
        seen_twice |= seen & candidates;
        seen |= candidates;
        let settled_bit = if is_settled(candidates) { candidates } else { 0 };
        settled_twice |= settled & settled_bit;
        settled |= settled_bit;
    }
    if seen != ALL_DIGITS || settled_twice != 0 {
        return false;
    }
    let seen_once = seen & !seen_twice;
    if seen_once == settled {
        return true; // Neither rule has anything to do.
    }
    for &index in unit {
        if is_settled(board[index]) {
            continue;
        }
        // Naked single: if a cell has only one candidate, no other cell can have that digit.
        board[index] &= !settled;
        // Hidden single: if a digit fits in only one cell of the unit, it goes there.
        if board[index] & seen_once != 0 {
            board[index] &= seen_once;
        }
    }
    true
}
