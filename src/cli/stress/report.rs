//! What `stress` prints of a build and of a rejection.

use crate::board::blanks;
use crate::cli::{drawing, output};
use crate::judge::program::{Program, Runtime};
use crate::judge::sites::Site;
use crate::judge::stress::{Rejection, Verdict};
use crate::text::words::plural;
use std::io;

/// How much of a program's output and stderr is shown.
const LINES_SHOWN: usize = 20;
const WARNINGS_SHOWN: usize = 5;
const COLUMNS_SHOWN: usize = 200;
/// A small terminal, less a line for the prompt.
const SCREEN_ROWS: usize = 23;
const SCREEN_COLUMNS: usize = 80;

pub fn compile_error(file: &str, said: &str) -> String {
    let verdict = format!("{} in {file}\n", Verdict::CompileError.name());
    on_one_screen(&verdict, &section("the compiler says", said.as_bytes(), LINES_SHOWN, None), "")
}

/// What built or runs a source file, and what the judge would want changed.
pub fn build(program: &Program, site: &Site) -> String {
    let Some(built) = &program.built else { return String::new() };
    let mut lines = match program.runtime {
        Runtime::Native | Runtime::Java => format!("built by: {}\n", built.tool),
        runtime => format!("run by: {} ({runtime:?})\n", built.tool),
    };
    if let Some(class) = built.class.as_ref().filter(|&class| site.wants_main && class != "Main") {
        let site = site.name;
        lines += &format!(
            "before you submit: {site} wants the class Main, in no package, and not {class}\n"
        );
    }
    lines
}

/// `number` is that of the test, and `ending` the last lines.
pub fn rejection(rejection: &Rejection, number: u64, program: &Program, ending: &str) -> String {
    let Rejection { verdict, fault, run, .. } = rejection;
    let heading =
        format!("{} on test {number}: {}\n{}", verdict.name(), fault.what, drawing::hint(fault));
    let blanks = rejection.samples.iter().map(|sample| blanks(&sample.cells).len() as u64).sum();
    let input = String::from_utf8_lossy(&rejection.input);
    let mut evidence = format!("\ninput ({}):\n{input}", plural(blanks, "blank"));
    let last_shown = fault.line.map_or(0, |line| line as usize + 2).max(LINES_SHOWN);
    evidence += &section("output", &run.stdout, last_shown, fault.line);
    if fault.picture.as_ref().is_some_and(|(_, marked)| !marked.is_empty()) {
        evidence += &format!(
            "\nthe fault:\n{}",
            drawing::picture(fault, output::has_colour(&io::stdout()))
        );
    }
    if !run.stderr.is_empty() {
        evidence += &section("end of stderr", &run.stderr, usize::MAX, None);
    }
    if let Some(built) = program.built.as_ref().filter(|built| !built.warnings.is_empty()) {
        evidence += &section(
            "the compiler warned",
            built.warnings.join("\n").as_bytes(),
            WARNINGS_SHOWN,
            None,
        );
    }
    on_one_screen(&heading, &evidence, ending)
}

/// Where the `heading` would scroll out of sight, it is said again after the evidence.
fn on_one_screen(heading: &str, evidence: &str, ending: &str) -> String {
    let whole = format!("{heading}{evidence}\n{ending}");
    let rows = whole.lines().map(|line| line.len().div_ceil(SCREEN_COLUMNS).max(1));
    if rows.sum::<usize>() <= SCREEN_ROWS {
        return whole.trim_end().to_owned() + "\n";
    }
    format!("{heading}{evidence}\n{heading}{ending}")
}

/// Some lines that a program printed, up to the one numbered `last`, made safe for a terminal.
fn section(name: &str, bytes: &[u8], last: usize, marked: Option<u64>) -> String {
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<&str> = text.lines().collect();
    let end = last.min(lines.len());
    let start = end.saturating_sub(LINES_SHOWN);
    let mut section = format!("\n{name}:{}\n", if lines.is_empty() { " none" } else { "" });
    if start > 0 {
        section += "...\n";
    }
    for (number, line) in (start as u64 + 1..).zip(&lines[start..end]) {
        let printable =
            |c: char| if c.is_control() && c != '\t' { char::REPLACEMENT_CHARACTER } else { c };
        section.extend(line.chars().take(COLUMNS_SHOWN).map(printable));
        section += if marked == Some(number) { "    <-- here\n" } else { "\n" };
    }
    section + if end < lines.len() { "...\n" } else { "" }
}
