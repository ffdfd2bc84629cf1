//! Shows input and file names so that they cannot drive a terminal, forge a line or hide a fault.

/// The most input that one message quotes, in bytes.
const QUOTE_LIMIT: usize = 40;

/// Which characters are shown as they are. Each choice includes printable ASCII.
#[derive(Clone, Copy)]
pub enum Keep {
    /// For text beside a result, where any other character may pass for one of the result's.
    Ascii,
    /// For text in a message.
    Visible,
    /// For a name, which must still name its file, UTF-8 or not.
    AllButControls,
}

impl Keep {
    fn includes(self, character: &[u8], follows_kept: bool) -> bool {
        match (self, str::from_utf8(character)) {
            _ if character.iter().all(is_printable_ascii) => true,
            (Self::Ascii, _) | (Self::Visible, Err(_)) => false,
            (Self::Visible, Ok(text)) => is_visible(text, follows_kept),
            (Self::AllButControls, Ok(text)) => !text.contains(char::is_control),
            // Taken for Latin-1.
            (Self::AllButControls, Err(_)) => !char::from(character[0]).is_control(),
        }
    }
}

/// A combining mark needs a character to sit on, so `escape_debug` escapes one only in first place.
fn is_visible(character: &str, follows_kept: bool) -> bool {
    let base = if follows_kept { "a" } else { "" };
    let text = format!("{base}{character}");
    text.escape_debug().eq(text.chars())
}

pub fn is_printable_ascii(byte: &u8) -> bool {
    matches!(byte, b' '..=b'~')
}

pub fn append_escaped(text: &[u8], keep: Keep, line: &mut Vec<u8>) {
    // Most text has nothing to escape.
    if text.iter().all(is_printable_ascii) {
        return line.extend_from_slice(text);
    }
    let mut follows_kept = false;
    for character in characters(text) {
        let is_kept = keep.includes(character, follows_kept);
        if is_kept {
            line.extend_from_slice(character);
        } else {
            line.extend(character.escape_ascii());
        }
        follows_kept = is_kept;
    }
}

/// The first whole characters of `text`, in quotes.
pub fn quote(text: &[u8]) -> String {
    let mut size = 0;
    for character in characters(text) {
        if size + character.len() > QUOTE_LIMIT {
            break;
        }
        size += character.len();
    }
    let mut shown = Vec::new();
    append_escaped(&text[..size], Keep::Visible, &mut shown);
    let ellipsis = if size < text.len() { "..." } else { "" };
    format!("'{}{ellipsis}'", String::from_utf8_lossy(&shown))
}

/// The bytes of each character. A byte that is not UTF-8 stands alone.
fn characters(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().split_inclusive(|_| true).map(str::as_bytes);
        valid.chain(chunk.invalid().chunks(1))
    })
}
