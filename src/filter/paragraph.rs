//! Gathers a record of several lines, which may come in several reads.

use super::error::FileError;
use super::lines::SIZE_LIMIT;
use super::record::Record;
use crate::layout::Doubt;
use crate::line::{Arrows, Line};

const TOO_LONG: &str = "this paragraph is longer than the limit of 16 MiB (a blank line ends one)";

/// Holds a copy of each part of a [`Record`]. The next paragraph reuses its buffers.
#[derive(Default)]
pub struct Paragraph {
    is_open: bool,
    has_later_line: bool,
    line_number: u64,
    first_line: Vec<u8>,
    arrows: Arrows,
    text: Vec<u8>,
    /// With trailing blanks, so that an endless paragraph is soon refused whatever it holds.
    size: usize,
    doubt: Option<Doubt>,
}

impl Paragraph {
    pub fn open(&mut self, line: &Line) {
        self.is_open = true;
        self.has_later_line = false;
        self.line_number = line.number;
        line.text.clone_into(&mut self.first_line);
        self.arrows = line.arrows;
        line.before_arrow().clone_into(&mut self.text);
        self.size = line.size;
        self.doubt = None;
    }

    #[inline(always)]
    pub fn extend(&mut self, line: &Line) -> Result<(), FileError> {
        self.size += 1 + line.size;
        if self.size > SIZE_LIMIT {
            return Err(FileError::at_line(self.line_number, TOO_LONG));
        }
        self.has_later_line = true;
        self.text.push(b'\n');
        self.text.extend_from_slice(line.text);
        Ok(())
    }

    /// The first line, if it is all that the open paragraph holds.
    pub fn only_line(&self) -> Option<Line<'_>> {
        if !self.is_open || self.has_later_line {
            return None;
        }
        Some(Line {
            number: self.line_number,
            text: &self.first_line,
            size: self.size,
            arrows: self.arrows,
        })
    }

    /// A record gets one message, so the first doubt stands. But one about its own first line
    /// wins, since there may then be no such record at all.
    pub fn spoil(&mut self, doubt: Doubt) {
        if self.doubt.is_none() || doubt.line == self.line_number {
            self.doubt = Some(doubt);
        }
    }

    /// Returns the record, if one was open, and any doubt that spoils it.
    pub fn close(&mut self) -> Option<(Record<'_>, Option<&Doubt>)> {
        if !self.is_open {
            return None;
        }
        self.is_open = false;
        let record = Record {
            line_number: self.line_number,
            first_line: &self.first_line,
            arrows: self.arrows,
            text: &self.text,
        };
        Some((record, self.doubt.as_ref()))
    }
}
