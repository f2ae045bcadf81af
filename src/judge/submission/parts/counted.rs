/// The input without its first word, which is the number of cases.
fn read_cases() -> String {
    read_stdin().split_whitespace().skip(1).collect()
}
