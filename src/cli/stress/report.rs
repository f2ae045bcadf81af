//! The reports that `stress` prints.

use crate::cli::{drawing, output, output::Style};
use crate::judge::cases::{self, Case};
use crate::judge::notation::Notation;
use crate::judge::problem::Problem;
use crate::judge::program::{Program, StackLine, UserProgram};
use crate::judge::sites::Site;
use crate::judge::stress::{blank_count, Rejection, Sample, StressResult, Verdict};
use crate::text::words::{cpu_time, megabytes, plural};
use std::io;
use std::time::Duration;

/// How much of a program's output and stderr is shown.
const LINES_SHOWN: usize = 20;
const WARNINGS_SHOWN: usize = 5;
const COLUMNS_SHOWN: usize = 200;
/// In a stack, a longer line of code pushes the name of its function to the right.
const CODE_COLUMNS: usize = 32;
/// The height of a small terminal, minus one line for the prompt.
const SCREEN_ROWS: usize = 23;

pub fn compile_error(file: &str, said: &str, hint: Option<String>) -> String {
    let verdict = format!("{} in {file}\n", Verdict::CompileError.name());
    let hint = drawing::hint(hint.as_deref(), Style::of(&io::stdout()));
    on_one_screen(
        &verdict,
        &section("the compiler says", said.as_bytes(), LINES_SHOWN, None),
        &hint,
    )
}

pub fn acceptance(result: &StressResult, program: &Program, limit: Duration) -> String {
    let StressResult { tests, passed_runs, left_out, .. } = result;
    let (tests, slowest) =
        (plural(*tests, "test"), cpu_time(passed_runs.slowest, program.system().tick()));
    let memory = megabytes(passed_runs.peak_bytes);
    let mut text =
        format!("accepted: {tests}; the slowest took {slowest}, and none held over {memory}\n");
    text.extend(left_out.as_ref().map(|boards| format!("not tried: {boards}\n")));
    if result.fails_a_full_board {
        text +=
            "note: your program fails on a board with no blank, but the judge has no such test\n";
    }
    if let Some(finding) = &result.finding {
        text += &format!(
            "note: your program passed here, but may fail on the judge.\n{}",
            drawing::hint(Some(finding), Style::of(&io::stdout()))
        );
    }
    if !result.is_memory_judged {
        text += "not judged: memory, as we know no limit for it here\n";
    }
    let may_hide_time = !program.system().sees_children() || passed_runs.longest_unseen > limit;
    if may_hide_time && program.built.is_none() {
        text += "not judged: any process that yours starts, as we may not have seen its CPU time\n";
    }
    text
}

/// Says which tool built or ran the source file, and what the judge would do differently.
pub fn build(program: &Program, site: &Site) -> String {
    const SANITIZER: &str = "-fsanitize=address";
    let (Some(source), Some(built)) = (&program.source, &program.built) else {
        return String::new();
    };
    let (judge, mut lines) = (site.name, program.toolchain().unwrap_or_default() + "\n");
    if source.first_standard().contains(SANITIZER) && !built.standard.contains(SANITIZER) {
        lines += &format!(
            "not judged: bad indexes, which {judge} finds by AddressSanitizer. That does not work here\n"
        );
    }
    if let Some(class) = built.class.as_ref().filter(|&class| site.wants_main && class != "Main") {
        lines += &format!(
            "before you submit: {judge} wants the class Main, in no package, and not {class}\n"
        );
    }
    if site.bans_pragmas && source.has_pragma() {
        lines += &format!(
            "before you submit: remove `#pragma GCC optimize`, a compile error on {judge}\n"
        );
    }
    lines
}

