//! Which lines of a file make up its records.

use crate::line::{Line, is_comment, is_heading};
use crate::message::Message;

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

/// How a line was read.
pub struct Reading {
    pub role: Role,
    /// About this line or the one above, which may have been meant otherwise. A later line has none.
    pub warning: Option<Message>,
}

/// Is shown each line of one file, in order.
pub trait Layout: Default {
    fn classify(&mut self, line: &Line) -> Reading;
}

/// Each line is a record, but for blank lines, comments and headings.
#[derive(Default)]
pub struct LineByLine;

impl Layout for LineByLine {
    #[inline(always)]
    fn classify(&mut self, line: &Line) -> Reading {
        let is_skipped = line.text.is_empty() || is_comment(line.text) || is_heading(line);
        Reading { role: if is_skipped { Role::Skipped } else { Role::WholeRecord }, warning: None }
    }
}
