//! Judging someone else's solver on inputs of our own making.

pub mod inputs;
pub mod shrink;
pub mod verdict;
