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

/// Returns the options, one to a word and with values joined on by `=`, and the operands.
pub fn split_arguments(
    mut arguments: impl Iterator<Item = OsString>,
    valued: &[Valued],
) -> (Vec<String>, Vec<OsString>) {
    let (mut options, mut operands) = (Vec::new(), Vec::new());
    while let Some(argument) = arguments.next() {
        let word = argument.to_string_lossy();
        if word == "--" {
            operands.extend(&mut arguments);
        } else if let Some(name) = word.strip_prefix("--") {
            let value =
                valued.iter().find(|option| option.long == name).and_then(|_| arguments.next());
            options.push(join(name, value));
        } else if let Some(cluster) = word.strip_prefix('-').filter(|cluster| !cluster.is_empty()) {
            let mut letters = cluster.chars();
            while let Some(letter) = letters.next() {
                if let Some(option) = valued.iter().find(|option| option.short == letter) {
                    let attached = Some(letters.as_str()).filter(|rest| !rest.is_empty());
                    options.push(join(
                        option.long,
                        attached.map(OsString::from).or_else(|| arguments.next()),
                    ));
                    break;
                }
                // A dash in a cluster must not turn into `--`, which bpaf would accept.
                options.push(if letter == '-' { word.to_string() } else { format!("-{letter}") });
            }
        } else {
            operands.push(argument);
        }
    }
    (options, operands)
}

fn join(long: &str, value: Option<OsString>) -> String {
    value.map_or_else(|| format!("--{long}"), |value| format!("--{long}={}", value.display()))
}
