//! All that the three programs share: options, files, records, results and the exit status.

mod answer;
mod args;
mod encoding;
mod error;
mod getopt;
mod input;
mod lines;
mod output;
mod paragraph;
mod puzzle;
mod record;
mod run;

pub use answer::{Answerer, Comparison, UNKNOWN};
pub use args::{Misuse, Program, SharedOptions, excludes, main, switch, value};
pub use getopt::Valued;
pub use output::Output;
pub use puzzle::{Puzzle, Report};
pub use record::Record;
pub use run::Job;
