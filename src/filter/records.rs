//! Lines to records: drops what is no record, gathers paragraphs and cuts off expected results.

use memchr::{memchr, memchr_iter, memrchr};

use super::lines::ReadError;
use super::{Puzzle, SIZE_LIMIT};
use crate::syntax::{ARROW, Role, find_arrow, is_blank, trim_end};

pub struct Record<'a> {
    /// The number of its first line.
    pub line: u64,
    pub text: &'a [u8],
    /// What was cut off the first line: blanks, an arrow and the expected result, or nothing.
    tail: &'a [u8],
}

pub struct Place {
    pub line: u64,
    pub column: usize,
}

impl Record<'_> {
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

/// Splits a line into a record's text and its tail.
fn cut_tail(line: &[u8]) -> (&[u8], &[u8]) {
    line.split_at(find_arrow(line).map_or(line.len(), |arrow| trim_end(&line[..arrow]).len()))
}

/// The paragraph being gathered. Its buffers serve the next one too.
#[derive(Default)]
struct Paragraph {
    /// `None` between paragraphs.
    first_line: Option<u64>,
    text: Vec<u8>,
    tail: Vec<u8>,
    /// Trailing blanks count, so that an endless paragraph is soon refused whatever it holds.
    size: usize,
}

/// Makes the records of one file.
#[derive(Default)]
pub struct Records {
    lines_seen: u64,
    paragraph: Paragraph,
}

impl Records {
    /// Hands `answer` each record that is complete once `lines` are added.
    pub fn feed<P: Puzzle, E: From<ReadError>>(
        &mut self,
        lines: &[u8],
        mut answer: impl FnMut(&Record) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut start = 0;
        for end in memchr_iter(b'\n', lines) {
            let line = trim_end(&lines[start..end]);
            let role = P::role(line, self.paragraph.first_line.is_some());
            if role != Role::Body {
                self.end_paragraph(&mut answer)?;
            }
            match role {
                Role::Gap => {}
                Role::Whole => {
                    let (text, tail) = cut_tail(line);
                    answer(&Record { line: self.next_line(), text, tail })?;
                }
                Role::Head | Role::Body => self.gather(line, end - start)?,
            }
            self.lines_seen += 1;
            start = end + 1;
        }
        Ok(())
    }

    pub fn end_paragraph<E>(
        &mut self,
        answer: impl FnOnce(&Record) -> Result<(), E>,
    ) -> Result<(), E> {
        let Paragraph { first_line, text, tail, .. } = &mut self.paragraph;
        first_line.take().map_or(Ok(()), |line| answer(&Record { line, text, tail }))
    }

    pub fn next_line(&self) -> u64 {
        self.lines_seen + 1
    }

    fn gather(&mut self, line: &[u8], size: usize) -> Result<(), ReadError> {
        let number = self.next_line();
        let paragraph = &mut self.paragraph;
        if paragraph.first_line.is_some() {
            paragraph.text.push(b'\n');
            paragraph.text.extend_from_slice(line);
            paragraph.size += 1 + size;
        } else {
            let (text, tail) = cut_tail(line);
            text.clone_into(&mut paragraph.text);
            tail.clone_into(&mut paragraph.tail);
            (paragraph.first_line, paragraph.size) = (Some(number), size);
        }
        if paragraph.size > SIZE_LIMIT { Err(ReadError::ParagraphTooLong) } else { Ok(()) }
    }
}
