/// Reads the next line. Returns `None` at the word "end", or at the end of the input.
fn read_line() -> Option<String> {
    let mut line = String::new();
    match std::io::stdin().read_line(&mut line) {
        Ok(length) if length == 0 || line.trim() == "end" => None,
        Ok(_) => Some(line),
        Err(_) => fail("the input is not UTF-8 text"),
    }
}
