//! Judges' problems, and all that follows from one description of each: answering it,
//! a submission for it, and checking and stressing someone else's solver.

pub mod answer;
pub mod cases;
pub mod notation;
pub mod problem;
pub mod problems;
pub mod program;
pub mod sites;
pub mod stress;
pub mod submission;
pub mod verify;
