//! The insides of `splay-count`, `tower-tip` and `domino-fall`. This library serves those three
//! binaries and is no offered API.
//!
//! Data flows one way:
//!
//! ```text
//! bytes -> lines -> records -> puzzle -> result -> whole-line writes
//! ```
//!
//! - [`filter`] is that pipeline. It does all the I/O and parses no puzzle. Its loop is in
//!   `filter/run.rs`, which is the place to start reading.
//! - [`splay`], [`tower`] and [`domino`] are the rules. They parse bytes and answer questions, and
//!   know nothing of the pipeline.
//! - Both sides use [`mod@line`] and [`layout`], which say what a line is and what part it plays,
//!   and [`fault`], which says what is wrong. [`escape`] and [`number`] show input and numbers, and
//!   `scan` finds bytes. [`mod@line`] also defines a divider and the wind's label for both sides.
//! - The rules use neither [`message`], which gives a fault its line and column, nor `prose`, which
//!   finds whether a bad record may be a title, a note or a divider.
//!
//! The step from lines to records has two halves. A [`layout::Layout`] gives each line its part:
//! skipped, a whole record, or the first or a later line of a paragraph. Piles and rows use
//! [`layout::LineByLine`], and towers have their own in `tower/layout.rs`. Then
//! `filter/paragraph.rs` gathers the lines of a paragraph into one record.
//!
//! Each binary joins one set of rules to the pipeline by implementing [`filter::Puzzle`].
//! What is marked `inline` runs for every line or record, or would force a line out of registers.
//! A profile showed each such call to cost.

pub mod domino;
pub mod escape;
pub mod fault;
pub mod filter;
pub mod layout;
pub mod line;
pub mod message;
pub mod number;
mod prose;
mod scan;
pub mod splay;
pub mod tower;
