fn main() {
    for (case, puzzle) in read_cases().enumerate() {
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
