//! Property tests for tables: data sets with one record in each line.

use crate::oracle::{scattered_clues, Cells, Random};
use crate::support::{as_line, assert_says, run, stderr, stdout, text_of};
use std::io::Read;
use std::sync::LazyLock;
use sudoku81::read_puzzles;

/// Each entry is a header line, a record and a footer. In a record, `P` is a puzzle, `S` a
/// solution, `Z` a solution or a placeholder, `N` a number, `W` a word and `T` any text.
const TABLES: [[&str; 3]; 16] = [
    ["quizzes,solutions\n", "P,Z", ""],
    ["source,question,answer,rating\n", "W,P,Z,N", ""],
    ["solution;name;puzzle\n", "Z;W;P", ""],
    ["\"id\",\"note\",\"puzzle\",\"solution\"\n", "\"N\",\"T\",\"P\",\"Z\"", ""],
    ["name\tpuzzle\tnote\n", "W\tP\tT", ""],
    ["| name | puzzle |\n|---|---|\n", "| W | P |", ""],
    ["", "W,P,S,", ""],
    ["", "W, P, P", ""],
    ["", "Daily #N,P", ""],
    ["", "P ED=11.9/1.2/1.2", ""],
    ["", "P  S  # T", ""],
    ["", "W P 7.2", ""],
    ["", "Board: P", ""],
    ["", "<game name=\"W\" data=\"P\"/>", ""],
    ["", "{\"id\": N, \"note\": \"T\", \"puzzle\": \"P\", \"solution\": \"S\"}", ""],
    ["[\n", "  {\"solution\": \"S\", \"tags\": [\"W\"], \"p1\": \"P\"},", "  {}\n]\n"],
];
const WORDS: [&str; 5] = ["easy", "forum_hardest_1905", "x-wing", "스도쿠", "d41d8cd98f00"];
const TEXTS: [&str; 6] =
    ["Smith, 2nd edition", "(a reprint)", "it's 7.5", "a; b", "é", "see page 12"];

static FULL: LazyLock<String> = LazyLock::new(|| written("S"));

struct Record {
    text: String,
    puzzles: Vec<Cells>,
}

fn read(source: impl Read) -> Result<Vec<Cells>, String> {
    let grids = read_puzzles(source).map_err(|error| error.to_string())?;
    Ok(grids.iter().map(|grid| *grid.cells()).collect())
}

/// Makes a random record. `damage` changes its last puzzle.
fn record(
    form: &str,
    blank: &str,
    damage: &dyn Fn(String) -> String,
    random: &mut Random,
) -> Record {
    let (mut text, mut puzzles) = (String::new(), Vec::new());
    for (at, letter) in form.char_indices() {
        let is_alone = !form[at + 1..].starts_with(|next: char| next.is_alphabetic());
        let field = match letter {
            'P' if is_alone => {
                puzzles.push(scattered_clues(17 + random.below(30), random));
                let puzzle = as_line(&puzzles[puzzles.len() - 1]).trim().replace('0', blank);
                if form[at + 1..].contains('P') {
                    puzzle
                } else {
                    damage(puzzle)
                }
            }
            'S' => FULL.clone(),
            'Z' => match random.below(6) {
                0 => "0".repeat(81),
                1 => as_line(&scattered_clues(60, random)),
                2 => String::new(),
                _ => FULL.clone(),
            },
            'N' => random.below(2000).to_string(),
            'W' => WORDS[random.below(WORDS.len())].to_owned(),
            'T' => Vec::from_iter((0..=random.below(12)).map(|_| TEXTS[random.below(TEXTS.len())]))
                .join(" and "),
            _ => letter.to_string(),
        };
        text += field.trim_end_matches('\n');
    }
    Record { text: text + "\n", puzzles }
}

/// Calls `test` with the header line, record pattern, footer and blank of many tables.
fn for_each_table(seed: u64, test: impl Fn([&str; 4], &mut Random)) {
    for (stream, [header, form, footer]) in (0..).zip(TABLES) {
        let mut random = Random::new(seed, stream);
        for blank in ["0", ".", "0", ".", "_"].repeat(6) {
            test([header, form, footer, blank], &mut random);
        }
    }
}

