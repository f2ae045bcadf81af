fn main() {
    let mut cells = read_board().unwrap_or_else(|| fail("the input is empty"));
    // The problem promises one solution, so any solution is the right one.
    if solve_any(&mut cells) {
        print_grid(&cells);
    } else {
        println!("No solution");
    }
}
