//! getopt's habits, as a short pass before bpaf.
//!
//! By itself bpaf takes quadratic time over operands, takes a mistyped cluster (`-nx`) for a file,
//! and refuses a value that starts with `-`.

use std::ffi::OsString;

pub const HELP: char = 'h';
pub const VERSION: char = 'V';

/// An option that takes a value.
pub struct Valued {
    pub short: char,
    pub long: &'static str,
    pub placeholder: &'static str,
}

#[derive(Default)]
pub struct Arguments {
    /// An option with a value is one word, `--NAME=VALUE`.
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
                split.add_cluster(&text[1..], &mut words, valued);
            } else {
                split.operands.push(word);
            }
        }
        split
    }

    /// A cluster is some switches and then, maybe, one option with a value.
    fn add_cluster(
        &mut self,
        cluster: &str,
        later_words: &mut impl Iterator<Item = OsString>,
        valued: &[Valued],
    ) {
        for (at, letter) in cluster.char_indices() {
            if let Some(option) = valued.iter().find(|option| option.short == letter) {
                let value = match &cluster[at + letter.len_utf8()..] {
                    "" => later_words.next(),
                    attached => Some(attached.into()),
                };
                self.add_switches(&cluster[..at]);
                return self.add_long(option.long, value);
            }
        }
        self.add_switches(cluster);
    }

    fn add_switches(&mut self, letters: &str) {
        if letters.starts_with([HELP, VERSION]) {
            // `-help` and `-Version` get what they ask for, whatever their other letters are.
            let requests = letters.matches([HELP, VERSION]);
            self.options.extend(requests.map(|letter| format!("-{letter}")));
        } else if !letters.is_empty() {
            // Kept together, so that bpaf refuses all of `-check` and does not obey its `h`.
            self.options.push(format!("-{letters}"));
        }
    }

    fn add_long(&mut self, name: &str, value: Option<OsString>) {
        self.options.push(match value {
            Some(value) => format!("--{name}={}", value.display()),
            None => format!("--{name}"),
        });
    }
}
