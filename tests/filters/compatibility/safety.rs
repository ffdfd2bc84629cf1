//! The upgrade steps lose nothing, and do their job or say why they could not.

use std::fs;
use std::os::unix::fs::MetadataExt;

use super::{FROM_0_1, script};
use crate::documents::{SHARED_PAGE, display, named_shell, quote};
use crate::harness::{AWKWARD_NAME, Folder};

const OLD: &str = "Wind: 0\n##\n## the end\n";
const NEW: &str = "Wind: 0\n##\n\n## the end\n";

/// The line with which a stand-in for `tool` does that tool's work too.
fn real(tool: &str) -> String {
    format!(r#"PATH=${{PATH#*:}}; {tool} "$@""#)
}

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
            let tools = ["awk", "cat", "chmod", "cmp", "link", "ln", "mktemp", "rm", "sed", "wc"];
            folder.link_busybox(&tools);
        }
        assert_eq!(named_shell("sh", &folder, setup), "");
        Self { shell, folder }
    }

    fn with_stand_in(shell: &'static str, tool: &str, body: &str) -> Self {
        let user = Self::after(shell, "");
        user.folder.write_script(tool, body);
        user
    }

    /// What `commands` print, and their status.
    fn paste(&self, commands: &str) -> String {
        let commands = commands.replace("UPGRADE", &format!("{} {}", self.shell, script()));
        let commands = format!("PATH=$PWD:$PATH; umask 0\n{commands}\necho $?");
        named_shell(self.shell, &self.folder, &commands)
    }

    /// The same, for commands that must add just these files, all private.
    #[track_caller]
    fn run(&self, commands: &str, added: &[(&str, &[u8])]) -> String {
        let mut expected = self.folder.files();
        expected.extend(added.iter().map(|&(name, content)| (name.into(), Some(content.into()))));
        let printed = self.paste(commands);
        assert!(self.folder.files() == expected, "{}: {commands}: {printed}", self.shell);
        for (name, _) in added {
            assert_eq!(fs::metadata(self.folder.0.join(name)).unwrap().mode() & 0o777, 0o600);
        }
        printed
    }
}

/// Each way to make the script fail on `old`, and the cause that it then names.
const FAILURES: [(&str, &str); 8] = [
    ("echo mine > old.new", "old.new is there already"),
    ("mkdir old.new", "old.new is there already"),
    ("ln -s nowhere old.new", "old.new is there already"),
    ("rm old; mkdir old", "there is no regular file"),
    (r"printf '0;#\n\0\n=1\n2;#\n' > old", "line 2: a NUL byte"),
    (r"printf '0\n#\r# 3\n' > old", "line 2 ends with CR alone"),
    (r"printf '\377\376#\0\r\0\n\0' > old", "this is UTF-16"),
    (r"printf '\376\377\0#\0\n\0#' > old", "this is UTF-16"),
];

