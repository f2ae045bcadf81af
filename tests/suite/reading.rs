//! Tests what the reader accepts and refuses, and that no input makes it panic.

use crate::oracle::Random;
use crate::support::{as_cells, as_line, cases_under, input, run, stderr, stdout, text_of};
use std::fs;
use std::io::{self, Read};
use sudoku81::{read_puzzles, solve, Grid, Layout};

const LAYOUTS: [(&str, Layout); 5] = [
    ("spaced", Layout::Spaced),
    ("packed", Layout::Packed),
    ("line", Layout::Line),
    ("array", Layout::Array),
    ("boxed", Layout::Boxed),
];

fn read(source: impl Read) -> Result<Vec<Grid>, String> {
    read_puzzles(source).map_err(|error| error.to_string())
}

fn written(grid: &Grid, layout: Layout) -> String {
    let mut text = Vec::new();
    layout.write(grid, &mut text);
    String::from_utf8(text).unwrap()
}

fn example() -> Grid {
    Grid::from_cells(as_cells(&text_of("example.in"))).unwrap()
}

/// Makes a grid with random cells. It may be empty, full or anything between.
fn random_grid(random: &mut Random) -> Grid {
    let density = random.below(11);
    let cells =
        [(); 81].map(|()| if random.below(10) < density { random.below(9) as u8 + 1 } else { 0 });
    Grid::from_cells(cells).unwrap()
}

/// Delivers bytes in pieces of random size, with interruptions.
struct Trickle<'a>(&'a [u8], usize, Random);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.2.below(self.1 + 1).min(buffer.len()) {
            0 => Err(io::ErrorKind::Interrupted.into()),
            size => self.0.read(&mut buffer[..size]),
        }
    }
}

#[test]
fn what_is_written_is_read_back() {
    let mut random = Random::new(1, 0);
    let grids: Vec<Grid> = (0..300).map(|_| random_grid(&mut random)).collect();
    for (name, layout) in LAYOUTS {
        let text: String = grids.iter().map(|grid| written(grid, layout)).collect();
        assert_eq!(read(text.as_bytes()).as_ref(), Ok(&grids), "{name}");
    }
}

#[test]
fn an_answer_mirrors_its_layout_or_follows_the_flag() {
    let solution = Grid::from_cells(as_cells(&text_of("example.out"))).unwrap();
    for (name, layout) in LAYOUTS {
        run(&[], written(&example(), layout)).success().stdout(written(&solution, layout));
        run(&["--format", name, "example.in"], "").success().stdout(written(&solution, layout));
    }
    let borders = text_of("read/ascii-borders.in");
    assert_eq!(written(&read(borders.as_bytes()).unwrap()[0], Layout::Boxed), borders);
    let array = stdout(&run(&["--format=array", "example.in"], ""));
    assert!(
        array.starts_with("[\n  [4, 3, 5, 2, 6, 9, 7, 8, 1],\n") && array.ends_with("5, 9]\n]\n")
    );
}

#[test]
fn how_input_is_cut_into_reads_changes_nothing() {
    for (k, case) in (0..).zip(cases_under(&input(""))) {
        let bytes = fs::read(&case).unwrap();
        for largest in [1, 3, 100, 5000] {
            let trickle = Trickle(&bytes, largest, Random::new(2, k));
            assert_eq!(read(trickle), read(&bytes[..]), "{}", case.display());
        }
    }
}

#[test]
fn mutated_and_random_bytes_give_puzzles_or_a_message() {
    let samples: Vec<Vec<u8>> =
        cases_under(&input("read")).iter().map(|case| fs::read(case).unwrap()).collect();
    let alphabet = b"0123456789.x*_ ,;:=\t\r\n[](){}|+-#/\"O\x00\x1A\xC2\xA0\xE2\x94\xFE\xFF";
    let (mut random, mut accepted) = (Random::new(3, 0), 0);
    for round in 0..6000 {
        let mut bytes =
            if round % 6 == 0 { Vec::new() } else { samples[random.below(samples.len())].clone() };
        for _ in 0..if bytes.is_empty() { 200 } else { 1 + random.below(4) } {
            let at = random.below(bytes.len() + 1);
            let end = bytes.len().min(at + random.below(2));
            let byte =
                [alphabet[random.below(alphabet.len())], random.below(256) as u8][random.below(2)];
            bytes.splice(at..end, (random.below(4) > 0).then_some(byte));
        }
        match read(&bytes[..]) {
            Ok(puzzles) => accepted += usize::from(solve(&puzzles[0]).is_some()),
            Err(message) => {
                let has_a_cause = message.contains("found") && message.contains("expected");
                assert!(has_a_cause || message.contains("not a text file"), "{message}")
            }
        }
    }
    assert!(accepted > 100, "only {accepted} mutants reached the solver");
}

