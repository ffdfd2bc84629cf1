//! getopt's habits, as a short pass before bpaf.
//!
//! By itself bpaf takes quadratic time over operands, takes a mistyped cluster (`-nx`) for a file,
//! and refuses a value that starts with `-`.

use std::ffi::OsString;

/// An option that takes a value.
pub struct Valued {
    pub short: char,
    pub long: &'static str,
    pub placeholder: &'static str,
}

#[derive(Default)]
pub struct Arguments {
    /// One to a word, with any value joined on by `=`.
    pub options: Vec<String>,
    pub operands: Vec<OsString>,
}

impl Arguments {
    pub fn split(mut words: impl Iterator<Item = OsString>, valued: &[Valued]) -> Self {
        let mut split = Self::default();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            if text == "--" {
                split.operands.extend(&mut words);
            } else if let Some(name) = text.strip_prefix("--") {
                let takes_value = valued.iter().any(|option| option.long == name);
                split.add_long(name, if takes_value { words.next() } else { None });
            } else if text.starts_with('-') && text != "-" {
                split.add_cluster(&text, &mut words, valued);
            } else {
                split.operands.push(word);
            }
        }
        split
    }

    fn add_cluster(
        &mut self,
        cluster: &str,
        later_words: &mut impl Iterator<Item = OsString>,
        valued: &[Valued],
    ) {
        let mut letters = cluster[1..].chars();
        while let Some(letter) = letters.next() {
            if let Some(option) = valued.iter().find(|option| option.short == letter) {
                let value = match letters.as_str() {
                    "" => later_words.next(),
                    attached => Some(attached.into()),
                };
                return self.add_long(option.long, value);
            }
            // A dash in a cluster must not turn into `--`, which bpaf would accept.
            self.options.push(if letter == '-' { cluster.into() } else { format!("-{letter}") });
        }
    }

    fn add_long(&mut self, name: &str, value: Option<OsString>) {
        self.options.push(match value {
            Some(value) => format!("--{name}={}", value.display()),
            None => format!("--{name}"),
        });
    }
}
