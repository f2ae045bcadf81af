//! Text: one reader, the writer, and pieces of messages.

pub mod read;
pub mod words;
mod write;

pub use write::Layout;

/// What stands in place of a grid that has no solution.
pub const NO_SOLUTION: &str = "No solution";
