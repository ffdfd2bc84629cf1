//! Files that were kept for earlier versions, taken across by the manual's commands.

mod from_0_1;
mod from_0_3;
mod from_0_4;
mod from_0_5;
mod safety;

use std::fs;

use crate::documents::{SHARED_PAGE, display, quote, shell};
use crate::harness::{Folder, TOWER, root};

/// Part of the command, to find it by.
const FROM_0_1: &str = "# note &";

/// The script, as one word of shell.
fn script() -> String {
    quote(root().join("tests/upgrade").to_str().unwrap())
}

/// The file `new` that `script` makes of the file `old`, with nothing to say.
fn migrate(script: &str, old: impl AsRef<[u8]>) -> Vec<u8> {
    let folder = Folder::new();
    folder.write("old", old);
    // In this locale, sed matches no byte of Latin-1 unless the command sets another.
    let in_utf_8 = format!("unset LC_ALL; export LC_CTYPE=C.UTF-8\n{script}");
    assert_eq!(shell(&folder, &in_utf_8), "");
    fs::read(folder.0.join("new")).unwrap()
}

fn mark_notes(old: impl AsRef<[u8]>) -> Vec<u8> {
    migrate(&display(SHARED_PAGE, FROM_0_1), old)
}

fn set_off(old: impl AsRef<[u8]>) -> Vec<u8> {
    migrate(&format!("{} old && mv old.new new", script()), old)
}

/// However `old` was saved, it has a bad record, and its upgraded copy gives these `results`.
#[track_caller]
fn assert_refused_until_set_off(mode: &str, old: &str, results: &str) {
    for saved in ways_to_save(old) {
        assert_eq!(TOWER.run(&[mode], &saved).status, 1);
        assert_eq!(TOWER.run(&[mode], set_off(saved)).stdout, results);
    }
}

/// As typed, as Windows saves it, and as pasted from a web page.
fn ways_to_save(text: &str) -> [String; 3] {
    let windows = format!("\u{feff}{}", text.replace('\n', " \r\n"));
    let pasted = text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n");
    [text.into(), windows, pasted]
}
