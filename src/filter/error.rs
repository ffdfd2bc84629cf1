//! Why a file was not read to its end.

use std::io;

use crate::message::Message;

#[derive(Debug)]
pub enum FileError {
    Unreadable(io::Error),
    Refused(Message),
}

impl FileError {
    pub fn at_line(line: u64, cause: &str) -> Self {
        let text = format!("{cause}; the rest of the file is skipped");
        Self::Refused(Message::about_line(line, &text))
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

/// The system's words for `error`, without the number that Rust adds.
pub fn describe(error: &io::Error) -> String {
    let mut text = error.to_string();
    if let Some(number) = text.find(" (os error") {
        text.truncate(number);
    }
    text
}