#[test]
fn a_typo_in_any_cell_is_refused_at_its_line() {
    let csv = written(&example(), Layout::Spaced).replace(' ', ",");
    let record = format!(
        "7,{},{}",
        as_line(example().cells()).trim(),
        as_line(&as_cells(&text_of("example.out")))
    );
    let texts = LAYOUTS.map(|(_, layout)| written(&example(), layout));
    for text in texts.into_iter().chain([csv.replace('0', ""), record]) {
        let is_record = text.starts_with("7,");
        // Between commas, a missing cell is an empty field, and so a blank.
        let has_fields = text.contains(',') && !is_record;
        let cells = text.match_indices(|c: char| c.is_ascii_digit() || c == '.');
        for (at, cell) in cells.skip(usize::from(is_record)).take(81) {
            for typo in ["", "O", "-3", "é", &format!("{cell}5")] {
                if typo.is_empty() && has_fields {
                    continue;
                }
                let damaged = format!("{}{typo}{}{text}", &text[..at], &text[at + 1..]);
                let line = format!("line {}:", 1 + text[..at].matches('\n').count());
                assert!(
                    read(damaged.as_bytes()).is_err_and(|why| why.starts_with(&line)),
                    "{damaged}"
                );
            }
        }
    }
}

#[test]
fn titles_are_skipped_between_puzzles() {
    let puzzle = text_of("example.in");
    for title in [
        "Puzzle 12 of 50",
        "2026-03-14",
        "Sudoku 14/03/2026 12:30:00",
        "Time: 0.1234 s",
        "12.",
        "=== 3 ===",
        "--- Level 3 ---",
        "[Puzzle]",
        "c1,c2,c3,c4,c5,c6,c7,c8,c9",
        "A B C D E F G H I",
        "Puzzle 1,,,,,,,,",
        ",,,,,,,,",
        "int board[9][9] = {",
        "https://example.com/daily/2026/03/14/expert.html",
        "*-----------*",
        ".-------.-------.-------.",
        "********************************************************************************",
    ] {
        let text = format!("{title}\n{puzzle}{title}\n{puzzle}{title}\n");
        assert_eq!(read(text.as_bytes()), Ok(vec![example(); 2]), "{title}");
    }
}

#[test]
fn code_and_records_are_read() {
    let rows: Vec<String> =
        text_of("example.in").lines().map(|row| row.replace(' ', ", ")).collect();
    let line = as_line(example().cells());
    let line = line.trim();
    for text in [
        format!("board = [[{}]]", rows.join("],\n[")),
        format!("let board: [[u8; 9]; 9] = [[{}]];", rows.join("], // a row\n[")),
        format!("let board = vec![vec![{}]];", rows.join("],\nvec![")),
        format!("int b[9][9] = {{{{{}}}}};", rows.join("},\n{")),
        format!("np.array([[{}]])", rows.join("], [")),
        format!("{{\"board\": [[{}]]}}", rows.join("], [")),
        format!("[[{}]]", rows.join("],\n[").replace('0', "\"\"")),
        format!("{},", rows.join(",\n")),
        format!("Puzzle 1: {line}"),
        format!("[\"{line}\"]"),
        format!("d41d8cd98f00b204e9800998ecf8427e,{line},1.5"),
        format!("https://example.com/?puzzle={line}"),
        format!("1;{};easy", rows.join(" ").replace(',', "")),
    ] {
        assert_eq!(read(text.as_bytes()), Ok(vec![example()]), "{text}");
    }
}

