/// Stops on bad input. A judge's input never gets here.
fn fail(message: &str) -> ! {
    eprintln!("error: {}", message);
    std::process::exit(2)
}
