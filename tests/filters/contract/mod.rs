//! The promises that all three programs make. Each test runs every one of them.

mod any_input;
mod faults;
mod golden;
mod messages;
mod options;
mod records;
mod streams;
