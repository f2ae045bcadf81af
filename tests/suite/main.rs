//! The integration tests, as one program so that they link once.

mod bundle;
mod cases;
mod check;
mod compare;
mod count;
mod generate;
mod layouts;
mod library;
mod machines;
mod oracle;
mod own_files;
mod reading;
mod sources;
mod streams;
mod stress;
mod support;
mod tables;
mod trace;
mod truncation;
mod usage;
