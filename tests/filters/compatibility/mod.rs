//! Files that were kept for earlier versions, taken across by the manual's commands.

mod from_0_1;
mod from_0_3;
mod pasting;

use std::fs;

use crate::documents::{SHARED_PAGE, display, shell};
use crate::harness::Folder;

/// Parts of the two commands, to find them by.
const FROM_0_1: &str = "# note &";
const FROM_0_3: &str = "set_off() (";

/// The file `new` that `script` makes of the file `old`, with nothing to say.
fn migrate(script: &str, old: impl AsRef<[u8]>) -> Vec<u8> {
    let folder = Folder::new();
    folder.write("old", old);
    assert_eq!(shell(&folder, script), "");
    fs::read(folder.0.join("new")).unwrap()
}

fn mark_notes(old: impl AsRef<[u8]>) -> Vec<u8> {
    migrate(&display(SHARED_PAGE, FROM_0_1), old)
}

fn set_off(old: impl AsRef<[u8]>) -> Vec<u8> {
    migrate(&(display(SHARED_PAGE, FROM_0_3) + "set_off old && mv old.new new"), old)
}

/// As typed, as Windows saves it, and as pasted from a web page.
fn ways_to_save(text: &str) -> [String; 3] {
    let windows = format!("\u{feff}{}", text.replace('\n', " \r\n"));
    let pasted = text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n");
    [text.into(), windows, pasted]
}
