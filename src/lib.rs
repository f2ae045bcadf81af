//! A very fast 9x9 Sudoku solver. This is the library behind the `sudoku` command.
//!
//! ```
//! use sudoku81::{count_solutions, solve, Grid};
//!
//! let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let puzzle: Grid = text.parse()?;
//! let solution = solve(&puzzle).expect("this puzzle has a solution");
//! assert_eq!(solution.rows()[0], [5, 3, 4, 6, 7, 8, 9, 1, 2]);
//! assert_eq!(count_solutions(&puzzle, 2), 1);
//! # Ok::<(), sudoku81::ReadError>(())
//! ```
//!
//! Build with `--release`, because a debug build is a few hundred times slower.
//!
//! # Solving
//!
//! A puzzle may have several solutions. The one that sorts first, read row by row, is called the
//! *smallest*. It is the same on every CPU and in every release.
//!
//! | You want | Call |
//! |---|---|
//! | The smallest solution | [`solve`] |
//! | Any solution, as fast as possible | [`solve_any`] |
//! | The smallest solution of each of many puzzles | [`solve_all`] |
//! | To know whether a puzzle has exactly one solution | [`count_solutions`], with a limit of 2 |
//!
//! These functions use the fastest instructions of your CPU, and start no thread. [`Backend`] lets
//! you choose other instructions, and [`Solver`] has slower, simpler solvers to compare with.
//!
//! # Reading and writing
//!
//! A [`Grid`] can be made from text with `parse`, or from arrays with [`Grid::from_cells`] and
//! [`Grid::from_rows`]. [`read_puzzles`] reads a whole file. The text may be nine rows, a line of 81
//! cells, a drawn grid, CSV or JSON. [`Layout`] writes a grid in five forms.
//!
//! ```
//! use sudoku81::{read_puzzles, solve_all, Layout};
//!
//! let file = format!("id,puzzle\n1,{}\n", ".".repeat(81));
//! let mut text = Vec::new();
//! for solution in solve_all(&read_puzzles(file.as_bytes())?).iter().flatten() {
//!     Layout::Line.write(solution, &mut text);
//! }
//! assert!(text.starts_with(b"123456789456789123"));
//!
//! let error = read_puzzles("1 2 3 4 5 6 7 8".as_bytes()).unwrap_err();
//! assert_eq!(error.line(), Some(1));
//! # Ok::<(), sudoku81::ReadError>(())
//! ```

#[clippy::msrv = "1.56"]
mod grid;
mod solver;

mod board;
mod cli;
mod conversions;
mod generate;
mod judge;
mod ladder;
mod system;
mod text;

#[doc(hidden)]
pub use cli::run_command_line;
pub use grid::Grid;
pub use ladder::Solver;
pub use solver::lanes::Backend;
pub use solver::{count_solutions, solve, solve_all, solve_any};
pub use text::read::{read_puzzles, ReadError};
pub use text::Layout;
