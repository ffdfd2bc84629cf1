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

    /// A destination is refused: either the shell has just emptied it, or the program would read its
    /// own words for ever.
    pub fn open_other(&self, name: &OsStr) -> Result<File, FileError> {
        let file = if name == "-" { as_file(io::stdin())? } else { File::open(name)? };
        let input = file.metadata()?;
        if input.is_file() && self.include(&input) {
            let cause = "this file is also the output, and is skipped: write to another file";
            return Err(FileError::Refused(Message::about_file(cause)));
        }
        Ok(file)
    }

    fn include(&self, file: &Metadata) -> bool {
        self.0.iter().flatten().any(|other| other.dev() == file.dev() && other.ino() == file.ino())
    }
}
