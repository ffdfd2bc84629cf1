//! What there is to say about a file, and why its reading stopped.

use std::{fmt, io};

/// Counted from 1, and columns in characters.
#[derive(Debug)]
pub enum Place {
    File,
    Line(u64),
    Column { line: u64, column: usize },
}

#[derive(Debug)]
pub struct Message {
    place: Place,
    text: String,
}

impl Message {
    pub fn new(place: Place, text: impl Into<String>) -> Self {
        Self { place, text: text.into() }
    }

    /// Points just past `before`, which is the start of a line.
    pub fn after(line: u64, before: &[u8], text: impl Into<String>) -> Self {
        let column = String::from_utf8_lossy(before).chars().count() + 1;
        Self::new(Place::Column { line, column }, text)
    }
}

/// All that follows the file's name.
impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.place {
            Place::File => {}
            Place::Line(line) => write!(out, ":{line}")?,
            Place::Column { line, column } => write!(out, ":{line}:{column}")?,
        }
        write!(out, ": {}", self.text)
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
        let text = format!("{cause}; the rest of the file is skipped");
        Self::Refused(Message::new(Place::Line(line), text))
    }
}

/// The system's words for `error`, without the number that Rust adds.
pub fn describe(error: &io::Error) -> String {
    let mut text = error.to_string();
    text.truncate(text.find(" (os error").unwrap_or(text.len()));
    text
}
