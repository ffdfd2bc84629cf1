//! Titles, notes and dividers in a bad record. They cannot be told from mistakes, so what is found
//! here only adds to a message, and never takes the place of the rule that is broken.

use crate::line::{holds_word, indent, is_blank, may_be_divider};

/// Whether a word is one that good records hold, such as `wind`.
pub type IsKeyword = fn(&[u8]) -> bool;

pub const TITLE_MEND: &str =
    "a title or note starts with '# ' and two letters, on a line of its own";

pub const DIVIDER_MEND: &str =
    "if this is a divider, remove it, since any line of '#' alone is a row";

/// Lines at different indents are a drawing.
pub fn may_be_all_dividers(record: &[u8]) -> bool {
    let first_indent = indent(record);
    let mut lines = record.split(|&byte| byte == b'\n');
    lines.all(|line| may_be_divider(line) && indent(line) == first_indent)
}

pub fn may_hold_title_or_note(text: &[u8], is_keyword: IsKeyword) -> bool {
    let mut words = text.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let has_prose = words.any(|word| holds_word(word) && !is_keyword(word));
    has_prose || text.ends_with(b":") || has_note(text)
}

/// A lone `#` and then a word, even a keyword.
fn has_note(text: &[u8]) -> bool {
    let words = text.split(|&byte| is_blank(byte)).filter(|word| !word.is_empty());
    words.skip_while(|&word| word != b"#").nth(1).is_some_and(holds_word)
}
