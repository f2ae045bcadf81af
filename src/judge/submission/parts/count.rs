/// Reads the first line, which gives the number of test cases.
fn read_count() -> usize {
    loop {
        let line = read_line().unwrap_or_else(|| fail("the input is empty"));
        let digits: String = line.chars().filter(char::is_ascii_digit).collect();
        if let Ok(count) = digits.parse() {
            return count;
        }
    }
}
