//! Opens the files to read.

use std::ffi::OsStr;
use std::fs::{File, Metadata};
use std::io;
use std::os::unix::fs::MetadataExt;

use super::message::{Message, Stop};
use super::output::as_file;

/// Standard output and standard error, as the file system knows them.
pub struct Destinations([io::Result<Metadata>; 2]);

impl Destinations {
    pub fn find() -> Self {
        Self([as_file(io::stdout()), as_file(io::stderr())].map(|file| file?.metadata()))
    }

    /// Refuses a destination that holds anything: the program would read its own words for ever.
    pub fn open_other(&self, name: &OsStr) -> Result<File, Stop> {
        let file = if name == "-" { as_file(io::stdin()) } else { File::open(name) };
        let file = file.map_err(Stop::Unreadable)?;
        let input = file.metadata().map_err(Stop::Unreadable)?;
        let is_input = |other: &Metadata| (other.dev(), other.ino()) == (input.dev(), input.ino());
        if input.is_file() && input.len() > 0 && self.0.iter().flatten().any(is_input) {
            let cause = "this file is also the output, and is skipped: write to another file";
            return Err(Stop::Refused(Message::about_file(cause)));
        }
        Ok(file)
    }
}
