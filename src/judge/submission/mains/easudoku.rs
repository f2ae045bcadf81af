fn main() {
    for mut cells in read_cases() {
        if !has_clash(&cells) && solve(&mut cells) {
            print_grid(&cells);
        } else {
            println!("No solution");
        }
    }
}
