fn main() {
    // A count of cases has no letter in it, and so is passed over.
    for (case, mut cells) in boards_in(&read_stdin()).into_iter().enumerate() {
        if case > 0 {
            println!(); // A blank line parts the answers.
        }
        // The problem promises one solution, so any is the right one.
        if solve_any(&mut cells) {
            print_grid(&cells);
        } else {
            println!("No solution");
        }
    }
}
