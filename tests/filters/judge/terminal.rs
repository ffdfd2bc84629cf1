//! The judge on a terminal, which script(1) provides.

use std::process::{Command, Stdio};

use super::{ALL_PASSED, Judge};
use crate::harness::{Coprocess, root, run};

/// Runs the judge with `rest` as the rest of its line of shell.
fn on_terminal(judge: &Judge, rest: &str) -> Command {
    let line = format!("exec {} \"$JUDGE\" {rest}", judge.shell);
    let mut command = Command::new("env");
    command.args(["--default-signal", "script", "--quiet", "--command", &line, "/dev/null"]);
    command.env("JUDGE", root().join("tests/judge")).env("SHELL", "/bin/sh").env("TERM", "xterm");
    command.current_dir(&judge.folder.0).env("PATH", &judge.search_path);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

/// What stays to be seen of `written`, which erases lines only from their start.
fn screen(written: &str) -> String {
    let mut shown = Vec::new();
    for line in written.split('\n') {
        let since_erased = line.rsplit("\r\x1b[K").next().unwrap();
        let overwrite =
            |old: String, new: &str| new.to_string() + old.get(new.len()..).unwrap_or("");
        let left = since_erased.split('\r').fold(String::new(), overwrite);
        // A dumb terminal is erased with blanks.
        shown.push(if left.trim().is_empty() { String::new() } else { left });
    }
    shown.join("\n")
}

const SLOW_AT_THE_END: &str = "if grep -q 1; then : > last; sleep 0.2; fi; echo B";

/// Returns all that was written to the terminal.
fn assert_progress_leaves_no_trace(term: &str) -> String {
    let judge = Judge::new();
    judge.folder.write("towers", "0;#\n2;#\n1;#\n");
    let report = judge.run(&["tower-tip", "echo B", "towers"], "").stdout;
    assert!(report.ends_with("\n2 of 3 passed\n"));
    // This pipe holds the failure back until the progress of the problem after it is out.
    let late = "| { until [ -e last ]; do sleep 0.01; done; cat; }";
    let mut all_written = String::new();
    for (solution, after, seen) in
        [("echo B", "", &*report), (SLOW_AT_THE_END, late, &report), ("echo B", "> report", "")]
    {
        let rest = format!("tower-tip '{solution}' towers {after}");
        let written = run(on_terminal(&judge, &rest).env("TERM", term), "").stdout;
        assert!(written.contains("[1/3]") && written.contains("[3/3]"), "{written:?}");
        assert_eq!(screen(&written), seen, "{written:?}");
        all_written += &written;
    }
    all_written
}

#[test]
#[ignore = "needs GNU's env and util-linux's script"]
fn progress_is_shown_and_leaves_no_trace() {
    assert_progress_leaves_no_trace("xterm");
}

#[test]
#[ignore = "needs GNU's env and util-linux's script"]
fn a_dumb_terminal_gets_progress_with_no_escape_code() {
    let written = assert_progress_leaves_no_trace("dumb");
    assert!(!written.contains('\x1b'), "{written:?}");
}

#[test]
#[ignore = "needs GNU's timeout and env, and util-linux's script"]
fn ctrl_c_ends_the_judge() {
    let judge = Judge::with_system_tools();
    judge.folder.write("towers", "0;#\n0;#\n");
    let rest = "-t999 tower-tip 'echo tried >&2; sleep 999' towers";
    let mut terminal = Coprocess::start(&mut on_terminal(&judge, rest));
    terminal.expect("\r\x1b[K[1/2] tried\r\n");
    terminal.send("\x03");
    terminal.expect("^C");
    terminal.expect_end();
}

#[test]
#[ignore = "needs GNU's env and util-linux's script"]
fn the_solution_gets_the_terminal_as_its_standard_error() {
    let judge = Judge::new();
    judge.folder.write("towers", "0;#\n");
    let rest = "tower-tip '[ -t 2 ] && echo B' towers";
    assert_eq!(screen(&run(&mut on_terminal(&judge, rest), "").stdout), ALL_PASSED);
}
