//! The part of a submission that belongs to its problem: `main`, and the helpers that it
//! may call. Those that it does not call are dropped later.

use crate::judge::notation::Notation;
use crate::judge::problem::{Cases, Heading, Problem, Promise, Question};
use crate::ladder::Solver;

const HELPERS: &str = "
/// Whether a digit stands twice in a row, a column or a box.
fn has_clash(cells: &[u8; 81]) -> bool {
    // For each row, column and box, bit `d` is set once digit `d` has been seen there.
    let mut seen = [0u16; 27];
    for (index, &digit) in cells.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        for &unit in &[index / 9, 9 + index % 9, 18 + index / 27 * 3 + index % 9 / 3] {
            if seen[unit] & (1 << digit) != 0 {
                return true;
            }
            seen[unit] |= 1 << digit;
        }
    }
    false
}

/// The board as a flat array, with 0 for a blank.
fn cells_of(board: &[Vec<char>]) -> [u8; 81] {
    let mut cells = [0; 81];
    for (cell, symbol) in cells.iter_mut().zip(board.iter().flatten()) {
        *cell = symbol.to_digit(10).unwrap_or(0) as u8;
    }
    cells
}
";

/// The vector solver under the names that the rungs have.
const LOOK_AHEAD_HELPERS: &str = "
/// Fills in the smallest solution. False if there is none.
fn solve(cells: &mut [u8; 81]) -> bool {
    solver::solve(&grid::Grid { cells: *cells }).map(|solved| *cells = solved.cells).is_some()
}

fn count_solutions(cells: &[u8; 81], limit: u64) -> u64 {
    solver::count_solutions(&grid::Grid { cells: *cells }, limit)
}
";

pub fn code(problem: &Problem, solver: Solver) -> String {
    let is_vector = solver == Solver::LookAhead;
    let entry = match (problem.cases, problem.question) {
        (Cases::Function(code), _) => format!("{code}\n"),
        (_, Question::Solve { solved, unsolvable, .. }) if is_vector && problem.is_a_race => {
            return racing_main(solved, unsolvable);
        }
        _ => main(problem, solver) + &print_grid(problem),
    };
    entry + HELPERS + if is_vector { LOOK_AHEAD_HELPERS } else { "" }
}

fn main(problem: &Problem, solver: Solver) -> String {
    let Reading { before, boards, cells } = reading(problem);
    let mut inside = cells;
    if problem.parts_answers {
        inside += "if case > 0 { println!(); }\n";
    }
    if problem.is_numbered {
        inside += "print!(\"Case {}: \", case + 1);\n";
    }
    if problem.heading == Heading::Title {
        inside += "println!(\"{}\", board[0]);\n";
    }
    inside += &answering(problem, solver);
    let each = match problem.parts_answers || problem.is_numbered {
        true => format!("(case, board) in {boards}.enumerate()"),
        false => format!("board in {boards}"),
    };
    let body = format!(
        "let mut input = String::new();\n\
         std::io::stdin().read_to_string(&mut input).unwrap_or_else(|_| exit(2));\n\
         {before}for {each} {{\n{}}}\n",
        indented(&inside)
    );
    let convert = if body.contains("try_from") { "convert::TryFrom, " } else { "" };
    format!(
        "use std::{{{convert}io::Read, process::exit}};\n\nfn main() {{\n{}}}\n",
        indented(&body)
    )
}

fn indented(code: &str) -> String {
    code.lines().map(|line| format!("    {line}\n")).collect()
}

/// The code that gets from `input` to each board's `cells`.
struct Reading {
    before: String,
    /// What the loop runs over.
    boards: String,
    /// The loop's first lines. They exit if the board is cut short.
    cells: String,
}