/// The report for a program that failed test `number`. `ending` is the text for its last lines.
pub fn rejection(
    rejection: &Rejection,
    number: u64,
    program: &Program,
    problem: &Problem,
    ending: &str,
) -> String {
    let Rejection { verdict, fault, run, .. } = rejection;
    let verdict_line = format!("{} on test {number}: {}\n", verdict.name(), fault.what);
    let style = Style::of(&io::stdout());
    let mut evidence = input(rejection, problem);
    let last_shown = fault.line.map_or(0, |line| line as usize + 2).max(LINES_SHOWN);
    evidence += &section("output", &run.stdout, last_shown, fault.line);
    if fault.picture.as_ref().is_some_and(|(_, marked)| !marked.is_empty()) {
        evidence += &format!("\nthe fault:\n{}", drawing::picture(fault, style.has_colour));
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
    let (stack, hint) =
        (stack(&rejection.inspection.stack), drawing::hint(fault.hint.as_deref(), style));
    on_one_screen(&verdict_line, &evidence, &(stack + &hint + ending))
}

/// Shows where a program was. This is one sample, so it does not show that those lines are wrong.
fn stack(lines: &[StackLine]) -> String {
    let widest = |part: fn(&StackLine) -> &str| lines.iter().map(|line| part(line).len()).max();
    let Some((places, codes)) = widest(|line| &line.place).zip(widest(|line| &line.code)) else {
        return String::new();
    };
    let mut text = "After 0.5 s your program was here:\n".to_owned();
    for StackLine { place, code, call } in lines {
        let width = codes.min(CODE_COLUMNS);
        text += format!("  {place:places$}   {code:width$}   {call}").trim_end();
        text += "\n";
    }
    text
}

/// Shows the failing input. If the format has no blank line between boards, we add one.
fn input(rejection: &Rejection, problem: &Problem) -> String {
    let (text, boards) = (String::from_utf8_lossy(&rejection.input), rejection.samples.len());
    let blanks = plural(blank_count(&rejection.samples), "blank");
    if boards == 1 {
        return format!("\ninput ({blanks}):\n{text}");
    } else if problem.separates_cases || problem.notation == Notation::Line {
        return format!("\ninput ({boards} boards, with {blanks} in all):\n{text}");
    }
    let (before, after) = cases::frame(problem, boards as u64);
    let board = |(number, sample): (u64, &Sample)| {
        let mut text = Vec::new();
        Case::numbered(number, sample.cells.clone()).write(problem, number, &mut text);
        String::from_utf8_lossy(&text).into_owned()
    };
    let apart = Vec::from_iter((1..).zip(&rejection.samples).map(board)).join("\n");
    format!(
        "\ninput ({boards} boards, with {blanks} in all; the real one has no empty line):\n{before}{apart}{after}"
    )
}

/// Joins the parts of a report. If the verdict would scroll off the screen, it is repeated at the
/// end.
fn on_one_screen(verdict_line: &str, evidence: &str, ending: &str) -> String {
    let [verdict_line, ending] = [verdict_line, ending].map(output::printable);
    let whole = format!("{verdict_line}{evidence}\n{ending}");
    let rows = whole.lines().map(|line| line.len().div_ceil(output::COLUMNS).max(1));
    if rows.sum::<usize>() <= SCREEN_ROWS {
        return whole.trim_end().to_owned() + "\n";
    }
    format!("{verdict_line}{evidence}\n{verdict_line}{ending}")
}

/// Shows what a program printed, up to line `last`. The text is made safe for a terminal.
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
        section.extend(output::printable(line).chars().take(COLUMNS_SHOWN));
        section += if marked == Some(number) { "    <-- here\n" } else { "\n" };
    }
    section + if end < lines.len() { "...\n" } else { "" }
}

#[test]
fn where_children_and_short_times_cannot_be_seen_an_acceptance_says_so() {
    use crate::judge::problems::PROBLEMS;
    use crate::judge::stress::PassedRuns;
    use crate::system::System;
    let [unix, windows] = [System::Unix, System::Windows].map(|system| {
        let program = Program::new(&"solver".into(), &[], &PROBLEMS[0], system).ok().unwrap();
        let passed_runs = PassedRuns { slowest: Duration::from_millis(2), ..PassedRuns::default() };
        let result = StressResult {
            tests: 5,
            rejection: None,
            finding: None,
            is_late: false,
            left_out: None,
            fails_a_full_board: false,
            passed_runs,
            is_memory_judged: true,
        };
        acceptance(&result, &program, Duration::from_secs(1))
    });
    assert!(unix.contains("took 2.00 ms,") && !unix.contains("not judged"), "{unix}");
    assert!(windows.contains("took under 15.6 ms,") && windows.contains("not judged: any process"));
}
