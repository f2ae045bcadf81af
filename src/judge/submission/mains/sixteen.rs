fn main() {
    for (case, mut cells) in read_cases().enumerate() {
        if case > 0 {
            println!(); // A blank line separates the answers.
        }
        // The problem promises one solution, so any solution is the right one.
        if solve_any(&mut cells) {
            print_grid(&cells);
        } else {
            println!("No solution");
        }
    }
}
