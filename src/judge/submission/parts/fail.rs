/// Stops the program if the input is malformed. That never happens on a judge.
fn fail(message: &str) -> ! {
    eprintln!("error: {}", message);
    std::process::exit(2)
}
