//! What becomes of one record: its result, its echo or its check, or else a message.

use std::io::{self, Write};

use super::args::{Mode, Settings};
use super::output::{Output, Status};
use super::record::{Place, Record};
use super::{Puzzle, SIZE_LIMIT};
use crate::escape::escape;
use crate::syntax::{is_blank, trim_start};

/// The result of a bad record.
const UNKNOWN: &[u8] = b"?";

pub struct Answerer<'a, P> {
    puzzle: P,
    settings: Settings,
    pub output: &'a mut Output,
    /// The name of the file being read, escaped.
    pub file: Vec<u8>,
    /// How many records there have been, in all files.
    pub count: u64,
    /// A line that must be looked at before it is written.
    draft: Vec<u8>,
}

impl<'a, P: Puzzle> Answerer<'a, P> {
    pub fn new(puzzle: P, settings: Settings, output: &'a mut Output) -> Self {
        Self { puzzle, settings, output, file: Vec::new(), count: 0, draft: Vec::new() }
    }

    pub fn answer(&mut self, record: &Record, scratch: &mut P::Scratch) -> io::Result<()> {
        self.begin(record)?;
        if let Some((place, message)) = record.arrow_fault() {
            return self.reject(record, place, message);
        }
        let problem = match self.puzzle.parse(record.text, scratch) {
            Ok(problem) => problem,
            Err(fault) => return self.reject(record, record.place(fault.at), &fault.message),
        };
        match self.settings.mode {
            Mode::Answer => {
                self.puzzle.illustrate(&problem, self.output)?;
                self.output.line(|line| self.puzzle.write_result(&problem, line))
            }
            Mode::Echo => self.echo(record, &problem),
            Mode::Check => self.check(record, &problem),
        }
    }

    /// Marks off this record's lines from the last one's, by a prefix or else by a blank line.
    fn begin(&mut self, record: &Record) -> io::Result<()> {
        let Settings { with_filename, line_number, .. } = self.settings;
        self.count += 1;
        let prefix = &mut self.output.prefix;
        prefix.clear();
        if with_filename {
            prefix.extend_from_slice(&self.file);
            prefix.push(b':');
        }
        if line_number {
            write!(prefix, "{}:", record.line)?;
        }
        if self.puzzle.several_lines().is_some() && prefix.is_empty() && self.count > 1 {
            self.output.line(|_| Ok(()))?;
        }
        Ok(())
    }

    fn echo(&mut self, record: &Record, problem: &P::Problem<'_>) -> io::Result<()> {
        self.draft.clear();
        self.puzzle.write_plain(problem, &mut self.draft)?;
        self.draft.extend_from_slice(b" -> ");
        self.puzzle.write_result(problem, &mut self.draft)?;
        if self.draft.len() > SIZE_LIMIT {
            let message = "record and result together pass 16 MiB, too long for --check to read back: drop --echo";
            return self.reject(record, record.place(0), message);
        }
        self.output.line(|line| line.write_all(&self.draft))
    }

    fn check(&mut self, record: &Record, problem: &P::Problem<'_>) -> io::Result<()> {
        let Some(expected) = record.expected() else {
            let place = record.place(record.end_of_first_line());
            return self
                .complain(place, "no expected result: add ' -> RESULT' here, as --echo does");
        };
        self.draft.clear();
        self.puzzle.write_result(problem, &mut self.draft)?;
        let (agrees, expected) = if self.puzzle.result_is_picture() {
            (expected == self.draft, expected)
        } else {
            (folded_words(expected).eq(folded_words(&self.draft)), trim_start(expected))
        };
        if agrees {
            return Ok(());
        }
        self.output.earn(Status::Failure);
        self.output.line(|line| {
            line.write_all(b" expected ")?;
            line.write_all(&escape(expected))?;
            line.write_all(b", got ")?;
            line.write_all(&self.draft)
        })
    }

    #[cold]
    fn reject(&mut self, record: &Record, place: Place, message: &str) -> io::Result<()> {
        match self.settings.mode {
            Mode::Check if record.expected().map(trim_start) == Some(UNKNOWN) => Ok(()),
            Mode::Check => self.complain(place, message),
            Mode::Answer | Mode::Echo => {
                self.complain(place, message)?;
                self.output.line(|line| line.write_all(UNKNOWN))
            }
        }
    }

    fn complain(&mut self, Place { line, column }: Place, message: &str) -> io::Result<()> {
        self.output.complain(
            Status::Failure,
            &self.file,
            format_args!(":{line}:{column}: {message}"),
        )
    }
}

/// The words of `text` in lower case, each followed by one space.
fn folded_words(text: &[u8]) -> impl Iterator<Item = u8> {
    let words = text.split(|&byte| is_blank(byte)).filter(|word| !word.is_empty());
    words.flat_map(|word| word.iter().map(u8::to_ascii_lowercase).chain([b' ']))
}
