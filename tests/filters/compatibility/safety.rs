//! The upgrade steps lose nothing, and do their job or say why they could not.

use std::fs;
use std::os::unix::fs::MetadataExt;

use super::{FROM_0_1, script};
use crate::documents::{SHARED_PAGE, display, named_shell, quote};
use crate::harness::{AWKWARD_NAME, Folder};

const OLD: &str = "Wind: 0\n##\n## the end\n";
const NEW: &str = "Wind: 0\n##\n\n## the end\n";

/// Has a folder with the file `old` in it. The folder is first on the search path.
struct User {
    shell: &'static str,
    folder: Folder,
}

impl User {
    fn after(shell: &'static str, setup: &str) -> Self {
        let folder = Folder::new();
        folder.write("old", OLD);
        if shell == "busybox sh" {
            folder.link_busybox(&["awk", "cat", "ln", "mktemp", "mv", "rm", "sed"]);
        }
        assert_eq!(named_shell("sh", &folder, setup), "");
        Self { shell, folder }
    }

    fn with_stand_in(shell: &'static str, tool: &str, body: &str) -> Self {
        let user = Self::after(shell, "");
        user.folder.write_script(tool, body);
        user
    }

    /// What `commands` print, and their status. They must add just these files, all private.
    #[track_caller]
    fn run(&self, commands: &str, added: &[(&str, &[u8])]) -> String {
        let mut expected = self.folder.files();
        expected.extend(added.iter().map(|&(name, content)| (name.into(), Some(content.into()))));
        let commands = commands.replace("UPGRADE", &format!("{} {}", self.shell, script()));
        let commands = format!("PATH=$PWD:$PATH; umask 0\n{commands}\necho $?");
        let printed = named_shell(self.shell, &self.folder, &commands);
        assert!(self.folder.files() == expected, "{}: {commands}: {printed}", self.shell);
        for (name, _) in added {
            assert_eq!(fs::metadata(self.folder.0.join(name)).unwrap().mode() & 0o777, 0o600);
        }
        printed
    }
}

/// Each way to make the script fail on `old`, and the cause that it then names.
const FAILURES: [(&str, &str); 9] = [
    ("echo mine > old.new", "old.new is there already"),
    ("mkdir old.new", "old.new is there already"),
    ("ln -s nowhere old.new", "old.new is there already"),
    ("rm old; mkdir old", "there is no regular file"),
    (r"printf '0;#\n\0\n=1\n2;#\n' > old", "line 2: a NUL byte"),
    (r"printf '0\n#\r# 3\n' > old", "line 2 ends with CR alone"),
    (r"printf '\377\376#\0\r\0\n\0' > old", "this is UTF-16"),
    (r"printf '\376\377\0#\0\n\0#' > old", "this is UTF-16"),
    // This fits in the limit of 512 bytes until its blank lines are added.
    (r"printf '0\n#\n# 3\n%.0s' $(seq 63) > old", "cat: "),
];

/// A tool, a script to put in its place, and the cause that is then named.
const BROKEN_TOOLS: [(&str, &str, &str); 3] = [
    ("tower-tip", "echo tower-tip 0.10.0; exit 134", "tower-tip ended with status 134"),
    ("awk", "exit 139", "awk ended with status 139"),
    ("mktemp", "false", "cannot make a folder"),
];

fn assert_script_is_safe(shell: &'static str) {
    let with_bad_files = FAILURES.map(|(setup, cause)| (User::after(shell, setup), cause));
    let with_broken_tools =
        BROKEN_TOOLS.map(|(tool, body, cause)| (User::with_stand_in(shell, tool, body), cause));
    for (user, cause) in with_bad_files.into_iter().chain(with_broken_tools) {
        // With the signal ignored, a write past the limit fails as it does on a full disk.
        let printed = user.run("trap '' XFSZ; ulimit -f 1; UPGRADE old", &[]);
        assert!(printed.starts_with(&format!("upgrade: old: {cause}")), "{shell}: {printed}");
        assert!(printed.ends_with("\n1\n"), "{shell}: {printed}");
    }
    for body in ["echo tower-tip 0.3.4", "exit 127"] {
        let printed = User::with_stand_in(shell, "tower-tip", body).run("UPGRADE old", &[]);
        assert_eq!(printed, "upgrade: this needs tower-tip 0.4 or later on PATH\n2\n");
    }

    let user = User::after(shell, "mkdir folder");
    let usage = user.run("UPGRADE --help", &[]);
    assert!(usage.starts_with("Usage: ") && usage.ends_with("\n0\n"), "{usage}");
    assert_eq!(user.run("UPGRADE < old", &[]), usage.replace("\n0\n", "\n2\n"));
    assert!(user.run("UPGRADE missing old", &[("old.new", NEW.as_bytes())]).ends_with("\n1\n"));

    let note: Vec<u8> = b"# note".iter().copied().chain(14..=255).chain(*b"\n").collect();
    let new = [&note, NEW.as_bytes()].concat();
    for name in ["-h", "my towers", "a=b", "-", "folder/old", AWKWARD_NAME] {
        user.folder.write(name, [&note, OLD.as_bytes()].concat());
        let command = format!("UPGRADE -- {}", quote(name));
        assert_eq!(user.run(&command, &[(&format!("{name}.new"), &new)]), "0\n");
    }
}

fn assert_command_for_0_1_is_safe(shell: &'static str) {
    let user = User::after(shell, r"printf '/ -> falls right:\n/|\n' > old; ln -s nowhere link");
    let command = display(SHARED_PAGE, FROM_0_1);
    // What a user may have set before pasting.
    for setting in ["", "set -C", "set -eu"] {
        let new = b"# note / -> falls right:\n/|\n";
        let _ = fs::remove_file(user.folder.0.join("new"));
        assert_eq!(user.run(&format!("{setting}\n{command}"), &[("new", new)]), "0\n");
    }
    for files in ["< old > new", "< old > old", "< old > link", "< missing > other"] {
        let printed = user.run(&command.replace("< old > new", files), &[]);
        assert!(printed.lines().count() > 1 && !printed.ends_with("\n0\n"), "{files}: {printed}");
    }
}

#[test]
fn in_sh() {
    assert_script_is_safe("sh");
    assert_command_for_0_1_is_safe("sh");
}

#[test]
#[ignore = "needs bash, busybox, dash and zsh"]
fn in_other_shells() {
    ["bash --posix", "busybox sh", "dash"].into_iter().for_each(assert_script_is_safe);
    ["bash", "busybox sh", "dash", "zsh -f"].into_iter().for_each(assert_command_for_0_1_is_safe);
}

#[test]
#[ignore = "needs GNU's env"]
fn a_signal_leaves_nothing_behind() {
    // A shell cannot trap a signal that whatever started the tests has ignored.
    let start = r#"env --default-signal sh -c 'export SCRIPT=$$; exec "$@"' sh UPGRADE old old"#;
    for (signal, status) in [("HUP", "1\n"), ("INT", "130\n"), ("QUIT", "1\n"), ("TERM", "1\n")] {
        let user = User::with_stand_in("sh", "awk", &format!("kill -{signal} $SCRIPT"));
        assert_eq!(user.run(&format!("trap : INT; {start}"), &[]), status);
    }
}

#[test]
#[ignore = "needs Linux"]
fn a_file_of_10_mb_needs_less_than_45() {
    let (user, new) = (User::after("sh", ""), NEW.repeat(460_000));
    user.folder.write("old", OLD.repeat(460_000));
    assert_eq!(user.run("ulimit -v 45000; UPGRADE old", &[("old.new", new.as_bytes())]), "0\n");
}
