//! Lines to records: a tower is a paragraph, or the same on one line.

use super::picture::is_drawing;
use super::wind::{split_first_field, wind_text};
use crate::filter::{Reader, Record, SIZE_LIMIT, Stop};
use crate::scan::table;
use crate::syntax::{Line, holds_word, is_comment, is_heading};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Belongs to no record, and ends a paragraph.
    Gap,
    OneLineTower,
    Wind,
    Row,
}

/// Whether `kind` is worth asking. One `o` is a flag's knob, but two could be a word.
fn may_be_more_than_a_row(text: &[u8]) -> bool {
    const DOUBT: [u32; 256] = table(b" #|~o", &[0, 0, 0, 0, 1], 2);
    text.is_empty() || text.iter().map(|&byte| DOUBT[usize::from(byte)]).sum::<u32>() > 1
}

fn kind(line: &Line, in_paragraph: bool) -> Kind {
    let text = line.text;
    // Most lines are rows, and this spares them the tests below. Two `o`s could make a word.
    // `# #` is a row, so a comment must hold something that no row does.
    let is_note = is_comment(text) && (text.iter().any(u8::is_ascii_digit) || holds_word(text));
    if text.is_empty() || is_note || is_heading(text) {
        return Kind::Gap;
    }
    let (first, rest) = split_first_field(line.before_arrow());
    match (wind_text(first), rest) {
        (Some(_), []) => Kind::Wind,
        (Some(_), _) => Kind::OneLineTower,
        // A one-line tower with no usable wind is one bad record, and must not swallow the next.
        (None, [_, ..])
            if !in_paragraph && text.get(first.len() + 1).is_some_and(|&next| is_drawing(next)) =>
        {
            Kind::OneLineTower
        }
        (None, _) => Kind::Row,
    }
}

#[derive(Default)]
pub struct Paragraphs {
    /// The first line of the open paragraph, whose text is kept in `first_text`.
    first: Option<Line<'static>>,
    first_text: Vec<u8>,
    text: Vec<u8>,
    /// With trailing blanks, so that an endless paragraph is soon refused whatever it holds.
    size: usize,
}

impl Reader for Paragraphs {
    fn add(
        &mut self,
        line: &Line,
        mut found: impl FnMut(Record) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let kind = if may_be_more_than_a_row(line.text) {
            kind(line, self.first.is_some())
        } else {
            Kind::Row
        };
        if let (Kind::Row, Some(first)) = (kind, &self.first) {
            self.text.push(b'\n');
            self.text.extend_from_slice(line.text);
            self.size += 1 + line.size;
            if self.size > SIZE_LIMIT {
                let cause =
                    "this paragraph is longer than the limit of 16 MiB (a blank line ends one)";
                return Err(Stop::at_line(first.number, cause));
            }
            return Ok(());
        }
        self.finish(&mut found)?;
        match kind {
            Kind::Gap => {}
            Kind::OneLineTower => found(line.into())?,
            Kind::Wind | Kind::Row => {
                (self.first, self.size) = (Some(Line { text: &[], ..*line }), line.size);
                line.text.clone_into(&mut self.first_text);
                line.before_arrow().clone_into(&mut self.text);
            }
        }
        Ok(())
    }

    fn finish(&mut self, mut found: impl FnMut(Record) -> Result<(), Stop>) -> Result<(), Stop> {
        let Some(first) = self.first.take() else { return Ok(()) };
        found(Record { first: &Line { text: &self.first_text, ..first }, text: &self.text })
    }
}
