//! The integration tests, as one program so that they link once.

mod bundle;
mod cases;
mod check;
mod compare;
mod count_and_generate;
mod oracle;
mod reading;
mod streams;
mod support;
mod usage;
