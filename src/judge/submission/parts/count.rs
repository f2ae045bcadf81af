/// Reads the first line, which gives the number of test cases.
fn read_count() -> usize {
    loop {
        let line = read_line().unwrap_or_else(|| fail("the input is empty"));
        let word = line.trim_matches(|c: char| !c.is_ascii_graphic());
        match word.parse() {
            Ok(count) if word.len() < SIDE => return count,
            _ if word.is_empty() => {}
            _ => fail("the first line is not just a count"),
        }
    }
}