/// The importer always reads the first record of a table, so a record alone tests the importer.
#[test]
fn a_table_is_read_as_each_record_is_alone_wherever_the_input_pauses() {
    for_each_table(14, |[header, form, footer, blank], random| {
        let (mut text, mut puzzles) = (header.to_owned(), Vec::new());
        for _ in 0..6 {
            let record = record(form, blank, &|puzzle| puzzle, random);
            let alone = format!("{header}{}{footer}", record.text);
            assert_eq!(read(alone.as_bytes()).as_ref(), Ok(&record.puzzles), "{alone}");
            text += &record.text;
            let between = ["", "", "", "\n", "More of them\n", "Total,250000\n"][random.below(6)];
            // A title ends the header line's effect, so the header line must be repeated.
            text += between;
            text += if between.len() > 1 && form.contains('Z') { header } else { "" };
            puzzles.extend(record.puzzles);
        }
        let text = (text + footer).replace('\n', ["\n", "\r\n", "\r"][random.below(3)]);
        for pause in (0..8).map(|k| k.min(1) * random.below(text.len())) {
            let (first, rest) = text.as_bytes().split_at(pause);
            assert_eq!(read(first.chain(rest)).as_ref(), Ok(&puzzles), "{pause} in\n{text}");
        }
    });
}

/// We keep more than six digits, because a shorter number may be part of a title.
#[test]
fn a_damaged_record_is_never_passed_over_wherever_it_pauses() {
    for_each_table(15, |[header, form, footer, blank], random| {
        let (position, length) = (1 + random.below(3), 7 + random.below(74));
        let is_keyed = form.contains("\": \"P") || form.contains("=\"P");
        let damage = match random.below(6) {
            0 => Some("4.3E+78"),
            1 if is_keyed || form.contains(",S") => Some(""),
            _ => None,
        };
        let damage = |puzzle: String| damage.unwrap_or(&puzzle[..length]).to_owned();
        let mut text = header.to_owned();
        for k in 0..5 {
            let record =
                record(form, blank, if k == position { &damage } else { &|whole| whole }, random);
            text += &record.text;
        }
        let (text, line) = (text + footer, header.lines().count() + position + 1);
        let whole = read(text.as_bytes());
        // Nine cells may be a row, until the next line shows that they are not.
        let is_at = |why: &String, line: usize| why.starts_with(&format!("line {line}:"));
        assert!(
            whole.as_ref().is_err_and(|why| is_at(why, line) || length == 9),
            "{whole:?} for\n{text}"
        );
        let (first, rest) = text.as_bytes().split_at(random.below(text.len()));
        assert_eq!(read(first.chain(rest)), whole, "{text}");
    });
}

/// Fills in a pattern. `P` is the example puzzle, `S` its solution, and `Q` another puzzle.
fn written(form: &str) -> String {
    let line = |name: &str| text_of(name).replace([' ', '\n'], "");
    let (puzzle, other, solution) = (line("example.in"), line("hard.in"), line("example.out"));
    let spread = Vec::from_iter(other.chars().map(String::from)).join(" ");
    let parts =
        [("P", puzzle), ("Q", other), ("S", solution), ("Z", "0".repeat(81)), ("R", spread)];
    parts.iter().fold(form.to_owned(), |text, (letter, cells)| text.replace(letter, cells))
}

