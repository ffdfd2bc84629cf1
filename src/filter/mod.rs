//! All that the three programs share: options, files, records, results and the exit status.

mod answer;
mod args;
mod encoding;
mod framing;
mod getopt;
mod lines;
mod output;
mod record;
mod run;

use std::io;

pub use args::{Misuse, Program, at_most_one, switch, value};
pub use getopt::Valued;
pub use output::Output;
pub use run::main;

use crate::fault::Fault;
use crate::syntax::{Role, is_comment, is_heading};

/// The most bytes in a line or a record.
pub const SIZE_LIMIT: usize = 16 << 20;

/// A puzzle, with its options, as the loop over files sees it.
pub trait Puzzle {
    /// A record that has been validated whole, so that writing it cannot go wrong halfway.
    type Problem<'a>;

    /// Buffers that `parse` keeps from one record to the next, so that a record allocates nothing.
    type Scratch: Default;

    /// By default a record is one line. `line` has no trailing blanks.
    fn role(line: &[u8], _in_paragraph: bool) -> Role {
        if line.is_empty() || is_comment(line) || is_heading(line) {
            Role::Gap
        } else {
            Role::Whole
        }
    }

    /// A short cut through paragraphs: any whole lines at the start of `lines` that are sure to be
    /// `Role::Body` and have no trailing blanks. They are taken in one piece.
    fn sure_body(_lines: &[u8]) -> &[u8] {
        &[]
    }

    /// `record` is without its expected result. The lines of a paragraph are joined by LF.
    fn parse<'a>(
        &self,
        record: &'a [u8],
        scratch: &'a mut Self::Scratch,
    ) -> Result<Self::Problem<'a>, Fault>;

    /// Appends the record in its plain one-line form, which `parse` must read back.
    fn write_plain(&self, problem: &Self::Problem<'_>, line: &mut Vec<u8>) -> io::Result<()>;

    fn write_result(&self, problem: &Self::Problem<'_>, line: &mut Vec<u8>) -> io::Result<()>;

    /// Writes what leads up to the result, such as a drawing. `--echo` and `--check` skip it.
    fn illustrate(&self, problem: &Self::Problem<'_>, output: &mut Output) -> io::Result<()>;

    /// The option, if it was given, that makes each answer several lines long.
    fn several_lines(&self) -> Option<&'static str>;

    /// Whether `--check` compares byte by byte, rather than word by word.
    fn result_is_picture(&self) -> bool {
        false
    }
}
