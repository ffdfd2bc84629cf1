//! Titles and notes in a bad record. They cannot be told from mistakes, so what is found here only
//! adds to a message, and never takes the place of the rule that is broken.

use crate::line::{holds_word, is_blank, is_plain_note};

/// Whether a word is one that good records hold, such as `wind`.
pub type IsKeyword = fn(&[u8]) -> bool;

/// Adds to a `message` about `line` how to write a title, if the line might be one.
#[cold]
pub fn with_title_mend(message: &str, line: &[u8], is_keyword: IsKeyword) -> String {
    let before_note = &line[..find_note(line).unwrap_or(line.len())];
    let mut words = before_note.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    if before_note.ends_with(b":") || words.any(|word| holds_word(word) && !is_keyword(word)) {
        format!("{message}; a title or note starts with '# ', on a line of its own")
    } else {
        message.into()
    }
}

/// Where `line` goes on as a note.
pub fn find_note(line: &[u8]) -> Option<usize> {
    let at = (1..line.len()).rfind(|&at| line[at] == b'#' && is_blank(line[at - 1]))?;
    let rest = &line[at..];
    if is_plain_note(rest) && holds_word(rest) { Some(at) } else { None }
}