fn reading(problem: &Problem) -> Reading {
    let size = problem.box_size.pow(4);
    let (skip, note) = match problem.cases {
        Cases::Counted => (".skip(1)", "// The first word is the number of cases.\n"),
        _ => ("", ""),
    };
    let is_filled = !matches!(problem.question, Question::Validity { .. } | Question::BestScore);
    let mutable = if is_filled { "mut " } else { "" };
    let (symbols, zero) = match problem.notation {
        Notation::Letters(_) => ("b'A'..=b'P' | b'-' | b'.'".to_owned(), "b'A' - 1"),
        _ => (format!("b'0'..=b'{}' | b'.'", problem.box_size.pow(2)), "b'0'"),
    };
    let digits = |symbols: &str| {
        format!("let digits: Vec<u8> = {symbols}.map(|symbol| symbol.saturating_sub({zero})).collect();\n")
    };
    let cells = |digits: &str| {
        format!("let {mutable}cells = <[u8; {size}]>::try_from({digits}).unwrap_or_else(|_| exit(2));\n")
    };
    let keep = format!("filter(|symbol| matches!(symbol, {symbols}))");
    match problem.heading {
        Heading::None => {
            let start = match skip {
                "" => format!("let symbols = input.bytes().{keep};\n"),
                _ => format!(
                    "{note}let text = input.split_whitespace(){skip}.flat_map(str::bytes);\n\
                     let symbols = text.{keep};\n"
                ),
            };
            let boards = format!("digits.chunks({size})");
            Reading { before: start + &digits("symbols"), boards, cells: cells("board") }
        }
        Heading::Title => Reading {
            before: format!(
                "{note}let lines = input.lines().map(|line| line.trim_matches(|symbol| symbol <= ' '));\n\
                 let lines: Vec<&str> = lines.filter(|line| !line.is_empty()){skip}.collect();\n"
            ),
            boards: "lines.chunks(10)".to_owned(),
            cells: "let symbols = board[1..].iter().flat_map(|row| row.bytes());\n".to_owned()
                + &digits(&format!("symbols.{keep}"))
                + &cells("digits"),
        },
        Heading::BoxSize => Reading {
            before: "let symbols = input.bytes().filter(u8::is_ascii_digit);\n\
                     let (mut numbers, mut boards) = (symbols.map(|symbol| symbol - b'0'), Vec::new());\n\
                     while let Some(box_size) = numbers.next() {\n    \
                     let size = usize::from(box_size).pow(4);\n    \
                     boards.push(numbers.by_ref().take(size).collect::<Vec<u8>>());\n}\n"
                .to_owned(),
            boards: "boards.iter()".to_owned(),
            cells: String::new(),
        },
    }
}

/// The code that prints the answer for `cells`.
fn answering(problem: &Problem, solver: Solver) -> String {
    let say = |words: &str| format!("    println!({words:?});\n");
    let print = "    print_grid(&cells);\n";
    // A plain rung trusts the clues.
    let must_test = solver.is_plain() && problem.promise >= Promise::NoClash;
    match problem.question {
        Question::Solve { unsolvable, .. } if problem.heading == Heading::BoxSize => {
            let arm = |size: usize| {
                format!("    {} => (box_{size}::solved(board), {}),\n", size.pow(4), size.pow(2))
            };
            let arms: String = (1..=problem.box_size).map(arm).collect();
            format!(
                "let (solution, side) = match board.len() {{\n{arms}    _ => exit(2),\n}};\n\
                 match solution {{\n    Some(cells) => print_grid(&cells, side),\n    None => println!({unsolvable:?}),\n}}\n"
            )
        }
        Question::Solve { solved, unsolvable, .. } => {
            let test = if must_test { "!has_clash(&cells) && " } else { "" };
            let solved = if solved.is_empty() { String::new() } else { say(solved) };
            format!(
                "if {test}solve(&mut cells) {{\n{solved}{print}}} else {{\n{}}}\n",
                say(unsolvable)
            )
        }
        Question::Uniqueness { clash, none, one, several } => {
            let test = match clash {
                "" if must_test => "has_clash(&cells) || ".to_owned(),
                "" => String::new(),
                words => format!("has_clash(&cells) {{\n{}}} else if ", say(words)),
            };
            let one = if one.is_empty() { print.to_owned() } else { say(one) };
            format!(
                "// With 10 - d for each digit d, the largest solution becomes the smallest.\n\
                 let mut mirrored = cells.map(|digit| (10 - digit) % 10);\n\
                 if {test}!solve(&mut cells) {{\n{}\
                 }} else if solve(&mut mirrored) && mirrored.map(|digit| 10 - digit) == cells {{\n{one}\
                 }} else {{\n{}}}\n",
                say(none),
                say(several)
            )
        }
        Question::Count => format!(
            "let count = count_solutions(&cells, u64::MAX);\nprintln!(\"{{}}\", count);\n\
             if count == 1 && solve(&mut cells) {{\n{print}}}\n"
        ),
        Question::BestScore => {
            "println!(\"{}\", best_score(&cells).map_or(-1, i64::from));\n".to_owned()
        }
        Question::Validity { valid, invalid } => {
            format!("let is_valid = !cells.contains(&0) && !has_clash(&cells);\nprintln!(\"{{}}\", if is_valid {{ {valid:?} }} else {{ {invalid:?} }});\n")
        }
    }
}

