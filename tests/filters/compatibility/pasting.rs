//! The upgrade commands lose nothing, and do their job or say that they could not.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use super::{FROM_0_1, FROM_0_3};
use crate::documents::{SHARED_PAGE, display};
use crate::harness::{AWKWARD_NAME, Folder, Ran, TOWER, find_tool, run};

const OLD: &str = "Wind: 0\n##\n## the end\n";
const NEW: &str = "Wind: 0\n##\n\n## the end\n";

/// What a user may have done before pasting.
const SETTINGS: [&str; 5] = [
    "",
    "set -C",
    "set -eu; if (set -o pipefail) 2>/dev/null; then set -o pipefail; fi",
    "alias rm='rm -iv' mv='mv -iv' cat='cat -n' grep='grep --color=always'",
    "export TMPDIR=/nowhere",
];

/// The tools that the commands may use, besides tower-tip.
const TOOLS: [&str; 4] = ["awk", "cat", "rm", "sed"];

/// A shell in a folder of its own, which holds the file `old`.
struct User {
    shell: &'static str,
    setting: &'static str,
    folder: Folder,
    /// The whole search path.
    tools: Folder,
}

impl User {
    fn new(shell: &'static str, setting: &'static str) -> Self {
        let (folder, tools) = (Folder::new(), Folder::new());
        folder.write("old", OLD);
        symlink(TOWER.path, tools.0.join(TOWER.name)).unwrap();
        if shell == "busybox sh" {
            tools.link_busybox(&TOOLS);
        } else {
            for tool in TOOLS {
                symlink(find_tool(tool), tools.0.join(tool)).unwrap();
            }
        }
        Self { shell, setting, folder, tools }
    }

    /// Runs `commands`, and asserts that they add just these files, and change none.
    #[track_caller]
    fn paste(&self, commands: &str, added: &[(&str, &[u8])]) -> Ran {
        let mut expected = self.folder.files();
        expected.extend(added.iter().map(|&(name, content)| (name.into(), content.into())));

        let mut words = self.shell.split(' ');
        let mut shell = Command::new(find_tool(words.next().unwrap()));
        shell.args(words).current_dir(&self.folder.0).env("PATH", &self.tools.0);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let ran = run(&mut shell, format!("{}\n{commands}\n", self.setting));
        assert_eq!(self.folder.files(), expected, "{}; {}: {ran:?}", self.shell, self.setting);
        ran
    }

    #[track_caller]
    fn call(&self, call: &str, added: &[(&str, &[u8])]) -> Ran {
        self.paste(&(display(SHARED_PAGE, FROM_0_3) + call), added)
    }

    /// Other tools may have their say before the `message`.
    #[track_caller]
    fn assert_fails(&self, call: &str, added: &[(&str, &[u8])], message: &str) {
        let ran = self.call(call, added);
        let is_told = ran.stderr.lines().any(|line| line == format!("set_off: {message}"));
        let is_failure = ran.status == 1 && ran.stdout.is_empty();
        assert!(is_told && is_failure, "{}; {}: {ran:?}", self.shell, self.setting);
    }
}

fn does_nothing_until_called(user: User) {
    user.call("", &[]).assert(0, "", &[]);
}

fn takes_any_name_and_any_bytes(user: User) {
    let names = ["my towers", "a=b", "-", "-n", AWKWARD_NAME];
    let note: Vec<u8> = b"# note".iter().copied().chain(14..=255).chain(*b"\n").collect();
    for name in names {
        user.folder.write(name, [&note, OLD.as_bytes()].concat());
    }
    let new = [&note, NEW.as_bytes()].concat();
    let new_names = names.map(|name| format!("{name}.new"));
    let added = new_names.each_ref().map(|name| (name.as_str(), new.as_slice()));
    let words = names.map(|name| format!("'{}'", name.replace('\'', r"'\''"))).join(" ");
    // The last command shows that the shell lives on, with none of the function's names.
    user.call(&format!("set_off {words}\necho ${{text-none}}"), &added).assert(0, "none\n", &[]);
}

