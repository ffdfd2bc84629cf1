//! Lines to records: a tower is a paragraph, or the same on one line.

use super::decimal::Decimal;
use super::picture::is_drawing;
use super::wind::{WindLine, has_block_or_flag, has_digit, split_first_field};
use crate::filter::{Event, Message, Reader, Record, SIZE_LIMIT, Sink, Stop};
use crate::scan::table;
use crate::syntax::{Line, holds_word, is_blank, is_comment, is_heading, letters, trim_start};

const READ_AS_COMMENT: &str = "warning: this line was read as a comment, not as a row: \
                               if it is a row, mend it; if not, set it off with a blank line";
const READ_AS_WIND: &str = "warning: this number was read as a new tower's wind, not as a row: \
                            if it is a row, mend it; if not, put a blank line above it";

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Blank,
    /// A heading, or a comment that is plainly a note.
    Note,
    /// Any other comment. It may be a row with a note or a typo in it.
    Comment,
    OneLineTower,
    LabelledWind,
    BareWind,
    Row,
    /// None of the above. It spoils the picture that it is in.
    Stray,
}

fn kind(line: &Line, in_paragraph: bool) -> Kind {
    let text = line.text;
    // `# #` is a row, so a comment must hold something that no row does.
    if is_comment(text) && (has_digit(line.before_arrow()) || holds_word(text)) {
        let starts_with_letter = |note| letters(note).next() == Some(true);
        let is_note = text.strip_prefix(b"# ").is_some_and(starts_with_letter);
        return if is_note && !text.contains(&b'~') { Kind::Note } else { Kind::Comment };
    }
    let (field, rest) = split_first_field(line.before_arrow());
    let goes_on_to_draw = || text.get(field.len() + 1).is_some_and(|&next| is_drawing(next));
    match (WindLine::recognize(field), rest) {
        _ if is_heading(line) => Kind::Note,
        (Some(WindLine { labelled: true, .. }), []) => Kind::LabelledWind,
        (Some(_), []) => Kind::BareWind,
        (Some(_), _) => Kind::OneLineTower,
        // A one-line tower with no usable wind is one bad record, and must not swallow the next.
        (None, [_, ..]) if !in_paragraph && goes_on_to_draw() => Kind::OneLineTower,
        _ if has_block_or_flag(text) => Kind::Row,
        _ => Kind::Stray,
    }
}

/// Spares most lines the tests in `kind`. One `o` is a flag's knob, but two could be a word.
fn is_only_drawing(text: &[u8]) -> bool {
    const DOUBT: [u32; 256] = table(b" #|~o", &[0, 0, 0, 0, 1], 2);
    text.iter().map(|&byte| DOUBT[usize::from(byte)]).sum::<u32>() < 2
}

#[derive(Default)]
pub struct Paragraphs {
    /// The first line of the open paragraph, whose text is kept in `first_text`.
    first: Option<Line<'static>>,
    first_text: Vec<u8>,
    first_kind: Kind,
    text: Vec<u8>,
    /// With trailing blanks, so that an endless paragraph is soon refused whatever it holds.
    size: usize,
    above: Kind,
    /// About the comment above, in case this line is a row.
    warning: Option<Message>,
}

impl Reader for Paragraphs {
    fn add(&mut self, line: &Line, sink: &mut impl Sink) -> Result<(), Stop> {
        let open = self.first.is_some();
        let kind = match line.text {
            [] => Kind::Blank,
            text if is_only_drawing(text) => Kind::Row,
            _ => kind(line, open),
        };
        let above = std::mem::replace(&mut self.above, kind);
        match (above, kind) {
            (_, Kind::Row | Kind::Stray) if open => return self.extend(line),
            // The picture may still come. The blank line is kept so that places in it are right.
            (Kind::LabelledWind, Kind::Blank) => {
                self.above = above;
                return self.extend(line);
            }
            _ => self.finish(sink)?,
        }
        if let Some(warning) = self.doubt(above, kind, line) {
            sink(Event::Warning(&warning))?;
        }
        match kind {
            Kind::Blank | Kind::Note | Kind::Comment => {}
            Kind::OneLineTower => sink(Event::Record(&line.into()))?,
            Kind::LabelledWind | Kind::BareWind | Kind::Row | Kind::Stray => {
                self.first = Some(Line { text: &[], ..*line });
                (self.first_kind, self.size) = (kind, line.size);
                line.text.clone_into(&mut self.first_text);
                line.before_arrow().clone_into(&mut self.text);
            }
        }
        Ok(())
    }

    fn finish(&mut self, sink: &mut impl Sink) -> Result<(), Stop> {
        let Some(first) = self.first.take() else { return Ok(()) };
        let first = &Line { text: &self.first_text, ..first };
        sink(Event::Record(&Record { first, text: &self.text }))
    }
}

impl Paragraphs {
    #[inline(always)]
    fn extend(&mut self, line: &Line) -> Result<(), Stop> {
        self.text.push(b'\n');
        self.text.extend_from_slice(line.text);
        self.size += 1 + line.size;
        let cause = "this paragraph is longer than the limit of 16 MiB (a blank line ends one)";
        match &self.first {
            Some(first) if self.size > SIZE_LIMIT => Err(Stop::at_line(first.number, cause)),
            _ => Ok(()),
        }
    }

    /// A warning, if a line beside a row may have been meant as one.
    fn doubt(&mut self, above: Kind, kind: Kind, line: &Line) -> Option<Message> {
        let warning = |text| {
            let drawn = line.text.iter().take_while(|&&byte| is_blank(byte) || byte == b'#');
            Some(Message::after(line.number, &line.text[..drawn.count()], text))
        };
        let is_number = || Decimal::parse(trim_start(line.before_arrow())).is_ok();
        let about_above = self.warning.take();
        match (above, kind) {
            (Kind::Row, Kind::Comment) => warning(READ_AS_COMMENT),
            (_, Kind::Comment) => {
                self.warning = warning(READ_AS_COMMENT);
                None
            }
            (_, Kind::Row) => about_above,
            (Kind::Row, Kind::BareWind) if self.first_kind != kind && is_number() => {
                warning(READ_AS_WIND)
            }
            _ => None,
        }
    }
}
