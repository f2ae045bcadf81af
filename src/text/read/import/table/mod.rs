//! Tables: data sets with one record in each line, such as CSV files.

mod format;
mod header;
mod open_record;
mod position;
mod quotes;

pub use format::{opening, RecordFormat};
pub use header::{HeaderLine, TableLine};
pub use open_record::OpenRecord;
pub use quotes::Quote;
