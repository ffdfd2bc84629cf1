//! The solution's standard error, on its way to a reader that may pause or leave.

use std::fs;
use std::io::{self, PipeWriter, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;

use super::{ALL_PASSED, Judge};
use crate::harness::{Coprocess, closed_pipe, run};

/// All that the judge writes, and then its status, for a reader that first sleeps for `seconds`.
fn read_after(seconds: u32, judge: &Judge, arguments: &[&str], input: &str) -> String {
    let line = format!(r#"{{ "$@"; echo status $?; }} 2>&1 | {{ sleep {seconds}; cat; }}"#);
    run(&mut judge.in_line(&line, arguments), input).success()
}

#[test]
fn a_paused_reader_fails_no_right_solution() {
    let arguments = ["-t1", "tower-tip", "seq 200 >&2; tower-tip"];
    let read = read_after(7, &Judge::new(), &arguments, &"0;#\n".repeat(150));
    let numbers: String = (1..=200).map(|number| format!("{number}\n")).collect();
    assert_eq!(read.replace(&numbers, "."), ".".repeat(150) + "150 of 150 passed\nstatus 0\n");
}

/// Node makes its standard error non-blocking, and cannot undo that when it is killed.
#[test]
#[ignore = "needs Node"]
fn a_solution_that_is_killed_cannot_spoil_the_pipe_for_the_report() {
    let arguments = ["-t1", "tower-tip", r#"exec node -e "for(;;)console.error(1)""#];
    let read = read_after(4, &Judge::new(), &arguments, "0;#");
    let rest = read.trim_start_matches(['1', '\n']);
    assert!(rest.contains("-:1: time limit of 1 s\n"), "{rest}");
    assert!(rest.ends_with("\n0 of 1 passed\nstatus 1\n"), "{rest}");
}

/// The reader's own pipe is full from the start. It sleeps past the relay's cut, which comes two
/// seconds after the solution's `limit`.
fn read_from_a_full_pipe(judge: &Judge, limit: u32, solution: &str) -> String {
    let reader = format!(r"sleep {}; tr -d '\0'", limit + 4);
    let line = format!(r#"{{ head -c 65536 /dev/zero; "$@"; }} 2>&1 | {{ {reader}; }}"#);
    let arguments = ["-t", &limit.to_string(), "tower-tip", solution];
    run(&mut judge.in_line(&line, &arguments), "0;#").success()
}

#[track_caller]
fn assert_48_kb_arrive(judge: &Judge, limit: u32, write_size: usize) {
    let writes = usize::div_ceil(48 * 1024, write_size);
    let solution = format!(
        "for n in $(seq {writes}); do printf %{write_size}s . >&2; sleep 0.01; done; echo B"
    );
    let piece = format!("{:>write_size$}", ".");
    let read = read_from_a_full_pipe(judge, limit, &solution).replace(&piece, ".");
    assert_eq!(read, ".".repeat(writes) + ALL_PASSED);
}

/// No two of these writes fit in one page, so a pipe holds the least of them.
#[test]
#[ignore = "needs Linux's pipes"]
fn a_paused_reader_loses_none_of_48_kb() {
    assert_48_kb_arrive(&Judge::new(), 2, 2049);
}

/// Like the cat of GNU 9.11, this gives each short write that it meets alone a page of the pipe.
#[test]
#[ignore = "needs Linux's pipes and Python 3.10"]
fn a_cat_that_splices_loses_none_of_48_kb() {
    let judge = Judge::new();
    let splice = "exec python3 -c 'import os\nwhile os.splice(0, 1, 65536): pass'";
    judge.tools.write_script("cat", splice);
    assert_48_kb_arrive(&judge, 5, 384);
}

const CUT: &str = "judge: -:1: the rest of the solution's standard error is dropped";

#[test]
#[ignore = "needs Linux's pipes"]
fn a_paused_reader_is_told_when_it_has_lost_some() {
    let read = read_from_a_full_pipe(&Judge::new(), 2, "exec yes $(printf %099d 0) >&2");
    let rest = read.trim_start_matches(['0', '\n']);
    let (message, report) = rest.split_once('\n').unwrap();
    assert!(message.starts_with(CUT) && report.starts_with("-:1: time limit of 2 s\n"), "{rest}");
}

#[track_caller]
fn assert_a_child_is_cut_off(judge: &Judge, line: &str) {
    // The child lasts as long as the test's folder.
    let solution = "setsid sh -c ': > gone; while [ -e gone ]; do sleep 0.1; done' >&- &
        until [ -e gone ]; do :; done; echo said >&2; echo B";
    let ran = run(&mut judge.in_line(line, &["-t2", "tower-tip", solution]), "0;#");
    ran.assert(0, ALL_PASSED, &["said", &format!("{CUT}* 4 s")]);
}

#[test]
#[ignore = "needs setsid"]
fn a_child_that_keeps_it_open_is_cut_off_with_a_message() {
    assert_a_child_is_cut_off(&Judge::new(), r#"exec "$@""#);
}

/// Debian's static busybox runs head with no exec, so head has all that its shell had open. A
/// function in bash does the same.
#[test]
#[ignore = "needs setsid and bash"]
fn a_child_is_cut_off_even_if_head_is_built_in() {
    let judge = Judge::under_bash();
    judge.folder.write("profile", r#"head() { command head "$@"; return; }"#);
    assert_a_child_is_cut_off(&judge, r#"BASH_ENV=./profile exec "$@""#);
}

#[test]
#[ignore = "needs setsid"]
fn a_server_that_logs_after_the_cut_goes_on_answering() {
    let server = "for n in 1 2 3; do read -r _ < ask; echo log >&2; echo B > reply; done";
    let solution = format!(
        "[ -p ask ] || {{ mkfifo ask reply; setsid sh -c '{server}' > /dev/null & }}
        echo > ask; cat reply"
    );
    let ran = Judge::new().run(&["-t2", "tower-tip", &solution], &"0;#\n".repeat(3));
    ran.assert(0, "3 of 3 passed\n", &["log", CUT]);
}

/// As after a long Ctrl-Z.
#[test]
fn a_solution_that_starts_after_the_cut_can_still_write() {
    let judge = Judge::new();
    judge.stand_in("timeout", "case $* in *late*) sleep 5 ;; esac");
    judge.run(&["-t1", "tower-tip", "echo late >&2; echo B"], "0;#").assert(0, ALL_PASSED, &[CUT]);
}

#[test]
#[ignore = "needs setsid"]
fn a_child_can_write_1_mib_after_the_cut_and_is_then_stopped() {
    let child = ": > gone; while kill -0 $JUDGE 2> /dev/null; do sleep 0.1; done
        head -c 1048576 /dev/zero >&2 && echo open; head -c 1048576 /dev/zero >&2 || echo closed";
    let solution = format!("setsid sh -c '{child}' >&4 & until [ -e gone ]; do :; done; echo B");
    let judge = Judge::new();
    let line = r#"export JUDGE=$$; exec "$@" 4>&1"#;
    let ran = run(&mut judge.in_line(line, &["-t2", "tower-tip", &solution]), "0;#");
    ran.assert(0, &format!("{ALL_PASSED}open\nclosed\n"), &[CUT]);
}

/// The solution writes more than the pipes hold, and more than a child may after the cut.
#[track_caller]
fn assert_no_verdict_changes(stderr: PipeWriter) {
    let judge = Judge::new();
    let mut command = judge.command(&["tower-tip", "head -c 3000000 /dev/zero >&2 && tower-tip"]);
    run(command.stderr(stderr), "0;#\n2;#\n").assert(0, "2 of 2 passed\n", &[]);
}

#[test]
fn a_reader_that_has_left_changes_no_verdict() {
    assert_no_verdict_changes(closed_pipe());
}

#[test]
fn a_full_pipe_that_does_not_block_changes_no_verdict() {
    let (_paused_reader, writer) = io::pipe().unwrap();
    // The standard library offers this setting only for sockets, but it serves for any descriptor.
    let as_socket = UnixStream::from(OwnedFd::from(writer));
    as_socket.set_nonblocking(true).unwrap();
    let mut writer = PipeWriter::from(OwnedFd::from(as_socket));
    while writer.write_all(b"?").is_ok() {}
    assert_no_verdict_changes(writer);
}

#[test]
fn a_reader_that_keeps_up_gets_every_byte_before_the_report() {
    let judge = Judge::new();
    let size = 20_000_000;
    let solution = format!("head -c {size} /dev/zero >&2; echo B");
    let report = judge.run(&["tower-tip", "echo B"], "2;#").stdout;
    let read = read_after(0, &judge, &["-t50", "tower-tip", &solution], "2;#");
    let rest = read.trim_start_matches('\0');
    assert_eq!((read.len() - rest.len(), rest), (size, &*format!("{report}status 1\n")));
}

#[test]
fn half_a_line_comes_while_the_solution_still_runs() {
    let judge = Judge::new();
    judge.folder.write("towers", "0;#\n");
    judge.folder.write("unseen", "");
    let solution = "printf half >&2; while [ -e unseen ]; do sleep 0.01; done; echo B";
    let arguments = ["-t999", "tower-tip", solution, "towers"];
    let judging = Coprocess::start(&mut judge.in_line(r#"exec "$@" 2>&1"#, &arguments));
    judging.expect("half");
    fs::remove_file(judge.folder.0.join("unseen")).unwrap();
    judging.expect(ALL_PASSED);
    judging.expect_end();
}

#[test]
fn a_file_is_handed_over_as_it_is() {
    let judge = Judge::new();
    let file = fs::File::create(judge.folder.0.join("messages")).unwrap();
    let mut command = judge.command(&["tower-tip", "[ /dev/stderr -ef messages ] && echo B"]);
    run(command.stderr(file), "0;#").assert(0, ALL_PASSED, &[]);
}
