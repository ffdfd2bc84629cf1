//! The loop over files, and the loop over lines.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::process::ExitCode;

use super::error::{FileError, describe};
use super::input::Destinations;
use super::lines::Lines;
use super::output::Output;
use super::paragraph::Paragraph;
use super::puzzle::{Puzzle, Report};
use super::record::Record;
use crate::layout::{Doubt, Layout, Reading, Role};
use crate::message::Message;

/// The files that a command line names, and where their results go.
pub struct Job {
    pub(super) files: Vec<OsString>,
    pub(super) output: Output,
}

impl Job {
    pub fn run<P: Puzzle>(mut self, mut puzzle: P, report: impl Report<P>) -> ExitCode {
        let mut worker = Worker { puzzle: &mut puzzle, report, output: &mut self.output };
        let written = worker.read_files(&self.files);
        self.output.finish(written)
    }
}

struct Worker<'a, P, R> {
    puzzle: &'a mut P,
    report: R,
    output: &'a mut Output,
}

impl<P: Puzzle, R: Report<P>> Worker<'_, P, R> {
    /// Only a failed write ends this early.
    fn read_files(&mut self, names: &[OsString]) -> io::Result<()> {
        let destinations = Destinations::find();
        for name in names {
            // Opening a named pipe may wait.
            self.output.flush()?;
            self.output.begin_file(name);
            let outcome = match destinations.open_other(name) {
                Ok(file) => self.read_records(file),
                Err(error) => Err(Stop::File(error)),
            };
            let failed = outcome.is_err();
            match outcome {
                Ok(()) => {}
                Err(Stop::File(error)) => {
                    let message = explain(error, name, self.puzzle);
                    self.output.eprint_trouble(&message)?;
                }
                Err(Stop::FailedWrite(error)) => return Err(error),
            }
            self.report.end_file(self.puzzle, failed, self.output)?;
        }
        Ok(())
    }

    fn read_records(&mut self, source: impl Read) -> Result<(), Stop> {
        let mut lines = Lines::new(source);
        let mut layout = P::Layout::default();
        let mut paragraph = Paragraph::default();
        while let Some(batch) = lines.read()? {
            for line in batch {
                let Reading { role, doubt_above, doubt_below } = layout.classify(&line);
                // A later line neither closes nor opens a paragraph, so it brings no doubt.
                if role == Role::LaterLine {
                    paragraph.extend(&line)?;
                    continue;
                }
                if let Some(doubt) = doubt_above {
                    paragraph.spoil(doubt);
                }
                self.end_paragraph(&mut paragraph, &layout)?;
                if role == Role::FirstLine {
                    paragraph.open(&line);
                    if let Some(doubt) = doubt_below {
                        paragraph.spoil(doubt);
                    }
                } else if role == Role::WholeRecord {
                    self.solve(&Record::from(&line))?;
                }
            }
            // The next read may wait.
            self.output.flush()?;
        }
        self.end_paragraph(&mut paragraph, &layout)?;
        Ok(())
    }

    #[inline(always)]
    fn end_paragraph(&mut self, paragraph: &mut Paragraph, layout: &P::Layout) -> io::Result<()> {
        if let Some(line) = paragraph.only_line()
            && let Some(doubt) = layout.doubt_alone(&line)
        {
            paragraph.spoil(doubt);
        }
        match paragraph.close() {
            None => Ok(()),
            Some((record, None)) => self.solve(&record),
            Some((record, Some(doubt))) => self.refuse(&record, doubt),
        }
    }

    /// The record is not parsed. It may lack a line, or be meant as no record at all, and either
    /// could be the cause of any other fault in it.
    #[cold]
    fn refuse(&mut self, record: &Record, doubt: &Doubt) -> io::Result<()> {
        self.output.begin_record(record.line_number);
        self.report.reject(record, Message::at(doubt.line, doubt.column, doubt.text), self.output)
    }

    fn solve(&mut self, record: &Record) -> io::Result<()> {
        self.output.begin_record(record.line_number);
        match record.vet(&self.puzzle.parse(record.text), P::is_keyword) {
            Ok(problem) => self.report.add(self.puzzle, record, problem, self.output),
            Err(message) => self.report.reject(record, message, self.output),
        }
    }
}

enum Stop {
    /// The next file is still read.
    File(FileError),
    /// This ends the whole run.
    FailedWrite(io::Error),
}

impl From<FileError> for Stop {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::FailedWrite(error)
    }
}

fn explain(error: FileError, name: &OsStr, puzzle: &mut impl Puzzle) -> Message {
    match error {
        FileError::Refused(message) => message,
        FileError::Unreadable(error) => {
            let mut text = describe(&error);
            if is_record(name.as_encoded_bytes(), puzzle) {
                text += "; this is a record, and those come on standard input";
            }
            Message::about_file(&text)
        }
    }
}

/// Reads `text` as if it were a file, in a dry run.
fn is_record(text: &[u8], puzzle: &mut impl Puzzle) -> bool {
    let report = LastRecord { is_good: false };
    let mut worker = Worker { puzzle, report, output: &mut Output::default() };
    worker.read_records(text).is_ok() && worker.report.is_good
}

struct LastRecord {
    is_good: bool,
}

impl<P: Puzzle> Report<P> for LastRecord {
    fn add(&mut self, _: &P, _: &Record, _: &P::Problem<'_>, _: &mut Output) -> io::Result<()> {
        self.is_good = true;
        Ok(())
    }

    fn reject(&mut self, _: &Record, _: Message, _: &mut Output) -> io::Result<()> {
        self.is_good = false;
        Ok(())
    }

    fn end_file(&mut self, _: &P, _: bool, _: &mut Output) -> io::Result<()> {
        Ok(())
    }
}
