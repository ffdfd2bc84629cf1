//! What is wrong with a record, and where.

use std::ops::Range;

use crate::escape::{is_printable_ascii, quote};
use crate::line::{holds_word, starts_with_letter};

pub struct Fault {
    /// A byte offset into the record. Line and column are worked out only when it is shown.
    pub at: usize,
    /// What is wrong, and the rule or the mend.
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
        let text = &record[span.clone()];
        let (at, culprit) = match span.clone().find(|&at| !is_printable_ascii(&record[at])) {
            None => (span.start, quote(text)),
            // A letter is no worse than the rest of its word, but it may pass for an ASCII one.
            Some(odd) if starts_with_letter(&record[odd..]) && holds_word(text) => {
                (span.start, format!("{} (not ASCII)", quote(text)))
            }
            // A character that is hard to see is the likeliest cause, so it is singled out.
            Some(odd) => (odd, name_first_character(&record[odd..])),
        };
        Self::new(at, format!("unexpected {culprit}: {rule}"))
    }
}

/// What editors, terminals and web pages put into text has a name, and the rest has a number.
fn name_first_character(text: &[u8]) -> String {
    match text.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some('\t') => "tab".into(),
        Some('\x1b') => "colour code or other terminal escape".into(),
        Some('\u{2018}'..='\u{201f}') => "curly quote".into(),
        Some(odd) => format!("{} (U+{:04X})", quote(&text[..odd.len_utf8()]), u32::from(odd)),
        None => format!("byte 0x{:02X} (not UTF-8)", text[0]),
    }
}
