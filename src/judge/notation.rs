//! How a judge writes a board.

use crate::board::{side, symbol};
use crate::grid::Grid;
use crate::text::Layout;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Spaced,
    Packed,
    /// Like `Packed`, but a blank is `.`, and `0` is not allowed.
    Dotted,
    /// All cells on one line, with `.` for a blank.
    Line,
    /// Rows of the letters `A` to `P` with no spaces. The value is the symbol for a blank.
    Letters(u8),
}

impl Notation {
    pub fn write(self, cells: &[u8], text: &mut Vec<u8>) {
        let (layout, blank) = match self {
            Notation::Spaced => (Layout::Spaced, b'0'),
            Notation::Packed => (Layout::Packed, b'0'),
            Notation::Dotted => (Layout::Packed, b'.'),
            Notation::Line => (Layout::Line, b'.'),
            Notation::Letters(blank) => (Layout::Packed, blank),
        };
        if let (Ok(cells), false) = (cells.try_into(), self == Notation::Dotted) {
            return layout.write(&Grid { cells }, text);
        }
        let side = side(cells);
        for (index, &digit) in cells.iter().enumerate() {
            text.push(if digit == 0 { blank } else { symbol(digit, side) as u8 });
            if index % side == side - 1 {
                text.push(b'\n');
            } else if self == Notation::Spaced {
                text.push(b' ');
            }
        }
    }

    /// The cells on each line of a board with this `side`.
    pub fn width(self, side: usize) -> usize {
        if self == Notation::Line {
            side * side
        } else {
            side
        }
    }

    /// The digit of a symbol, or 0 for a blank.
    pub fn digit(self, symbol: u8, side: usize) -> Option<u8> {
        let digit = match (self, symbol) {
            (_, b'.') | (Notation::Letters(_), b'-') => 0,
            (Notation::Letters(_), b'A'..=b'Z') => symbol - b'A' + 1,
            (Notation::Letters(_), _) | (Notation::Dotted, b'0') => return None,
            (_, b'0'..=b'9') => symbol - b'0',
            _ => return None,
        };
        (usize::from(digit) <= side).then_some(digit)
    }

    /// Parses a line that has exactly this notation, with no extra spaces.
    pub fn parse_exactly(self, line: &[u8], side: usize) -> Option<Vec<u8>> {
        let step = if self == Notation::Spaced { 2 } else { 1 };
        let is_separated = step == 1 || line.iter().skip(1).step_by(2).all(|&byte| byte == b' ');
        if !is_separated || line.len() != (self.width(side) - 1) * step + 1 {
            return None;
        }
        line.iter().step_by(step).map(|&symbol| self.digit(symbol, side)).collect()
    }

    /// What one line holds, for a message.
    pub fn describe(self, side: usize) -> String {
        let width = self.width(side);
        let range = if side < 9 { format!(" from 1 to {side}") } else { String::new() };
        match self {
            Notation::Spaced => format!("{width} digits{range} with one space between them"),
            Notation::Packed | Notation::Line => format!("{width} digits{range} with no spaces"),
            Notation::Dotted => format!("{width} digits from 1 to {side}"),
            Notation::Letters(_) => format!("{width} letters from A to P, with no spaces"),
        }
    }
}
