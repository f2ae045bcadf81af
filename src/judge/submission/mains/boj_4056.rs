fn main() {
    for (case, mut cells) in boards_in(&read_cases()).into_iter().enumerate() {
        if case > 0 {
            println!(); // A blank line parts the answers.
        }
        if !has_clash(&cells) && solve(&mut cells) {
            print_grid(&cells);
        } else {
            println!("Could not complete this grid.");
        }
    }
}