#[test]
fn near_misses_are_errors_not_titles() {
    let line = as_line(example().cells());
    for first in [
        "32OO4OOO7",
        "32--4---",
        "3 2 -1 -1 4 -1 -1 -1 7",
        "[3, 2, None, None, 4, None, None, 7],",
        "[3, 2, 0, 0, 4, 0, 0, 0],",
        "3.5,2.0,0.0,0.0,4.0,0.0,0.0,0.0,7.0",
        "320040007 easy",
        "Row 1: 3 2 0 0 4 0 0 0 7",
        "3200400",
        "5,,,,,,,",
        "|   | 5 |   |",
        "３２００４０００",
        "3.20040007E+80,3.29146587E+80",
        &line[1..].replace('0', "-"),
        &format!("1,{}", &line[1..]),
        &format!("{},{line}", &line[..50]),
    ] {
        let text = format!("{}\n{}", first.trim(), text_of("layouts/packed.in"));
        assert!(read(text.as_bytes()).is_err_and(|why| why.starts_with("line 1:")), "{first}");
    }
}

#[test]
fn a_count_must_be_right_and_come_first() {
    let line = text_of("layouts/line.in");
    let error = |text: String| read(text.as_bytes()).unwrap_err();
    assert!(error(format!("1\n{line}{line}")).starts_with("line 1: found more puzzles; expected 1"));
    assert!(error(format!("{line}1\n{line}")).starts_with("line 2:"));
    run(&[], format!("1\n{line}{line}")).code(2).stdout(text_of("layouts/line.out"));
}

#[test]
fn a_first_line_may_give_the_size_of_one_grid() {
    for size in ["9", "9 9", "3 3", "9,9", "9x9", "9 3 3"] {
        let text = format!("{size}\r\n{}", text_of("example.in"));
        run(&[], text).success().stdout(text_of("example.out")).stderr("");
    }
    run(&["--judge=hackerrank-sudoku"], format!("9\n{}", text_of("example.in"))).code(2);
}

#[test]
fn another_size_is_named_only_if_the_failing_line_has_its_cells() {
    for side in [4, 6, 12, 16, 25] {
        let digit = |row: usize, column: usize| (row + column) % side * ((row + column) % 2);
        let grid = |cell: &dyn Fn(usize) -> String, between: &str, frame: &str| {
            let cells =
                |row: usize| Vec::from_iter((0..side).map(|column| cell(digit(row, column))));
            String::from_iter((0..side).map(|row| frame.replace('@', &cells(row).join(between))))
        };
        let number = |blank: &'static str| {
            move |digit: usize| if digit == 0 { blank.to_owned() } else { digit.to_string() }
        };
        let symbol = |digit: usize| {
            char::from(if side > 9 && digit > 0 { b'@' } else { b'0' } + digit as u8).to_string()
        };
        for text in [
            grid(&number("0"), " ", "@\n"),
            format!("Puzzle 1\n{side}\n{}", grid(&number("-"), " ", "@\r\n")),
            grid(&number("0"), ",", "@\n"),
            grid(&number("."), " | ", "| @ |\n+---+---+\n"),
            grid(&symbol, "", "@\n"),
            grid(&symbol, "", "@"),
            text_of("example.in") + &grid(&number("0"), " ", "@\n"),
        ] {
            let error = read(text.as_bytes()).unwrap_err();
            assert!(error.contains(&format!("a {side}x{side} grid")), "{error} for {text}");
        }
    }
    let rows = text_of("example.in");
    let narrow = String::from_iter(rows.lines().map(|row| format!("{}\n", &row[2..])));
    let later = format!("{rows}{}{rows}1 2\n", "1000 is\n".repeat(4));
    let (five, rounded) = ("0 1 0 3 0\n".repeat(5), "8.72E+78,8.49E+80\n".repeat(16));
    let (ids, ratings) = ("123456789012\n".repeat(12), "1.1 1.2\n".repeat(6).replace(' ', "e"));
    let (json, short_row) =
        ("{\n\"a\": 1\n}\n".repeat(6), rows.replacen("6 8 0 0 7 0 0 9 0", "1 0 0 4", 1));
    for text in [
        json,
        short_row,
        "INSTRUCTIONS".to_owned(),
        narrow,
        rows.replace('\n', " 0\n"),
        later,
        five,
        rounded,
        ids,
        ratings,
    ] {
        assert!(!read(text.as_bytes()).unwrap_err().contains("expected 9x9"), "{text}");
    }
}

#[test]
fn utf16_is_read_in_both_byte_orders() {
    let text = format!("\u{FEFF}스도쿠 🙂\r\n{}", text_of("example.in"));
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(encode).collect();
        assert_eq!(read(&bytes[..]), Ok(vec![example()]));
        // If cmd appends a puzzle to a UTF-16 file from PowerShell, that puzzle must not be lost
        // silently.
        for added in [text_of("layouts/line.in"), text_of("example.in").replace('\n', "\r\n")] {
            assert!(read(bytes.chain(added.as_bytes())).unwrap_err().starts_with("line 11: "));
        }
    }
}

