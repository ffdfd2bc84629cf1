//! Bytes to lines.

use std::io::{self, ErrorKind, Read};

use memchr::{memchr, memchr2, memrchr2};

use super::encoding::{Decoder, normalize};
use super::error::FileError;
use crate::line::{ARROW, Arrows, Line, trim_end};
use crate::scan::positions;

/// The most bytes in a line or a record.
pub const SIZE_LIMIT: usize = 16 << 20;

/// Both larger and smaller reads measure slower.
const READ_SIZE: usize = 32 << 10;

const BINARY: &str = "a NUL byte marks this file as binary (if it is text, save it as UTF-8)";
const TOO_LONG: &str = "this line is longer than the limit of 16 MiB";

/// Lends the lines of a file in batches, each line as soon as it is whole.
pub struct Lines<R> {
    source: R,
    progress: Progress,
    decoder: Decoder,
    /// The batch that is being read, or the one that was last lent.
    batch: Vec<u8>,
    /// What came after that batch: the start of a line whose end is yet to be read.
    unended: Vec<u8>,
    /// Whether that batch ended with a CR, whose LF may be yet to come.
    ended_with_cr: bool,
    /// How many lines have been lent.
    count: u64,
}

enum Progress {
    MoreToRead,
    AtEnd,
    /// The lines before it are lent before it is reported.
    AtNul,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            progress: Progress::MoreToRead,
            decoder: Decoder::default(),
            batch: Vec::new(),
            unended: Vec::new(),
            ended_with_cr: false,
            count: 0,
        }
    }

    /// Waits for a whole line, and lends all that have come. `None` is the end of the file.
    pub fn read(&mut self) -> Result<Option<impl Iterator<Item = Line<'_>>>, FileError> {
        self.batch.clear();
        self.batch.append(&mut self.unended);
        let Some(last_end) = self.read_past_line_end()? else { return Ok(None) };
        self.unended.extend(self.batch.drain(last_end + 1..));

        if self.ended_with_cr && self.batch.starts_with(b"\n") {
            self.batch.remove(0);
        }
        self.ended_with_cr = self.batch.ends_with(b"\r");
        normalize(&mut self.batch);
        Ok(Some(split(&self.batch, &mut self.count)))
    }

    /// Reads until the batch has a line end, and returns the offset of the last.
    fn read_past_line_end(&mut self) -> Result<Option<usize>, FileError> {
        loop {
            // Searching all of a long line after each read would cost the square of its length.
            let searched = self.batch.len();
            match self.progress {
                Progress::MoreToRead => self.read_text()?,
                Progress::AtEnd => return Ok(None),
                Progress::AtNul => return Err(FileError::at_line(self.count + 1, BINARY)),
            }
            let new = &self.batch[searched..];
            // Later lines lie within this one read, so only the first can be too long.
            if searched + memchr2(b'\n', b'\r', new).unwrap_or(new.len()) > SIZE_LIMIT {
                return Err(FileError::at_line(self.count + 1, TOO_LONG));
            }
            if let Some(last_end) = memrchr2(b'\n', b'\r', new) {
                return Ok(Some(searched + last_end));
            }
        }
    }

    /// Adds one read to the batch, decoded, and as far as any NUL.
    fn read_text(&mut self) -> io::Result<()> {
        let start = self.batch.len();
        let size = read_once(&mut self.source, &mut self.batch)?;
        self.decoder.decode(&mut self.batch, start);
        if size == 0 {
            self.progress = Progress::AtEnd;
            self.decoder.finish(&mut self.batch);
            // The end of the file ends its last line.
            if !self.batch.is_empty() {
                self.batch.push(b'\n');
            }
        } else if let Some(nul) = memchr(0, &self.batch[start..]) {
            self.progress = Progress::AtNul;
            self.batch.truncate(start + nul);
        }
        Ok(())
    }
}

/// Appends what one read gives, and returns its size.
fn read_once(mut source: impl Read, text: &mut Vec<u8>) -> io::Result<usize> {
    let start = text.len();
    text.resize(start + READ_SIZE, 0);
    let size = loop {
        match source.read(&mut text[start..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            outcome => break outcome?,
        }
    };
    text.truncate(start + size);
    Ok(size)
}

/// Finds the ends of the lines in `batch` and the arrows in them, in one pass.
fn split<'a>(batch: &'a [u8], count: &mut u64) -> impl Iterator<Item = Line<'a>> {
    let ends_arrow = |before, byte| (before == ARROW[0]) & (byte == ARROW[1]);
    let mut marks =
        positions(batch, move |before, byte| (byte == b'\n') | ends_arrow(before, byte));
    let mut start = 0;
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let mut arrows = Arrows::default();
            loop {
                let at = marks.next()?;
                if batch[at] == b'\n' {
                    let whole = &batch[start..at];
                    start = at + 1;
                    *count += 1;
                    let text = trim_end(whole);
                    return Some(Line { number: *count, text, size: whole.len(), arrows });
                }
                arrows.add(at - 1 - start);
            }
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives one part for each read. An empty one is an interruption.
    struct Parts<I>(I);

    impl<'a, I: Iterator<Item = &'a [u8]>> Read for Parts<I> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            match self.0.next() {
                Some([]) => Err(ErrorKind::Interrupted.into()),
                part => part.unwrap_or_default().read(buffer),
            }
        }
    }

    fn read_all(source: impl Read) -> String {
        let mut lines = Lines::new(source);
        let mut text = String::new();
        loop {
            match lines.read() {
                Ok(Some(batch)) => {
                    text.extend(batch.map(|line| String::from_utf8_lossy(line.text) + "\n"))
                }
                Ok(None) => return text,
                Err(error) => {
                    assert!(format!("{error:?}").contains(BINARY), "{error:?}");
                    return text + "Binary";
                }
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
                let parts = bytes.split_inclusive(|_| is_cut.next().unwrap());
                let text = read_all(Parts(parts.flat_map(|part| [&[], part])));
                assert_eq!(text, expected, "cut at {cuts:b}");
            }
        }
    }
}
