//! Cuts a submission down to what its problem needs, and to its judge's limit.

/// A file that would be larger is indented with tabs.
const SHORT: usize = 8000;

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
/// in CRLF. First go the spaces of indentation, then the comments, then all indentation.
pub fn fit(header: &str, body: &str, limit: usize) -> Option<String> {
    let fits = |body: String, limit: usize| {
        let text = format!("{header}{body}");
        (text.len() + text.lines().count() < limit).then_some(text)
    };
    let rewritten = |has_comments: bool, indent: &str| -> String {
        let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
        let lines = body.lines().filter(|line| has_comments || is_code(line));
        let indented = |line: &str| {
            indent.repeat((line.len() - line.trim_start().len()) / 4) + line.trim_start() + "\n"
        };
        lines.map(indented).collect()
    };
    fits(body.to_owned(), limit.min(SHORT))
        .or_else(|| fits(rewritten(true, "\t"), limit))
        .or_else(|| fits(rewritten(false, "\t"), limit))
        .or_else(|| fits(rewritten(false, ""), limit))
}
