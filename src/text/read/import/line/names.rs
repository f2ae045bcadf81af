//! Finds out from a key, a column name or a title what kind of grid it names.

use super::{damage::THIRD_OF_A_PUZZLE, row::label};
use crate::text::read::symbols::contains;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Meaning {
    #[default]
    Nothing,
    /// The name is just the word `puzzle`, `quiz` or `question`.
    Puzzle,
    /// The name is just the word `solution`, `answer` or `solved`.
    Solution,
    /// The name has one of those words among others, as `to_be_solved` does.
    MentionsSolution,
    /// A title or a label starts with one of those words, as `Solution to grid 3` does.
    SolutionTitle,
    /// A game in progress.
    Position,
    /// A map that marks the clues with 1 or 0.
    ClueMap,
    /// Pencil marks or moves.
    Notes,
    /// A column or a box of a grid, which must not be read as a row.
    OtherUnit,
}

const PUZZLE_WORDS: &[&str] = &["puzzle", "puzzles", "quiz", "quizzes", "question"];
const SOLUTION_WORDS: &[&str] = &["solution", "solutions", "answer", "answers", "solved"];
/// With one of these words, a solution word describes a puzzle, as in `no_solution`.
const OTHER_SENSES: &[&str] = &["no", "not", "already", "without", "multi", "multiple", "many"];

/// These may match any part of a name, because the cells of the grid must also fit the meaning.
const PARTS: [(Meaning, &[&str]); 4] = [
    (Meaning::Position, &["current", "saved", "progress", "state", "position", "play", "user"]),
    (Meaning::ClueMap, &["mask", "fixed", "given", "locked", "editable", "readonly"]),
    (Meaning::Notes, &["candidate", "pencil", "notes", "marks", "moves", "history"]),
    (Meaning::OtherUnit, &["col", "box", "block", "square", "region", "top"]),
];

#[derive(Clone, Copy, Default)]
pub struct Name {
    pub meaning: Meaning,
    /// Its position in a series of row labels, such as `C`, `3` or `row_3`.
    pub label: Option<u8>,
    /// Its first letter, unless that is its label. The names of one series all have the same.
    pub initial: Option<u8>,
    /// Whether it is a number, as the keys in a column of a data frame are.
    pub is_index: bool,
    /// A hash of its text, to recognise the same key in a later record.
    pub hash: u32,
}

impl Name {
    pub fn of(text: &[u8]) -> Name {
        let digits = text.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let label = label(if digits > 0 { &text[text.len() - digits..] } else { text });
        Name {
            meaning: meaning_of(text),
            hash: text.iter().fold(0, |hash, &byte| hash.wrapping_mul(257) ^ u32::from(byte)),
            label,
            is_index: digits == text.len() && (1..THIRD_OF_A_PUZZLE).contains(&digits),
            initial: text.first().copied().filter(|_| text.len() > digits.max(1)),
        }
    }
}

/// The meaning of a key or a column name.
pub fn meaning_of(name: &[u8]) -> Meaning {
    let has = |list: &[&str]| words(name).any(|word| is_one_of(word, list));
    let is_one_word = words(name).count() == 1;
    if has(SOLUTION_WORDS) && !has(OTHER_SENSES) {
        return if is_one_word { Meaning::Solution } else { Meaning::MentionsSolution };
    } else if is_one_word && has(PUZZLE_WORDS) {
        return Meaning::Puzzle;
    }
    let lower = name.to_ascii_lowercase();
    let is_part = |part: &&str| contains(&lower, part.as_bytes());
    PARTS.iter().find(|(_, parts)| parts.iter().any(is_part)).map_or(Meaning::Nothing, |row| row.0)
}

/// What a title says about the grid after it.
pub fn meaning_of_title(title: &[u8]) -> Meaning {
    match words(title).next() {
        Some(word) if is_one_of(word, SOLUTION_WORDS) => Meaning::SolutionTitle,
        _ => Meaning::Nothing,
    }
}

/// Splits a name into words. `solved_board`, `solvedBoard` and `Solved board 2` all have two.
fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let runs = text.chunk_by(|a, b| {
        a.is_ascii_alphabetic() && b.is_ascii_lowercase()
            || a.is_ascii_uppercase() && b.is_ascii_uppercase()
    });
    runs.filter(|run| run[0].is_ascii_alphabetic())
}

fn is_one_of(word: &[u8], list: &[&str]) -> bool {
    list.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(word))
}

#[test]
fn a_name_is_matched_by_its_whole_words() {
    use Meaning::*;
    for (name, meaning) in [
        ("SOLUTION", Solution),
        ("answer_2", Solution),
        ("toBeSolved", MentionsSolution),
        ("resolution", Nothing),
        ("unsolved", Nothing),
        ("noSolution", Nothing),
        ("quizzes", Puzzle),
        ("puzzle_id", Nothing),
    ] {
        assert!(meaning_of(name.as_bytes()) == meaning, "{name}");
    }
}
