//! The insides of `splay-count`, `tower-tip` and `domino-fall`. This library serves those three
//! binaries and is no offered API.
//!
//! Data flows one way:
//!
//! ```text
//! bytes -> lines -> records -> puzzle -> result -> whole-line writes
//! ```
//!
//! - [`filter`] is that pipeline. It does all the I/O and knows no puzzle.
//! - [`splay`], [`tower`] and [`domino`] are the rules. They parse bytes and answer questions.
//! - [`syntax`], [`fault`], [`escape`], [`number`] and `scan` serve both sides: what kind of line
//!   this is, what is wrong with a record, how to show input and numbers, and where bytes are.
//!
//! Each binary joins one set of rules to the pipeline by implementing [`filter::Puzzle`].
//! What is marked `inline` runs for every record, and a profile showed the call to cost.

pub mod domino;
pub mod escape;
pub mod fault;
pub mod filter;
pub mod number;
mod scan;
pub mod splay;
pub mod syntax;
pub mod tower;
