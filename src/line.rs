//! A line, and what the three formats share: blanks, comments, headings and the arrow.

use std::ops::Range;

use memchr::{memchr, memrchr};

/// Stands between a record and its expected result.
pub const ARROW: &[u8] = b"->";

/// May stand before a tower's wind, in any letter case.
pub const WIND_LABEL: &[u8] = b"wind";

pub struct Line<'a> {
    pub number: u64,
    /// Without its trailing blanks.
    pub text: &'a [u8],
    /// With them.
    pub size: usize,
    pub arrows: Arrows,
}

impl<'a> Line<'a> {
    #[inline]
    pub fn before_arrow(&self) -> &'a [u8] {
        match self.arrows.first {
            Some(at) => trim_end(&self.text[..at]),
            None => self.text,
        }
    }
}

/// Where a line's arrows are. Any after the second change nothing.
#[derive(Clone, Copy, Default)]
pub struct Arrows {
    pub first: Option<usize>,
    pub second: Option<usize>,
}

impl Arrows {
    pub fn add(&mut self, at: usize) {
        if self.first.is_none() {
            self.first = Some(at);
        } else if self.second.is_none() {
            self.second = Some(at);
        }
    }
}

pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

pub fn trim_start(mut text: &[u8]) -> &[u8] {
    while let [first, rest @ ..] = text
        && is_blank(*first)
    {
        text = rest;
    }
    text
}

pub fn indent(text: &[u8]) -> &[u8] {
    &text[..text.len() - trim_start(text).len()]
}

#[inline]
pub fn trim_end(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., last] = text
        && is_blank(*last)
    {
        text = rest;
    }
    text
}

/// The line of `text` that holds the offset `at`.
pub fn line_around(text: &[u8], at: usize) -> Range<usize> {
    let start = memrchr(b'\n', &text[..at]).map_or(0, |end| end + 1);
    start..memchr(b'\n', &text[at..]).map_or(text.len(), |end| at + end)
}

/// After any indent, one or more `#` and then a space or nothing.
#[inline]
pub fn is_comment(line: &[u8]) -> bool {
    let line = trim_start(line);
    line.starts_with(b"#") && matches!(line.iter().find(|&&byte| byte != b'#'), None | Some(b' '))
}

/// After any indent, one or more `#` and nothing else. To tower-tip that is a row.
#[inline]
pub fn may_be_divider(line: &[u8]) -> bool {
    let line = trim_start(line);
    !line.is_empty() && line.iter().all(|&byte| byte == b'#')
}

/// A bare `Wind:` has lost its number, so it is a mistake and no heading.
#[inline(always)]
pub fn is_heading(line: &Line) -> bool {
    let Some(title) = line.text.strip_suffix(b":") else { return false };
    let is_bare_wind = is_wind_label(trim_start(trim_end(title)));
    !is_bare_wind && !title.contains(&b'#') && holds_word(line.before_arrow())
}

pub fn is_wind_label(word: &[u8]) -> bool {
    word.eq_ignore_ascii_case(WIND_LABEL)
}

/// Two letters in a row.
pub fn holds_word(text: &[u8]) -> bool {
    let mut after_letter = false;
    for is_letter in letters(text) {
        if after_letter && is_letter {
            return true;
        }
        after_letter = is_letter;
    }
    false
}

pub fn starts_with_letter(text: &[u8]) -> bool {
    letters(text).next() == Some(true)
}

/// Whether each character is a letter, of any script. Bytes that are not UTF-8 count as letters,
/// since that is what they mostly are in the older encodings.
fn letters(text: &[u8]) -> impl Iterator<Item = bool> {
    text.utf8_chunks().flat_map(|chunk| {
        chunk.valid().chars().map(char::is_alphabetic).chain(chunk.invalid().iter().map(|_| true))
    })
}
