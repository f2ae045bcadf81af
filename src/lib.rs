//! A judge-style 9x9 Sudoku solver: the library behind the `sudoku` command.
//!
//! ```
//! use sudoku81::{read_puzzles, solve, Layout};
//!
//! let empty_board = "0 0 0 0 0 0 0 0 0\n".repeat(9);
//! let puzzles = read_puzzles(empty_board.as_bytes())?;
//! let solution = solve(&puzzles[0]).expect("an empty board can be filled");
//!
//! let mut text = Vec::new();
//! Layout::Packed.write(&solution, &mut text);
//! assert!(text.starts_with(b"123456789\n456789123\n789123456\n"));
//! # Ok::<(), sudoku81::ReadError>(())
//! ```
//!
//! # Glossary
//!
//! | Word | Meaning |
//! |---|---|
//! | index | A cell's place in the flat array: `9 * row + column` |
//! | unit | A row, a column or a box. A cell's *peers* share a unit with it |
//! | band, stack | Three boxes side by side; three boxes one above another |
//! | triad | The three cells that a box shares with a row or a column |
//! | candidate | A digit that a cell may still take. A *mask* has a bit for each |
//! | settled | Of a cell: it has one candidate left |
//! | completion | A solution of a partly filled grid |
//! | smallest | The least solution, read row by row as one 81-digit number |
//! | lane | One 16-bit slot of a vector. Each lane works on a board of its own |
//! | back end | The look-ahead compiled for one instruction set |
//!
//! # How a puzzle is solved
//!
//! **The walk** (`backtrack.rs`) is textbook backtracking. It takes the k-th empty index,
//! tries 1 to 9, descends, and exits as soon as the grid is full. The first solution it
//! reaches is the smallest. Before it descends it asks the look-ahead whether the grid can
//! still be completed, so it never enters a dead end. A completion in hand answers for its
//! own digit, and when the look-ahead has seen every completion it answers for all digits.
//!
//! **The look-ahead** (`search/`) counts completions up to a limit. Its state is again 81
//! flat cells, but each is a vector with a mask for each of 8, 16 or 32 boards. It works in
//! rounds:
//!
//! 1. `sweep.rs` removes candidates from all boards at once, with no branch.
//! 2. `choose.rs` picks a cell to guess at, also for all boards at once.
//! 3. `schedule.rs` serves each lane. A stuck one guesses and keeps the other branch, a dead
//!    one backtracks, and an idle one takes a new puzzle or a busy lane's branch. So a
//!    single hard board spreads over all the lanes.
//!
//! A search that meets too many dead ends starts over, and guesses first at the cells and
//! digits that failed most often (`blame.rs`). That is what keeps sparse boards with a
//! hidden contradiction quick.
//!
//! All of this is written once, over the `Lanes` trait. `portable.rs`, `x86.rs` and
//! `avx512.rs` implement the trait, and the last two hold the crate's only `unsafe`. A
//! single board never takes more than 16 lanes, as it could not keep them busy.
//!
//! # Map
//!
//! Data flows one way: read, solve, write. To learn the code, start with `baseline/flat.rs`,
//! then read `backtrack.rs` and `search/sweep.rs`.
//!
//! | Shipped to judges | Job |
//! |---|---|
//! | `grid.rs` | The flat 81 cells |
//! | `backtrack.rs`, `search/` | The walk and the look-ahead |
//! | `answer.rs` | Sends a batch to the look-ahead, and to the walk if need be |
//! | `read/`, `write.rs` | Text to grids, grids to text |
//! | `rules.rs` | Writes answers as a problem wants them |
//!
//! `bundle.rs` pastes those files, as they stand, into one submission. So they know nothing
//! of the other modules, use no thread and no stderr, keep to Rust 1.56, and together stay
//! under 50,000 bytes. Only `search/avx512.rs` is left out, as it needs Rust 1.89.
//!
//! | Not shipped | Job |
//! |---|---|
//! | `judge.rs` | Each problem's conventions, as a table; a bundle gets its own row |
//! | `lenient/` | The reader's other layouts and encodings, and its messages |
//! | `baseline/` | The 2D and plain flat solvers that `compare` times |
//! | `clash.rs`, `fault.rs` | What is wrong with a grid, and with an answer |
//! | `generate.rs`, `random.rs` | Seeded puzzles |
//! | `cli/` | Arguments, threads, and one module a command |
//!
//! A new problem is one row in `judge.rs` and one pair of files in `inputs/judge/`.

#[clippy::msrv = "1.56"]
mod grid;
#[clippy::msrv = "1.56"]
mod solver;

mod cli;
mod generate;
mod judge;
mod ladder;
mod text;

pub use cli::run_command_line;
pub use grid::Grid;
pub use ladder::Solver;
pub use solver::lanes::Backend;
pub use solver::{count_solutions, solve};
pub use text::read::{read_puzzles, ReadError};
pub use text::Layout;
