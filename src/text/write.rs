//! Writes grids as text.

use crate::grid::Grid;
use std::fmt;

/// A way to write a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Nine lines of nine digits, with spaces.
    Spaced,
    /// Nine lines of nine digits, without spaces.
    Packed,
    /// One line of 81 cells.
    Line,
    /// A JSON array of rows.
    Array,
    /// Rows with borders around the boxes.
    Boxed,
}

impl Layout {
    /// Appends the blank line that separates a grid from one in the `previous` layout. Lines of 81
    /// cells need none.
    #[inline]
    pub(crate) fn separate_from(self, previous: Option<Layout>, text: &mut Vec<u8>) {
        if previous.is_some_and(|previous| (previous, self) != (Layout::Line, Layout::Line)) {
            text.push(b'\n');
        }
    }

    /// Appends `grid` and a line end. A blank is `.` in `Line` and `Boxed`, else `0`.
    #[inline(always)]
    pub fn write(self, grid: &Grid, text: &mut Vec<u8>) {
        // Writing a line is so quick that a function call would be a noticeable cost.
        match self {
            Layout::Line => write_line(grid, text),
            _ => self.write_by_call(grid, text),
        }
    }

    fn write_by_call(self, grid: &Grid, text: &mut Vec<u8>) {
        const BAR: &[u8] = b"+-------+-------+-------+\n";
        match self {
            Layout::Line => write_line(grid, text),
            Layout::Packed => write_rows(&grid.cells, b"000000000\n", text),
            Layout::Spaced => write_rows(&grid.cells, b"0 0 0 0 0 0 0 0 0\n", text),
            Layout::Array => {
                text.extend(b"[\n");
                write_rows(&grid.cells, b"  [0, 0, 0, 0, 0, 0, 0, 0, 0],\n", text);
                text.truncate(text.len() - 2);
                text.extend(b"\n]\n");
            }
            Layout::Boxed => {
                for band in grid.cells.chunks_exact(27) {
                    text.extend(BAR);
                    write_rows(band, b"| . . . | . . . | . . . |\n", text);
                }
                text.extend(BAR);
            }
        }
    }
}

/// Nine lines of nine digits with spaces, and no final line end.
impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut text = Vec::new();
        Layout::Spaced.write(self, &mut text);
        out.write_str(String::from_utf8_lossy(&text).trim_end())
    }
}

#[inline(always)]
fn write_line(grid: &Grid, text: &mut Vec<u8>) {
    let mut line = [b'\n'; 82];
    for (symbol, &cell) in line.iter_mut().zip(&grid.cells) {
        // This has no branch, so it compiles to SIMD. In ASCII, `1` is 3 after `.`.
        *symbol = b'.' + cell + cell.saturating_add(cell).min(2);
    }
    text.extend_from_slice(&line);
}

/// Writes `pattern` for each row, with the digits in place of its blanks.
#[inline(always)]
fn write_rows<const N: usize>(cells: &[u8], pattern: &[u8; N], text: &mut Vec<u8>) {
    for row in cells.chunks_exact(9) {
        let start = text.len();
        text.extend(pattern);
        let line = &mut text[start..][..N];
        let mut column = 0;
        for (symbol, &blank) in line.iter_mut().zip(pattern) {
            if blank == b'0' || blank == b'.' {
                *symbol = if row[column] == 0 { blank } else { b'0' + row[column] };
                column += 1;
            }
        }
    }
}
