//! Undoes the ways in which editors and web pages save text.

use memchr::{memchr, memchr2};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const NO_BREAK_SPACE: char = '\u{a0}';
const LATIN_1_NO_BREAK_SPACE: u8 = 0xa0;

#[derive(Clone, Copy, Default)]
enum Encoding {
    #[default]
    NotYetKnown,
    /// UTF-8, or anything else that agrees with ASCII.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// Turns a file that starts with a UTF-16 mark into UTF-8, and passes any other through.
#[derive(Default)]
pub struct Decoder {
    encoding: Encoding,
    /// Between reads, the start of a mark or of a character that the last read cut short.
    held: Vec<u8>,
}

impl Decoder {
    /// Decodes what has been read into `text` from `start` on.
    pub fn decode(&mut self, text: &mut Vec<u8>, start: usize) {
        if let Encoding::Bytes = self.encoding {
            return;
        }
        self.held.extend(text.drain(start..));
        if let Encoding::NotYetKnown = self.encoding {
            self.encoding = match self.held.as_slice() {
                [] | [0xff] | [0xfe] => Encoding::NotYetKnown,
                [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
                _ => Encoding::Bytes,
            };
        }
        match self.encoding {
            Encoding::NotYetKnown => {}
            Encoding::Bytes => text.append(&mut self.held),
            Encoding::Utf16(unit) => self.decode_utf16(unit, text),
        }
    }

    /// Half a character at the end of the file is kept as U+FFFD, so that it does not go unseen.
    pub fn finish(&self, text: &mut Vec<u8>) {
        if !self.held.is_empty() {
            push(char::REPLACEMENT_CHARACTER, text);
        }
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16, text: &mut Vec<u8>) {
        let is_high_surrogate = |pair| (0xd800..0xdc00).contains(&unit(pair));
        let pairs = match self.held.as_chunks().0 {
            [whole @ .., last] if is_high_surrogate(*last) => whole,
            whole => whole,
        };
        for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
            push(character.unwrap_or(char::REPLACEMENT_CHARACTER), text);
        }
        self.held.drain(..2 * pairs.len());
    }
}

/// Leaves whole `lines` with LF alone as their end, no byte-order marks and no no-break spaces.
pub fn normalize(lines: &mut Vec<u8>) {
    // Most text is like that already.
    if lines.is_ascii() && memchr(b'\r', lines).is_none() {
        return;
    }
    let mut copy = Vec::with_capacity(lines.capacity());
    let mut rest = lines.as_slice();
    while let Some(end) = memchr2(b'\n', b'\r', rest) {
        normalize_line(&rest[..end], &mut copy);
        copy.push(b'\n');
        rest = rest[end..].strip_prefix(b"\r\n").unwrap_or(&rest[end + 1..]);
    }
    *lines = copy;
}

fn normalize_line(mut line: &[u8], copy: &mut Vec<u8>) {
    if line.is_ascii() {
        return copy.extend_from_slice(line);
    }
    while let Some(rest) = line.strip_prefix(BYTE_ORDER_MARK) {
        line = rest;
    }
    for chunk in line.utf8_chunks() {
        for character in chunk.valid().chars() {
            push(if character == NO_BREAK_SPACE { ' ' } else { character }, copy);
        }
        match chunk.invalid() {
            [LATIN_1_NO_BREAK_SPACE] => copy.push(b' '),
            other => copy.extend_from_slice(other),
        }
    }
}

fn push(character: char, text: &mut Vec<u8>) {
    text.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
}
