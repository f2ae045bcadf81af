fn main() {
    // Lines are read only when the loop below needs more numbers.
    let numbers_in = |line: String| line.chars().filter_map(cell_of).collect::<Vec<u8>>();
    let mut numbers = std::iter::from_fn(read_line).flat_map(numbers_in);
    let mut is_first = true;
    while let Some(box_size) = numbers.next() {
        let box_size = usize::from(box_size);
        let side = box_size * box_size;
        if box_size == 0 || box_size > BOX {
            fail("a test case must start with its box size: 1, 2 or 3");
        }
        let mut cells: Vec<u8> = numbers.by_ref().take(side * side).collect();
        if cells.len() != side * side {
            fail(&format!("the input ends after {} of {} cells", cells.len(), side * side));
        }
        if !is_first {
            println!(); // A blank line separates the answers.
        }
        is_first = false;
        if solve_at_any_size(&mut cells, box_size) {
            for row in cells.chunks(side) {
                let digits: Vec<String> = row.iter().map(|digit| digit.to_string()).collect();
                println!("{}", digits.join(" "));
            }
        } else {
            println!("NO SOLUTION");
        }
    }
}

fn solve_at_any_size(cells: &mut [u8], box_size: usize) -> bool {
    if box_size < BOX {
        return fill_small(cells, box_size, 0);
    }
    let mut full_size = [0; CELLS];
    full_size.copy_from_slice(cells);
    let is_solved = solve(&mut full_size);
    cells.copy_from_slice(&full_size);
    is_solved
}

/// Plain backtracking from `index` on. That is fast enough for a 4x4 board.
fn fill_small(cells: &mut [u8], box_size: usize, index: usize) -> bool {
    if index == cells.len() {
        return true;
    }
    let side = box_size * box_size;
    let box_of = |cell: usize| (cell / side / box_size, cell % side / box_size);
    let is_peer = |other: usize| {
        other / side == index / side
            || other % side == index % side
            || box_of(other) == box_of(index)
    };
    let clue = cells[index];
    for digit in 1..=side as u8 {
        let is_taken = (0..index).any(|other| is_peer(other) && cells[other] == digit);
        if (clue == 0 || clue == digit) && !is_taken {
            cells[index] = digit;
            if fill_small(cells, box_size, index + 1) {
                return true;
            }
        }
    }
    cells[index] = clue;
    false
}
