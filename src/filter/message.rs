//! What there is to say about a file, and why its reading stopped.

use std::io;

/// All that follows the file's name: any line and column, counted from 1, and the text.
#[derive(Debug)]
pub struct Message(pub(super) String);

impl Message {
    pub fn about_file(text: &str) -> Self {
        Self(format!(": {text}"))
    }

    /// Points just past `before`, which is the start of a line.
    pub fn after(line: u64, before: &[u8], text: &str) -> Self {
        let column = String::from_utf8_lossy(before).chars().count() + 1;
        Self(format!(":{line}:{column}: {text}"))
    }
}

/// Why a file was not read to its end.
#[derive(Debug)]
pub enum Stop {
    Unreadable(io::Error),
    Refused(Message),
    /// This one ends the whole run.
    FailedWrite(io::Error),
}

impl Stop {
    pub fn at_line(line: u64, cause: &str) -> Self {
        Self::Refused(Message(format!(":{line}: {cause}; the rest of the file is skipped")))
    }
}

/// The system's words for `error`, without the number that Rust adds.
pub fn describe(error: &io::Error) -> String {
    let mut text = error.to_string();
    text.truncate(text.find(" (os error").unwrap_or(text.len()));
    text
}
