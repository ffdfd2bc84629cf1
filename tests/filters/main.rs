//! Tests of the real binaries, as users run them.

mod cases;
mod checkout;
mod compatibility;
mod contract;
mod cuts;
mod dividers;
mod documents;
mod domino;
mod doubts;
mod harness;
// The judge needs timeout, which macOS lacks.
#[cfg(not(target_os = "macos"))]
mod judge;
mod manual;
mod models;
mod paragraphs;
mod recipes;
mod sitting;
mod splay;
mod tower;
