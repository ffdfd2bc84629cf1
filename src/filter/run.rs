//! The loop over files.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::process::ExitCode;

use super::input::Destinations;
use super::lines::read_lines;
use super::message::describe;
use super::output::Status;
use super::{Event, Message, Output, Puzzle, Reader, Report, Sink, Stop};

const NOT_A_FILE: &str = "; this is a record, and those come on standard input";

/// The files that a command line names, and where their results go.
pub struct Run {
    pub(super) files: Vec<OsString>,
    pub(super) output: Output,
}

impl Run {
    pub fn work<P: Puzzle>(self, puzzle: P, report: impl Report<P>) -> ExitCode {
        let mut worker = Worker { puzzle, report, output: self.output };
        let destinations = Destinations::find();
        let written = self.files.iter().try_for_each(|name| worker.work_on(name, &destinations));
        worker.output.finish(written)
    }
}

struct Worker<P, R> {
    puzzle: P,
    report: R,
    output: Output,
}

impl<P: Puzzle, R: Report<P>> Worker<P, R> {
    fn work_on(&mut self, name: &OsStr, destinations: &Destinations) -> io::Result<()> {
        // Opening a named pipe may wait, and opening our own output must find it as it will be.
        self.output.flush()?;
        self.output.begin_file(name);
        let outcome = destinations.open_other(name).and_then(|file| {
            read::<P::Reader>(file, &mut |event| self.take(event).map_err(Stop::FailedWrite))
        });
        let message = match outcome {
            Ok(()) => return self.report.end_file(&self.puzzle, false, &mut self.output),
            Err(Stop::Unreadable(error)) => {
                let hint = if self.is_record(name.as_encoded_bytes()) { NOT_A_FILE } else { "" };
                Message::about_file(&(describe(&error) + hint))
            }
            Err(Stop::Refused(message)) => message,
            Err(Stop::FailedWrite(error)) => return Err(error),
        };
        self.output.tell(Status::Trouble, &message)?;
        self.report.end_file(&self.puzzle, true, &mut self.output)
    }

    fn take(&mut self, event: Event) -> io::Result<()> {
        let Self { puzzle, report, output } = self;
        match event {
            Event::Record(record) => {
                output.begin_record(record.first.number);
                match record.vet(&puzzle.parse(record.text)) {
                    Ok(problem) => report.add(puzzle, record, problem, output),
                    Err(message) => report.reject(record, message, output),
                }
            }
            Event::Warning(message) => output.tell(Status::Success, message),
            Event::Wait => output.flush(),
        }
    }

    fn is_record(&mut self, text: &[u8]) -> bool {
        let mut valid = false;
        let outcome = read::<P::Reader>(text, &mut |event| {
            if let Event::Record(record) = event {
                valid = record.vet(&self.puzzle.parse(record.text)).is_ok();
            }
            Ok(())
        });
        valid && outcome.is_ok()
    }
}

fn read<R: Reader>(source: impl Read, sink: &mut impl Sink) -> Result<(), Stop> {
    let mut reader = R::default();
    read_lines(source, |line| match line {
        Some(line) => reader.add(line, sink),
        None => sink(Event::Wait),
    })?;
    reader.finish(sink)
}
