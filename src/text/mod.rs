//! Text: one reader, the writer, and pieces of messages.

pub mod read;
pub mod words;
mod write;

pub use write::Layout;
