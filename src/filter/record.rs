//! A record, its expected result, and places in it.

use memchr::memchr_iter;

use super::{Message, Stop};
use crate::fault::Fault;
use crate::syntax::{ARROW, Line, is_blank, is_comment, is_heading, line_around};

pub enum Event<'a> {
    Record(&'a Record<'a>),
    /// About a line that may have been meant otherwise than it was read.
    Warning(&'a Message),
    /// All that has come is read, and the program may now wait for more.
    Wait,
}

/// Where events go.
pub trait Sink: FnMut(Event) -> Result<(), Stop> {}
impl<F: FnMut(Event) -> Result<(), Stop>> Sink for F {}

/// Makes the records of one file out of its lines, and hands each on as soon as it is complete.
pub trait Reader: Default {
    fn add(&mut self, line: &Line, sink: &mut impl Sink) -> Result<(), Stop>;

    fn finish(&mut self, _: &mut impl Sink) -> Result<(), Stop> {
        Ok(())
    }
}

/// Each line is a record, but for blank lines, comments and headings.
#[derive(Default)]
pub struct LineByLine;

impl Reader for LineByLine {
    fn add(&mut self, line: &Line, sink: &mut impl Sink) -> Result<(), Stop> {
        let is_record = !(line.text.is_empty() || is_comment(line.text) || is_heading(line));
        if is_record { sink(Event::Record(&line.into())) } else { Ok(()) }
    }
}

pub struct Record<'a> {
    /// Its first line, which carries the expected result if there is one.
    pub first: &'a Line<'a>,
    /// Its lines joined by LF, without the expected result.
    pub text: &'a [u8],
}

impl<'a> From<&'a Line<'a>> for Record<'a> {
    #[inline]
    fn from(first: &'a Line<'a>) -> Self {
        Self { first, text: first.before_arrow() }
    }
}

impl Record<'_> {
    /// What its text was `parsed` into, unless that or its use of the arrow is wrong.
    #[inline(always)]
    pub(super) fn vet<'p, T>(&self, parsed: &'p Result<T, Fault>) -> Result<&'p T, Message> {
        let (at, cause) = match self.first.arrows {
            [Some(at), _] if self.first.before_arrow().is_empty() => {
                (at, "nothing before '->': write RECORD -> RESULT")
            }
            [_, Some(at)] => (at, "a second '->': a record has at most one expected result"),
            _ => return parsed.as_ref().map_err(|fault| self.message(fault.at, &fault.message)),
        };
        Err(Message::after(self.first.number, &self.first.text[..at], cause))
    }

    /// What follows the arrow and the arrow's own blank.
    pub(super) fn expected(&self) -> Option<&[u8]> {
        match &self.first.text[self.first.arrows[0]? + ARROW.len()..] {
            [] => None,
            [first, rest @ ..] if is_blank(*first) => Some(rest),
            all => Some(all),
        }
    }

    /// Points at the byte at offset `at` in `text`.
    pub(super) fn message(&self, at: usize, text: &str) -> Message {
        let line = self.first.number + memchr_iter(b'\n', &self.text[..at]).count() as u64;
        Message::after(line, &self.text[line_around(self.text, at).start..at], text)
    }
}
