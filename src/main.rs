//! The `sudoku` command.
//!
//! To see how it solves, start with `src/ladder/flat.rs`: a flat array, a list of the empty
//! indexes, and backtracking with an early exit, in 40 lines. `src/solver/walk.rs` is where this
//! binary does the same. If plain backtracking does not finish quickly, or if there are many
//! puzzles, a faster SIMD solver takes over.

use std::process::ExitCode;

fn main() -> ExitCode {
    sudoku81::run_command_line()
}