#[test]
fn a_line_in_another_format_is_read_by_itself() {
    for (form, count) in [
        ("P,S\nP,Q\nP,S\n", 4),
        ("P;a\nP;R\n", 3),
        ("P S\nP Q\n", 3),
        ("a,P\n# b,Q\n// b,Q\nc,P\n", 2),
        ("P,S\n0001,P,S\n", 2),
        ("puzzle,solution\nP,S\nfirst,second\nP,Q\n", 3),
        ("puzzle,solution\nP,S\nUnknown ones from the forum\nP,Q\n", 3),
        ("Two a line, with their solutions elsewhere\nP,Q\nP,Q\n", 4),
        ("puzzle,counts\nP,\"[3,2,3,4,5,3,2,4,5]\"\nP,\"[3,2,3,4,5,3,2,4,5]\"\n", 2),
        ("id;puzzle\n123456789012345678901234567890;P\n# a;Q\n", 1),
        ("id;rank;puzzle\n1;#5;P\n2;#6;P\n", 2),
        ("s = \"\"\ns = \"P\"\ns = \"12\"\n", 1),
        ("name,solution\na,S\nb,S\n", 2),
        ("puzzle,solution\n1,S\n2,S\n", 2),
        ("puzzle,solution\nP,S\nP,4352\nP,S00\nP,1.4E+80\n", 4),
        ("{\"a\": \"P\", \"solution\": \"Z\"}\n{\"solution\": \"Z\", \"a\": \"P\"}\n", 2),
        ("{\"a\": \"P\"}\n{\"id\": 2,\n\"a\": \"P\"}\n{\"a\": \"P\"}\n", 3),
        ("board: P\nseed: 0012\nboard: P\nmade: 1700000000\nboard: P\n", 3),
        ("a,P\nb,P\nTotal,1000000000\n", 2),
        ("Grid 01\neasy P\nGrid 002\neasy P\n", 2),
        ("day 20250511\neasy P\nday 20250512\neasy P\nday,20260314\na,P\nday,20260314\nb,P\n", 4),
        ("a,P,7\nmore of them,,\nb,P,7\ntotal,,14\n", 2),
        ("(703410886, 'P')\n('P', 703410887)\n", 2),
        ("{\"a\": \"P\", \"b\": \"S\"}\n{\"a\": \"P\", \"b\": null}\n{\"a\": 2}\n", 2),
        ("{\"a\": {\"0\": \"P\"}, \"b\": {\"0\": null}}\n", 1),
        ("{\"a\": {\"0\": \"P\", \"1\": \"Q\"}, \"solution_grid\": {\"0\": \"S\", \"1\": \"S\"}}\n", 2),
        ("{\"puzzle\": {\"0\": \"P\", \"1\": \"S\"}}\n", 2),
        ("[{\"puzzle\": \"easy\", \"a\": \"P\"}, {\"puzzle\": 2, \"a\": \"Q\"}]\n", 2),
        ("[{\"puzzle\": const [\"P\"]}, {\"puzzle\": const [\"Q\"]}]\n", 2),
        ("[{\"b\": \"S\", \"puzzle\": \"P\"}]\n[{\"puzzle\": \"S\"}, {\"puzzle\": \"Q\"}]\n", 3),
        ("class A {\nb = \"P\";\nb = null;\n}\n", 1),
        // The second object continues on the next line, so the saved game there belongs to it.
        ("{\"a\": \"P\"}\n{\"a\": \"P\",\n\"saved\": \"P\"}\n", 2),
        // A grid under a key that has held no puzzle is a saved game here.
        ("{\"a\": \"P\", \"b\": \"P\"}\n{\"a\": \"P\", \"saved\": \"P\"}\n", 3),
    ] {
        assert_eq!(read(written(form).as_bytes()).map(|grids| grids.len()), Ok(count), "{form}");
    }
}

#[test]
fn a_first_or_last_record_is_damaged_too_and_nothing_is_answered_in_its_place() {
    for (form, line, answers) in [
        ("puzzle,solution\n,S\n,S\n", 2, 0),
        ("puzzle,solution\n4.3E+78,Z\n", 2, 0),
        ("4.3E+78,S\n", 1, 0),
        ("4.3e+78,S\n", 1, 0),
        ("puzzle;solution\nP;S\n4,3E+78;Z\n", 3, 1),
        ("P,S\nN/A,S\n", 2, 1),
        ("a,0030\nb,P\n", 1, 0),
        ("a,P\nb,0030\n", 2, 1),
        ("a,P,7\nb,0030\n", 2, 1),
        ("a,P\nb,100090002\nc,P\n", 2, 1),
        ("{\"a\": \"P\", \"solution\": \"S\"}\n{\"a\": null, \"solution\": \"S\"}\n", 2, 1),
        ("{\"a\": \"P\"}\n{\"a\": \"", 2, 1),
        ("id,grid\n1,P\n2,null\n3,P\n", 3, 1),
        ("id,grid\n1,P\n2,#N/A\n", 3, 1),
        ("id,grid,level\n1,P,easy\n2,,easy\n3,P,easy\n", 3, 1),
        ("\"id\",\"grid\",\"ok\"\n\"1\",\"P\",\"no\"\n\"2\",\"NaN\",\"no\"\n", 3, 1),
        ("id,puzzle\n1,None\n2,None\n", 2, 0),
        ("solution,grid\n,P\nQ,0030\n", 3, 1),
        ("[{\"a\": \"P\"}, {\"a\": null}]\n", 1, 1),
        ("{\"a\": {\"0\": \"P\", \"1\": null}}\n", 1, 1),
        ("{\"puzzle\": \"\"}\n{\"puzzle\": \"P\"}\n", 1, 0),
        ("{\"puzzle\": \"P\"}\n{\"puzzle\": \"later\"}\n", 2, 1),
        ("[{\"puzzle\": null}, {\"puzzle\": \"P\"}]\n", 1, 0),
        ("[{\"a\": \"P\"},\n{\n\"a\": 6.009e+78\n}]\n", 3, 1),
        ("[{\"a\": \"P\"},\n{\n\"a\": \"0030\"\n}]\n", 3, 1),
        ("[{\"a\": \"P\"},\n{\n\"a\": \"later\",\n\"solution\": \"S\"\n}]\n", 3, 1),
        ("id,note,puzzle\n1,a,P\n2,\"no end\n3,b,P\n", 3, 1),
        ("{\"id\": 1, \"a\": \"P\"}\n{\"id\": 2,", 2, 1),
        ("{\"id\": 1, \"a\": \"P\"}\n{\"id\": 2,\n{\"id\": 3, \"a\": \"P\"}\n", 2, 1),
    ] {
        let run = run(&[], written(form)).append_context("form", form).code(2);
        assert_says(&run, &format!("line {line}: "));
        assert_eq!(stdout(&run).lines().count(), answers, "{form}");
    }
    for end in ["", "\n"] {
        assert_says(&run(&["--judge=boj-7681"], written("P\n..") + end).code(2), "line 2: ");
    }
}

