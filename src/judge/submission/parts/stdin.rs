fn read_stdin() -> String {
    use std::io::Read;
    let mut input = String::new();
    if std::io::stdin().read_to_string(&mut input).is_err() {
        std::process::exit(2); // The input is not text.
    }
    input
}