#[test]
fn a_line_may_be_long_but_a_token_or_a_nest_may_not() {
    let puzzle = format!("\"{}\"", as_line(example().cells()).trim());
    let list = format!("[{}]", vec![puzzle; 2000].join(","));
    assert_eq!(read(list.as_bytes()), Ok(vec![example(); 2000]));
    for (endless, why) in [(b'1', "a token of over 64 KiB"), (b'[', "nested over 64 deep")] {
        let error = read(io::repeat(endless)).unwrap_err();
        assert!(error.starts_with("line 1: ") && error.contains(why), "{error}");
    }
}

#[test]
fn a_stored_solution_is_dropped_and_no_other_grid_is() {
    let (puzzle, solution) = (as_line(example().cells()), text_of("example.out"));
    let (puzzle, solution) = (puzzle.trim(), as_line(&as_cells(&solution)));
    let (solution, other) = (solution.trim(), text_of("layouts/line.in"));
    for (text, count) in [
        (format!("{puzzle},{solution}"), 1),
        (format!("{solution},{puzzle}"), 1),
        (format!("{{\"solution\": \"{solution}\", \"puzzle\": \"{puzzle}\"}}"), 1),
        (format!("{puzzle}\n{solution}"), 1),
        (format!("[\"{puzzle}\", \"{solution}\"]"), 1),
        (format!("{puzzle}\n{}", text_of("example.out")), 1),
        (format!("2\n{puzzle}\n{solution}"), 2),
        (format!("{puzzle}\n{}", text_of("hard.out")), 2),
        (format!("{puzzle}\n5{}", &solution[1..]), 2),
        (format!("{puzzle}\n{:0<81}\n{solution}", &solution[..16]), 3),
        (format!("{puzzle}\n{:0<81}\n{solution}", &solution[..17]), 2),
        (format!("{puzzle},{other}"), 2),
    ] {
        let grids = read(text.as_bytes()).unwrap();
        assert_eq!((grids[0], grids.len()), (example(), count), "{text}");
    }
}

#[test]
fn numbers_are_read_as_spreadsheets_and_numpy_write_them() {
    for (form, separator) in [("@.000000000000000000e+00", " "), ("@,0", ";"), ("@.00", "\t")] {
        let cell = |word: &str| form.replace('@', word);
        let row = |row: &str| row.split(' ').map(cell).collect::<Vec<_>>().join(separator) + "\n";
        let text: String = text_of("example.in").lines().map(row).collect();
        assert_eq!(read(text.as_bytes()), Ok(vec![example()]), "{text}");
    }
}

#[test]
fn a_grid_parses_displays_and_converts() {
    assert_eq!(text_of("example.in").parse::<Grid>().unwrap(), example());
    assert_eq!(format!("{}\n", example()), text_of("example.in"));
    assert_eq!(example().rows()[1], example().cells()[9..18]);
    assert_eq!(Grid::from_rows(example().rows()), Some(example()));
    assert_eq!(Grid::from_rows([[10; 9]; 9]), None);
    let two = text_of("layouts/two-grids.in").parse::<Grid>();
    assert_eq!(two.unwrap_err().to_string(), "found 2 puzzles; expected one");
}

#[test]
fn a_row_of_1_to_9_is_column_numbers_only_if_its_own_grid_shows_that() {
    let (header, blank) = ("1 2 3 4 5 6 7 8 9\n", "0 0 0 0 0 0 0 0 0\n");
    let first_cells = |text: String| {
        read(text.as_bytes())
            .map(|grids| grids.iter().map(|grid| grid.cells()[0]).collect::<Vec<u8>>())
    };
    let clashing = format!("{header}1{}", &blank.repeat(8)[1..]);
    assert_eq!(first_cells(format!("{header}{}", blank.repeat(8))), Ok(vec![1]));
    assert_eq!(first_cells(format!("{header}{}", blank.repeat(9))), Ok(vec![0]));
    assert_eq!(first_cells(format!("{clashing}{}", blank.repeat(18))), Ok(vec![1, 0, 0]));
    assert_eq!(first_cells(format!("{clashing}\n{}", blank.repeat(270))).unwrap()[0], 1);
    let example = text_of("example.in");
    assert_eq!(read(format!("{header}{}", example.repeat(22)).as_bytes()).unwrap().len(), 22);
    for doubtful in [format!("{header}{}", example.repeat(23)), clashing + &blank.repeat(270)] {
        assert!(read(doubtful.as_bytes()).unwrap_err().contains("may or may not"));
    }
}

