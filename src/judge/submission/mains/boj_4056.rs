fn main() {
    for (case, mut cells) in read_cases().enumerate() {
        if case > 0 {
            println!(); // A blank line separates the answers.
        }
        if !has_clash(&cells) && solve(&mut cells) {
            print_grid(&cells);
        } else {
            println!("Could not complete this grid.");
        }
    }
}
