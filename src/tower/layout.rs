//! The part that each line plays, where a tower is a paragraph or the same on one line.

use super::decimal::Decimal;
use super::picture::{BLOCK, CHARACTERS, KNOB};
use super::wind::{WindLine, has_block_or_flag, has_digit, split_first_field};
use crate::layout::{Layout, Reading, Role};
use crate::line::{
    Line, holds_word, is_blank, is_comment, is_heading, starts_with_letter, trim_start,
};
use crate::message::Message;
use crate::scan::table;

const READ_AS_COMMENT: &str = "warning: this line was read as a comment, not as a row: \
                               if it is a row, mend it; if not, set it off with a blank line";
const READ_AS_WIND: &str = "warning: this number was read as a new tower's wind, not as a row: \
                            if it is a row, mend it; if not, put a blank line above it";

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Blank,
    /// A blank line below the word `wind`, whose picture may still come.
    Gap,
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

impl Kind {
    fn is_in_paragraph(self) -> bool {
        matches!(self, Self::LabelledWind | Self::BareWind | Self::Gap | Self::Row | Self::Stray)
    }
}

/// The first rule that fits decides.
#[inline(always)]
fn kind(line: &Line, above: Kind) -> Kind {
    let text = line.text;
    if text.is_empty() {
        let awaits_picture = matches!(above, Kind::LabelledWind | Kind::Gap);
        return if awaits_picture { Kind::Gap } else { Kind::Blank };
    }
    if is_only_drawing(text) {
        return Kind::Row;
    }
    // `# #` is a row, so a comment must hold something that no row does.
    if is_comment(text) && (has_digit(line.before_arrow()) || holds_word(text)) {
        return if is_plain_note(text) { Kind::Note } else { Kind::Comment };
    }
    if is_heading(line) {
        return Kind::Note;
    }
    let (field, rest) = split_first_field(line.before_arrow());
    if let Some(wind) = WindLine::recognize(field) {
        return match rest {
            [] if wind.labelled => Kind::LabelledWind,
            [] => Kind::BareWind,
            _ => Kind::OneLineTower,
        };
    }
    // A one-line tower with no usable wind is one bad record, and must not swallow the next.
    let goes_on_to_draw = !rest.is_empty()
        && text.get(field.len() + 1).is_some_and(|&next| CHARACTERS.contains(&next));
    if goes_on_to_draw && !above.is_in_paragraph() {
        return Kind::OneLineTower;
    }
    if has_block_or_flag(text) { Kind::Row } else { Kind::Stray }
}

/// `# ` and a letter, with no part of a flag, so that it is unlike a row.
fn is_plain_note(text: &[u8]) -> bool {
    text.strip_prefix(b"# ").is_some_and(|note| starts_with_letter(note) && !note.contains(&b'~'))
}

/// Blocks, spaces and the parts of a flag, with one knob at most, since `oo` could be a word.
fn is_only_drawing(text: &[u8]) -> bool {
    // Adding up from a table takes no branch, and this sees every byte of every picture.
    const DOUBT: [u32; 256] = {
        let mut doubt = table(&CHARACTERS, &[0; CHARACTERS.len()], 2);
        doubt[KNOB as usize] = 1;
        doubt
    };
    text.iter().map(|&byte| DOUBT[usize::from(byte)]).sum::<u32>() < 2
}

#[derive(Default)]
pub struct TowerLayout {
    /// The line above.
    above: Kind,
    /// The first line of the latest paragraph.
    opener: Kind,
    /// About the latest comment, in case a row comes right below it.
    held_warning: Option<Message>,
}

impl Layout for TowerLayout {
    #[inline(always)]
    fn classify(&mut self, line: &Line) -> Reading {
        let kind = kind(line, self.above);
        let role = match kind {
            Kind::Blank | Kind::Note | Kind::Comment => Role::Skipped,
            Kind::OneLineTower => Role::WholeRecord,
            Kind::LabelledWind | Kind::BareWind => Role::FirstLine,
            Kind::Row | Kind::Stray if !self.above.is_in_paragraph() => Role::FirstLine,
            // A gap is kept, so that places in the picture below it are right.
            Kind::Row | Kind::Stray | Kind::Gap => Role::LaterLine,
        };
        let warning = if role == Role::LaterLine { None } else { self.doubt(kind, line) };
        self.above = kind;
        if role == Role::FirstLine {
            self.opener = kind;
        }
        Reading { role, warning }
    }
}

impl TowerLayout {
    /// A warning, if a line beside a row may have been meant as one.
    #[inline(always)]
    fn doubt(&mut self, kind: Kind, line: &Line) -> Option<Message> {
        match (self.above, kind) {
            (Kind::Row, Kind::Comment) => {
                self.held_warning = None;
                Some(warning(line, READ_AS_COMMENT))
            }
            (_, Kind::Comment) => {
                self.held_warning = Some(warning(line, READ_AS_COMMENT));
                None
            }
            (Kind::Comment, Kind::Row) => self.held_warning.take(),
            (Kind::Row, Kind::BareWind) if self.opener != Kind::BareWind && is_number(line) => {
                Some(warning(line, READ_AS_WIND))
            }
            _ => None,
        }
    }
}

#[inline(always)]
fn is_number(line: &Line) -> bool {
    Decimal::parse(trim_start(line.before_arrow())).is_ok()
}

/// Points at where the line stops looking like a row.
#[inline(always)]
fn warning(line: &Line, text: &str) -> Message {
    let drawn = line.text.iter().take_while(|&&byte| is_blank(byte) || byte == BLOCK).count();
    Message::after(line.number, &line.text[..drawn], text)
}
