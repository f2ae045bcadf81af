fn main() {
    for mut cells in read_cases() {
        if solve(&mut cells) {
            print_grid(&cells);
        } else {
            println!("No solution");
        }
    }
}
