//! How a tower is written down: a wind line, then a picture below it or after `;`.

use super::decimal::Decimal;
use super::picture::is_drawing;
use crate::fault::Fault;
use crate::scan::positions;
use crate::syntax::{ARROW, Role, holds_word, is_comment, is_heading, trim_end, trim_start};

pub fn role(line: &[u8], in_paragraph: bool) -> Role {
    // `# #` is a row, so a comment must hold something that no row does.
    let is_note = is_comment(line) && (line.iter().any(u8::is_ascii_digit) || holds_word(line));
    if line.is_empty() || is_note || is_heading(line) {
        return Role::Gap;
    }
    let (first, rest) = split_first_field(line);
    match (wind_text(first), rest) {
        (Some(_), [b';', ..]) => Role::Whole,
        (Some(_), _) => Role::Head,
        // A one-line tower with no usable wind is one bad record, and must not swallow the next.
        (None, [b';', next, ..]) if !in_paragraph && is_drawing(*next) => Role::Whole,
        (None, _) => Role::Body,
    }
}

/// The whole lines at the start of `lines` that can only be rows, and have no trailing blanks.
pub fn plain_rows(lines: &[u8]) -> &[u8] {
    let is_plain = |before, byte| {
        let ends_row = (byte == b'\n') & (before > b' ');
        // `# oo` is a comment.
        let makes_word = (before == b'o') & (byte == b'o');
        ends_row | is_drawing(byte) & !makes_word
    };
    let first_doubt = positions(lines, |before, byte| !is_plain(before, byte)).next();
    let plain = &lines[..first_doubt.unwrap_or(lines.len())];
    &plain[..plain.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)]
}

pub struct Parts {
    pub wind: Option<Decimal>,
    pub picture_start: usize,
    /// What stands between the picture's rows.
    pub row_end: u8,
}

pub fn split(record: &[u8]) -> Result<Parts, Fault> {
    let (first, rest) = split_first_field(record);
    let Some(number) = wind_text(first) else {
        return Ok(Parts { wind: None, picture_start: 0, row_end: b'\n' });
    };
    let end = trim_end(first).len();
    if number.is_empty() {
        return Err(Fault::new(end, "no wind: add its force, as in 'Wind: 1.7'"));
    }
    let wind = Decimal::parse(number)
        .map_err(|rule| Fault::unexpected(record, end - number.len()..end, rule))?;
    let &[row_end, _, ..] = rest else {
        let message =
            "no picture: draw it right below the wind, with no blank line or comment between";
        return Err(Fault::new(record.len(), message));
    };
    Ok(Parts { wind: Some(wind), picture_start: first.len() + 1, row_end })
}

/// Splits before the first line end, `;` or arrow.
fn split_first_field(text: &[u8]) -> (&[u8], &[u8]) {
    let ends_field =
        |&at: &usize| matches!(text[at], b'\n' | b';') || text[at..].starts_with(ARROW);
    text.split_at((0..text.len()).find(ends_field).unwrap_or(text.len()))
}

/// What should be a number, if `field` is meant as a wind. A mistyped wind counts, so that it
/// spoils its own tower and not the one above.
fn wind_text(field: &[u8]) -> Option<&[u8]> {
    let field = trim_end(trim_start(field));
    let is_numeric = |byte| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b',' | b'e' | b'E');
    let looks_like_number =
        || field.iter().copied().all(is_numeric) && field.iter().any(u8::is_ascii_digit);
    after_label(field).or_else(|| looks_like_number().then_some(field))
}

/// What follows the word `wind` and any `:` or `=`.
fn after_label(text: &[u8]) -> Option<&[u8]> {
    let (label, rest) = trim_start(text).split_first_chunk::<4>()?;
    if !label.eq_ignore_ascii_case(b"wind") || rest.first().is_some_and(u8::is_ascii_alphabetic) {
        return None;
    }
    match trim_start(rest) {
        [b':' | b'=', number @ ..] | number => Some(trim_start(number)),
    }
}
