//! All that the three programs share: options, files, records, results and the exit status.

mod answer;
mod args;
mod encoding;
mod getopt;
mod input;
mod lines;
mod message;
mod output;
mod record;
mod run;

use std::io;

pub use answer::{Answerer, Comparison};
pub use args::{Misuse, Program, SharedOptions, excludes, main, switch, value};
pub use getopt::Valued;
pub use message::{Message, Stop};
pub use output::Output;
pub use record::{Event, LineByLine, Reader, Record, Sink};
pub use run::Run;

use crate::fault::Fault;

/// The most bytes in a line or a record.
pub const SIZE_LIMIT: usize = 16 << 20;

/// The result where there is none to give.
pub const UNKNOWN: &[u8] = b"?";

/// A puzzle, with its options.
pub trait Puzzle {
    /// Makes its records out of lines.
    type Reader: Reader;

    /// A record that has been validated whole, so that writing it cannot go wrong halfway.
    type Problem<'a>;

    /// `self` may keep buffers for the next record, so that a record allocates nothing.
    fn parse<'a>(&mut self, record: &'a [u8]) -> Result<Self::Problem<'a>, Fault>;

    /// Appends the record in its plain one-line form, which `parse` must read back.
    fn write_plain(&self, problem: &Self::Problem<'_>, line: &mut Vec<u8>);

    fn write_result(&self, problem: &Self::Problem<'_>, line: &mut Vec<u8>);

    /// Writes what leads up to the result, such as a drawing. `--echo` and `--check` skip it.
    fn illustrate(&self, problem: &Self::Problem<'_>, output: &mut Output) -> io::Result<()>;
}

/// What a run makes of its records. Usually that is an [`Answerer`].
pub trait Report<P: Puzzle> {
    fn add(&mut self, _: &P, _: &Record, _: &P::Problem<'_>, _: &mut Output) -> io::Result<()>;

    /// Takes a bad record, and what is wrong with it.
    fn reject(&mut self, _: &Record, _: Message, _: &mut Output) -> io::Result<()>;

    /// If the file `failed`, its message has been written.
    fn end_file(&mut self, _: &P, failed: bool, _: &mut Output) -> io::Result<()>;
}