/// In these patterns, `F` is a full grid that solves neither puzzle.
#[test]
fn only_a_column_name_a_key_or_a_title_names_a_solution_and_only_by_a_whole_word() {
    let other = FULL.replace('1', "x").replace('2', "1").replace('x', "2");
    for (form, count, note) in [
        ("P\n# solved board\nF\nQ\n", 3, "answered a full grid"),
        ("first\tP\nsolved already\tF\nlast\tQ\n", 3, "answered a full grid"),
        ("P\nsolved board\nF\nQ\n", 2, "does not solve the puzzle before it"),
        ("3\nP\nsolved board\nF\nQ\n", 3, "answered a full grid"),
        ("2\nP\nsolved board\nS\nQ\n", 2, ""),
        ("puzzles, no answers\nP,Q\nP,Q\n", 4, ""),
        ("puzzle,resolution\nP,Q\nP,Q\n", 4, ""),
        ("puzzle,to be_solved\nP,Q\nP,Z\nP,P\nP,F\n", 5, ""),
        ("puzzle,answers\nP,Q\nP,Z\nP,P\nP,F\n", 4, ""),
        ("puzzle,solution\nP,S\n\nExtra pairs\nP,Q\nP,Q\n", 5, ""),
        ("puzzle,solution\nP,Z\nP\nP,Q\n", 4, ""),
        ("puzzle,solution\nP,Z\nP Q\n", 3, ""),
        ("solution,grid\nF,F\nS,P\nS,S\nZ,F\n", 4, ""),
        ("to_be_solved,solution\nP,S\nF,F\n", 2, ""),
        ("id,puzzle\n1,P\n2,S\n", 2, ""),
        ("P\nid,solution\n1,F\n2,F\n", 1, ""),
        ("<a grid=\"P\" solution=\"Q\"/>\n<a grid=\"P\" solution=\"Q\"/>\n", 2, ""),
    ] {
        let run =
            run(&[], written(form).replace('F', &other)).append_context("form", form).success();
        assert_eq!(stdout(&run).lines().count(), count, "{form}");
        assert!(
            stderr(&run).contains(note) && stderr(&run).is_empty() == note.is_empty(),
            "{form}"
        );
    }
}

#[test]
fn a_quoted_field_may_have_several_lines_wherever_the_input_pauses() {
    let note = "\"1 2 3\n\n4 5 6 7 8 9 1 2 3\nsaid \"\"hard\"\"\n\"";
    for (header, record) in [
        ("id,note,puzzle\n", "1024,@,P\n"),
        ("puzzle;note;solution\n", "P;@;Z\n"),
        ("puzzle,note\n", "\"P\",@\n"),
        ("note\tpuzzle\n", "@\tP\n"),
    ] {
        let records = ["short", note, "short", note].map(|note| record.replace('@', note));
        let text = written(&(header.to_owned() + &records.concat()));
        for pause in (0..text.len()).step_by(7) {
            let (first, rest) = text.as_bytes().split_at(pause);
            assert_eq!(read(first.chain(rest)).map(|grids| grids.len()), Ok(4), "{text}");
        }
    }
    assert_eq!(
        read(written("1024,3.5,2025-05-02,\"two\nlines\",P\n").as_bytes()).unwrap().len(),
        1
    );
}

