/// Enough puzzles to keep every lane of the solver busy.
const BATCH: usize = 2048;

fn main() -> std::io::Result<()> {
    use std::io::{BufRead, BufReader, Write};
    let mut input = BufReader::with_capacity(1 << 16, std::io::stdin());
    let mut batch_solver = BatchSolver::new(Backend::fastest());
    let mut line = Vec::new();
    let mut puzzles = Vec::new();
    let mut output = Vec::new();
    loop {
        while puzzles.len() < BATCH && input.read_until(b'\n', &mut line)? > 0 {
            puzzles.extend(puzzle_in(&line));
            line.clear();
            // Answer now if no more input has arrived, because someone may be typing.
            if input.buffer().is_empty() && !puzzles.is_empty() {
                break;
            }
        }
        if puzzles.is_empty() {
            return Ok(());
        }
        for solution in &smallest_of_each(&puzzles, &mut batch_solver) {
            match solution {
                Some(grid) => {
                    output.extend(BEFORE_A_SOLUTION.as_bytes());
                    output.extend(grid.cells.iter().map(|digit| b'0' + digit));
                }
                None => output.extend(NO_SOLUTION.as_bytes()),
            }
            output.push(b'\n');
        }
        std::io::stdout().write_all(&output)?;
        puzzles.clear();
        output.clear();
    }
}

/// The puzzle in a line. Returns `None` for a short line, such as a count or the word "end".
fn puzzle_in(line: &[u8]) -> Option<Grid> {
    let start = line.iter().position(u8::is_ascii_graphic)?;
    let length = line.iter().rposition(u8::is_ascii_graphic)? + 1 - start;
    if length < SIDE {
        return None;
    } else if length < CELLS {
        fail(&format!("a line has {} cells, but a puzzle has {}", length, CELLS));
    } else if line[start..start + SIDE].contains(&b' ') {
        fail("a line has a space in it. A count must be on a line of its own");
    }
    let mut cells = [0; CELLS];
    cells.copy_from_slice(&line[start..start + CELLS]);
    for cell in &mut cells {
        *cell = if cell.is_ascii_digit() { *cell - b'0' } else { 0 };
    }
    Some(Grid { cells })
}
