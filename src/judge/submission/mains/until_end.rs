fn main() {
    // The last line is the word "end", which has no cell in it.
    for mut cells in boards_in(&read_stdin()) {
        if solve(&mut cells) {
            print_grid(&cells);
        } else {
            println!("No solution");
        }
    }
}
