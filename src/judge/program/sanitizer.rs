//! Reads the report of a sanitizer, a compiler feature that finds memory errors in C and C++.

/// With these options a report gives the exact line, and ends the program. The second set is for a
/// machine on which AddressSanitizer does not work.
pub const OPTIONS: [&str; 2] = [
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all",
    "-O0 -g -fsanitize=undefined -fno-sanitize-recover=all",
];

/// Finds the first error in `stderr`, and quotes its line of `source`. The tools know the file as
/// `saved_name`, and the user knows it as `own_name`. Returns `None` if no line of that file is
/// named, because the sanitizer itself may be broken.
pub fn finding(stderr: &str, source: &str, saved_name: &str, own_name: &str) -> Option<String> {
    let mut lines = stderr.lines();
    let (first, what) = lines.find_map(|line| {
        let by_address = line
            .split_once("ERROR: AddressSanitizer: ")
            .and_then(|(_, rest)| rest.split(" on ").next());
        Some((line, by_address.or(line.split_once(": runtime error: ").map(|(_, rest)| rest))?))
    })?;
    // The error may be inside a library, so we also search the stack trace.
    let number: usize = [first].into_iter().chain(lines).find_map(|line| {
        let (_, rest) = line.split_once(&format!("{saved_name}:"))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })?;
    let code = excerpt(source.lines().nth(number.checked_sub(1)?)?);
    let what = if what == "ABRT" { "an exception or a failed assertion" } else { what };
    Some(format!(
        "Look at {own_name}:{number}, `{code}`. A sanitizer stopped your program there: {what}"
    ))
}

fn excerpt(line: &str) -> String {
    const LONGEST: usize = 100;
    line.trim().chars().take(LONGEST).collect()
}

#[test]
fn a_finding_has_the_first_line_of_the_users_own() {
    let found = |stderr: &str| finding(stderr, "int a[4];\n  a[k] = 1;\nf();", "Main.c", "my.c");
    let undefined =
        "log\nMain.c:2:4: runtime error: index 4 out of bounds\n #1 in main /t/Main.c:3";
    assert_eq!(
        found(undefined).unwrap(),
        "Look at my.c:2, `a[k] = 1;`. A sanitizer stopped your program there: index 4 out of bounds"
    );
    let address = "Main.c:1\n==7==ERROR: AddressSanitizer: SEGV on 0x0\n #0 in at vector.h:9\n #1 in main /t/Main.c:3";
    assert_eq!(
        found(address).unwrap(),
        "Look at my.c:3, `f();`. A sanitizer stopped your program there: SEGV"
    );
    let twice =
        "==7==ERROR: AddressSanitizer: attempting double-free on 0x6 in thread T0:\n Main.c:3";
    assert!(found(twice).unwrap().ends_with(": attempting double-free"));
    assert_eq!(found("==7==ERROR: AddressSanitizer: failed to allocate\n"), None);
    assert_eq!(found("Main.c:2: a line of its own log"), None);
}
