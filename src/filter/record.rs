//! One record, its expected result, and places in it.

use memchr::{memchr, memchr_iter, memrchr};

use crate::syntax::{ARROW, find_arrow, is_blank, trim_end};

pub struct Record<'a> {
    /// The number of its first line.
    pub line: u64,
    pub text: &'a [u8],
    /// What was cut off the first line: blanks, an arrow and the expected result, or nothing.
    pub tail: &'a [u8],
}

pub struct Place {
    pub line: u64,
    pub column: usize,
}

impl<'a> Record<'a> {
    /// Cuts the tail off a line. The caller may know that there is no arrow to look for.
    pub fn new(line: u64, whole: &'a [u8], may_have_arrow: bool) -> Self {
        let arrow = if may_have_arrow { find_arrow(whole) } else { None };
        let end = arrow.map_or(whole.len(), |at| trim_end(&whole[..at]).len());
        let (text, tail) = whole.split_at(end);
        Self { line, text, tail }
    }

    /// What follows the arrow and the arrow's own blank.
    pub fn expected(&self) -> Option<&[u8]> {
        match &self.tail[find_arrow(self.tail)? + ARROW.len()..] {
            [] => None,
            [first, rest @ ..] if is_blank(*first) => Some(rest),
            all => Some(all),
        }
    }

    /// What is wrong with the use of the arrow, if anything.
    pub fn arrow_fault(&self) -> Option<(Place, &'static str)> {
        // Most records have no tail, and this spares them a search.
        if self.tail.is_empty() {
            return None;
        }
        let first = find_arrow(self.tail)?;
        let second = find_arrow(&self.tail[first + 1..]).map(|at| first + 1 + at);
        let (at, message) = match (self.text, second) {
            ([] | [b'\n', ..], _) => (first, "nothing before '->': write RECORD -> RESULT"),
            (_, Some(at)) => (at, "a second '->': a record has at most one expected result"),
            (_, None) => return None,
        };
        let mut place = self.place(self.end_of_first_line());
        place.column += characters(&self.tail[..at]);
        Some((place, message))
    }

    pub fn end_of_first_line(&self) -> usize {
        memchr(b'\n', self.text).unwrap_or(self.text.len())
    }

    /// Where in its file the byte at offset `at` is.
    pub fn place(&self, at: usize) -> Place {
        let before = &self.text[..at];
        let line_start = memrchr(b'\n', before).map_or(0, |end| end + 1);
        Place {
            line: self.line + memchr_iter(b'\n', before).count() as u64,
            column: characters(&before[line_start..]) + 1,
        }
    }
}

fn characters(text: &[u8]) -> usize {
    String::from_utf8_lossy(text).chars().count()
}
