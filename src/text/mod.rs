//! Reading grids, writing grids, and formatting numbers for messages.

pub mod read;
pub mod words;
mod write;

pub use write::Layout;

/// The line that we print for a puzzle that has no solution.
pub const NO_SOLUTION: &str = "No solution";
