//! The loop over files.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::process::ExitCode;

use bpaf::Parser;

use super::args::{self, Request};
use super::lines::Lines;
use super::message::{Place, describe};
use super::output::{Status, abort};
use super::{
    Message, Misuse, Output, Program, Puzzle, Reader, Record, Report, SharedOptions, Stop,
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
        let mut worker = Worker { puzzle, report, output };
        let written = self.files.iter().try_for_each(|name| worker.work_on(name));
        worker.output.finish(written)
    }
}

struct Worker<P, R> {
    puzzle: P,
    report: R,
    output: Output,
}

impl<P: Puzzle, R: Report<P>> Worker<P, R> {
    fn work_on(&mut self, name: &OsStr) -> io::Result<()> {
        self.output.begin_file(name);
        let message = match self.read(name) {
            Ok(()) => return self.report.end_file(&self.puzzle, false, &mut self.output),
            Err(Stop::Unreadable(error)) => Message::new(Place::File, describe(&error)),
            Err(Stop::Refused(message)) => message,
            Err(Stop::FailedWrite(error)) => return Err(error),
        };
        self.output.tell(Status::Trouble, message)?;
        self.report.end_file(&self.puzzle, true, &mut self.output)
    }

    /// Output is flushed before each call that may wait: a read, or the opening of a named pipe.
    fn read(&mut self, name: &OsStr) -> Result<(), Stop> {
        self.output.flush().map_err(Stop::FailedWrite)?;
        let file = open(name).map_err(Stop::Unreadable)?;
        let (mut lines, mut reader) = (Lines::default(), P::Reader::default());
        while lines.read(&file, |line| reader.add(line, |record| self.take(record)))? {
            self.output.flush().map_err(Stop::FailedWrite)?;
        }
        reader.finish(|record| self.take(record))
    }

    fn take(&mut self, record: Record) -> Result<(), Stop> {
        self.output.begin_record(record.first.number);
        let parsed = self.puzzle.parse(record.text);
        let written = self.report.add(&self.puzzle, &record, record.vet(&parsed), &mut self.output);
        written.map_err(Stop::FailedWrite)
    }
}

fn open(name: &OsStr) -> io::Result<File> {
    if name == "-" {
        Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
    } else {
        File::open(name)
    }
}
