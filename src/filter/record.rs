//! A record, its expected result, and places in it.

use memchr::memchr_iter;

use crate::fault::Fault;
use crate::line::{ARROW, Arrows, Line, is_blank, line_around, trim_end, trim_start};
use crate::message::Message;
use crate::prose::{IsKeyword, with_title_mend};

/// What gets written for an arrow. No good record holds any of them.
const FALSE_ARROWS: [&str; 5] = ["-->", "=> ", "→ ", "–>", "—>"];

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
    /// Returns the problem in `parsed` if the record is good, and the message for it if it is bad.
    /// A misplaced or second arrow makes it bad, and is reported before any fault from parsing.
    #[inline(always)]
    pub(super) fn vet<'p, T>(
        &self,
        parsed: &'p Result<T, Fault>,
        is_keyword: IsKeyword,
    ) -> Result<&'p T, Message> {
        let at_arrow = |at, cause| {
            let text = with_title_mend(cause, self.first_line, is_keyword);
            Message::after(self.line_number, &self.first_line[..at], &text)
        };
        if let Some(at) = self.arrows.first
            && trim_end(&self.first_line[..at]).is_empty()
        {
            return Err(at_arrow(at, "nothing before '->': write RECORD -> RESULT"));
        }
        if let Some(at) = self.arrows.second {
            return Err(at_arrow(at, "a second '->': a record has at most one expected result"));
        }
        parsed.as_ref().map_err(|fault| self.explain(fault, is_keyword))
    }

    /// A false arrow on the line of a `fault` is its likeliest cause.
    #[cold]
    fn explain(&self, fault: &Fault, is_keyword: IsKeyword) -> Message {
        let span = line_around(self.text, fault.at);
        let line = if span.start == 0 { self.first_line } else { &self.text[span.clone()] };
        let through_arrow = match self.arrows.first {
            // The end of `-->` was taken for the arrow.
            Some(arrow) if span.start == 0 => &line[..arrow + ARROW.len()],
            _ => line,
        };
        let explain_at = |at, cause| self.message(at, &with_title_mend(cause, line, is_keyword));
        let Some((at, false_arrow)) = find_false_arrow(through_arrow) else {
            return explain_at(fault.at, &fault.message);
        };
        let cause = format!("unexpected '{}': the arrow is '->'", false_arrow.trim_end());
        explain_at(span.start + at, &cause)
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

/// Finds the first false arrow in `line`, and its offset. The search skips the start of the line:
/// no record stands before an arrow there, so it may be meant as a splay's direction.
fn find_false_arrow(line: &[u8]) -> Option<(usize, &'static str)> {
    let indent = line.len() - trim_start(line).len();
    for at in indent + 1..line.len() {
        for false_arrow in FALSE_ARROWS {
            if line[at..].starts_with(false_arrow.as_bytes()) {
                return Some((at, false_arrow));
            }
        }
    }
    None
}
