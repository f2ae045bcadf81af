//! Properties of every layout in `inputs/`. A pause in the input, a footer or a final newline
//! changes nothing. An input that ends inside a puzzle always gets an error or a warning.

use crate::oracle::Random;
use crate::support::{cases_under, input, run, stderr, stdout, text_of};
use std::fs;
use std::io::Read;
use sudoku81::{read_puzzles, Grid};

/// We skip files longer than this, because they only repeat their layout.
const LONGEST: usize = 4000;

fn read(source: impl Read) -> Result<Vec<Grid>, String> {
    read_puzzles(source).map_err(|error| error.to_string())
}

/// The name and the bytes of each sample file, with a final newline.
fn samples() -> Vec<(String, Vec<u8>)> {
    let mut samples = Vec::new();
    for path in cases_under(&input("")) {
        let mut bytes = fs::read(&path).unwrap();
        bytes.extend((!bytes.ends_with(b"\n")).then_some(b'\n'));
        samples.push((path.display().to_string(), bytes));
    }
    samples.retain(|(_, bytes)| bytes.len() < LONGEST);
    samples
}

/// State left over from one layout shows only in the next, so we put each file between others.
#[test]
fn cutting_the_input_into_pieces_changes_nothing() {
    let (samples, mut random) = (samples(), Random::new(13, 0));
    let readable: Vec<&[u8]> =
        samples.iter().map(|(_, bytes)| &bytes[..]).filter(|bytes| read(*bytes).is_ok()).collect();
    let titles: [&[u8]; 5] = [b"", b"\n", b"id,solution\n", b"Solution:\n", b"board saved\n"];
    for (name, bytes) in samples.iter().cycle().take(12 * samples.len()) {
        let [first, second] = [(); 2].map(|()| titles[random.below(titles.len())]);
        let [before, after] = [(); 2].map(|()| readable[random.below(readable.len())]);
        let text = [first, before, second, bytes, after].concat();
        let whole = read(&text[..]);
        for _ in 0..6 {
            let (start, rest) = text.split_at(random.below(text.len()));
            let (middle, end) = rest.split_at(random.below(rest.len()));
            let shown = String::from_utf8_lossy(&text);
            assert_eq!(read(start.chain(middle).chain(end)), whole, "{name} in\n{shown}");
        }
    }
}

const FOOTERS: [&str; 12] = [
    "Total,2",
    "page 1",
    "-----",
    "...",
    "3.",
    "Puzzle 4:",
    "Total,1000000000",
    "Generated: 1700000000",
    "Contents ........12",
    "(3 puzzles",
    "(1, see above",
    "any ideas?",
];

#[test]
fn neither_a_footer_nor_a_final_line_end_changes_a_complete_input() {
    for (name, bytes) in samples() {
        let is_utf16 = bytes.starts_with(b"\xFF") || bytes.starts_with(b"\xFE");
        let Some(puzzles) = read(&bytes[..]).ok().filter(|_| !is_utf16) else { continue };
        let body = bytes.strip_suffix(b"\n").unwrap();
        let with_footers = FOOTERS.map(|footer| [&bytes, footer.as_bytes()].concat());
        for text in with_footers.iter().map(Vec::as_slice).chain([body]) {
            for end in [&b""[..], b"\n", b"\r\n"] {
                let shown = String::from_utf8_lossy(&text[text.len() - 20..]);
                assert_eq!(read(text.chain(end)).as_ref(), Ok(&puzzles), "{name}: {shown:?}");
            }
        }
    }
}

#[test]
fn two_whole_grids_on_the_last_line_are_not_called_truncated() {
    let spaced = text_of("example.in").split_whitespace().collect::<Vec<_>>().join(" ");
    let list = spaced.replace(' ', ",");
    for line in [
        format!("{spaced} {spaced}"),
        format!("{list},{list}"),
        format!("[[{list}],[{list}]]"),
        format!(
            r#"{{"a": [{list}], "note": "5\" grid", "see": "page #12", "b": [{list}], "c": "no #3"}}"#
        ),
        format!("[{{\"a\": \"{0}\"}}, {{\"a\": \"{0}\", \"id\": 7}}]", spaced.replace(' ', "")),
        format!("{{\"easy\":[{list}],\"hard\":[{list}]}}"),
    ] {
        for args in [&["--format=line"][..], &["--judge=boj-2580"]] {
            let result = run(args, line.clone()).success();
            assert_eq!(stderr(&result), "", "{line}");
            assert_eq!(stdout(&result).matches('9').count(), 2 * 9, "{line}");
        }
    }
}

#[test]
fn a_final_line_end_changes_neither_stdout_nor_the_status_under_a_judge() {
    let of_judges = cases_under(&input("judge")).into_iter().map(|path| {
        (path.file_stem().unwrap().to_str().unwrap().to_owned(), fs::read_to_string(path).unwrap())
    });
    for (name, text) in of_judges.chain([("spoj-sud".to_owned(), "0".to_owned())]) {
        let [without, with] = ["", "\n"].map(|end| {
            run(&["--judge", &name], text.trim_end().to_owned() + end).success().stderr("")
        });
        assert_eq!(stdout(&without), stdout(&with), "{name}");
    }
}

/// For each byte, finds the puzzle that it is a cell of, by changing the byte and reading again.
fn owners(text: &[u8], from: usize, puzzles: &[Grid]) -> Vec<Option<usize>> {
    let owner = |at: usize| {
        let mut changed = text.to_vec();
        changed[at] = match text[at] {
            b'1' => b'2',
            b'0'..=b'9' | b'.' => b'1',
            _ => return None,
        };
        let others = read(&changed[..]).ok().filter(|others| others.len() == puzzles.len())?;
        puzzles.iter().zip(&others).position(|(puzzle, other)| puzzle != other)
    };
    (0..text.len()).map(|at| if at < from { None } else { owner(at) }).collect()
}

/// We truncate a second copy of the file, because an input with no whole puzzle is always an error.
#[test]
fn an_input_that_ends_inside_a_puzzle_is_never_silent() {
    let (mut truncation, mut silent) = (0, Vec::new());
    for (name, bytes) in samples() {
        let text = bytes.repeat(2);
        let Ok(puzzles) = read(&text[..]) else { continue };
        let owners = owners(&text, bytes.len(), &puzzles);
        for puzzle in 0..puzzles.len() {
            let is_own = |&owner: &Option<usize>| owner == Some(puzzle);
            let Some(first) = owners.iter().position(is_own) else { continue };
            for end in first + 1..=owners.iter().rposition(is_own).unwrap() {
                truncation += 1;
                // A spreadsheet that has lost only its last digit still looks whole, with a blank
                // there.
                let is_whole =
                    |read: &[Grid]| read.len() > puzzle && b",;\t".contains(&text[end - 1]);
                let is_noted =
                    || stderr(&run(&[], &text[..end])).contains("may be a puzzle cut short");
                if read(&text[..end]).is_ok_and(|read| !is_whole(&read)) && !is_noted() {
                    silent.push(format!(
                        "{name}: {:?}",
                        String::from_utf8_lossy(&text[first.saturating_sub(20)..end])
                    ));
                }
            }
        }
    }
    assert!(truncation > 10_000 && silent.is_empty(), "{truncation} cuts:\n{}", silent.join("\n"));
}