#[test]
fn a_grid_is_skipped_only_for_what_it_is_called_or_for_being_full() {
    let puzzle = as_line(example().cells()).trim().to_owned();
    let fuller = format!("{}{}", &as_line(&as_cells(&text_of("example.out")))[..20], &puzzle[20..]);
    let mask: String = puzzle.chars().map(|cell| if cell == '0' { '0' } else { '1' }).collect();
    for (text, count) in [
        (format!("{{\"a\": \"{puzzle}\", \"b\": \"{fuller}\"}}"), 2),
        (format!("{{\"a\": \"{puzzle}\", \"no_solution\": \"{fuller}\"}}"), 2),
        (format!("{{\"current\": \"{fuller}\", \"a\": \"{puzzle}\"}}"), 1),
        (format!("{puzzle},{fuller}"), 2),
        (format!("board,saved\n{puzzle},{fuller}"), 1),
        (format!("{puzzle},{mask}"), 1),
    ] {
        let grids = read(text.as_bytes()).unwrap();
        assert_eq!((grids[0], grids.len()), (example(), count), "{text}");
    }
}

#[test]
fn what_is_not_read_is_refused_by_name_even_beside_a_puzzle() {
    let (rows, line) = (text_of("example.in"), text_of("layouts/line.in"));
    let each = |form: &dyn Fn((usize, &str)) -> String| {
        rows.lines().enumerate().map(form).collect::<String>()
    };
    for (text, name) in [
        (rows.replace('0', "+"), "'+' as a blank"),
        (each(&|(_, row)| row.replace(' ', " & ") + " \\\\\n"), "LaTeX"),
        (
            each(&|(_, row)| format!("<tr><td>{}</td></tr>\n", row.replace(' ', "</td><td>"))),
            "HTML",
        ),
        (each(&|(_, row)| format!("<row>{}</row>\n", row.replace(' ', ""))), "XML"),
        (each(&|(k, row)| format!("box{k} = [{row}]\n")), "columns, boxes"),
        (each(&|(k, row)| format!("row{} = [{row}]\n", 9 - k)), "out of order"),
        (
            format!(
                "[{}]",
                each(&|(_, row)| format!(
                    "[[{}], [{}], [{}]],\n",
                    &row[..5],
                    &row[6..11],
                    &row[12..]
                ))
            ),
            "lists of 3",
        ),
    ] {
        let error = read(format!("{line}{text}").as_bytes()).unwrap_err();
        assert!(error.contains(name), "{error}");
    }
    assert!(read(format!("# {line}").as_bytes()).unwrap_err().contains("comments are skipped"));
}

#[test]
fn rulers_and_empty_rows_inside_a_grid_are_skipped() {
    let example = text_of("example.in");
    let (first_row, rest) = example.split_at(18);
    for spare in ["---------\n", ",,,,,,,,\n"] {
        let text = format!("{first_row}{}{rest}", spare.repeat(500));
        assert_eq!(read(text.as_bytes()).unwrap(), [example.parse().unwrap()]);
    }
}

#[test]
fn only_a_clash_tells_which_of_two_empty_rows_is_spare() {
    let sheet =
        |rows: &str| format!(",,,,,,,,\n{},,,,,,,,\n", rows.replace(' ', ",").replace('0', ""));
    let (text, mut cells) = (text_of("example.in"), *example().cells());
    cells[72..].fill(0);
    assert_eq!(read(sheet(&text[..8 * 18]).as_bytes()), Ok(vec![Grid::from_cells(cells).unwrap()]));
    let sparse = sheet(&"0 0 0 0 0 0 0 0 5\n1 0 0 0 0 0 0 0 0\n".repeat(4).replacen('5', "6", 3));
    assert!(read(sparse.as_bytes()).unwrap_err().contains("may or may not"));
}

/// The example puzzle and its solution, each as a line with no newline.
fn example_lines() -> (String, String) {
    let line = |name: &str| as_line(&as_cells(&text_of(name))).trim().to_owned();
    (line("example.in"), line("example.out"))
}

