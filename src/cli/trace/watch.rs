//! Animates a search in the terminal.
//!
//! Each frame is drawn over the previous one in a single write. We change no terminal mode, so
//! nothing has to be restored after Ctrl-C.

use super::Replay;
use crate::cli::{drawing, output, Failure};
use crate::grid::Grid;
use crate::text::words::plural;
use std::io;
use std::thread;
use std::time::{Duration, Instant};

const FRAME_TIME: Duration = Duration::from_millis(40);
/// This many frames show one step each. After them, the steps per frame grow by `SPEEDING_UP`.
const SLOW_FRAMES: u32 = 40;
const SPEEDING_UP: f64 = 1.1;
const GUESS_COLOUR: &str = "36";

pub fn animate(puzzle: &Grid, replay: &mut Replay) -> Result<(), Failure> {
    let (has_colour, mut lines_drawn, mut pace) = (output::has_colour(&io::stdout()), 0, 1.0);
    for frame in 0.. {
        let next_frame = Instant::now() + FRAME_TIME;
        let is_running = (0..pace as u64).all(|_| replay.step().is_some());
        replay.is_out_of_time |= Instant::now() >= replay.deadline;
        let cells = &replay.steps.cells;
        let board = drawing::framed(9, 3, |index| match (puzzle.cells[index], cells[index]) {
            (0, 0) => " . ".to_owned(),
            (0, guess) => drawing::painted(format!(" {guess} "), GUESS_COLOUR, has_colour),
            (clue, _) => format!("[{clue}]"),
        });
        let state = match (is_running, replay.steps.is_solved()) {
            (true, _) => "",
            (false, true) => ", solved",
            (false, false) => ", stopped",
        };
        // Go up over the last frame, and clear what is left of its last line.
        let up = if lines_drawn > 0 { format!("\x1b[{lines_drawn}A") } else { String::new() };
        output::print(
            format!("{up}{board}{}{state}\x1b[K\n", plural(replay.steps.placements, "placement"))
                .as_bytes(),
        )?;
        lines_drawn = board.lines().count() + 1;
        if !is_running {
            break;
        }
        let spare = next_frame.saturating_duration_since(Instant::now());
        if frame >= SLOW_FRAMES && !spare.is_zero() {
            pace *= SPEEDING_UP;
        }
        thread::sleep(spare);
    }
    Ok(())
}
