//! Shows input and file names so that they can neither drive a terminal nor forge a line.

/// The most input that one message quotes, in bytes.
const QUOTE_LIMIT: usize = 40;

/// Escapes control characters. Other bytes stay, UTF-8 or not, so that a name still names its file.
pub fn append_escaped(text: &[u8], line: &mut Vec<u8>) {
    // Most text has nothing to escape.
    if text.iter().all(|byte| matches!(byte, b' '..=b'~')) {
        return line.extend_from_slice(text);
    }
    for character in characters(text) {
        if is_control(character) {
            line.extend(character.escape_ascii());
        } else {
            line.extend_from_slice(character);
        }
    }
}

/// The first whole characters of `text`, in quotes. What is not UTF-8 is escaped too.
pub fn quote(text: &[u8]) -> String {
    let mut shown = String::new();
    let mut size = 0;
    for character in characters(text) {
        size += character.len();
        if size > QUOTE_LIMIT {
            shown += "...";
            break;
        }
        match str::from_utf8(character) {
            Ok(printable) if !is_control(character) => shown += printable,
            _ => shown += &character.escape_ascii().to_string(),
        }
    }
    format!("'{shown}'")
}

/// The bytes of each character. A byte that is not UTF-8 stands alone.
fn characters(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().split_inclusive(|_| true).map(str::as_bytes);
        valid.chain(chunk.invalid().chunks(1))
    })
}

/// In UTF-8, or else in Latin-1.
fn is_control(character: &[u8]) -> bool {
    match character {
        [byte] => char::from(*byte).is_control(),
        _ => str::from_utf8(character).is_ok_and(|text| text.contains(char::is_control)),
    }
}
