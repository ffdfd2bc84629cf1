//! What becomes of one record: its result, its echo or its check, or else a message.

use std::io;

use super::args::Given;
use super::{
    Message, Misuse, Output, Puzzle, Record, Report, SIZE_LIMIT, SharedOptions, UNKNOWN, excludes,
};
use crate::escape::escape;
use crate::syntax::{is_blank, trim_start};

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
                let cause = "record and result together pass 16 MiB, too long for --check to read back: drop --echo";
                return Report::<P>::reject(self, record, record.message(0, cause), output);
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
            output.complain(message)?;
            output.line(|line| line.extend(UNKNOWN))?;
        } else if record.expected().map(trim_start) != Some(UNKNOWN) {
            output.complain(message)?;
        }
        Ok(())
    }

    fn end_file(&mut self, _: &P, failed: bool, output: &mut Output) -> io::Result<()> {
        let any_records = std::mem::take(&mut self.any_in_file);
        if self.options.check && !failed && !any_records {
            output.complain(Message::about_file("no records to check"))?;
        }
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
        let spaced = several_lines.1 && !options.with_filename && !options.line_number;
        let (any_in_run, any_in_file, draft) = Default::default();
        Ok(Self { options, comparison, spaced, any_in_run, any_in_file, draft })
    }

    #[inline]
    fn begin(&mut self, output: &mut Output) -> io::Result<()> {
        let follows_another = std::mem::replace(&mut self.any_in_run, true);
        self.any_in_file = true;
        if self.spaced && follows_another { output.line(|_| {}) } else { Ok(()) }
    }

    fn check(&self, record: &Record, output: &mut Output) -> io::Result<()> {
        let Some(expected) = record.expected() else {
            let cause = "no expected result: add ' -> RESULT' here, as --echo does";
            return output.complain(record.message(record.first.before_arrow().len(), cause));
        };
        let got = self.draft.as_slice();
        let expected = match self.comparison {
            _ if expected == got => return Ok(()),
            Comparison::Words(by) if words(expected, by).eq(words(got, by)) => return Ok(()),
            Comparison::Words(_) => trim_start(expected),
            Comparison::Exact => expected,
        };
        output.fail(&[b" expected ", &escape(expected)[..], b", got ", got].concat())
    }
}

/// The words of `text` in lower case, each followed by one space.
fn words(text: &[u8], separators: &[u8]) -> impl Iterator<Item = u8> {
    let words = text.split(|byte| is_blank(*byte) || separators.contains(byte));
    words
        .filter(|word| !word.is_empty())
        .flat_map(|word| word.iter().map(u8::to_ascii_lowercase).chain([b' ']))
}