#[test]
fn a_grid_that_does_not_complete_its_puzzle_is_tied_only_by_a_record_a_key_or_a_title() {
    let ((puzzle, solution), rows) = (example_lines(), text_of("example.out"));
    let other = text_of("layouts/line.out").replace('1', "x").replace('2', "1").replace('x', "2");
    for (form, if_own, if_other) in [
        ("[[\"P\", \"S\"], [\"P\", \"S\"]]", 2, 4),
        ("[[\"S\", \"P\"]]", 1, 2),
        ("[[\"P\"], [\"S\"]]", 1, 2),
        ("P\nSolution:\nS\nS\n", 1, 2),
        ("P\n\n## Solution\n\nS\n", 1, 2),
        ("P\nSolution to the first\nS\n", 1, 1),
        ("P\nA solution\nS\n", 1, 2),
        ("P\nResolution\nS\n", 1, 2),
        ("Solution\nS\nPuzzle\nP\n", 1, 2),
        ("Each has one solution\nP\nS\n", 1, 2),
        ("puzzle,P\nsolution,S\n", 1, 1),
        ("Puzzle: P\nSolution: S\n", 1, 1),
        ("easy,P\nalready solved,S\n", 1, 2),
        ("easy: P\nsolved: S\n", 1, 1),
        ("one solution: P\none solution: S\n", 1, 2),
        ("withSolutions = [[\"P\", \"S\"], [\"S\", \"P\"]]", 2, 2),
        ("solutions = [(\"P\", \"S\"), {p: \"P\", s: \"S\"}]", 2, 2),
        ("puzzle solution\n\"P\" \"S\"\n", 1, 1),
    ] {
        for (full, count) in [(&solution[..], if_own), (other.trim(), if_other)] {
            let text =
                form.replace("P\"", &format!("{puzzle}\"")).replace("P\n", &format!("{puzzle}\n"));
            let text =
                text.replace("S\"", &format!("{full}\"")).replace("S\n", &format!("{full}\n"));
            assert_eq!(read(text.as_bytes()).map(|grids| grids.len()), Ok(count), "{text}");
        }
    }
    let text = format!("{}Solution:\n{rows}", text_of("example.in"));
    assert_eq!(read(text.as_bytes()), Ok(vec![example()]));
}

#[test]
fn many_solutions_may_come_first_and_too_many_are_an_error() {
    let (puzzle, solution) = example_lines();
    let with = |count: usize, rest: &str| {
        let solutions = format!("\"{solution}\",").repeat(count);
        read(format!("{{\"answers\": [{solutions}]{rest}}}").as_bytes()).map(|grids| grids.len())
    };
    let puzzles = format!(", \"puzzles\": [\"{puzzle}\"]");
    assert_eq!((with(3000, &puzzles), with(3000, "")), (Ok(1), Ok(3000)));
    assert!(with(50_001, &puzzles).unwrap_err().contains("stored solutions"));
}

#[test]
fn a_column_of_ids_may_come_first_but_cells_under_keys_may_not() {
    let (puzzle, _) = example_lines();
    let each = |form: &dyn Fn(usize) -> String| Vec::from_iter((0..100).map(form)).join(",");
    let before =
        |column: String| read(format!("{{\"a\": {column}, \"b\": \"{puzzle}\"}}").as_bytes());
    let indexed = format!("{{{}}}", each(&|k| format!("\"{k}\": {}", k % 10)));
    for column in [
        format!("[{}]", each(&|k| k.to_string())),
        format!("[{}]", each(&|k| (k * 37 % 101 + 900).to_string())),
        indexed.clone(),
    ] {
        assert_eq!(before(column), Ok(vec![example()]));
    }
    let ratings = format!("[{}]", ["7.5"; 81].join(","));
    let indented = format!("[\n{}\n]", each(&|k| format!("\n{}", 1_700_000_000 + k)));
    assert_eq!([before(ratings), before(indented)], [Ok(vec![example()]), Ok(vec![example()])]);
    let tuple = format!("[(32004000, {})]", written(&example(), Layout::Array));
    assert_eq!(read(tuple.as_bytes()), Ok(vec![example()]));
    let keyed = format!("{{{}}}", each(&|k| format!("\"c{k}\": {}", k % 10)));
    assert!(before(keyed).unwrap_err().contains("under keys"));
    assert!(read(indexed.as_bytes()).unwrap_err().contains("under keys"));
}

