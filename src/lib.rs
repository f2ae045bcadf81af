//! A judge-style Sudoku solver: the library behind the `sudoku` command.
//!
//! ```
//! use sudoku81::{count_solutions, solve, Grid};
//!
//! let puzzle: Grid = ".".repeat(81).parse()?;
//! let solution = solve(&puzzle).expect("an empty board can be filled");
//! assert_eq!(solution.rows()[1], [4, 5, 6, 7, 8, 9, 1, 2, 3]);
//! assert_eq!(count_solutions(&puzzle, 2), 2);
//! assert_eq!(Grid::from_rows(solution.rows()), solution.to_string().parse().ok());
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
//! | settled | Of a cell: it has one candidate left. Any other is *open* |
//! | completion | A solution of a partly filled grid |
//! | smallest | The least solution, read row by row as one 81-digit number |
//! | walk | Backtracking over the empty indexes in order, with digits in rising order |
//! | choice | What a guess answers: which digit a cell has, or where a digit goes in a box |
//! | branch | The board in which a guess is false, put aside for later |
//! | dead end | A board that is seen to have no completion |
//! | patience | The dead ends that a search may meet before it gives up or starts over |
//! | nogood | A few placements that were found not to stand together |
//! | lane | One 16-bit slot of a vector. Each lane works on a board of its own |
//! | round | A few sweeps of all lanes, and then a guess or a step back in each |
//! | back end | The look-ahead compiled for one instruction set |
//! | rung | One solver of the ladder, from a copied 2D board up to the look-ahead |
//!
//! # How a puzzle is solved
//!
//! To learn the code, climb the ladder: `ladder/flat.rs`, `masks.rs` and `pruned.rs`. Then
//! read `solver/walk.rs` and `solver/lookahead/sweep.rs`.
//!
//! **The walk** takes the k-th empty index, tries 1 to 9, descends, and exits as soon as the
//! grid is full. The first solution that it reaches is the smallest. It is all that an easy
//! or a nearly empty board needs, so a lone board gets it first, on a budget.
//!
//! **The look-ahead** (`solver/lookahead/`) finds completions up to a limit. Its state is again
//! 81 flat cells, but each is a vector with a mask for each of 8, 16 or 32 boards. In a round:
//!
//! 1. `sweep.rs` removes candidates from all boards at once, with no branch.
//! 2. `choose.rs` picks a cell to guess at, also for all boards at once.
//! 3. `schedule.rs` serves each lane. A stuck one guesses and keeps the branch, a dead one
//!    backtracks, and an idle one takes a new puzzle or a busy lane's branch. So a single
//!    hard board spreads over the lanes, though never over more than 16.
//!
//! `solver/mod.rs` picks the cheapest road to the smallest solution. Each takes over when the
//! one before it cannot answer:
//!
//! | Road | Serves |
//! |---|---|
//! | Guess freely, and count to 2 | A puzzle with one solution or none |
//! | The walk in the lanes: guess at the first open index | One with several |
//! | The same order, learning nogoods (`nogoods.rs`) | One on which that thrashes |
//! | The walk, asking before each step (`guided.rs`) | Any puzzle; it also lists solutions |
//!
//! A sparse board can hide a contradiction among three or four digits. So a free search that
//! runs out of patience starts over, guessing where it failed most often (`blame.rs`), and
//! takes turns with the learner. A long count looks up boards that recur (`tally.rs`).
//!
//! The look-ahead is written once, over the `Lanes` trait. `solver/lanes/` has one file for
//! each instruction set, and the crate's only `unsafe`.
//!
//! # Map
//!
//! | Place | Job |
//! |---|---|
//! | `grid.rs` | The flat 81 cells |
//! | `solver/` | The walk, the look-ahead and the lanes |
//! | `ladder/` | Whole solvers that each change one thing. `pruned.rs` serves every size |
//! | `text/` | One reader, and the writer |
//! | `judge/` | The problems, and from each one's row its answers, submission, checks and tests |
//! | `generate/` | Seeded puzzles |
//! | `cli/` | Arguments, threads, and one module a command |
//!
//! The bundler (`judge/submission/`) prints the first three as they stand, less tests, the
//! `meter!` lines that count placements, and what is marked `cfg(not(submission))`. So they
//! keep to Rust 1.56 in every edition, and use no thread and no stderr. The AVX-512
//! lanes need a newer compiler, and stay behind.
//!
//! A new problem is one row in `judge/problems.rs` and one pair of files in `inputs/judge/`.

#[clippy::msrv = "1.56"]
mod grid;
mod solver;

mod board;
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
