//! The `sudoku` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    sudoku81::run_command_line()
}
