//! What the judge and these tests may signal.
//!
//! A mistake here could end every process of the user's. So `kill` is a stub, which only logs.

use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, Stdio};

use super::link_tools;
use crate::harness::{Folder, Ran, TOWER, find_tool, root, run, signal_group};

const LOG: &str = r#"echo "$@" >> signals"#;

/// A shell, in a folder of its own, with a search path whose only `kill` is the stub.
struct Stubbed {
    folder: Folder,
    tools: Folder,
}

impl Stubbed {
    fn new() -> Self {
        let tools = Folder::new();
        link_tools(&tools, &["printf", "sleep"]);
        tools.write_script("kill", LOG);
        Self { folder: Folder::new(), tools }
    }

    fn run(&self, script: &str) -> Ran {
        self.run_in("bash", &format!("enable -n kill; {script}"))
    }

    fn run_in(&self, name: &str, script: &str) -> Ran {
        let mut shell = Command::new(find_tool(name));
        shell.args(["-c", script]).arg(root().join("tests/judge"));
        shell.current_dir(&self.folder.0).env("PATH", &self.tools.0);
        run(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), "0;#")
    }

    /// The stub as a function, which passes for a built-in one.
    fn run_with_built_in_stub(&self, script: &str) -> Ran {
        self.run(&format!("kill() {{ {LOG}; }}; {script}"))
    }

    fn written(&self, name: &str) -> String {
        fs::read_to_string(self.folder.0.join(name)).unwrap_or_default()
    }

    /// Judges a solution that exits, with a clock that runs out once it has. `start` is shell that
    /// takes the place of its timeout. Returns the ids that were signalled.
    fn signalled_at_the_limit(&self, start: &str) -> BTreeSet<String> {
        let timeout =
            format!(r#"case $* in *' cat') cat; exit 124 ;; *echo*) shift 3; {start} ;; esac"#);
        self.tools.write_script("timeout", &timeout);
        let ran = self.run_with_built_in_stub(r#". "$0" tower-tip 'echo $$ > process'"#);
        assert!(ran.stdout.starts_with("-:1: time limit"), "{ran:?}");
        let signals = self.written("signals");
        signals.lines().filter_map(|line| line.strip_prefix("-KILL ")).map(String::from).collect()
    }
}

#[test]
#[ignore = "needs bash"]
fn with_no_built_in_kill_nothing_is_started() {
    let bash = Stubbed::new();
    bash.tools.write_script(TOWER.name, "echo program >> started");
    let ran = bash.run(r#". "$0" tower-tip 'echo solution >> started'"#);
    ran.assert(2, "", &["judge: *no built-in kill*bash tests/judge"]);
    assert_eq!(bash.written("started") + &bash.written("signals"), "");
    assert!(bash.run(r#". "$0" --help"#).success().starts_with("Usage: "));
}

/// It has no pipefail either, and exits at an unknown option even after `command`.
#[test]
#[ignore = "needs posh"]
fn posh_gets_as_far_as_being_refused() {
    let posh = Stubbed::new();
    let ran = posh.run_in("posh", r#"set -- tower-tip 'echo B'; . "$0""#);
    ran.assert(2, "", &["judge: *no built-in kill"]);
    assert_eq!(posh.written("signals"), "");
}

#[test]
#[ignore = "needs bash"]
fn a_timeout_that_dies_first_leaves_no_stranger_to_be_signalled() {
    let bash = Stubbed::new();
    let outlive = r#"(while kill -0 $$ 2>/dev/null; do sleep 0.01; done; exec "$@") &"#;
    let signalled = bash.signalled_at_the_limit(&format!("echo -$$ > group; {outlive} exit"));
    let started = ["group", "process"].map(|name| bash.written(name).trim().to_string());
    assert_eq!(signalled, started.into());
}

#[test]
#[ignore = "needs bash"]
fn an_id_that_is_missing_or_below_2_is_not_signalled() {
    for line in ["", "0", "1", "-1", "00", "x"] {
        let bash = Stubbed::new();
        let signalled = bash.signalled_at_the_limit(&format!("echo -$$ > group; echo {line}"));
        assert_eq!(signalled, [bash.written("group").trim().to_string()].into(), "{line}");
    }
}

#[test]
#[ignore = "needs bash"]
fn the_tests_signal_a_group_only_above_1_and_with_a_built_in_kill() {
    let bash = Stubbed::new();
    bash.run(&signal_group("0", "1234"));
    for group in ["", "0", "1"] {
        bash.run_with_built_in_stub(&signal_group("0", group));
    }
    assert_eq!(bash.written("signals"), "");
    bash.run_with_built_in_stub(&signal_group("0", "1234")).success();
    assert_eq!(bash.written("signals"), "-0 -1234\n");
}
