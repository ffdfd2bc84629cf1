//! What is wrong with a record, and where.

use std::ops::Range;

use crate::escape::quote;
use crate::syntax::{holds_word, trim_start};

#[derive(Debug)]
pub struct Fault {
    /// A byte offset into the record. Line and column are worked out only when it is shown.
    pub at: usize,
    /// The cause, then the mend.
    pub message: String,
}

impl Fault {
    #[cold]
    pub fn new(at: usize, message: impl Into<String>) -> Self {
        Self { at, message: message.into() }
    }

    /// The text at `span` does not belong in `record`, and `rule` says what does.
    #[cold]
    pub fn unexpected(record: &[u8], span: Range<usize>, rule: &str) -> Self {
        // A character that is hard to see is the likeliest cause, so it is singled out.
        let odd = span.clone().find(|&at| !matches!(record[at], b' '..=b'~'));
        let mut message = match odd {
            Some(at) => describe_character(&record[at..], rule),
            None => format!("unexpected {}: {rule}", quote(&record[span.clone()])),
        };
        if may_be_prose(record, &span) {
            message += "; a title or note starts with '# '";
        }
        Self::new(odd.unwrap_or(span.start), message)
    }
}

/// Names the character that `text` starts with.
fn describe_character(text: &[u8], rule: &str) -> String {
    match text.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some('\t') => "a tab has no known width: use spaces (see expand(1))".into(),
        Some('\x1b') => "a colour code or other terminal escape: save the text without them".into(),
        Some('\u{2018}'..='\u{201f}') => "a curly quote: remove the quotes".into(),
        Some(other) => {
            format!("unexpected '{}' (U+{:04X}): {rule}", other.escape_debug(), u32::from(other))
        }
        None => format!("byte 0x{:02X} is not UTF-8: {rule}", text[0]),
    }
}

/// A word comes at or after `span` in its line, or `span` starts the line and is no number.
fn may_be_prose(record: &[u8], span: &Range<usize>) -> bool {
    let before = record[..span.start].rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    let after = record[span.start..].split(|&byte| byte == b'\n').next().unwrap_or_default();
    let starts_line = trim_start(before).is_empty() && !after.starts_with(b"\t");
    holds_word(after) || starts_line && !record[span.clone()].iter().any(u8::is_ascii_digit)
}
