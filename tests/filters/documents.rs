//! Takes the commands out of the README and the man pages, and runs them.

use std::process::{Command, Stdio};

use crate::harness::{Folder, Ran, read, run, search_path};

pub const SHARED_PAGE: &str = "man/tabletop-filters.7";
pub const JUDGE_PAGE: &str = "man/tabletop-judge.1";
pub const PAGES: [&str; 5] =
    ["man/splay-count.1", "man/tower-tip.1", "man/domino-fall.1", SHARED_PAGE, JUDGE_PAGE];

/// The roff escapes for characters that would otherwise be printed in typographic forms.
pub const ESCAPES: [(&str, &str); 5] =
    [(r"\-", "-"), (r"\(aq", "'"), (r"\(ti", "~"), (r"\(ha", "^"), (r"\(ga", "`")];

pub struct Example {
    pub command: String,
    pub printed: String,
}

pub fn blocks<'a>(text: &'a str, open: &str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).map(move |rest| rest.split_once(close).unwrap().0)
}

pub fn unescape(roff: &str) -> String {
    ESCAPES
        .iter()
        .fold(roff.into(), |text: String, (from, to)| text.replace(from, to))
        .replace(r"\e", r"\")
}

/// The literal displays of a page, or the console blocks of the README.
pub fn displays(document: &str) -> Vec<String> {
    let text = read(document);
    let in_page = blocks(&text, ".Bd -literal -offset indent\n", ".Ed\n").map(unescape);
    in_page.chain(blocks(&text, "```console\n", "```").map(String::from)).collect()
}

/// The README and then the pages.
pub fn manual() -> impl Iterator<Item = &'static str> {
    ["README.md"].into_iter().chain(PAGES)
}

/// There must be exactly one, or a test might try another than it means to.
fn the_one_with(part: &str, texts: impl IntoIterator<Item = String>) -> String {
    let mut found: Vec<_> = texts.into_iter().filter(|text| text.contains(part)).collect();
    assert_eq!(found.len(), 1, "{part}: {found:?}");
    found.remove(0)
}

/// The one display in `document` that holds `part`.
pub fn display(document: &str, part: &str) -> String {
    the_one_with(part, displays(document))
}

/// `text` as one word of shell.
pub fn quote(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// Has the shell read `script` without running it.
pub fn check_syntax(script: &str) -> Ran {
    run(Command::new("sh").args(["-nc", script]).stderr(Stdio::piped()), "")
}

/// A command starts after `$ `, and goes on until the shell finds it complete.
pub fn examples(displays: &[String]) -> Vec<Example> {
    let is_complete = |command: &str| check_syntax(command).status == 0;
    let mut examples = Vec::<Example>::new();
    let sessions = displays.iter().filter(|display| display.starts_with("$ "));
    for line in sessions.flat_map(|session| session.split_inclusive('\n')) {
        match (line.strip_prefix("$ "), examples.last_mut()) {
            (None, Some(last)) if is_complete(&last.command) => last.printed += line,
            (None, Some(last)) => last.command += line,
            (command, _) => {
                examples.push(Example { command: command.unwrap().into(), printed: String::new() })
            }
        }
    }
    examples
}

/// What `script` prints in `folder`. Messages show among the results, as on a terminal.
pub fn shell(folder: &Folder, script: &str) -> String {
    named_shell("sh", folder, script)
}

pub fn named_shell(name: &str, folder: &Folder, script: &str) -> String {
    let mut words = name.split(' ');
    let mut shell = Command::new(words.next().unwrap());
    shell.args(words).args(["-c", &format!("exec 2>&1\n{script}")]).current_dir(&folder.0);
    shell.env("PATH", search_path());
    // A recipe that reads standard input by mistake finds a bad record there.
    run(shell.stdin(Stdio::piped()).stdout(Stdio::piped()), "?\n").stdout
}

/// The one command in the manual that holds `part`.
pub fn recipe(part: &str) -> String {
    let displays = manual().flat_map(displays);
    let displays: Vec<_> = displays.filter(|display| display.contains(part)).collect();
    the_one_with(part, examples(&displays).into_iter().map(|it| it.command))
}
