//! All that leaves the program: results in whole lines, messages, and the exit status.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::os::fd::AsFd;
use std::process::ExitCode;

use super::error::describe;
use crate::escape::{Keep, append_escaped};
use crate::message::Message;
use crate::number::append_number;

/// A write of up to this many bytes to a pipe is never mixed with another process's.
const PIPE_BUF: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Success = 0,
    /// A bad record or a failed check.
    Failure = 1,
    /// Wrong usage, or a failure to read or write.
    Trouble = 2,
}

/// What starts each line of results.
#[derive(Clone, Copy, Default)]
pub(super) struct Prefix {
    pub file: bool,
    pub line_number: bool,
}

#[derive(Default)]
pub struct Output {
    program: &'static str,
    prefix: Prefix,
    /// Made on first use.
    stdout: Option<File>,
    /// Whole lines that are not written yet.
    pending: Vec<u8>,
    /// The name of the file being read, escaped.
    file: Vec<u8>,
    /// Where the record being answered starts.
    line_number: u64,
    status: Status,
}

impl Output {
    pub(super) fn new(program: &'static str, prefix: Prefix) -> Self {
        Self { program, prefix, ..Self::default() }
    }

    pub(super) fn begin_file(&mut self, name: &OsStr) {
        self.file.clear();
        append_escaped(name.as_encoded_bytes(), Keep::AllButControls, &mut self.file);
    }

    pub(super) fn begin_record(&mut self, line_number: u64) {
        self.line_number = line_number;
    }

    /// Adds the line that `fill` appends to the buffer it is given.
    pub fn line(&mut self, fill: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        self.add(fill, b'\n')
    }

    /// Writes out, at once, a line for the next one to overwrite.
    pub fn passing_line(&mut self, fill: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        self.add(fill, b'\r')?;
        self.flush()
    }

    fn add(&mut self, fill: impl FnOnce(&mut Vec<u8>), end: u8) -> io::Result<()> {
        let earlier = self.pending.len();
        if self.prefix.file {
            self.pending.extend_from_slice(&self.file);
            self.pending.push(b':');
        }
        if self.prefix.line_number {
            append_number(self.line_number.into(), &mut self.pending);
            self.pending.push(b':');
        }
        fill(&mut self.pending);
        self.pending.push(end);
        if self.pending.len() > PIPE_BUF {
            self.write_out(earlier)?;
        }
        Ok(())
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.write_out(self.pending.len())
    }

    fn write_out(&mut self, count: usize) -> io::Result<()> {
        let stdout = match &mut self.stdout {
            Some(stdout) => stdout,
            none => none.insert(as_file(io::stdout())?),
        };
        stdout.write_all(&self.pending[..count])?;
        self.pending.drain(..count);
        Ok(())
    }

    /// Tells of a failed check, on standard output.
    pub(super) fn print_failure(&mut self, fill: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        self.status = self.status.max(Status::Failure);
        self.line(fill)
    }

    /// Tells what is wrong with a record.
    pub fn eprint_failure(&mut self, message: &Message) -> io::Result<()> {
        self.eprint(Status::Failure, message)
    }

    /// Tells why a file was not read to its end.
    pub(super) fn eprint_trouble(&mut self, message: &Message) -> io::Result<()> {
        self.eprint(Status::Trouble, message)
    }

    /// Writes a message about the file being read on standard error, after the results so far.
    fn eprint(&mut self, status: Status, message: &Message) -> io::Result<()> {
        self.status = self.status.max(status);
        self.flush()?;
        eprint_line(self.program, &[&self.file, message.as_bytes()].concat());
        Ok(())
    }

    /// Ends the run, whose writes to standard output had this `outcome`.
    pub(super) fn finish(mut self, outcome: io::Result<()>) -> ExitCode {
        // A reader that has seen enough, such as head(1), is no fault.
        if let Err(error) = outcome.and_then(|()| self.flush())
            && error.kind() != ErrorKind::BrokenPipe
        {
            let reason = format!("cannot write to standard output: {}", describe(&error));
            return eprint_fatal(self.program, &reason);
        }
        ExitCode::from(self.status as u8)
    }
}

/// A standard stream without Rust's buffer, which would cut our writes where it likes.
pub(super) fn as_file(stream: impl AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// Tells why the run ends, and returns the status for `main` to end it with.
pub(super) fn eprint_fatal(program: &str, reason: &str) -> ExitCode {
    let mut text = Vec::new();
    append_escaped(reason.as_bytes(), Keep::Visible, &mut text);
    eprint_line(program, &text);
    ExitCode::from(Status::Trouble as u8)
}

fn eprint_line(program: &str, text: &[u8]) {
    // There is nowhere to report a lost message, and the status still tells.
    let _ = io::stderr().write_all(&[program.as_bytes(), b": ", text, b"\n"].concat());
}