#[test]
fn a_second_puzzle_is_found_among_many_numbers() {
    let numbers = "1234,".repeat(30);
    for (second, count) in [("{n}P,Q", 3), ("P,{n}Q", 3), ("Q,{n}P", 3)] {
        let first = if second.starts_with('P') { "P,{n}5" } else { "{n}P,5" };
        let text = written(&format!("{first}\n{second}\n").replace("{n}", &numbers));
        assert_eq!(read(text.as_bytes()).map(|grids| grids.len()), Ok(count), "{second}");
    }
}

#[test]
fn a_quote_that_does_not_end_as_a_field_is_an_ordinary_character() {
    for (form, count) in [
        ("id\tpuzzle\tnote\n1\tP\t\"Evil\n2\tQ\tfine\n", 2),
        ("id\tpuzzle\tnote\n1\tP\t\"Evil\n2\tQ\t5\" grid\n3\tP\t\"Evil", 3),
        ("note|puzzle\n\"Evil|P\nan \"X-Wing\"|Q\n", 2),
        ("1\tP\t\"Evil\n2\tQ\tfine\n", 2),
        ("id,puzzle,note\n1,P,\"5\\\" grid\"\n2,Q,fine\n", 2),
        ("id,puzzle,note\n1,P,\"\"\"Evil\"\"\n\"\"Hard\"\"\"\n2,Q,fine\n", 2),
        // These fields really have two lines, although each line has enough commas for a record.
        ("puzzle,note\nP,\"nice\neasy, but long\"\nQ,fine\n", 2),
        ("id,note,puzzle\n1,\"2024\nreprint\",P\n2,fine,Q\n", 2),
        ("a,b,puzzle\n\"one\ntwo\",\"three\n123456789\",P\n", 1),
    ] {
        let run = run(&[], written(form)).append_context("form", form).success().stderr("");
        assert_eq!(stdout(&run).lines().count(), count, "{form}");
    }
    let ditto_marks = "id\tpuzzle\tsource\n1\tP\t\"\n2\t0030\t\"\n";
    assert_says(&run(&[], written(ditto_marks)).code(2), "line 3: ");
}

