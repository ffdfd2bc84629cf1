//! A record, its expected result, and places in it.

use memchr::memchr_iter;

use crate::fault::Fault;
use crate::line::{ARROW, Arrows, Line, is_blank, line_around, trim_end};
use crate::message::Message;

pub struct Record<'a> {
    /// Of its first line.
    pub(super) line_number: u64,
    /// With the expected result, if there is one.
    pub(super) first_line: &'a [u8],
    pub(super) arrows: Arrows,
    /// All its lines, joined by LF and without the expected result.
    pub(super) text: &'a [u8],
}

impl<'a> From<&Line<'a>> for Record<'a> {
    #[inline]
    fn from(line: &Line<'a>) -> Self {
        Self {
            line_number: line.number,
            first_line: line.text,
            arrows: line.arrows,
            text: line.before_arrow(),
        }
    }
}

impl Record<'_> {
    /// What its text was `parsed` into, unless that or its use of the arrow is wrong.
    #[inline(always)]
    pub(super) fn vet<'p, T>(&self, parsed: &'p Result<T, Fault>) -> Result<&'p T, Message> {
        let at_arrow = |at, cause| Message::after(self.line_number, &self.first_line[..at], cause);
        if let Some(at) = self.arrows.first
            && trim_end(&self.first_line[..at]).is_empty()
        {
            return Err(at_arrow(at, "nothing before '->': write RECORD -> RESULT"));
        }
        if let Some(at) = self.arrows.second {
            return Err(at_arrow(at, "a second '->': a record has at most one expected result"));
        }
        parsed.as_ref().map_err(|fault| self.message(fault.at, &fault.message))
    }

    /// What follows the arrow and the arrow's own blank.
    pub(super) fn expected(&self) -> Option<&[u8]> {
        match &self.first_line[self.arrows.first? + ARROW.len()..] {
            [] => None,
            [first, rest @ ..] if is_blank(*first) => Some(rest),
            all => Some(all),
        }
    }

    /// Points at the byte at offset `at` in `text`.
    pub(super) fn message(&self, at: usize, text: &str) -> Message {
        let line = self.line_number + memchr_iter(b'\n', &self.text[..at]).count() as u64;
        Message::after(line, &self.text[line_around(self.text, at).start..at], text)
    }
}