/// A tool, a script to put in its place, and the cause that is then named.
const BROKEN_TOOLS: [(&str, &str, &str); 11] = [
    ("tower-tip", "echo tower-tip 0.10.0; exit 134", "tower-tip ended with status 134"),
    ("awk", "exit 139", "awk ended with status 139"),
    ("awk", "exit 0", "awk ended before it had finished"),
    ("awk", r#"echo Wind > "$to"; echo 23"#, "could not copy it whole: 5 bytes of 23"),
    ("wc", "false", "cannot read its copy"),
    ("cksum", "exit 127", "cannot take a checksum of its copy"),
    ("cksum", "exit 0", "cannot take a checksum of its copy"),
    ("cksum", "echo 0 0; false", "cannot take a checksum of its copy"),
    ("cksum", "echo 0 0; [ ! -e upgrade.*/half ]", "cannot take its checksum"),
    ("chmod", "false", "cannot make its copy private"),
    ("mktemp", "false", "cannot make a folder"),
];

/// The cause that the script names last, as it fails. A tool or the shell may have its own say first.
#[track_caller]
fn last_cause(printed: &str) -> &str {
    let last_message = printed.strip_suffix("\n1\n").and_then(|said| said.lines().last());
    last_message.and_then(|it| it.strip_prefix("upgrade: old: ")).expect(printed)
}

fn assert_failures_are_told(shell: &'static str) {
    let with_bad_files = FAILURES.map(|(setup, cause)| (User::after(shell, setup), cause));
    let with_broken_tools =
        BROKEN_TOOLS.map(|(tool, body, cause)| (User::with_stand_in(shell, tool, body), cause));
    for (user, cause) in with_bad_files.into_iter().chain(with_broken_tools) {
        let printed = user.run("UPGRADE old", &[]);
        assert!(printed.starts_with(&format!("upgrade: old: {cause}")), "{shell}: {printed}");
        assert!(printed.ends_with("\n1\n"), "{shell}: {printed}");
    }
    for (awk, cause) in [
        ("kill -TERM $PPID $$", "awk ended with status 143"),
        (&format!("from=/dev/null\n{}", real("awk")), "could not copy it whole: 0 bytes of 22"),
    ] {
        let printed = User::with_stand_in(shell, "awk", awk).run("UPGRADE old", &[]);
        assert_eq!(last_cause(&printed), cause, "{shell}");
    }

    // With the signal ignored, a write past 512 bytes fails as it does on a full disk.
    let with_little_room = |towers: u32| {
        let user = User::after(shell, &format!(r"printf '0\n#\n# 3\n%.0s' $(seq {towers}) > old"));
        user.run("trap '' XFSZ; ulimit -f 1; UPGRADE old", &[])
    };
    let printed = with_little_room(65);
    assert!(printed.contains("File too large"), "{shell}: {printed}");
    assert_eq!(last_cause(&printed), "cannot copy it", "{shell}");
    // These fit until their blank lines are added. Not every awk notices.
    let printed = with_little_room(63);
    let causes = ["awk ended with status 2", "could not copy it whole: 512 bytes of 567"];
    assert!(causes.contains(&last_cause(&printed)), "{shell}: {printed}");

    // Someone else takes the name while the script runs.
    for (intruder, content) in [("echo mine > old.new", Some("mine\n")), ("mkdir -p old.new", None)]
    {
        let user = User::with_stand_in(shell, "awk", &format!("{intruder}\n{}", real("awk")));
        let mut expected = user.folder.files();
        expected.insert("old.new".into(), content.map(Vec::from));
        let printed = user.paste("UPGRADE old");
        assert_eq!(last_cause(&printed), "cannot link its copy as old.new", "{shell}");
        assert_eq!(user.folder.files(), expected);
    }
}

fn assert_noise_is_no_failure(shell: &'static str) {
    let noisy_awk = format!("echo warning >&2\n{}", real("awk"));
    for (user, command) in [
        (User::with_stand_in(shell, "awk", &noisy_awk), "UPGRADE old".into()),
        (User::after(shell, ""), "LD_PRELOAD=libgone.so UPGRADE old".into()),
        (User::after(shell, ""), format!("{shell} -x {} old", script())),
    ] {
        assert_eq!(user.run(&command, &[("old.new", NEW.as_bytes())]).lines().last(), Some("0"));
    }
}

fn assert_script_is_safe(shell: &'static str) {
    assert_failures_are_told(shell);
    assert_noise_is_no_failure(shell);
    for body in ["echo tower-tip 0.3.4", "echo tower-tip 0.4.5", "echo tower-tip 0.5.0", "exit 127"]
    {
        let printed = User::with_stand_in(shell, "tower-tip", body).run("UPGRADE old", &[]);
        assert_eq!(printed, "upgrade: this needs tower-tip 0.6 or later on PATH\n2\n");
    }

    let user = User::after(shell, "");
    let usage = user.run("UPGRADE --help", &[]);
    assert!(usage.starts_with("Usage: ") && usage.ends_with("\n0\n"), "{usage}");
    assert_eq!(user.run("UPGRADE -h", &[]), usage);
    let wrong_usage = usage.replace("\n0\n", "\n2\n");
    assert_eq!(user.run("UPGRADE < old", &[]), wrong_usage);
    let refusal = "no such file; the options are -h, --help and --, before any FILE";
    for (operands, stray) in [("--dry-run old", "--dry-run"), ("old gone --help", "--help")] {
        let printed = user.run(&format!("UPGRADE {operands}"), &[]);
        assert_eq!(printed, format!("upgrade: {stray}: {refusal}\n{wrong_usage}"));
    }
    user.folder.write("next", OLD);
    let copies = [("old.new", NEW.as_bytes()), ("next.new", NEW.as_bytes())];
    let printed = user.run("UPGRADE -- -gone old next", &copies);
    assert_eq!(printed, "upgrade: -gone: there is no regular file of this name\n1\n");

    let note: Vec<u8> = b"# note".iter().copied().chain(14..=255).chain(*b"\n").collect();
    let new = [&note, NEW.as_bytes()].concat();
    // This is in harm's way if the name of the folder `towers 2` is split.
    user.folder.write("towers/mine", OLD);
    for name in ["-h", "my towers", "a=b", "-", "towers 2/old", AWKWARD_NAME] {
        user.folder.write(name, [&note, OLD.as_bytes()].concat());
        let command = format!("UPGRADE {} {}", if name == "-h" { "--" } else { "" }, quote(name));
        assert_eq!(user.run(&command, &[(&format!("{name}.new"), &new)]), "0\n");
    }
}

fn assert_command_for_0_1_is_safe(shell: &'static str) {
    let command = display(SHARED_PAGE, FROM_0_1);
    let show_leftovers =
        r#"ended=$?; trap; printf %s "${copy-}${edits-}${LC_ALL-}"; (exit $ended)"#;
    // What a user may have set before pasting.
    for setting in ["", "set -C", "set -eu", "alias rm='rm -i'"] {
        let user = User::after(shell, r"printf '/ -> falls right:\n/|\n' > old");
        let pasted = format!("unset LC_ALL\n{setting}\neval {}\n{show_leftovers}", quote(&command));
        // bash lists the signals that whatever started the tests has ignored.
        let untouched = user.run("trap", &[]);
        assert_eq!(user.run(&pasted, &[("new", b"# note / -> falls right:\n/|\n")]), untouched);
    }
    for setup in ["echo mine > new", "mkdir new", "ln -s nowhere new", "ln -s old new", "rm old"] {
        let printed = User::after(shell, setup).run(&command, &[]);
        assert!(printed.lines().count() > 1 && !printed.ends_with("\n0\n"), "{setup}: {printed}");
    }
    for change in [
        "echo '2;#' >> old",
        "echo '2;#' > saved; mv saved old",
        "rm -f old",
        // These keep the size, and the second only moves a space.
        "printf 9 1<> old",
        r"printf '0\n  #\n ##\n' > old",
        // The second sed writes all that the first did, and then fails.
        "[ ! -e ran ] && : > ran",
    ] {
        let sed = format!("{}; {change}", real("sed"));
        let user = User::with_stand_in(shell, "sed", &sed);
        user.folder.write("old", "0\n #\n  ##\n");
        let printed = user.paste(&command);
        assert!(printed.lines().count() > 1 && !printed.ends_with("\n0\n"), "{change}: {printed}");
        assert!(!user.folder.files().keys().any(|name| name.starts_with("new")), "{change}");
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
    let pasted_into = ["bash -O expand_aliases", "busybox sh", "dash", "zsh -f"];
    pasted_into.into_iter().for_each(assert_command_for_0_1_is_safe);
}

#[test]
fn a_file_that_changes_meanwhile_fails_and_the_next_is_upgraded() {
    // cat makes the snapshot, and chmod is the last step before the check.
    for (tool, change) in [
        // The file is the same before and after, but half saved while it is copied.
        ("cat", "mv old saved; echo 'Wind: 0' > old; cat old; mv saved old; exit"),
        ("chmod", "echo '2;#' >> old"),
        ("chmod", "printf 'Wind: 9' 1<> old"),
        ("chmod", "sed s/0/9/ old > saved; mv saved old"),
        ("chmod", "sed '$s/end/END/' old > saved; mv saved old"),
        ("chmod", "rm old"),
        ("chmod", "rm old; mkfifo old"),
    ] {
        let body = format!("case $* in */old | */old.new) {change} ;; esac\n{}", real(tool));
        let user = User::with_stand_in("sh", tool, &body);
        // Long enough that a checksum of its start alone would miss a change at its end.
        user.folder.write("old", OLD.repeat(5000));
        user.folder.write("next", OLD);
        let cause = "it changed during the upgrade, and must stay as it is until old.new is made";
        assert_eq!(
            user.paste("UPGRADE old next"),
            format!("upgrade: old: {cause}\n1\n"),
            "{change}"
        );

        let mut files = user.folder.files();
        files.remove("old");
        assert_eq!(Vec::from_iter(files.keys()), [tool, "next", "next.new"], "{change}");
        assert_eq!(files["next.new"], Some(NEW.into()));
    }
}

#[test]
fn the_copy_is_made_beside_the_file_since_a_link_cannot_cross_file_systems() {
    let awk = format!("case $to in \"$PWD\"/there/*) {} ;; esac", real("awk"));
    let user = User::with_stand_in("sh", "awk", &awk);
    let commands = r#"mkdir there; mv old there; UPGRADE "$PWD/there/old" && cat there/old.new"#;
    assert_eq!(user.paste(commands), format!("{NEW}0\n"));
}

#[test]
#[ignore = "needs GNU's env"]
fn a_signal_leaves_nothing_behind() {
    // A shell cannot trap a signal that whatever started the tests has ignored.
    let start = r#"env --default-signal sh -c 'export SCRIPT=$$; exec "$@"' sh UPGRADE old old"#;
    for (signal, status) in [("HUP", 1), ("INT", 130), ("PIPE", 1), ("QUIT", 1), ("TERM", 1)] {
        let awk = format!("kill -{signal} $SCRIPT");
        // Stopped at this point, mktemp would not tell the name of the folder that it has made.
        let mktemp = format!("mkdir made; kill -{signal} $SCRIPT $$; echo made");
        for (tool, body) in [("awk", awk), ("mktemp", mktemp)] {
            let user = User::with_stand_in("sh", tool, &body);
            assert_eq!(user.run(&format!("trap : INT; {start}"), &[]), format!("{status}\n"));
        }
    }
}

#[test]
#[ignore = "needs Linux and setfacl"]
fn copies_are_private_where_a_default_acl_overrides_the_umask() {
    let user = User::after("sh", "setfacl -d -m u::rwx,g::rx,o::rx .");
    assert_eq!(user.run("UPGRADE old", &[("old.new", NEW.as_bytes())]), "0\n");
    // This writes the mode that the copy has before any text is in it.
    user.folder.write_script("sed", "stat -c %a new.*");
    assert_eq!(user.run(&display(SHARED_PAGE, FROM_0_1), &[("new", b"600\n")]), "0\n");
}

#[test]
#[ignore = "needs Linux"]
fn a_file_may_be_larger_than_memory() {
    const LIMIT: usize = 24 << 20;
    let note = format!("# {}\n", "note ".repeat(30));
    let count = LIMIT / note.len();
    let (user, new) = (User::after("sh", ""), format!("{note}{NEW}").repeat(count));
    user.folder.write("old", format!("{note}{OLD}").repeat(count));
    let command = format!("ulimit -v {} && UPGRADE old", LIMIT / 1024);
    assert_eq!(user.run(&command, &[("old.new", new.as_bytes())]), "0\n");
}
