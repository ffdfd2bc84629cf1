//! All that leaves the program: results in whole lines, messages, and the exit status.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::os::fd::AsFd;
use std::process::ExitCode;

use super::SharedOptions;
use super::message::{Message, describe};
use crate::escape::escape;
use crate::number::append_number;

/// A write of up to this many bytes to a pipe is never mixed with another process's.
const PIPE_BUF: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Success = 0,
    /// A bad record or a failed check.
    Failure = 1,
    /// Wrong usage, or a failure to read or write.
    Trouble = 2,
}

#[derive(Default)]
pub struct Output {
    program: &'static str,
    /// Made on first use.
    stdout: Option<File>,
    /// Whole lines that are not written yet.
    pending: Vec<u8>,
    /// The file being read, escaped, and the first line of the record being answered.
    file: Vec<u8>,
    line_number: u64,
    /// Which of those two start each line.
    with_file: bool,
    with_line: bool,
    status: Status,
}

impl Output {
    pub(super) fn new(program: &'static str, options: SharedOptions) -> Self {
        // What --check writes always starts with FILE:LINE:.
        let with_file = options.with_filename || options.check;
        let with_line = options.line_number || options.check;
        Self { program, with_file, with_line, ..Self::default() }
    }

    pub(super) fn begin_file(&mut self, name: &OsStr) {
        self.file = escape(name.as_encoded_bytes());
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
        if self.with_file {
            self.pending.extend_from_slice(&self.file);
            self.pending.push(b':');
        }
        if self.with_line {
            append_number(self.line_number.into(), &mut self.pending);
            self.pending.push(b':');
        }
        fill(&mut self.pending);
        self.pending.push(end);
        if self.pending.len() > PIPE_BUF { self.write_out(earlier) } else { Ok(()) }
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

    /// Adds a line that tells of a failed check.
    pub(super) fn fail(&mut self, text: &[u8]) -> io::Result<()> {
        self.status = self.status.max(Status::Failure);
        self.line(|line| line.extend_from_slice(text))
    }

    /// Tells what is wrong with a record.
    pub fn complain(&mut self, message: Message) -> io::Result<()> {
        self.tell(Status::Failure, &message)
    }

    /// Writes a message about the file being read, after the results so far.
    pub(super) fn tell(&mut self, status: Status, message: &Message) -> io::Result<()> {
        self.status = self.status.max(status);
        self.flush()?;
        write_error(self.program, &[&self.file, message.0.as_bytes()].concat());
        Ok(())
    }

    /// Ends the run, whose writes to standard output had this `outcome`.
    pub(super) fn finish(mut self, outcome: io::Result<()>) -> ExitCode {
        match outcome.and_then(|()| self.flush()) {
            // A reader that has seen enough, such as head(1), is no fault.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => abort(
                self.program,
                &format!("cannot write to standard output: {}", describe(&error)),
            ),
            _ => ExitCode::from(self.status as u8),
        }
    }
}

/// A standard stream without Rust's buffer, which would cut our writes where it likes.
pub(super) fn as_file(stream: impl AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

pub(super) fn abort(program: &str, reason: &str) -> ExitCode {
    write_error(program, &escape(reason.as_bytes()));
    ExitCode::from(Status::Trouble as u8)
}

fn write_error(program: &str, text: &[u8]) {
    // There is nowhere to report a lost message, and the status still tells.
    let _ = io::stderr().write_all(&[program.as_bytes(), b": ", text, b"\n"].concat());
}
