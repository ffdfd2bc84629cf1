//! tests/judge, as a user runs it.
//!
//! `JUDGE_SHELL` chooses the shell that runs it: `sh` by default, `dash`, `bash` or `busybox sh`.

mod recipes;
mod relay;
mod reports;
mod setting;
mod shell_options;
mod stopping;
mod targets;
mod terminal;
mod verdicts;

use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use crate::harness::{Folder, Ran, TOWER, find_tool, root, run, search_path};

const PILE: &str = "! 113#";
const ALL_PASSED: &str = "1 of 1 passed\n";
const NEEDED_TOOLS: [&str; 8] = ["awk", "cat", "dd", "head", "sed", "sh", "timeout", "tr"];

/// Links tower-tip, the tools that the judge needs and `others`, to make a whole search path.
fn link_tools(folder: &Folder, others: &[&str]) {
    symlink(TOWER.path, folder.0.join(TOWER.name)).unwrap();
    for tool in NEEDED_TOOLS.iter().chain(others) {
        symlink(find_tool(tool), folder.0.join(tool)).unwrap();
    }
}

/// What may come between frames, as formats for printf.
fn frame_ends() -> Vec<String> {
    let controls = (1..32).chain([127]).filter(|&code| code != b'\t');
    let others = [
        // Controls beyond ASCII, in UTF-8.
        r"\302\200",
        r"\302\237",
        r"\0338\0337",
        r"\n\033M",
        // Each kind of byte in a sequence, at both ends of its range.
        r"\0330",
        r"\033~",
        r"\033 /B",
        r"\033\134",
        r"\033[@",
        r"\033[0:<=>?~",
        r"\033[2 /q",
        // What `tput rs1` writes for xterm-256color.
        r"\033c\033]104\007",
        // Each start and end of a control string, and each kind of text in one.
        r"\033]0; /|\134 ~\007",
        r"\033]2;caf\303\251 \302\273 \342\200\224 \302!\377\033\134",
        r"\033P1q\033\134",
        r"\033Xa\007",
        r"\033^a\033\134",
        r"\033_a\007",
        r"\033]\007\033P\033\134",
    ];
    let controls = controls.map(|code| match code {
        // Before a row, it would start a sequence.
        27 => r"\033\n".into(),
        _ => format!(r"\{code:03o}"),
    });
    controls.chain(others.map(String::from)).collect()
}

/// Formats for printf that write the frame `|` and no other, close beside a control string.
fn frames_beside_a_control_string() -> Vec<String> {
    let others = [
        r"\033]0;a\007|\033]0;b\007",
        r"\033Pa\033\134|\033\134",
        // These strings have no end.
        r"\033]|",
        r"\033_|\033[K",
        r"\033X|\033",
        r"\033^|\033]0;a\007",
        // These sequences start no string.
        r"\033Q|\007",
        r"\033\134|\007",
    ];
    let controls = [r"\001", r"\t", r"\n", r"\r", r"\037", r"\177", r"\302\200", r"\302\237"];
    let cut_short = controls.map(|control| format!(r"\033]|{control}\007"));
    others.map(String::from).into_iter().chain(cut_short).collect()
}

/// Runs the judge in a folder of its own.
struct Judge {
    shell: String,
    search_path: String,
    folder: Folder,
    /// First on the search path.
    tools: Folder,
}

impl Judge {
    /// Under busybox's shell, the tools are busybox's too.
    fn new() -> Self {
        let judge = Self::with_system_tools();
        if judge.shell == "busybox sh" {
            judge.tools.link_busybox(&NEEDED_TOOLS);
        }
        judge
    }

    fn with_system_tools() -> Self {
        let shell = std::env::var("JUDGE_SHELL").unwrap_or("sh".into());
        let tools = Folder::new();
        let search_path = format!("{}:{}", tools.0.display(), search_path());
        Self { shell, search_path, folder: Folder::new(), tools }
    }

    fn under_bash() -> Self {
        Self { shell: "bash".into(), ..Self::with_system_tools() }
    }

    /// Puts a script in the place of `tool`, which runs `prelude` and then the real one.
    fn stand_in(&self, tool: &str, prelude: &str) {
        let real = match self.tools.0.join(tool).read_link() {
            Ok(busybox) => format!("'{}' {tool}", busybox.display()),
            Err(_) => format!("\"$(PATH='{}'; command -v {tool})\"", search_path()),
        };
        self.tools.write_script(tool, &format!("{prelude}\nexec {real} \"$@\""));
    }

    fn launched_by(&self, launcher: &[&str], arguments: &[&str]) -> Command {
        let words: Vec<_> = launcher.iter().copied().chain(self.shell.split(' ')).collect();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).arg(root().join("tests/judge")).args(arguments);
        command.current_dir(&self.folder.0).env("PATH", &self.search_path);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The judge, as `"$@"` in a line of shell.
    fn in_line(&self, line: &str, arguments: &[&str]) -> Command {
        self.launched_by(&["sh", "-c", line, "sh"], arguments)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        self.launched_by(&[], arguments)
    }

    fn run(&self, arguments: &[&str], input: &str) -> Ran {
        run(&mut self.command(arguments), input)
    }

    /// Asserts that the one problem in `input` fails, and returns the report.
    #[track_caller]
    fn failure(&self, arguments: &[&str], input: &str, why: &str) -> String {
        let ran = self.run(arguments, input);
        assert_failed(&ran, arguments, why);
        ran.stdout
    }
}

#[track_caller]
fn assert_failed(Ran { status, stdout, .. }: &Ran, arguments: &[&str], why: &str) {
    assert_eq!(*status, 1, "{arguments:?}: {stdout}");
    assert!(stdout.starts_with(&format!("-:1: {why}\n")), "{arguments:?}: {stdout}");
    assert!(stdout.ends_with("\n0 of 1 passed\n"), "{arguments:?}: {stdout}");
}
