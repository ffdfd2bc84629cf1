//! Opens the files to read.

use std::ffi::OsStr;
use std::fs::{File, Metadata};
use std::io;
use std::os::unix::fs::MetadataExt;

use super::error::FileError;
use super::output::as_file;
use crate::message::Message;

/// Standard output and standard error, as the file system knows them.
pub struct Destinations([io::Result<Metadata>; 2]);

impl Destinations {
    pub fn find() -> Self {
        Self([as_file(io::stdout()), as_file(io::stderr())].map(|file| file?.metadata()))
    }

    /// A destination is never read: the program would read its own words for ever. One that holds
    /// anything is refused. An empty one gives `None`, since another process may be about to fill it.
    pub fn open_other(&self, name: &OsStr) -> Result<Option<File>, FileError> {
        let file = if name == "-" { as_file(io::stdin())? } else { File::open(name)? };
        let input = file.metadata()?;
        if !input.is_file() || !self.include(&input) {
            return Ok(Some(file));
        }
        if input.len() == 0 {
            return Ok(None);
        }
        let cause = "this file is also the output, and is skipped: write to another file";
        Err(FileError::Refused(Message::about_file(cause)))
    }

    fn include(&self, file: &Metadata) -> bool {
        self.0.iter().flatten().any(|other| other.dev() == file.dev() && other.ino() == file.ino())
    }
}