fn print_grid(problem: &Problem) -> String {
    let side = problem.box_size.pow(2);
    let (parameter, width) = match problem.heading {
        Heading::BoxSize => (", side: usize", "side".to_owned()),
        _ => ("", problem.notation.width(side).to_string()),
    };
    let row = match problem.notation {
        Notation::Spaced => "row.iter().map(u8::to_string).collect::<Vec<_>>().join(\" \")",
        Notation::Packed | Notation::Line => "row.iter().map(u8::to_string).collect::<String>()",
        Notation::Letters(_) => {
            "row.iter().map(|digit| char::from(b'A' + digit - 1)).collect::<String>()"
        }
    };
    format!("\nfn print_grid(cells: &[u8]{parameter}) {{\n    for row in cells.chunks({width}) {{\n        println!(\"{{}}\", {row});\n    }}\n}}\n")
}

/// For lines of 81 by the thousand. Each batch fills the lanes, and is printed at once.
fn racing_main(solved: &str, unsolvable: &str) -> String {
    let solved = if solved.is_empty() {
        String::new()
    } else {
        format!("output.extend(b\"{solved}\\n\");\n                ")
    };
    format!(
        "\
use std::io::{{BufRead, BufReader, Write}};

fn main() -> std::io::Result<()> {{
    let mut input = BufReader::with_capacity(1 << 16, std::io::stdin());
    let mut look_ahead = solver::lookahead::LookAhead::new(solver::lanes::Backend::fastest());
    let (mut line, mut puzzles, mut output) = (Vec::new(), Vec::new(), Vec::new());
    loop {{
        while puzzles.len() < 2048 && input.read_until(b'\\n', &mut line)? > 0 {{
            // Only a puzzle is so long. A dot comes before 0 in ASCII, and so becomes 0.
            let start = line.iter().take_while(|symbol| !symbol.is_ascii_graphic()).count();
            if let Some(symbols) = line.get(start..start + 81) {{
                let mut cells = [0; 81];
                cells.copy_from_slice(symbols);
                cells.iter_mut().for_each(|cell| *cell = cell.saturating_sub(b'0').min(9));
                puzzles.push(grid::Grid {{ cells }});
            }}
            line.clear();
        }}
        if puzzles.is_empty() {{
            return Ok(());
        }}
        for solution in &solver::smallest_of_each(&puzzles, &mut look_ahead) {{
            if let Some(solution) = solution {{
                {solved}output.extend(solution.cells.iter().map(|digit| b'0' + digit));
            }} else {{
                output.extend(b\"{unsolvable}\");
            }}
            output.push(b'\\n');
        }}
        std::io::stdout().write_all(&output)?;
        puzzles.clear();
        output.clear();
    }}
}}
"
    )
}
