/// Reads the first line, which gives the number of test cases.
fn read_count() -> usize {
    loop {
        let line = read_line().unwrap_or_else(|| fail("the input is empty"));
        let word = line.trim_matches(|c: char| !c.is_ascii_graphic());
        if word.contains(char::is_numeric) {
            let count = word.parse().ok().filter(|_| word.len() < 9);
            return count.unwrap_or_else(|| fail("the count must be alone on its line"));
        }
    }
}