#[test]
fn a_header_line_ends_at_a_grid_in_another_format_however_that_arrives() {
    let (puzzle, solution) = example_lines();
    let text = format!(
        "id,solution\n{}\n{puzzle},{}{}\n",
        text_of("example.in"),
        &solution[..9],
        &puzzle[9..]
    );
    for pause in 0..text.len() {
        let (first, rest) = text.as_bytes().split_at(pause);
        assert_eq!(read(first.chain(rest)).map(|grids| grids.len()), Ok(3), "{pause}");
    }
}

#[test]
fn a_last_line_with_no_end_is_cut_only_if_it_starts_like_a_puzzle() {
    let (puzzle, _) = example_lines();
    let sheet = text_of("example.in")[..8 * 18].replace(' ', ",").replace('0', "") + ",,,,5,,,,";
    for whole in [
        format!("1,{puzzle},7\n2,{puzzle},70"),
        format!("Puzzle: {puzzle}\nRating: 30"),
        format!("{puzzle} 20260314"),
        format!("easy,{puzzle}\ntotal,1\n"),
        format!("{puzzle},x\n{}", text_of("layouts/packed.in").trim()),
        format!("{puzzle}\n---"),
        format!("easy {puzzle}\nany ideas?"),
        sheet,
    ] {
        assert!(read(whole.as_bytes()).is_ok(), "{whole}");
    }
    let text = format!("easy,{puzzle}\nhard,{}\neasy,{puzzle}\n", &puzzle[..20]);
    assert!(read(text.as_bytes()).unwrap_err().starts_with("line 2: found the start of a puzzle"));
}

