fn main() {
    for cells in boards_in(&read_stdin()) {
        match best_score(&cells) {
            Some(score) => println!("{}", score),
            None => println!("-1"),
        }
    }
}
