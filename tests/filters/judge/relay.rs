//! The solution's standard error, on its way to a reader that may pause.

use std::fs;

use super::{ALL_PASSED, Judge};
use crate::harness::{Coprocess, run};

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

/// The reader's own pipe is full from the start, and it sleeps past the relay's limit of 4 s.
fn read_from_a_full_pipe(solution: &str) -> String {
    let line = r#"{ head -c 65536 /dev/zero; "$@"; } 2>&1 | { sleep 6; tr -d '\0'; }"#;
    run(&mut Judge::new().in_line(line, &["-t2", "tower-tip", solution]), "0;#").success()
}

/// No two of these writes fit in one page, so a pipe holds the least of them.
#[test]
#[ignore = "needs Linux's pipes"]
fn a_paused_reader_loses_none_of_48_kb() {
    let solution = "for n in $(seq 24); do printf %2049s . >&2; sleep 0.01; done; echo B";
    let piece = format!("{:>2049}", ".");
    let read = read_from_a_full_pipe(solution).replace(&piece, ".");
    assert_eq!(read, ".".repeat(24) + ALL_PASSED);
}

const CUT: &str = "judge: -:1: the rest of the solution's standard error is dropped";

#[test]
#[ignore = "needs Linux's pipes"]
fn a_paused_reader_is_told_when_it_has_lost_some() {
    let read = read_from_a_full_pipe("exec yes $(printf %099d 0) >&2");
    let rest = read.trim_start_matches(['0', '\n']);
    let (message, report) = rest.split_once('\n').unwrap();
    assert!(message.starts_with(CUT) && report.starts_with("-:1: time limit of 2 s\n"), "{rest}");
}

#[test]
#[ignore = "needs setsid"]
fn a_child_that_keeps_it_open_is_cut_off_with_a_message() {
    // The child lasts as long as the test's folder.
    let solution = "setsid sh -c ': > gone; while [ -e gone ]; do sleep 0.1; done' >&- &
        until [ -e gone ]; do :; done; echo said >&2; echo B";
    let ran = Judge::new().run(&["-t2", "tower-tip", solution], "0;#");
    ran.assert(0, ALL_PASSED, &["said", &format!("{CUT}* 4 s")]);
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