#[test]
fn a_layout_that_is_not_read_is_refused_with_its_cause() {
    let (rows, (line, _)) = (text_of("example.in"), example_lines());
    for (text, cause) in [
        (rows.replace('0', " "), "spaces as blanks"),
        (rows.replace(' ', "").replace('0', " "), "spaces as blanks"),
        (line.replace('0', " "), "spaces as blanks"),
        (rows.replace('0', ":"), "':' as a blank"),
        (line.replace('0', ":"), "':' as a blank"),
        (line.replace('2', "+2"), "'+' before a placed digit"),
        ("2\n1,4,2\n1,5,6\n".to_owned(), "row, column and value"),
        (line[1..].replace('0', "+"), "'+' as a blank"),
        (line[1..].replace('0', ":"), "':' as a blank"),
        ("-2--3--4-   -6-7---3-\n".repeat(9), "line 1: found 18 cells"),
        (".2..3..4. | .6.7...3.\n".repeat(9), "side by side"),
        ("no cells here\n".to_owned(), "titles and comments are skipped"),
        (format!("3\n{rows}"), "size"),
        (format!("9\n{rows}{rows}"), "size"),
        (format!("{rows}9 9\n{rows}"), "line 10: found 2 cells"),
        ("| 3 :   : 2 | 7 :   : 8 |   :   :   |\n".repeat(9), "spaces as blanks"),
        (rows.replace('0', ".").replacen('.', "3.", 1), "groups of digits with different lengths"),
    ] {
        let error = read(text.as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{error} for {text}");
    }
}

#[test]
fn a_grid_in_the_solution_column_does_not_replace_a_missing_puzzle() {
    let (puzzle, _) = example_lines();
    let table = format!("id,puzzle,solution\n1,{puzzle},\n2,{puzzle},\n3,,{puzzle}\n4,{puzzle},\n");
    let error = read(table.as_bytes()).unwrap_err();
    assert!(error.starts_with("line 4: "), "{error}");
}

#[test]
fn a_short_puzzle_is_an_error_where_a_whole_one_stood_and_else_a_note() {
    let (puzzle, solution) = example_lines();
    let (start, dotted) = (&puzzle[..26], puzzle.replace('0', "."));
    let rows = |count: usize| {
        let row = |row: &str| format!("[{}],", row.replace(' ', ","));
        text_of("example.in").lines().take(count).map(row).collect::<String>()
    };
    let cells = |count: usize| {
        puzzle.chars().take(count).map(|cell| format!("{cell},\n")).collect::<String>()
    };
    for end in ["", "\n"] {
        for text in [
            format!("Puzzle 1: {puzzle}\nPuzzle 2: {start}"),
            format!("Puzzle 1: {dotted}\nPuzzle 2: {}\nPuzzle 3: {dotted}", &dotted[..12]),
            format!("easy {puzzle}\nhard {start}"),
            format!("easy: {puzzle}\nhard: {start}"),
            format!("Puzzle 1: {start}\nPuzzle 2: {puzzle}"),
            format!("{puzzle} {puzzle} {start}"),
            format!("{puzzle}\n[3, nu"),
            format!("{puzzle}\n[{}", rows(8)),
            format!("{puzzle}\n{{\"puzzle\": [\n{}", cells(11).trim_end()),
            format!("{puzzle}\n{{\"puzzle\": [\n{}", cells(9).trim_end()),
        ] {
            let error = read((text.clone() + end).as_bytes()).unwrap_err();
            assert!(error.contains("start of a puzzle") || error.contains("still open"), "{text}");
        }
    }
    let said = |text: String| stderr(&run(&[], text).success());
    let note = "sudoku: stdin: line 2: skipped some cells that may be a puzzle cut short";
    let twice = said(format!("{puzzle}\nhard {start}\nhard {start}\n"));
    assert_eq!(twice, format!("{note} (the same goes for 1 later line)\n"));
    assert_eq!(said(format!("easy,{puzzle}\nhard,32")), format!("{note}\n"));
    assert_eq!(said(format!("\n{puzzle} {puzzle} 32")), format!("{note}\n"));
    assert_eq!(said(format!("\n{puzzle} {start}")), format!("{note}\n"));
    assert_eq!(said(format!("easy,{puzzle}\neasy,,{}\n", &start[..12])), format!("{note}\n"));
    for quiet in [
        format!("{puzzle}\ntook 0.30000000\nseed 1234567891234567\n"),
        format!("[{}", rows(9)),
        format!("[\"{puzzle}\", \"{puzzle}"),
        format!("{puzzle} {puzzle}"),
        format!("{puzzle},{solution}\n{puzzle},32"),
        format!("1,{puzzle}\nTotal,1\n"),
        format!("1,{puzzle},70"),
        format!("{puzzle}\nThanks."),
        format!("made at 1700000000\n{puzzle},x\n{}", text_of("example.in").trim()),
    ] {
        assert_eq!(said(quiet), "");
    }
}

#[test]
fn full_grids_among_puzzles_get_one_note() {
    let (puzzle, solution) = example_lines();
    let other = as_line(&as_cells(&text_of("hard.out")));
    let mixed = format!("{puzzle}\n{other}{puzzle}\n\"{}\"\n{puzzle}\n", other.trim());
    let note =
        "sudoku: stdin: line 2: answered a full grid as a puzzle, though it may be a stored \
        solution (the same goes for 1 later line)\n";
    run(&[], mixed.clone())
        .success()
        .stdout(format!("{solution}\n{other}").repeat(2) + &solution + "\n")
        .stderr(note);
    run(&["count", "--list"], mixed.clone()).success().stderr(note);
    for args in [&[][..], &["count", "--list"]] {
        assert!(stderr(&run(args, mixed.clone() + "4 6\n").code(2)).starts_with(note));
    }
    run(&["--judge=poj-3074"], format!("{puzzle}\n{solution}\n"))
        .success()
        .stdout(format!("{solution}\n").repeat(2))
        .stderr("");
    run(&[], format!("{solution}\n").repeat(2)).success().stderr("");
    run(&[], format!("{puzzle},{solution}\n").repeat(2)).success().stderr("");
}

#[test]
fn three_rows_under_a_series_of_names_are_a_truncated_grid_and_two_are_other_data() {
    let with_rows = |count: usize| {
        let row = |k: usize| format!("row{k} = [0, 3, 0, 2, 6, 0, 7, 0, 1]\n");
        read((text_of("example.in") + &String::from_iter((1..=count).map(row))).as_bytes())
    };
    assert_eq!(with_rows(2), Ok(vec![example()]));
    assert!(with_rows(3).unwrap_err().contains("ends after 3 rows"));
}

#[test]
fn a_spreadsheet_or_a_compressed_file_is_refused_without_printing_its_bytes() {
    for start in [&b"PK\x03\x04\x14\0\0\0"[..], b"\x1F\x8B\x08\0\0\0\0\0", b"\x1F\x8B\x08\x08"] {
        let error = read(start.chain(&b"\n\xEA\xF2 sheet1.xml"[..])).unwrap_err();
        assert!(error.starts_with("this is not a text file") && error.is_ascii(), "{error}");
    }
}
