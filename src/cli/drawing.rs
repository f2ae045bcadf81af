//! Draws boards and faults for a person to read.

use super::output::{printable, wrapped, Style};
use crate::board::{side, symbol};
use crate::judge::verify::Fault;

pub const RED: &str = "1;31";

/// Wraps `text` in the terminal colour with this `code`, if colour is on.
pub fn painted(text: String, code: &str, has_colour: bool) -> String {
    if has_colour {
        format!("\x1b[{code}m{text}\x1b[0m")
    } else {
        text
    }
}

/// Draws a board with borders around its boxes. Each cell's text must be `width` columns wide.
pub fn framed(side: usize, width: usize, cell: impl Fn(usize) -> String) -> String {
    let size = side.isqrt();
    let rule = format!("+{}", "-".repeat(size * width)).repeat(size) + "+\n";
    let mut picture = String::new();
    for index in 0..side * side {
        if index % (side * size) == 0 {
            picture += &rule;
        }
        if index % size == 0 {
            picture.push('|');
        }
        picture += &cell(index);
        if index % side == side - 1 {
            picture += "|\n";
        }
    }
    picture + &rule
}

/// Draws the board of a fault, if it has one. Marked cells are red and in brackets.
pub fn picture(fault: &Fault, has_colour: bool) -> String {
    let Some((cells, marked)) = &fault.picture else { return String::new() };
    let side = side(cells);
    framed(side, 3, |index| match symbol(cells[index], side) {
        symbol if marked.contains(&index) => painted(format!("[{symbol}]"), RED, has_colour),
        symbol => format!(" {symbol} "),
    })
}

/// Formats a hint, if there is one. Only its first line is a paragraph, and any others are a picture.
pub fn hint(hint: Option<&str>, style: Style) -> String {
    let Some(hint) = hint.map(|hint| printable(hint) + "\n") else { return String::new() };
    match hint.split_once('\n') {
        Some((paragraph, picture)) if style.wraps_lines => wrapped("hint:", paragraph) + picture,
        _ => format!("hint: {hint}"),
    }
}

/// Formats a whole fault for a terminal: what is wrong, the board and the hint. It has no final
/// newline.
pub fn explained(fault: &Fault, style: Style) -> String {
    let (what, hint) = (printable(&fault.what), hint(fault.hint.as_deref(), style));
    format!("{what}\n{}{hint}", picture(fault, style.has_colour)).trim_end().to_owned()
}

#[test]
fn a_hint_is_wrapped_only_at_a_terminal_and_its_picture_never() {
    let text = "word ".repeat(30) + "end:\n  X o";
    let shown = |wraps_lines| hint(Some(&text), Style { wraps_lines, has_colour: false });
    assert_eq!(shown(false), format!("hint: {text}\n"));
    assert_eq!(Vec::from_iter(shown(true).lines().map(str::len)), [80, 80, 10, 5]);
}
