//! Bytes to lines, one read at a time, so that the caller knows when the program may wait.

use std::io::{self, ErrorKind, Read};

use memchr::{memchr, memchr2, memrchr2};

use super::encoding::{Decoder, normalize};
use super::{SIZE_LIMIT, Stop};
use crate::scan::positions;
use crate::syntax::{ARROW, Line, trim_end};

/// Both larger and smaller reads measure slower.
const READ_SIZE: usize = 32 << 10;

#[derive(Default)]
enum State {
    #[default]
    Reading,
    MetNul,
    AtEnd,
}

/// The lines of one file.
#[derive(Default)]
pub struct Lines {
    state: State,
    decoder: Decoder,
    /// The lines that were last lent, then the start of the next one.
    text: Vec<u8>,
    lent: usize,
    /// A line is lent as soon as its CR is here. Its LF, if it has one, may come in the next read.
    after_cr: bool,
    normalized: Vec<u8>,
    count: u64,
}

impl Lines {
    /// Reads once and lends `visit` each line that is then whole, maybe none. Returns false after
    /// the last. The lines before a failure are lent before it is reported.
    pub fn read(
        &mut self,
        source: impl Read,
        mut visit: impl FnMut(&Line) -> Result<(), Stop>,
    ) -> Result<bool, Stop> {
        let (mut line, mut start) = (Line { number: self.count, ..Line::default() }, 0);
        let Some(lines) = self.whole_lines(source)? else { return Ok(false) };
        let ends_arrow = |before, byte| (before == ARROW[0]) & (byte == ARROW[1]);
        for at in positions(lines, |before, byte| (byte == b'\n') | ends_arrow(before, byte)) {
            if lines[at] == b'\n' {
                line.number += 1;
                (line.text, line.size) = (trim_end(&lines[start..at]), at - start);
                visit(&line)?;
                (line.arrows, start) = ([None; 2], at + 1);
            } else if let Some(unset) = line.arrows.iter_mut().find(|arrow| arrow.is_none()) {
                *unset = Some(at - 1 - start);
            }
        }
        self.count = line.number;
        Ok(true)
    }

    /// Each is ended by LF.
    fn whole_lines(&mut self, source: impl Read) -> Result<Option<&[u8]>, Stop> {
        let next_line = self.count + 1;
        let refuse = |cause| Err(Stop::at_line(next_line, cause));
        match self.state {
            State::Reading => {}
            State::MetNul => {
                return refuse(
                    "a NUL byte marks this file as binary (if it is text, save it as UTF-8)",
                );
            }
            State::AtEnd => return Ok(None),
        }
        self.text.drain(..self.lent);
        // Only new bytes are searched, or a long line would cost the square of its length.
        let old = self.text.len();
        self.fill(source).map_err(Stop::Unreadable)?;
        if let Some(nul) = memchr(0, &self.text[old..]) {
            self.text.truncate(old + nul);
            self.state = State::MetNul;
        }
        let new = &self.text[old..];
        // Later lines lie within this one read, so only the first can be too long.
        if old + memchr2(b'\n', b'\r', new).unwrap_or(new.len()) > SIZE_LIMIT {
            return refuse("this line is longer than the limit of 16 MiB");
        }
        self.lent = memrchr2(b'\n', b'\r', new).map_or(0, |last| old + last + 1);
        let start = usize::from(self.after_cr && self.text.starts_with(b"\n"));
        if !new.is_empty() {
            self.after_cr = new.ends_with(b"\r");
        }
        Ok(Some(normalize(&self.text[start..self.lent], &mut self.normalized)))
    }

    fn fill(&mut self, mut source: impl Read) -> io::Result<()> {
        let old = self.text.len();
        self.text.resize(old + READ_SIZE, 0);
        let count = loop {
            match source.read(&mut self.text[old..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => break outcome?,
            }
        };
        self.text.truncate(old + count);
        self.decoder.decode(&mut self.text, old);
        if count == 0 {
            self.state = State::AtEnd;
            self.decoder.finish(&mut self.text);
            if !self.text.is_empty() {
                self.text.push(b'\n');
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives one part for each read, after an interruption.
    struct Parts<'a> {
        parts: std::vec::IntoIter<&'a [u8]>,
        interrupted: bool,
    }

    impl Read for Parts<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.interrupted = !self.interrupted;
            if self.interrupted {
                return Err(ErrorKind::Interrupted.into());
            }
            self.parts.next().unwrap_or_default().read(buffer)
        }
    }

    fn read_all(parts: Vec<&[u8]>) -> String {
        let mut source = Parts { parts: parts.into_iter(), interrupted: false };
        let (mut lines, mut text) = (Lines::default(), String::new());
        loop {
            match lines.whole_lines(&mut source) {
                Ok(Some(batch)) => {
                    assert!(batch.is_empty() || batch.ends_with(b"\n"));
                    text += &String::from_utf8_lossy(batch);
                }
                Ok(None) => return text,
                Err(stop) if format!("{stop:?}").contains("binary") => return text + "Binary",
                Err(stop) => panic!("{stop:?}"),
            }
        }
    }

    #[test]
    fn every_split_into_reads_gives_the_same_lines() {
        let samples: [(&[u8], &str); 12] = [
            (b"a\r\nb\r\r\n\nc\n\rd", "a\nb\n\n\nc\n\nd\n"),
            (b"a\r", "a\n"),
            (b"\xef\xbb\xbfa\n\xef\xbb\xbf\xc2\xa0b", "a\n b\n"),
            (b"\xc3\xa0\xa0\xef\xbb\xbf", "à \u{feff}\n"),
            (b"\xff\xfea\0\r\0\n\0\xa0\0\x0a\x0d", "a\n \u{d0a}\n"),
            (b"\xfe\xff\xd8\x3c\xdc\x31\0\r\0b", "🀱\nb\n"),
            (b"\xff\xfe\x3c\xd8a\0\n\0b", "\u{fffd}a\n\u{fffd}\n"),
            (b"\xff\xff\xfea\n", "\u{fffd}\u{fffd}\u{fffd}a\n"),
            (b"\xfe", "\u{fffd}\n"),
            (b"a\nb\0\nc\n", "a\nBinary"),
            (b"a\r\n\0", "a\nBinary"),
            (b"\xff\xfe\0\0a\0\0\0", "Binary"),
        ];
        for (bytes, expected) in samples {
            for cuts in 0..1u32 << (bytes.len() - 1) {
                let mut is_cut = (0..).map(|gap| cuts >> gap & 1 == 1);
                let parts: Vec<_> = bytes.split_inclusive(|_| is_cut.next().unwrap()).collect();
                assert_eq!(read_all(parts.clone()), expected, "{parts:?}");
            }
        }
    }
}
