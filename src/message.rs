//! What there is to say about a place in a file.

/// All that follows the file's name: any line and column, counted from 1, and the text.
#[derive(Debug)]
pub struct Message(String);

impl Message {
    pub fn about_file(text: &str) -> Self {
        Self(format!(": {text}"))
    }

    pub fn about_line(line: u64, text: &str) -> Self {
        Self(format!(":{line}: {text}"))
    }

    pub fn at(line: u64, column: usize, text: &str) -> Self {
        Self(format!(":{line}:{column}: {text}"))
    }

    /// Points just past `before`, which is the start of a line.
    pub fn after(line: u64, before: &[u8], text: &str) -> Self {
        let mut column = 1;
        for chunk in before.utf8_chunks() {
            // A terminal shows a broken character as one.
            column += chunk.valid().chars().count() + usize::from(!chunk.invalid().is_empty());
        }
        Self::at(line, column, text)
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}
