fn main() {
    let cells = read_board().unwrap_or_else(|| fail("the input is empty"));
    match best_score(&cells) {
        Some(score) => println!("{}", score),
        None => println!("-1"),
    }
}
