fn main() {
    for (case, puzzle) in read_cases().enumerate() {
        if case > 0 {
            println!(); // A blank line separates the answers.
        }
        let mut cells = puzzle;
        if has_clash(&cells) || !solve(&mut cells) {
            println!("Find another job");
        } else if is_only_solution(&puzzle, &cells) {
            print_grid(&cells);
        } else {
            println!("Non-unique");
        }
    }
}
