//! Lines to records: drops what is no record, gathers paragraphs and cuts off expected results.

use super::lines::ReadError;
use super::record::Record;
use super::{Puzzle, SIZE_LIMIT};
use crate::scan::positions;
use crate::syntax::{Role, find_arrow, trim_end};

/// Makes the records of one file.
#[derive(Default)]
pub struct Framer {
    pub lines_seen: u64,
    paragraph: Paragraph,
}

impl Framer {
    /// Hands `answer` each record that is complete once `lines` are added.
    pub fn feed<P: Puzzle, E: From<ReadError>>(
        &mut self,
        lines: &[u8],
        mut answer: impl FnMut(&Record) -> Result<(), E>,
    ) -> Result<(), E> {
        // Most input has no arrows, and one search tells that for thousands of lines.
        let any_arrow = find_arrow(lines).is_some();
        let mut start = 0;
        for end in positions(lines, |_, byte| byte == b'\n') {
            self.lines_seen += 1;
            // `sure_body` may have taken this line already.
            let Some(untrimmed) = lines.get(start..end) else { continue };
            start = end + 1;
            let line = trim_end(untrimmed);
            let role = P::role(line, self.paragraph.first_line.is_some());
            if role != Role::Body {
                self.end_paragraph(&mut answer)?;
            }
            let record = || Record::new(self.lines_seen, line, any_arrow);
            match role {
                Role::Gap => {}
                Role::Whole => answer(&record())?,
                Role::Head | Role::Body => {
                    match self.paragraph.first_line {
                        None => self.paragraph.open(&record(), untrimmed.len()),
                        Some(_) => self.paragraph.add(line, untrimmed.len())?,
                    }
                    if let [body @ .., _line_end] = P::sure_body(&lines[start..]) {
                        self.paragraph.add(body, body.len())?;
                        start += body.len() + 1;
                    }
                }
            }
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
}

/// The record being gathered. Its buffers serve the next one too.
#[derive(Default)]
struct Paragraph {
    /// `None` between paragraphs.
    first_line: Option<u64>,
    text: Vec<u8>,
    tail: Vec<u8>,
    /// With trailing blanks, so that an endless paragraph is soon refused whatever it holds.
    size: usize,
}

impl Paragraph {
    fn open(&mut self, first: &Record, size: usize) {
        (self.first_line, self.size) = (Some(first.line), size);
        first.text.clone_into(&mut self.text);
        first.tail.clone_into(&mut self.tail);
    }

    fn add(&mut self, text: &[u8], size: usize) -> Result<(), ReadError> {
        self.text.push(b'\n');
        self.text.extend_from_slice(text);
        self.size += 1 + size;
        match self.first_line {
            Some(first_line) if self.size > SIZE_LIMIT => {
                Err(ReadError::ParagraphTooLong { first_line })
            }
            _ => Ok(()),
        }
    }
}
