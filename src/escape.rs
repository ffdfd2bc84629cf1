//! Shows input and file names so that they can neither drive a terminal nor forge a line.

/// The most input that one message quotes, in bytes.
const QUOTE_LIMIT: usize = 40;

/// Escapes control characters. Other bytes stay, UTF-8 or not, so that a name still names its file.
pub fn escape(text: &[u8]) -> Vec<u8> {
    let mut shown = Vec::with_capacity(text.len());
    let mut show = |bytes: &[u8], is_control: bool| {
        if is_control {
            shown.extend(bytes.escape_ascii());
        } else {
            shown.extend(bytes);
        }
    };
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            show(character.encode_utf8(&mut [0; 4]).as_bytes(), character.is_control());
        }
        for &byte in chunk.invalid() {
            show(&[byte], char::from(byte).is_control());
        }
    }
    shown
}

/// The start of `text`, escaped and in quotes.
pub fn quote(text: &[u8]) -> String {
    let start = escape(&text[..text.len().min(QUOTE_LIMIT)]);
    let more = if text.len() > QUOTE_LIMIT { "..." } else { "" };
    format!("'{}{more}'", String::from_utf8_lossy(&start))
}
