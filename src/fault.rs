//! What is wrong with a record, and where.

use std::ops::Range;

use crate::escape::quote;
use crate::line::{holds_word, is_blank, is_comment, line_around, trim_start};

pub struct Fault {
    /// A byte offset into the record. Line and column are worked out only when it is shown.
    pub at: usize,
    /// One cause and one mend, the likeliest.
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
        if let Some(at) = find_note(record, span.start) {
            return Self::new(at, "this follows a record, but a note goes on a line of its own");
        }
        // A character that is hard to see is the likeliest cause, so it is singled out.
        let Some(at) = span.clone().find(|&at| !matches!(record[at], b' '..=b'~')) else {
            return Self::new(span.start, format!("unexpected {}: {rule}", quote(&record[span])));
        };
        if let Some(advice) = advice(&record[at..]) {
            return Self::new(at, advice);
        }
        let cause = match first_character(&record[at..]) {
            Some(odd) => format!("unexpected '{}' (U+{:04X})", odd.escape_debug(), u32::from(odd)),
            None => format!("byte 0x{:02X} is not UTF-8", record[at]),
        };
        Self::new(at, format!("{cause}: {rule}"))
    }

    /// The same, unless the line reads as prose, which was never meant to follow the `rule`.
    #[cold]
    pub fn unexpected_or_prose(record: &[u8], span: Range<usize>, rule: &str) -> Self {
        let at = span.start;
        let line = trim_start(&record[line_around(record, at)]);
        // `XXX` and `llll` are no words: they are drawn with the wrong character.
        let repeats_one_letter = record.get(at + 1) == Some(&record[at])
            && record[at].is_ascii_alphabetic()
            && line.iter().all(|&byte| byte == record[at] || !byte.is_ascii_alphabetic());
        let is_prose = !repeats_one_letter && (holds_word(line) || line.ends_with(b":"));
        if !is_prose || advice(&record[at..]).is_some() || find_note(record, at).is_some() {
            return Self::unexpected(record, span, rule);
        }
        let mend = "a title or note starts with '# ', on a line of its own";
        Self::new(at, format!("{} is no record: {mend}", quote(line)))
    }
}

/// Where the line that holds `at` goes on as a comment.
fn find_note(record: &[u8], at: usize) -> Option<usize> {
    let Range { start, end } = line_around(record, at);
    let starts_note = |&at: &usize| record[at] == b'#' && is_blank(record[at - 1]);
    let at = (start + 1..end).rfind(starts_note)?;
    let rest = &record[at..end];
    if is_comment(rest) && holds_word(rest) { Some(at) } else { None }
}

/// For what editors, terminals and web pages put into text.
fn advice(text: &[u8]) -> Option<&'static str> {
    match first_character(text)? {
        '\t' => Some("a tab has no known width: use spaces (see expand(1))"),
        '\x1b' => Some("a colour code or other terminal escape: save the text without them"),
        '\u{2018}'..='\u{201f}' => Some("a curly quote: remove the quotes"),
        _ => None,
    }
}

fn first_character(text: &[u8]) -> Option<char> {
    text.utf8_chunks().next()?.valid().chars().next()
}
