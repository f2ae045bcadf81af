fn main() {
    for cells in boards_in(&read_stdin()) {
        let is_valid = !cells.contains(&0) && !has_clash(&cells);
        println!("{}", if is_valid { "Yes" } else { "No" });
    }
}
