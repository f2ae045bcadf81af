fn main() {
    for (case, puzzle) in boards_in(&read_stdin()).into_iter().enumerate() {
        if case > 0 {
            println!(); // A blank line parts the answers.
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
