//! Tells an empty board of 81 dashes from a border. It is a board if the puzzle beside it uses
//! dashes for its blanks.

use crate::text::read::fast;
use crate::text::read::symbols::{has_digit, is_cell};

#[derive(Default)]
pub struct Dashes {
    /// Whether the latest puzzle that was written on one line had dashes for its blanks.
    pub are_blanks: bool,
    /// The latest line with 81 dashes that were taken for a border.
    border_line: Option<u64>,
}

impl Dashes {
    /// Rewrites each empty board in `text` with dots, so that no later rule takes it for a border.
    /// If `text` has a puzzle with dashes, returns the line of the latest border above it.
    pub fn rewrite(&mut self, text: &mut [u8], line: u64) -> Option<u64> {
        // In `| --- | --- |` the dashes are a border, however many they are.
        let is_drawn = || {
            text.iter().any(|byte| b"|+".contains(byte))
                && !text.iter().any(u8::is_ascii_alphanumeric)
        };
        if fast::first_grid(text).is_none() || is_drawn() {
            return None;
        }
        let is_a_puzzle =
            |run: &&[u8]| run.len() == 81 && has_digit(run) && run.iter().any(|&cell| cell < b'1');
        if let Some(puzzle) = text.split(|&byte| !is_cell(byte)).find(is_a_puzzle) {
            self.are_blanks = puzzle.contains(&b'-');
        }
        let is_a_comment = matches!(text.trim_ascii(), [b'#' | b'/', ..]);
        for run in text.split_mut(|&byte| !is_cell(byte)).filter(|run| **run == [b'-'; 81]) {
            if self.are_blanks {
                run.fill(b'.');
            } else if !is_a_comment {
                self.border_line = Some(line);
            }
        }
        self.border_line.take_if(|_| self.are_blanks)
    }
}
