fn main() {
    for (case, puzzle) in boards_in(&read_stdin()).into_iter().enumerate() {
        let mut cells = puzzle;
        let answer = if has_clash(&cells) {
            "Illegal."
        } else if !solve(&mut cells) {
            "Impossible."
        } else if is_only_solution(&puzzle, &cells) {
            "Unique."
        } else {
            "Ambiguous."
        };
        println!("Case {}: {}", case + 1, answer);
    }
}
