//! What a program brings to the pipeline.

use std::io;

use super::output::Output;
use super::record::Record;
use crate::fault::Fault;
use crate::layout::Layout;
use crate::message::Message;

/// A puzzle, with its options.
pub trait Puzzle {
    /// Which lines make up its records.
    type Layout: Layout;

    /// A record that has been validated whole, so that writing it cannot go wrong halfway.
    type Problem<'a>;

    /// `self` may keep buffers for the next record, so that a record allocates nothing.
    fn parse<'a>(&mut self, record: &'a [u8]) -> Result<Self::Problem<'a>, Fault>;

    /// Whether good records may hold this word. Any other suggests that its line is a title.
    fn is_keyword(word: &[u8]) -> bool;

    /// Appends the record in its plain one-line form, which `parse` must read back.
    fn write_plain(&self, problem: &Self::Problem<'_>, line: &mut Vec<u8>);

    fn write_result(&self, problem: &Self::Problem<'_>, line: &mut Vec<u8>);

    /// Writes what leads up to the result, such as a drawing. `--echo` and `--check` skip it.
    fn illustrate(&self, problem: &Self::Problem<'_>, output: &mut Output) -> io::Result<()>;
}

/// What a run makes of its records. Usually that is an [`super::Answerer`].
pub trait Report<P: Puzzle> {
    fn add(&mut self, _: &P, _: &Record, _: &P::Problem<'_>, _: &mut Output) -> io::Result<()>;

    /// Takes a bad record, and what is wrong with it.
    fn reject(&mut self, _: &Record, _: Message, _: &mut Output) -> io::Result<()>;

    /// If the file `failed`, its message has been written.
    fn end_file(&mut self, _: &P, failed: bool, _: &mut Output) -> io::Result<()>;
}
