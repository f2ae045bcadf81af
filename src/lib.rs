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
//! For many puzzles, `Backend::fastest().solve_all(&puzzles)` is faster than a loop over [`solve`].
//! Build with `--release`, because a debug build is about 200 times slower.
//!
//! # Where to start reading
//!
//! 1. `ladder/flat.rs` is the whole idea in 40 lines: a flat array, a list of its empty indexes,
//!    and backtracking with an early exit.
//! 2. `solver/walk.rs` is the same search, as the command runs it.
//! 3. `ladder/masks.rs` and `ladder/pruned/walk.rs` make it faster. The default submission is
//!    `ladder/pruned/`.
//! 4. `solver/methods.rs` and `solver/batch/rules.rs` lead into the SIMD solvers.
//!
//! The [glossary](#glossary) is at the end.
//!
//! # How a puzzle is solved
//!
//! There are three solvers.
//!
//! **The walk** (`solver/walk.rs`) is plain backtracking. It takes the k-th empty index, tries the
//! digits 1 to 9, and stops as soon as the grid is full. So the first solution that it reaches is
//! the smallest. The command gives a single board to the walk first, with a limit on its steps.
//!
//! **The solver for one board** (`solver/single/`) uses SIMD, with one box of the board in each
//! lane. It takes over from the walk, and is what [`solve`] and [`count_solutions`] start with.
//!
//! **The batch solver** (`solver/batch/`) uses SIMD, with a different board in each of 8, 16 or
//! 32 lanes. Its state is again 81 flat cells, but each cell is a vector. A round has three steps:
//!
//! 1. `sweep.rs` removes candidates from all boards at once, by the rules in `rules.rs`.
//! 2. `choose.rs` picks a digit to guess, also for all boards at once.
//! 3. `schedule.rs` looks at each lane. A stuck lane guesses, and a lane at a dead end backtracks.
//!    An idle lane takes a new puzzle, or a branch from a busy lane.
//!
//! The two SIMD solvers share `rules.rs` and `choose.rs`. Together they are `--solver lookahead`.
//!
//! `methods_for` in `solver/methods.rs` picks some of these methods for a puzzle. Each method gets
//! the puzzles that the methods before it could not answer.
//!
//! | Method | Answers |
//! |---|---|
//! | The walk | A single, easy board |
//! | The solver for one board | Almost any single board, and counts up to 16 |
//! | The batch solver, guessing in the best cell | A puzzle with at most one solution, and counts |
//! | The batch solver, guessing in index order | Most puzzles with several solutions |
//! | Backtracking that asks a SIMD solver at each step (`guided.rs`) | Any puzzle, and lists |
//! | Counting digit by digit (`patterns.rs`) | Very large counts |
//!
//! After a search has found a solution, only a smaller one can change the default answer. So we
//! remove the larger candidates from its saved branches (`branches.rs`).
//!
//! A sparse board can hide a contradiction among three or four digits. So a search that reaches too
//! many dead ends restarts, and guesses where it failed most often (`failures.rs`).
//!
//! The SIMD solvers are written once, for the `Lanes` trait. `solver/lanes/` implements that trait
//! for each instruction set. Only that folder and `system.rs` contain `unsafe` code.
//!
//! # The modules
//!
//! A module imports only from the modules below it in this list.
//!
//! | Path | Job |
//! |---|---|
//! | `cli/` | Arguments, threads, and one module for each command |
//! | `judge/` | The problems of online judges: their answers, submissions, checks and tests |
//! | `generate/` | Random puzzles from a seed |
//! | `ladder/` | The solvers that `compare` times. `pruned/` also solves other sizes |
//! | `solver/`, `text/` | The fast solvers; reading and writing grids |
//! | `board.rs`, `grid.rs` | Boards of any size and their clashes; the flat array of 81 cells |
//! | `system.rs` | What differs between systems: CPU time, peak memory, the identity of a file |
//!
//! **Reading.** `text/read/fast.rs` reads plain digits. Every other line goes to the importer in
//! `text/read/import/`, whose `mod.rs` lists its parts. `sudoku solve --help` shows what they
//! accept.
//!
//! **Testing a user's solver.** `stress` builds the program (`judge/program/`), and runs tests
//! until one fails. It then runs the control program (`program/source.rs`), shrinks the input, and
//! tries the experiments in `stress/experiments.rs` to find a hint. It sees the program only
//! through the `UserProgram` trait, so its own tests can use a fake one.
//!
//! **Submissions.** A submission is real source files joined together: a `main` and its parts from
//! `judge/submission/`, and then a solver. That is one from `ladder/`, or `grid.rs` with `lanes/`,
//! `batch/` and `guided.rs`. We leave out the `meter!` lines, the tests and AVX-512. All those
//! files must build on Rust 1.56 in every edition, and must not start a thread.
//!
//! **Adding a problem.** Add an entry to `judge/problems.rs`, and a pair of files to
//! `inputs/judge/`. If no `main` in `judge/submission/mains/` fits, add one. Sites are listed in
//! `judge/sites.rs`.
//!
//! Every file that a command writes goes through `cli/save.rs`. Long unit tests are in a `tests.rs`
//! beside their code.
//!
//! # Glossary
//!
//! | Word | Meaning |
//! |---|---|
//! | index | A cell's position in the flat array: `9 * row + column` |
//! | unit | A row, a column or a box. The *peers* of a cell share a unit with it |
//! | clash | The same digit twice in one unit |
//! | band, stack | Three boxes side by side; three boxes one above another |
//! | triad | The three cells that a box shares with a row or a column |
//! | candidate | A digit that is still possible in a cell. A *mask* has one bit for each |
//! | settled | A cell with one candidate is settled. A cell with more is *open* |
//! | smallest solution | The solution that sorts first, read row by row as one 81-digit number |
//! | placement | One digit that a search writes into a cell |
//! | walk | Backtracking over the empty indexes in order, trying small digits first |
//! | branch | The board in which a guess is wrong, saved for later |
//! | dead end | A point in a search where the board cannot be completed |
//! | pivotal | A candidate that no other cell of its box has in the same row or column |
//! | lane | One 16-bit number in a SIMD vector |
//! | back end | An instruction set that the SIMD solvers are compiled for, such as AVX2 |
//! | sweep | Applying the rules once to every box. A *round* is a few sweeps and then a guess |
//! | ladder | The seven solvers that `compare` times, from the slowest to the fastest |
//! | trial | In `compare`, the first run of a solver, in which its answers are checked |
//! | pass | In `compare`, one timed run of every solver |
//! | control program | A one-line program of ours that tests whether a compiler works |
//! | variant | A board that differs in one way from a board on which a program failed |
//! | importer | The part of the reader that handles everything except plain digits |
//! | title | A line of text that is not a row and has no grid |
//! | gap | A blank line, a border or a closing bracket between two rows |
//! | record | One item of a data set: a line, an object or a tuple. Each grid in it has a *slot* |
//! | table | A data set with one record in each line. Its *header line* names the columns |
//! | stored grid | A solution, saved game or map of clues that comes with a puzzle. It is skipped |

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
