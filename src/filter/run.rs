//! The loop over files.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::process::ExitCode;

use bpaf::Parser;

use super::args::{self, Request};
use super::input::Destinations;
use super::lines::Lines;
use super::message::{Place, describe};
use super::output::{Status, abort};
use super::{
    Event, Message, Misuse, Output, Program, Puzzle, Reader, Report, SharedOptions, Sink, Stop,
};

/// Reads the command line, and hands the program's `own` options and the run to `start`.
pub fn main<O>(
    program: &Program,
    own: impl Parser<O> + 'static,
    start: impl FnOnce(O, Run) -> Result<ExitCode, Misuse>,
) -> ExitCode {
    let program_name = program.name;
    let outcome = args::parse(program, own).and_then(|request| match request {
        Request::Run { own, options, files } => start(own, Run { program_name, options, files }),
        Request::Print(text) => {
            let mut output = Output::new(program_name, SharedOptions::default());
            let written =
                text.lines().try_for_each(|it| output.line(|line| line.extend(it.bytes())));
            Ok(output.finish(written))
        }
    });
    outcome.unwrap_or_else(|misuse| {
        abort(program_name, &format!("{misuse}; try '{program_name} --help'"))
    })
}

pub struct Run {
    program_name: &'static str,
    pub options: SharedOptions,
    files: Vec<OsString>,
}

impl Run {
    pub fn work<P: Puzzle>(self, puzzle: P, report: impl Report<P>) -> ExitCode {
        let output = Output::new(self.program_name, self.options);
        let mut worker = Worker { puzzle, report, output, destinations: Destinations::find() };
        let written = self.files.iter().try_for_each(|name| worker.work_on(name));
        worker.output.finish(written)
    }
}

struct Worker<P, R> {
    puzzle: P,
    report: R,
    output: Output,
    destinations: Destinations,
}

impl<P: Puzzle, R: Report<P>> Worker<P, R> {
    fn work_on(&mut self, name: &OsStr) -> io::Result<()> {
        // Opening a named pipe may wait, and opening our own output must find it as it will be.
        self.output.flush()?;
        self.output.begin_file(name);
        let outcome = self.destinations.open_other(name).and_then(|file| {
            read::<P::Reader>(file, &mut |event| self.take(event).map_err(Stop::FailedWrite))
        });
        let message = match outcome {
            Ok(()) => return self.report.end_file(&self.puzzle, false, &mut self.output),
            Err(Stop::Unreadable(error)) => {
                let hint =
                    "; this is a record, and records come on standard input, not as operands";
                let hint = if self.is_record(name.as_encoded_bytes()) { hint } else { "" };
                Message::new(Place::File, describe(&error) + hint)
            }
            Err(Stop::Refused(message)) => message,
            Err(Stop::FailedWrite(error)) => return Err(error),
        };
        self.output.tell(Status::Trouble, message)?;
        self.report.end_file(&self.puzzle, true, &mut self.output)
    }

    fn take(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Record(record) => {
                self.output.begin_record(record.first.number);
                let parsed = self.puzzle.parse(record.text);
                self.report.add(&self.puzzle, &record, record.vet(&parsed), &mut self.output)
            }
            Event::Warning(message) => self.output.tell(Status::Success, message),
            Event::Wait => self.output.flush(),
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

fn read<R: Reader>(mut source: impl Read, sink: &mut impl Sink) -> Result<(), Stop> {
    let (mut lines, mut reader) = (Lines::default(), R::default());
    while lines.read(&mut source, |line| reader.add(line, sink))? {
        sink(Event::Wait)?;
    }
    reader.finish(sink)
}
