//! The problems of online judges. From one description of a problem, we can answer it, make a
//! submission for it, and test the user's solver on it.

pub mod answer;
pub mod cases;
pub mod compare;
pub mod notation;
pub mod problem;
pub mod problems;
pub mod program;
pub mod sites;
pub mod stress;
pub mod submission;
pub mod verify;
