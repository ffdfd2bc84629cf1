//! How a tower is written down: a wind line, then a picture below it or after `;`.

use super::decimal::Decimal;
use crate::fault::Fault;
use crate::syntax::{trim_end, trim_start};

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

/// Splits before the first line end or `;`.
pub fn split_first_field(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|byte| matches!(byte, b'\n' | b';')).unwrap_or(text.len()))
}

/// What should be a number, if `field` is meant as a wind. A mistyped wind counts, so that it
/// spoils its own tower and not the one above.
pub fn wind_text(field: &[u8]) -> Option<&[u8]> {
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
