//! What becomes of one record: its result, its echo or its check, or else a message.

use std::io;

use super::args::{Given, Misuse, SharedOptions, excludes};
use super::lines::SIZE_LIMIT;
use super::output::Output;
use super::puzzle::{Puzzle, Report};
use super::record::Record;
use crate::escape::{Keep, append_escaped};
use crate::line::{is_blank, line_around, trim_start};
use crate::message::Message;

/// The result where there is none to give.
pub const UNKNOWN: &[u8] = b"?";

const TOO_LONG_TO_ECHO: &str =
    "record and result together pass 16 MiB, too long for --check to read back: drop --echo";

/// How `--check` compares a result with the expected one.
#[derive(Clone, Copy)]
pub enum Comparison {
    Exact,
    /// Word by word, in any letter case. Blanks separate words, and so do these bytes.
    Words(&'static [u8]),
}

/// Gives each record an answer of its own.
pub struct Answerer {
    options: SharedOptions,
    comparison: Comparison,
    /// Whether a blank line stands between answers.
    spaced: bool,
    /// Whether any record has been answered, in the whole run and in this file.
    any_in_run: bool,
    any_in_file: bool,
    /// A line that must be looked at before it is written.
    draft: Vec<u8>,
}

impl<P: Puzzle> Report<P> for Answerer {
    fn add(
        &mut self,
        puzzle: &P,
        record: &Record,
        problem: &P::Problem<'_>,
        output: &mut Output,
    ) -> io::Result<()> {
        self.begin(output)?;
        self.draft.clear();
        if self.options.echo {
            puzzle.write_plain(problem, &mut self.draft);
            self.draft.extend_from_slice(b" -> ");
            puzzle.write_result(problem, &mut self.draft);
            if self.draft.len() > SIZE_LIMIT {
                let message = record.message(0, TOO_LONG_TO_ECHO);
                return Report::<P>::reject(self, record, message, output);
            }
            output.line(|line| line.extend_from_slice(&self.draft))
        } else if self.options.check {
            puzzle.write_result(problem, &mut self.draft);
            self.check(record, output)
        } else {
            puzzle.illustrate(problem, output)?;
            output.line(|line| puzzle.write_result(problem, line))
        }
    }

    fn reject(&mut self, record: &Record, message: Message, output: &mut Output) -> io::Result<()> {
        self.begin(output)?;
        if !self.options.check {
            output.eprint_failure(&message)?;
            output.line(|line| line.extend(UNKNOWN))?;
        } else if !is_excused(record) {
            output.eprint_failure(&message)?;
        }
        Ok(())
    }

    fn end_file(&mut self, _: &P, failed: bool, output: &mut Output) -> io::Result<()> {
        if self.options.check && !failed && !self.any_in_file {
            output.eprint_failure(&Message::about_file("no records to check"))?;
        }
        self.any_in_file = false;
        Ok(())
    }
}

impl Answerer {
    /// `several_lines` is the option that makes each answer several lines long.
    pub fn new(
        options: SharedOptions,
        several_lines: Given,
        comparison: Comparison,
    ) -> Result<Self, Misuse> {
        excludes(("--echo", options.echo), &[("--check", options.check), several_lines])?;
        excludes(("--check", options.check), &[several_lines])?;
        let (_, has_several_lines) = several_lines;
        Ok(Self {
            options,
            comparison,
            spaced: has_several_lines && !options.with_filename && !options.line_number,
            any_in_run: false,
            any_in_file: false,
            draft: Vec::new(),
        })
    }

    #[inline]
    fn begin(&mut self, output: &mut Output) -> io::Result<()> {
        if self.spaced && self.any_in_run {
            output.line(|_| {})?;
        }
        self.any_in_run = true;
        self.any_in_file = true;
        Ok(())
    }

    fn check(&self, record: &Record, output: &mut Output) -> io::Result<()> {
        let Some(expected) = record.expected() else {
            let cause = "no expected result: add ' -> RESULT' here, as --echo does";
            let end_of_first_line = line_around(record.text, 0).end;
            return output.eprint_failure(&record.message(end_of_first_line, cause));
        };
        let got = self.draft.as_slice();
        if self.comparison.agrees(expected, got) {
            return Ok(());
        }
        let expected = match self.comparison {
            Comparison::Exact => expected,
            Comparison::Words(_) => trim_start(expected),
        };
        output.print_failure(|line| {
            line.extend_from_slice(b" expected ");
            append_escaped(expected, Keep::Ascii, line);
            line.extend_from_slice(b", got ");
            line.extend_from_slice(got);
        })
    }
}

/// Whether a bad record passes its check. What follows a later arrow would go unchecked.
fn is_excused(record: &Record) -> bool {
    record.expected().map(trim_start) == Some(UNKNOWN) && !record.has_arrow_on_later_line()
}

impl Comparison {
    fn agrees(self, expected: &[u8], got: &[u8]) -> bool {
        match self {
            _ if expected == got => true,
            Self::Exact => false,
            Self::Words(separators) => words(expected, separators).eq(words(got, separators)),
        }
    }
}

/// The words of `text` in lower case, each followed by one space.
fn words(text: &[u8], separators: &[u8]) -> impl Iterator<Item = u8> {
    let words = text.split(|byte| is_blank(*byte) || separators.contains(byte));
    words
        .filter(|word| !word.is_empty())
        .flat_map(|word| word.iter().map(u8::to_ascii_lowercase).chain([b' ']))
}