fn writes_over_no_file(user: User) {
    user.folder.write("old.new", OLD);
    let added = [("old.new.new", NEW.as_bytes())];
    user.assert_fails("set_off old old.new", &added, "old.new is there already");
}

fn is_no_filter(user: User) {
    user.assert_fails("set_off < old", &[], "name the files, as in: set_off towers");
}

fn needs_a_tower_tip_that_knows_doubts(user: User) {
    let message = "this needs tower-tip 0.4 or later";
    user.tools.write_script(TOWER.name, "echo tower-tip 0.3.4");
    user.assert_fails("set_off old", &[], message);
    fs::remove_file(user.tools.0.join(TOWER.name)).unwrap();
    user.assert_fails("set_off old", &[], message);
}

fn unreadable(name: &str) -> String {
    format!("cannot read {name} as text with LF or CRLF, and no UTF-16")
}

fn goes_on_after_files_that_it_cannot_read(user: User) {
    fs::create_dir(user.folder.0.join("folder")).unwrap();
    user.folder.write("binary", format!("{OLD}\0"));
    user.folder.write("cr", OLD.replacen('\n', "\r", 1));
    user.folder.write("utf-16le", b"\xff\xfe#\0\n\0#\0 \x003\0");
    user.folder.write("utf-16be", b"\xfe\xff\0#\0\n\0#\0 \x003");
    for name in ["folder", "binary", "cr", "utf-16le", "utf-16be"] {
        user.assert_fails(&format!("set_off {name}"), &[], &unreadable(name));
    }
    let added = [("old.new", NEW.as_bytes())];
    user.assert_fails("set_off missing old", &added, &unreadable("missing"));
}

fn notices_a_crash(user: User) {
    user.tools.write_script(TOWER.name, r#"[ "$1" = -V ] && echo tower-tip 0.10.0 || exit 134"#);
    user.assert_fails("set_off old", &[], &unreadable("old"));
}

fn leaves_no_part_of_a_failed_write(user: User) {
    user.folder.write("long", OLD.repeat(200));
    // With the signal ignored, a write past the limit fails as it does on a full disk.
    user.assert_fails("trap '' XFSZ; ulimit -f 1; set_off long", &[], "cannot write long.new");
}

fn the_command_for_0_1_writes_over_no_file(user: User) {
    let command = display(SHARED_PAGE, FROM_0_1);
    user.folder.write("old", "/ -> falls right:\n/|\n");
    user.paste(&command, &[("new", b"# note / -> falls right:\n/|\n")]).assert(0, "", &[]);
    user.folder.write("new", "mine");
    for files in ["< old > new", "< old > old", "< missing > other"] {
        let ran = user.paste(&command.replace("< old > new", files), &[]);
        assert!(ran.status != 0 && !ran.stderr.is_empty(), "{files}: {ran:?}");
    }
}

const CHECKS: [fn(User); 9] = [
    does_nothing_until_called,
    takes_any_name_and_any_bytes,
    writes_over_no_file,
    is_no_filter,
    needs_a_tower_tip_that_knows_doubts,
    goes_on_after_files_that_it_cannot_read,
    notices_a_crash,
    leaves_no_part_of_a_failed_write,
    the_command_for_0_1_writes_over_no_file,
];

fn assert_safe_in(shell: &'static str) {
    for setting in SETTINGS {
        for check in CHECKS {
            check(User::new(shell, setting));
        }
    }
}

#[test]
fn in_sh() {
    assert_safe_in("sh");
}

#[test]
#[ignore = "needs bash, busybox, dash and zsh"]
fn in_other_shells() {
    for shell in ["bash -O expand_aliases", "busybox sh", "dash", "zsh -f"] {
        assert_safe_in(shell);
    }
}
