//! The loop over files.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::process::ExitCode;

use bpaf::Parser;

use super::Puzzle;
use super::answer::Answerer;
use super::args::{self, Misuse, Mode, Program, Request};
use super::framing::Framer;
use super::lines::{Lines, ReadError};
use super::output::{Output, Status, describe};
use crate::escape::escape;

/// Runs `program`, whose own options make its puzzle.
pub fn main<P: Puzzle>(
    program: &Program,
    options: impl Parser<Result<P, Misuse>> + 'static,
) -> ExitCode {
    let mut output = Output::new(program.name);
    let outcome = match args::parse(program, options, std::env::args_os().skip(1)) {
        Ok(Request::Print(text)) => {
            text.lines().try_for_each(|text| output.line(|line| line.write_all(text.as_bytes())))
        }
        Err(reason) => {
            let help = format!("; try '{} --help'", program.name);
            output.complain(Status::Trouble, &escape(reason.as_bytes()), help)
        }
        Ok(Request::Run { puzzle, settings, files }) => {
            let mut answerer = Answerer::new(puzzle, settings, &mut output);
            files.iter().try_for_each(|name| answer_file(name, settings.mode, &mut answerer))
        }
    };
    output.finish(outcome)
}

/// A failed read ends one file. A failed write ends the run.
enum Stop {
    Read(ReadError),
    Write(io::Error),
}

impl From<ReadError> for Stop {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

fn answer_file<P: Puzzle>(name: &OsStr, mode: Mode, answerer: &mut Answerer<P>) -> io::Result<()> {
    answerer.file = escape(name.as_encoded_bytes());
    let count_before = answerer.count;
    let mut framer = Framer::default();
    let (status, message) = match answer_records(name, &mut framer, answerer) {
        Ok(()) if mode == Mode::Check && answerer.count == count_before => {
            (Status::Failure, ": no records to check".into())
        }
        Ok(()) => return Ok(()),
        Err(Stop::Read(error)) => (Status::Trouble, explain(error, framer.lines_seen + 1)),
        Err(Stop::Write(error)) => return Err(error),
    };
    answerer.output.complain(status, &answerer.file, message)
}

/// Output is flushed before each call that may wait: a read, or the opening of a named pipe.
fn answer_records<P: Puzzle>(
    name: &OsStr,
    framer: &mut Framer,
    answerer: &mut Answerer<P>,
) -> Result<(), Stop> {
    answerer.output.flush().map_err(Stop::Write)?;
    let mut lines = Lines::new(open(name).map_err(ReadError::Io)?);
    let mut scratch = P::Scratch::default();
    while let Some(batch) = lines.read()? {
        framer.feed::<P, _>(batch, |record| {
            answerer.answer(record, &mut scratch).map_err(Stop::Write)
        })?;
        answerer.output.flush().map_err(Stop::Write)?;
    }
    framer.end_paragraph(|record| answerer.answer(record, &mut scratch).map_err(Stop::Write))
}

fn open(name: &OsStr) -> io::Result<File> {
    if name == "-" {
        Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
    } else {
        File::open(name)
    }
}

fn explain(error: ReadError, next_line: u64) -> String {
    let (line, cause) = match error {
        ReadError::Io(error) => return format!(": {}", describe(&error)),
        ReadError::Binary => {
            (next_line, "a NUL byte marks this file as binary (if it is text, save it as UTF-8)")
        }
        ReadError::LineTooLong => (next_line, "this line is longer than the limit of 16 MiB"),
        ReadError::ParagraphTooLong { first_line } => (
            first_line,
            "this paragraph is longer than the limit of 16 MiB (a blank line ends one)",
        ),
    };
    format!(":{line}: {cause}; the rest of the file is skipped")
}
