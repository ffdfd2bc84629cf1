//! What kind of line this is, in a file of towers.

use super::picture::{CHARACTERS, KNOB};
use super::wind::{WindLine, has_block_or_flag, has_digit, split_first_field};
use crate::line::{Line, holds_word, is_comment, is_heading, starts_with_letter};
use crate::scan::table;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Blank,
    Heading,
    /// A comment that is plainly a note.
    Note,
    /// Any other comment. It may be a row with a note or a typo in it.
    Comment,
    OneLineTower,
    LabelledWind,
    BareWind,
    /// A blank line below the word `wind`, whose picture may still come.
    Gap,
    Row,
    /// None of the above. It spoils the picture that it is in.
    Stray,
}

impl Kind {
    pub fn is_comment(self) -> bool {
        matches!(self, Self::Note | Self::Comment)
    }

    pub fn is_in_paragraph(self) -> bool {
        matches!(self, Self::LabelledWind | Self::BareWind | Self::Gap | Self::Row | Self::Stray)
    }
}

/// The first rule that fits decides.
#[inline(always)]
pub fn kind(line: &Line, above: Kind) -> Kind {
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
        return Kind::Heading;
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
    const PENALTY: [u32; 256] = {
        let mut penalty = table(&CHARACTERS, &[0; CHARACTERS.len()], 2);
        penalty[KNOB as usize] = 1;
        penalty
    };
    text.iter().map(|&byte| PENALTY[usize::from(byte)]).sum::<u32>() < 2
}
