//! Tables: data sets with one record in each line, such as CSV files.

mod format;
mod header;
mod position;

pub use format::{opening, RecordFormat};
pub use header::{ends_inside_a_field, HeaderLine};
