fn main() {
    for mut cells in read_cases() {
        if solve(&mut cells) {
            println!("Y");
            print_grid(&cells);
        } else {
            println!("N");
        }
    }
}
