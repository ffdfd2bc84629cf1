//! A record, its expected result, and places in it.

use memchr::{memchr_iter, memmem};

use crate::fault::Fault;
use crate::line::{ARROW, Arrows, Line, indent, is_blank, is_comment, line_around, trim_end};
use crate::message::Message;
use crate::prose::{
    DIVIDER_MEND, IsKeyword, TITLE_MEND, may_be_all_dividers, may_hold_title_or_note,
};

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
            let text = self.with_mend(cause, split_at_arrow(self.first_line).0, is_keyword);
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
        let (before_arrow, false_arrow) = split_at_arrow(line);
        let explain_at =
            |at, cause| self.message(at, &self.with_mend(cause, before_arrow, is_keyword));
        let Some(arrow) = false_arrow else { return explain_at(fault.at, &fault.message) };
        let cause = format!("unexpected '{}': the arrow is '->'", arrow.trim_end());
        explain_at(span.start + before_arrow.len(), &cause)
    }

    /// Adds to a `cause` what to do if this record or its faulty `line` is a divider, title or note.
    #[cold]
    fn with_mend(&self, cause: &str, line: &[u8], is_keyword: IsKeyword) -> String {
        // Only a tower can look like a comment and still be a record, as `# -----` does.
        let looks_like_comment = is_comment(self.first_line) && !self.text.contains(&b'\n');
        if self.arrows.first.is_none() && may_be_all_dividers(self.text) {
            format!("{cause}; {DIVIDER_MEND}")
        } else if looks_like_comment || may_hold_title_or_note(line, is_keyword) {
            format!("{cause}; {TITLE_MEND}")
        } else {
            cause.into()
        }
    }

    /// What follows the arrow and the arrow's own blank.
    pub(super) fn expected(&self) -> Option<&[u8]> {
        match &self.first_line[self.arrows.first? + ARROW.len()..] {
            [] => None,
            [first, rest @ ..] if is_blank(*first) => Some(rest),
            all => Some(all),
        }
    }

    pub(super) fn has_arrow_on_later_line(&self) -> bool {
        memmem::find(self.text, ARROW).is_some()
    }

    /// Points at the byte at offset `at` in `text`.
    pub(super) fn message(&self, at: usize, text: &str) -> Message {
        let line = self.line_number + memchr_iter(b'\n', &self.text[..at]).count() as u64;
        Message::after(line, &self.text[line_around(self.text, at).start..at], text)
    }
}

/// What comes before the first arrow in `line`, true or false, and that arrow if it is false.
fn split_at_arrow(line: &[u8]) -> (&[u8], Option<&'static str>) {
    let indent = indent(line).len();
    for at in indent..line.len() {
        let (before, rest) = line.split_at(at);
        let false_arrow = FALSE_ARROWS.into_iter().find(|arrow| rest.starts_with(arrow.as_bytes()));
        // A false arrow with no record before it may be meant as a splay's direction.
        if rest.starts_with(ARROW) || (false_arrow.is_some() && at > indent) {
            return (before, false_arrow);
        }
    }
    (line, None)
}
