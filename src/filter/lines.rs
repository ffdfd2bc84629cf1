//! Bytes to lines.

use std::io::{self, ErrorKind, Read};

use memchr::{memchr, memchr2, memrchr2};

use super::encoding::{Decoder, normalize};
use super::{SIZE_LIMIT, Stop};
use crate::scan::positions;
use crate::syntax::{ARROW, Line, trim_end};

/// Both larger and smaller reads measure slower.
const READ_SIZE: usize = 32 << 10;

const BINARY: &str = "a NUL byte marks this file as binary (if it is text, save it as UTF-8)";

/// Lends `visit` each line as soon as it is whole, and `None` whenever the next read may wait.
/// The lines before a failure are lent before it is reported.
pub fn read_lines(
    mut source: impl Read,
    mut visit: impl FnMut(Option<&Line>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let (mut decoder, mut text, mut normalized) = (Decoder::default(), Vec::new(), Vec::new());
    let (mut count, mut after_cr) = (0, false);
    loop {
        // `text` has the start of a line. Searching that again would cost the square of its length.
        let old = text.len();
        let at_end = read_once(&mut source, &mut text).map_err(Stop::Unreadable)? == 0;
        decoder.decode(&mut text, old);
        if at_end {
            decoder.finish(&mut text);
            text.extend(text.last().map(|_| b'\n'));
        }
        let nul = memchr(0, &text[old..]);
        let new = &text[old..nul.map_or(text.len(), |at| old + at)];
        // Later lines lie within this one read, so only the first can be too long.
        if old + memchr2(b'\n', b'\r', new).unwrap_or(new.len()) > SIZE_LIMIT {
            return Err(Stop::at_line(count + 1, "this line is longer than the limit of 16 MiB"));
        }
        if let Some(last) = memrchr2(b'\n', b'\r', new) {
            // A line is lent as soon as its CR is here. Its LF may come in the next read.
            let start = usize::from(after_cr && text[0] == b'\n');
            after_cr = text[old + last] == b'\r';
            split(normalize(&text[start..=old + last], &mut normalized), &mut count, &mut visit)?;
            text.drain(..=old + last);
        }
        match nul {
            Some(_) => return Err(Stop::at_line(count + 1, BINARY)),
            None if at_end => return Ok(()),
            None => visit(None)?,
        }
    }
}

fn read_once(mut source: impl Read, text: &mut Vec<u8>) -> io::Result<usize> {
    let old = text.len();
    text.resize(old + READ_SIZE, 0);
    loop {
        match source.read(&mut text[old..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            outcome => return outcome.inspect(|count| text.truncate(old + count)),
        }
    }
}

/// Finds the ends of whole `lines` and the arrows in them, in one pass.
fn split(
    lines: &[u8],
    count: &mut u64,
    mut visit: impl FnMut(Option<&Line>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let (mut line, mut start) = (Line::default(), 0);
    let ends_arrow = |before, byte| (before == ARROW[0]) & (byte == ARROW[1]);
    for at in positions(lines, |before, byte| (byte == b'\n') | ends_arrow(before, byte)) {
        if lines[at] == b'\n' {
            *count += 1;
            (line.number, line.text, line.size) = (*count, trim_end(&lines[start..at]), at - start);
            visit(Some(&line))?;
            (line.arrows, start) = ([None; 2], at + 1);
        } else if let Some(unset) = line.arrows.iter_mut().find(|arrow| arrow.is_none()) {
            *unset = Some(at - 1 - start);
        }
    }
    Ok(())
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
                let mut text = String::new();
                let outcome = read_lines(Parts(parts.flat_map(|part| [&[], part])), |line| {
                    text.extend(line.map(|line| String::from_utf8_lossy(line.text) + "\n"));
                    Ok(())
                });
                if let Err(stop) = outcome {
                    assert!(format!("{stop:?}").contains(BINARY), "{stop:?}");
                    text += "Binary";
                }
                assert_eq!(text, expected, "cut at {cuts:b}");
            }
        }
    }
}
