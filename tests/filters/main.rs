//! Tests of the real binaries, as users run them.

mod cases;
mod contract;
mod domino;
mod harness;
mod manual;
mod paragraphs;
mod splay;
mod tower;