/// Each case has the number of answers, the exit status and the start of the message.
#[test]
fn under_a_header_line_every_row_gives_an_answer_or_a_message() {
    for (form, answers, status, message) in [
        ("title,puzzle\na,P\n#2 of the week,Q\n# b,Q\n#N/A,P\n# b,Q\n#3,P\n", 4, 0, ""),
        ("title,puzzle\n[1] Daily,P\n(2),Q\n", 2, 0, ""),
        ("id,puzzle,level\nEasy ones,,\n1,P,a\n,,\nHard ones,,\n2,Q,a\n", 2, 0, ""),
        ("| id | puzzle |\n|---|:-:|\n| 1 | P |\n", 1, 0, ""),
        ("id,grid\n1,P\nid,grid\n2,Q\nname,puzzle\nb,P\n", 3, 0, ""),
        ("id,grid,time to solve it\n1,P,3\nid,grid,time to solve it\n2,Q,4\n", 2, 0, ""),
        ("Report,Today\nDate,2026-03-14\nid,puzzle\n1,P\n", 1, 0, ""),
        ("puzzle,grid\n1,P\n2,Q\n", 2, 0, ""),
        ("puzzle,grid\nDaily,P\nWeekly,Q\n", 2, 0, ""),
        ("id,puzzle\n1,P\nOthers\nQ,easy\n", 2, 0, ""),
        ("id,puzzle,moves\n1,P,Q0\n2,P,Q0\n", 2, 0, ""),
        ("id,puzzle,json\n1,P,\"{\"\"saved\"\": \"\"P\"\"}\"\n", 2, 0, ""),
        ("id\tgame\n1\t{\"grid\": \"P\", \"saved\": \"P\"}\n", 1, 0, ""),
        ("id,puzzle\n1,P\nTotal,1\n", 1, 0, "line 3: this row"),
        ("id,puzzle\n1,P\nTotal,1\nQ\n2,P\n", 3, 0, "line 3: this row"),
        ("id,puzzle,level\n1,P,a\n2,,a\n", 1, 0, "line 3: this row"),
        ("name,grid\nDaily,P\nWeekly,TBD\nExpert,Q\n", 2, 0, "line 3: this row"),
        ("name,grid\nPuzzle 1,P\nPuzzle 2,TBD\nPuzzle 3,Q\n", 1, 2, "line 3: found"),
        ("name,grid\na,P\nb,needs another look\nc,Q\n", 1, 2, "line 3: found"),
        ("name,puzzle,level\na,P,easy\nb,,easy\nc,Q,easy\n", 1, 2, "line 3: found"),
        ("id,grid\n1,TBD\n2,P\n", 0, 2, "line 2: found"),
        (",grid\n0,P\n1,TBD\n2,TBD\n3,Q\n", 1, 2, "line 3: found"),
        ("#,puzzle\n1,P\n2,TBD\n3,Q\n", 1, 2, "line 3: found"),
        ("id|puzzle|level\n1|P|a\n2||a\n\nHard ones\n3|Q|a\n", 1, 2, "line 3: found"),
        ("id,grid\n1,P\nHard ones\n2,Q\n#3,TBD\n4,P\n", 2, 2, "line 5: found"),
        ("id,puzzle,result\n1,TBD,S\n", 0, 2, "line 2: found"),
        ("id,puzzle,saved\n1,,P\n", 0, 2, "line 2: found"),
        ("answer,source,grid\nS,#2,P0\nS,a,P\n", 0, 2, "line 2: found"),
        ("name,a,b\n#2,P,Q0\n", 0, 2, "line 2: found"),
        ("a,b\nP,Q0\nP,Q\n", 1, 2, "line 2: found"),
        ("id\tpuzzle\tsource\n1\tP\t\"\n2\tTBD\t\"\n3\tQ\ta\n", 1, 2, "line 3: found"),
        ("P\n\"\"\nQ\n", 1, 2, "line 2: found"),
        ("grid\nP\nNULL\nQ\n", 1, 2, "line 3: found"),
        ("grid\nP\nResult\nNone\nQ\n", 2, 0, ""),
    ] {
        let text = form.split('\n').map(|line| {
            // Only a letter that stands alone is a grid.
            let parts = line.split_inclusive(|c: char| !c.is_alphabetic());
            let is_grid = |part: &str| part.chars().filter(|c| c.is_alphabetic()).count() == 1;
            String::from_iter(
                parts.map(|part| if is_grid(part) { written(part) } else { part.into() }),
            )
        });
        let run =
            run(&[], Vec::from_iter(text).join("\n")).append_context("form", form).code(status);
        assert_eq!(stdout(&run).lines().count(), answers, "{form}");
        let said = stderr(&run);
        assert!(
            said.contains(message) && said.lines().count() == message.len().min(1),
            "{form}{said}"
        );
    }
    assert_says(
        &run(&["--judge=boj-7681"], written("id,puzzle\n1,P\nTotal,1\n")).code(2),
        "line 3",
    );
}

/// `D` is a puzzle with dashes for its blanks, and `L` is 81 dashes.
#[test]
fn dashes_are_an_empty_board_or_row_only_beside_puzzles_with_dashes() {
    let dashed = written("P").replace('0', "-");
    let rows =
        |cells: &str| String::from_iter((0..9).map(|k| format!("{}\n", &cells[9 * k..][..9])));
    let with_empty_row = rows(&format!("---------{}", &dashed[9..])) + &rows(&FULL);
    for (form, clues) in [
        ("D\nL\n", &[37, 0][..]),
        ("L\nD\n", &[0, 37]),
        ("# L\nD\n", &[37]),
        ("P\nL\nD\n", &[37, 37]),
        ("D\nP\nL\nP\n", &[37, 37, 37]),
        ("id,grid\n1,D\n2,D\n3,L\n", &[37, 37, 0]),
        ("|id|grid|\n|--|L|\n|1|D|\n|2|L|\n", &[37, 0]),
        ("[\"L\", \"D\"]\n", &[0, 37]),
        (&with_empty_row.repeat(2), &[32, 32]),
    ] {
        let text = written(form).replace('D', &dashed).replace('L', &"-".repeat(81));
        let count = |cells: &Cells| cells.iter().filter(|&&cell| cell != 0).count();
        for pause in (0..text.len()).step_by(20) {
            let (first, rest) = text.as_bytes().split_at(pause);
            assert_eq!(
                Vec::from_iter(read(first.chain(rest)).unwrap().iter().map(count)),
                clues,
                "{form}"
            );
        }
    }
}
