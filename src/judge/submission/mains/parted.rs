fn main() {
    for (case, mut cells) in boards_in(&read_stdin()).into_iter().enumerate() {
        if case > 0 {
            println!(); // A blank line parts the answers.
        }
        if solve(&mut cells) {
            print_grid(&cells);
        } else {
            println!("No solution");
        }
    }
}
