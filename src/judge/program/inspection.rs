//! Reads what we saw inside a program: a sanitizer's report, or a sample of its stack. A sanitizer
//! is a compiler feature that finds memory errors in C and C++.

/// The scripts in `samplers/` print this line before the stack.
const STACK_MARK: &str = "The stack:";
const MOST_LINES: usize = 8;
const LONGEST_EXCERPT: usize = 100;

#[derive(Clone, Default)]
pub struct Inspection {
    /// A hint that names the line at which a sanitizer stopped the program.
    pub finding: Option<String>,
    /// Where the program was after half a second, from the innermost call outwards.
    pub stack: Vec<StackLine>,
}

/// One line of the user's source that is on the stack, once or many times.
#[derive(Clone)]
pub struct StackLine {
    /// The file and the line number, as in `main.py:21`.
    pub place: String,
    pub code: String,
    /// The function and its depth, as in `in search, 42 calls deep`. It is empty outside functions.
    pub call: String,
}

/// The user's source. The tools know the file as `saved_name`, and the user knows it as `own_name`.
pub struct Listing<'a> {
    pub text: &'a str,
    pub saved_name: &'a str,
    pub own_name: &'a str,
}

impl Listing<'_> {
    pub fn inspect(&self, stderr: &[u8]) -> Inspection {
        let stderr = String::from_utf8_lossy(stderr);
        let (before, stack) = stderr.rsplit_once(STACK_MARK).unwrap_or((&stderr, ""));
        Inspection { finding: self.finding(before), stack: self.stack(stack) }
    }

    /// Finds a sanitizer's first error. Returns `None` if it names no line of the user's, because
    /// the sanitizer itself may be broken.
    fn finding(&self, stderr: &str) -> Option<String> {
        let mut lines = stderr.lines();
        let (first, what) = lines.find_map(|line| {
            let by_address = line
                .split_once("ERROR: AddressSanitizer: ")
                .and_then(|(_, rest)| rest.split(" on ").next());
            Some((line, by_address.or(line.split_once(": runtime error: ").map(|(_, rest)| rest))?))
        })?;
        // The error may be inside a library, so we also search the stack trace.
        let StackLine { place, code, .. } =
            [first].into_iter().chain(lines).find_map(|line| self.locate(line))?;
        let what = if what == "ABRT" { "an exception or a failed assertion" } else { what };
        Some(format!("Look at {place}, `{code}`. A sanitizer stopped your program there: {what}"))
    }

    /// Lists each of the user's lines once, and counts the calls of each function.
    fn stack(&self, trace: &str) -> Vec<StackLine> {
        let frames = trace.lines().take_while(|line| !line.starts_with("SUMMARY"));
        let frames: Vec<StackLine> = frames.filter_map(|line| self.locate(line)).collect();
        let mut lines: Vec<StackLine> = Vec::new();
        for frame in &frames {
            if lines.len() < MOST_LINES && lines.iter().all(|line| line.place != frame.place) {
                lines.push(frame.clone());
            }
        }
        // The depth goes on the outermost line of its function.
        let mut counted = Vec::new();
        for line in lines.iter_mut().rev().filter(|line| !line.call.is_empty()) {
            let depth = frames.iter().filter(|frame| frame.call == line.call).count();
            if depth > 1 && !counted.contains(&line.call) {
                counted.push(line.call.clone());
                // The tools leave out the outermost frames of a very deep stack.
                let is_cut = frames.last().is_some_and(|last| last.call == line.call);
                line.call +=
                    &format!(", {}{depth} calls deep", if is_cut { "at least " } else { "" });
            }
        }
        lines
    }

    /// Parses a frame such as `#0 0x55 in fill(int) /tmp/Main.cpp:19`, if it is in the user's file.
    fn locate(&self, frame: &str) -> Option<StackLine> {
        let (before, rest) = frame.split_once(&format!("{}:", self.saved_name))?;
        let number: usize = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        let code = self.text.lines().nth(number.checked_sub(1)?)?;
        let signature = before.split_once(" in ").unwrap_or_default().1.split(['(', '/']).next();
        // Python gives the top level a name such as `<module>`, and so it does with a lambda.
        let function = signature?.split_whitespace().last().filter(|name| !name.starts_with('<'));
        Some(StackLine {
            place: format!("{}:{number}", self.own_name),
            code: code.trim().chars().take(LONGEST_EXCERPT).collect(),
            call: function.map(|name| format!("in {name}")).unwrap_or_default(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Listing;

    const LISTING: Listing = Listing {
        text: "int a[4];\n  a[k] = 1;\nf();\ng();",
        saved_name: "Main.c",
        own_name: "my.c",
    };

    #[test]
    fn a_finding_has_the_first_line_of_the_users_own() {
        let found = |stderr: &str| LISTING.inspect(stderr.as_bytes()).finding;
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
        assert_eq!(
            found("The stack:\n==7==ERROR: AddressSanitizer: ABRT on 0x0\n in f /Main.c:3"),
            None
        );
    }

    #[test]
    fn a_stack_shows_each_line_of_the_users_once_with_the_depth_of_its_function() {
        let shown = |trace: &str| {
            let stack =
                LISTING.inspect(format!(" in log /Main.c:1\nThe stack:\n{trace}").as_bytes()).stack;
            Vec::from_iter(stack.iter().map(|line| format!("{} {}", line.place, line.call)))
        };
        let inner =
            "#0 0x5 in at /usr/vector.h:2\n#1 0x5 in bool fits<9>(int, int) /a b/Main.c:1:7\n";
        let recursion = "#2 0x5 in go /a b/Main.c:2\n#3 0x5 in go /a b/Main.c:3\n".repeat(20);
        let whole = format!("{inner}{recursion} in <module> /Main.c:4\nSUMMARY: /Main.c:3 in go");
        assert_eq!(
            shown(&whole),
            ["my.c:1 in fits<9>", "my.c:2 in go", "my.c:3 in go, 40 calls deep", "my.c:4 "]
        );
        assert_eq!(shown(&recursion)[1], "my.c:3 in go, at least 40 calls deep");
        assert!(shown(" in go /Main.c:None\n in go /Main.c:99").is_empty());
    }
}
