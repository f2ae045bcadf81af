//! Cuts a submission down to what its problem needs, and to its judge's limit.

/// A file that would be larger is indented with tabs.
const SHORT: usize = 8000;
const WIDEST: usize = 160;

/// Drops each top-level function that nothing else names. In formatted code such a function,
/// with its comment, is a paragraph.
pub fn without_unused_functions(code: &str) -> String {
    let mut paragraphs: Vec<&str> =
        code.split("\n\n").map(|part| part.trim_matches('\n')).collect();
    let is_unused = |k: usize, all: &[&str]| {
        let name = all[k].lines().find_map(|line| line.strip_prefix("fn ")?.split('(').next());
        let is_call =
            |name: &str, other: usize| other != k && all[other].contains(&format!("{name}("));
        // The first function is the one that the judge calls.
        let is_entry = !all[..k].iter().any(|earlier| earlier.contains("fn "));
        name.is_some_and(|name| !is_entry && !(0..all.len()).any(|other| is_call(name, other)))
    };
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    while let Some(unused) = (0..paragraphs.len()).find(|&k| is_unused(k, &paragraphs)) {
        paragraphs.remove(unused);
    }
    paragraphs.join("\n\n") + "\n"
}

/// The most readable form that is under `limit` bytes, even if a web form ends its lines
/// in CRLF. First go the spaces of indentation, then the comments, then all that Rust can do
/// without. `title` is the start of the first line's comment.
pub fn fit(title: &str, advice: &str, body: &str, limit: usize) -> Option<String> {
    let fits = |advice: &str, body: String, limit: usize| {
        let text = format!("// {title} {advice}\n\n{body}");
        (text.len() + text.lines().count() < limit).then_some(text)
    };
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
    let with_tabs = |line: &str| {
        "\t".repeat((line.len() - line.trim_start().len()) / 4) + line.trim_start() + "\n"
    };
    let code = || body.lines().filter(is_code);
    fits(advice, body.to_owned(), limit.min(SHORT))
        .or_else(|| fits(advice, body.lines().map(with_tabs).collect(), limit))
        .or_else(|| fits(advice, code().map(with_tabs).collect(), limit))
        .or_else(|| fits("To read, run rustfmt.", packed(code()), limit))
}

/// Each function's lines, squeezed and joined into lines of up to `WIDEST` bytes.
fn packed<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let mut joined: Vec<String> = Vec::new();
    for line in lines.map(squeezed) {
        match joined.last_mut() {
            Some(last) if last.len() + line.len() <= WIDEST && !line.starts_with("fn ") => {
                *last += &line;
            }
            _ => joined.push(line),
        }
    }
    joined.join("\n").replace(",}", "}") + "\n"
}

/// A line with no space but those in a string, between two words, and between two signs that
/// would merge, as `& &` would.
fn squeezed(line: &str) -> String {
    let is_word = |c: char| c.is_alphanumeric() || "_'\"".contains(c);
    let (code, mut text) = (line.split(" // ").next().unwrap_or(line), String::new());
    for word in code.trim().split(' ') {
        let is_in_string = text.matches('"').count() % 2 == 1;
        let would_merge = text.chars().next_back().zip(word.chars().next()).is_some_and(|pair| {
            is_word(pair.0) && is_word(pair.1)
                || matches!(pair, ('&', '&') | ('|', '|') | (':', ':') | ('/', '*') | ('<', '-'))
        });
        if is_in_string || would_merge {
            text.push(' ');
        }
        text += word;
    }
    text
}
