//! Which lines of a file make up its records.

use crate::line::{Line, is_comment, is_heading};

/// The part that a line plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Skipped,
    WholeRecord,
    /// Opens a paragraph, which is one record.
    FirstLine,
    /// Joins the open paragraph. Any other role closes it.
    LaterLine,
}

/// A line that may or may not have been meant as part of a paragraph, which is then a bad record.
#[derive(Clone, Copy)]
pub struct Doubt {
    pub line: u64,
    pub column: usize,
    /// Gives both readings.
    pub text: &'static str,
}

/// How a line was read.
pub struct Reading {
    pub role: Role,
    /// Spoils the paragraph that this line closes.
    pub doubt_above: Option<Doubt>,
    /// Spoils the paragraph that this line opens.
    pub doubt_below: Option<Doubt>,
}

/// Is shown each line of one file, in order.
pub trait Layout: Default {
    fn classify(&mut self, line: &Line) -> Reading;

    /// Is asked about each paragraph of one line, as the latest line or the end of the file closes it.
    fn doubt_alone(&self, _only_line: &Line) -> Option<Doubt> {
        None
    }
}

/// Each line is a record, but for blank lines, comments and headings.
#[derive(Default)]
pub struct LineByLine;

impl Layout for LineByLine {
    #[inline(always)]
    fn classify(&mut self, line: &Line) -> Reading {
        let is_skipped = line.text.is_empty() || is_comment(line.text) || is_heading(line);
        let role = if is_skipped { Role::Skipped } else { Role::WholeRecord };
        Reading { role, doubt_above: None, doubt_below: None }
    }
}
