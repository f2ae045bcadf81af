fn main() {
    let input = read_stdin();
    // Spaces and control characters all come before '!' in ASCII.
    let trimmed = input.lines().map(|line| line.trim_matches(|symbol| symbol < '!'));
    // The first line is the number of cases. Each case is a title and nine rows.
    let lines: Vec<&str> = trimmed.filter(|line| !line.is_empty()).skip(1).collect();
    for (case, title_and_rows) in lines.chunks(1 + SIDE).enumerate() {
        if case > 0 {
            println!(); // A blank line parts the answers.
        }
        println!("{}", title_and_rows[0]);
        for mut cells in boards_in(&title_and_rows[1..].concat()) {
            if solve(&mut cells) {
                print_grid(&cells);
            } else {
                println!("No solution");
            }
        }
    }
}
