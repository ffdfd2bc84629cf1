//! The wind line, and where the picture starts after it.

use super::decimal::Decimal;
use crate::fault::Fault;
use crate::line::{WIND_LABEL, is_wind_label, trim_end, trim_start};

/// What is meant as a wind. A mistyped one counts, so that it spoils its own tower and not the one
/// above.
pub struct WindLine<'a> {
    /// Whether it starts with the word `wind`.
    pub labelled: bool,
    /// What should be a number.
    pub number: &'a [u8],
}

impl<'a> WindLine<'a> {
    pub fn recognize(field: &'a [u8]) -> Option<Self> {
        let field = trim_end(trim_start(field));
        if let Some(number) = after_label(field) {
            return Some(Self { labelled: true, number });
        }
        if has_digit(field) && !has_block_or_flag(field) {
            return Some(Self { labelled: false, number: field });
        }
        None
    }
}

/// What comes before a record's picture.
pub struct Head {
    pub wind: Option<Decimal>,
    /// An offset into the record.
    pub picture_start: usize,
    /// What stands between the picture's rows: LF, or `;` in a one-line tower.
    pub row_end: u8,
}

pub fn read_head(record: &[u8]) -> Result<Head, Fault> {
    let (field, rest) = split_first_field(record);
    let Some(WindLine { number, .. }) = WindLine::recognize(field) else {
        return Ok(Head { wind: None, picture_start: 0, row_end: b'\n' });
    };
    let end = trim_end(field).len();
    if number.is_empty() {
        return Err(Fault::new(end, "no wind: add its force, as in 'Wind: 1.7'"));
    }
    let wind = Decimal::parse(number)
        .map_err(|rule| Fault::unexpected(record, end - number.len()..end, rule))?;
    // After the `;`, or the line end and any blank lines.
    let line_ends = rest.iter().take_while(|&&byte| byte == b'\n').count();
    let picture_start = field.len() + line_ends.max(1);
    if picture_start >= record.len() {
        let message = "no picture: draw it right below the wind, with no line between";
        return Err(Fault::new(record.trim_ascii_end().len(), message));
    }
    Ok(Head { wind: Some(wind), picture_start, row_end: rest[0] })
}

/// Splits before the first line end or `;`.
pub fn split_first_field(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|byte| matches!(byte, b'\n' | b';')).unwrap_or(text.len()))
}

pub fn has_digit(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_digit)
}

pub fn has_block_or_flag(text: &[u8]) -> bool {
    text.iter().any(|byte| matches!(byte, b'#' | b'~'))
}

/// What follows the word `wind` and any `:` or `=`.
fn after_label(text: &[u8]) -> Option<&[u8]> {
    let (label, rest) = text.split_at_checked(WIND_LABEL.len())?;
    if !is_wind_label(label) || rest.first().is_some_and(u8::is_ascii_alphabetic) {
        return None;
    }
    match trim_start(rest) {
        [b':' | b'=', number @ ..] => Some(trim_start(number)),
        number => Some(number),
    }
}
