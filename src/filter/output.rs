//! All that leaves the program: results in whole lines, messages, and the exit status.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::os::fd::AsFd;
use std::process::ExitCode;

/// A write of up to this many bytes to a pipe is never mixed with another process's.
const PIPE_BUF: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A bad record or a failed check.
    Failure = 1,
    /// Wrong usage, or a failure to read or write.
    Trouble = 2,
}

pub struct Output {
    program: &'static str,
    /// Made on first use. `Stdout` itself has a buffer, which would cut our writes where it likes.
    stdout: Option<File>,
    /// Whole lines and frames that are not written yet.
    pending: Vec<u8>,
    /// Starts each line and frame.
    pub(super) prefix: Vec<u8>,
    status: Status,
}

impl Output {
    pub(super) fn new(program: &'static str) -> Self {
        Self {
            program,
            stdout: None,
            pending: Vec::new(),
            prefix: Vec::new(),
            status: Status::Success,
        }
    }

    /// Adds the line that `fill` appends to the buffer it is given.
    pub fn line(&mut self, fill: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<()> {
        self.add(fill, b'\n')
    }

    /// Writes out, at once, a line for the next one to overwrite.
    pub fn frame(&mut self, fill: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<()> {
        self.add(fill, b'\r')?;
        self.flush()
    }

    fn add(
        &mut self,
        fill: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
        end: u8,
    ) -> io::Result<()> {
        let earlier = self.pending.len();
        // Even a copy of nothing is a call.
        if !self.prefix.is_empty() {
            self.pending.extend_from_slice(&self.prefix);
        }
        fill(&mut self.pending)?;
        self.pending.push(end);
        if self.pending.len() > PIPE_BUF { self.write_out(earlier) } else { Ok(()) }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.write_out(self.pending.len())
    }

    fn write_out(&mut self, count: usize) -> io::Result<()> {
        let stdout = match &mut self.stdout {
            Some(stdout) => stdout,
            none => none.insert(io::stdout().as_fd().try_clone_to_owned()?.into()),
        };
        stdout.write_all(&self.pending[..count])?;
        self.pending.drain(..count);
        Ok(())
    }

    pub(super) fn earn(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Writes a message about `subject`, such as a file's name, after the results so far.
    pub(super) fn complain(
        &mut self,
        status: Status,
        subject: &[u8],
        rest: impl Display,
    ) -> io::Result<()> {
        self.earn(status);
        self.flush()?;
        self.tell(subject, rest);
        Ok(())
    }

    fn tell(&self, subject: &[u8], rest: impl Display) {
        let message =
            [self.program.as_bytes(), b": ", subject, format!("{rest}\n").as_bytes()].concat();
        // There is nowhere to report a lost message, and the status still tells.
        let _ = io::stderr().write_all(&message);
    }

    /// Ends the run, whose writes to standard output had this `outcome`.
    pub(super) fn finish(mut self, outcome: io::Result<()>) -> ExitCode {
        match outcome.and_then(|()| self.flush()) {
            // A reader that has seen enough, such as head(1), is no fault.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                self.earn(Status::Trouble);
                self.tell(b"cannot write to standard output: ", describe(&error));
            }
            _ => {}
        }
        ExitCode::from(self.status as u8)
    }
}

/// The system's words for `error`, without the number that Rust adds.
pub(super) fn describe(error: &io::Error) -> String {
    let mut text = error.to_string();
    text.truncate(text.find(" (os error").unwrap_or(text.len()));
    text
}
