fn main() {
    for case in 0..read_count() {
        let title = read_title();
        let mut cells = read_board().unwrap_or_else(|| fail("a title has no board after it"));
        if case > 0 {
            println!(); // A blank line separates the answers.
        }
        println!("{}", title);
        if solve(&mut cells) {
            print_grid(&cells);
        } else {
            println!("No solution");
        }
    }
}

/// Reads the next line that is not blank.
fn read_title() -> String {
    loop {
        let line = read_line().unwrap_or_else(|| fail("a test case is missing"));
        if !line.trim().is_empty() {
            return line.trim().to_string();
        }
    }
}
