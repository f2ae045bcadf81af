fn main() {
    let mut cells = read_board().unwrap_or_else(|| fail("the input is empty"));
    if solve(&mut cells) {
        print_grid(&cells);
    } else {
        println!("No solution");
    }
}
