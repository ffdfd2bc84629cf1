//! Bytes to lines, one read at a time, so that the caller knows when the program may wait.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use memchr::{memchr, memchr2, memrchr2};

use super::SIZE_LIMIT;
use super::encoding::{Decoder, normalize};

const READ_SIZE: usize = 64 << 10;

/// Why a file cannot be read to its end.
#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    Binary,
    LineTooLong,
    ParagraphTooLong,
}

enum State {
    Reading,
    MetNul,
    AtEnd,
}

pub struct Lines<R> {
    source: BufReader<R>,
    state: State,
    decoder: Decoder,
    /// The lines that were last lent, then the start of the next one.
    text: Vec<u8>,
    lent: usize,
    /// A line is lent as soon as its CR is here. Its LF, if it has one, may come in the next read.
    after_cr: bool,
    normalized: Vec<u8>,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::with_capacity(READ_SIZE, source),
            state: State::Reading,
            decoder: Decoder::default(),
            text: Vec::new(),
            lent: 0,
            after_cr: false,
            normalized: Vec::new(),
        }
    }

    /// Reads once and lends the lines that are then whole, maybe none, each ended by LF.
    /// Returns `None` after the last. The lines before a failure are lent before it is reported.
    pub fn read(&mut self) -> Result<Option<&[u8]>, ReadError> {
        match self.state {
            State::Reading => {}
            State::MetNul => return Err(ReadError::Binary),
            State::AtEnd => return Ok(None),
        }
        self.text.drain(..self.lent);
        // Only new bytes are searched, or a long line would cost the square of its length.
        let old = self.text.len();
        self.fill().map_err(ReadError::Io)?;
        if let Some(nul) = memchr(0, &self.text[old..]) {
            self.text.truncate(old + nul);
            self.state = State::MetNul;
        }
        let new = &self.text[old..];
        // Later lines lie within this one read, so only the first can be too long.
        if old + memchr2(b'\n', b'\r', new).unwrap_or(new.len()) > SIZE_LIMIT {
            return Err(ReadError::LineTooLong);
        }
        self.lent = memrchr2(b'\n', b'\r', new).map_or(0, |last| old + last + 1);
        let start = usize::from(self.after_cr && self.text.starts_with(b"\n"));
        if !new.is_empty() {
            self.after_cr = new.ends_with(b"\r");
        }
        Ok(Some(normalize(&self.text[start..self.lent], &mut self.normalized)))
    }

    fn fill(&mut self) -> io::Result<()> {
        match self.source.fill_buf() {
            Ok([]) => {
                self.state = State::AtEnd;
                self.decoder.finish(&mut self.text);
                if !self.text.is_empty() {
                    self.text.push(b'\n');
                }
            }
            Ok(bytes) => {
                let count = bytes.len();
                self.decoder.decode(bytes, &mut self.text);
                self.source.consume(count);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
