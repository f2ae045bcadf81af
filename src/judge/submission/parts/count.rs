/// Reads the first line, which gives the number of test cases.
fn read_count() -> usize {
    loop {
        let line = read_line().unwrap_or_else(|| fail("the input is empty"));
        // U+FEFF is a byte-order mark. Nine digits are a row, and not a count.
        let word = line.trim_start_matches('\u{FEFF}').trim();
        match word.parse() {
            Ok(count) if word.len() < 9 => return count,
            _ if !word.contains(char::is_numeric) => {}
            _ => fail("the first line must have only the number of test cases"),
        }
    }
}
