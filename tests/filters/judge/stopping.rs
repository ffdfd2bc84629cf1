//! Limits and signals.
//!
//! The solution gets the judge's standard output as its descriptor 4, and a run is over only when
//! nothing holds that open. So a solution that outlived the judge would hang these tests, and none
//! of them needs a clock. Its standard error would not serve, since that may end at the relay.

use std::os::unix::process::ExitStatusExt;
use std::process::Output;
use std::{fs, io};

use super::{ALL_PASSED, Judge, PILE, assert_failed};
use crate::harness::{Ran, output_of, signal_group};

const STUBBORN: &str = "trap '' ALRM TERM; exec sleep 999";

/// What the judge's standard error is. The solution's is relayed only to a pipe.
#[derive(Clone, Copy, Debug)]
enum Stderr {
    File,
    Pipe,
    /// It is full, and nothing reads it.
    PausedPipe,
}

const WITHOUT_AND_WITH_RELAY: [Stderr; 2] = [Stderr::File, Stderr::Pipe];

/// Runs the judge, whose id is then in `$JUDGE`, until all that it started has ended.
fn watch(
    judge: &Judge,
    stderr: Stderr,
    launcher: &[&str],
    arguments: &[&str],
    input: &str,
) -> Output {
    let prelude = match stderr {
        Stderr::File => "exec 2> messages",
        Stderr::Pipe => ":",
        Stderr::PausedPipe => "head -c 65536 /dev/zero >&2",
    };
    let script = format!(r#"{prelude}; export JUDGE=$$; exec "$@" 4>&1"#);
    let launcher = [launcher, &["sh", "-c", &script, "sh"]].concat();
    let mut command = judge.launched_by(&launcher, arguments);
    let (_paused_reader, writer) = io::pipe().unwrap();
    if let Stderr::PausedPipe = stderr {
        command.stderr(writer);
    }
    let mut output = output_of(&mut command, io::Cursor::new(input.to_string()));
    if let Stderr::File = stderr {
        output.stderr = fs::read(judge.folder.0.join("messages")).unwrap();
    }
    output
}

/// Asserts that the one problem in `input` fails, with a short report and no message.
#[track_caller]
fn assert_stopped(judge: &Judge, arguments: &[&str], input: &str, why: &str) {
    for stderr in WITHOUT_AND_WITH_RELAY {
        let ran = Ran::from(watch(judge, stderr, &[], arguments, input));
        assert_failed(&ran, arguments, why);
        assert!(ran.stdout.len() < 2000 && ran.stderr.is_empty(), "{stderr:?}: {ran:?}");
    }
}

#[test]
fn a_solution_that_never_ends_is_stopped() {
    let judge = Judge::new();
    for solution in ["splay-count; exec sleep 999", "trap '' TERM; exec sleep 999 >&-"] {
        assert_stopped(
            &judge,
            &["-t", "0.2", "splay-count", solution],
            PILE,
            "time limit of 0.2 s",
        );
    }
    for (program, problem) in [("splay-count", PILE), ("domino-fall", "|")] {
        for solution in ["yes $(printf %099d 0)", "cat /dev/zero"] {
            let arguments = ["-t99", program, solution];
            assert_stopped(&judge, &arguments, problem, "wrong answer: too much output");
        }
    }
}

/// The timeout of uutils 0.2.2 sends nothing when it is asked for KILL.
#[test]
fn the_limit_needs_no_kill_from_timeout() {
    let judge = Judge::new();
    judge.stand_in("timeout", r#"if [ "$1" = -s ]; then shift 3; set -- 999 "$@"; fi"#);
    assert_stopped(&judge, &["-t0.1", "splay-count", STUBBORN], PILE, "time limit of 0.1 s");
}

/// A prelude for `timeout` or `cat`. The relay runs both too, but its `timeout` runs `dd`, and its
/// cats do not read descriptor 3.
fn in_the_clock(commands: &str) -> String {
    format!(r#"if [ "$2" != dd ] && [ /dev/stdin -ef /dev/fd/3 ]; then {commands}; fi"#)
}

#[test]
fn an_animation_has_a_second_more_for_each_frame() {
    let judge = Judge::new();
    // The clock notes what it was set to, and runs out at once.
    judge.stand_in("timeout", &in_the_clock(r#"echo "$1" > clock; exit 124"#));
    let full_row = format!("{:|<80}", "/");
    for (arguments, problem, seconds) in [
        (&["domino-fall"][..], full_row.as_str(), 90),
        (&["domino-fall --frames"], "/|", 13),
        (&["domino-fall --final"], "/|", 10),
        (&["domino-fall --steps"], "/|", 10),
        (&["splay-count"], PILE, 10),
        (&["-t7", "domino-fall"], "/|", 7),
    ] {
        let arguments = [arguments, &["exec sleep 999"]].concat();
        assert_stopped(&judge, &arguments, problem, &format!("time limit of {seconds} s"));
        let clock = fs::read_to_string(judge.folder.0.join("clock")).unwrap();
        assert_eq!(clock, format!("{seconds}\n"));
    }
}

#[test]
#[ignore = "needs GNU's timeout"]
fn what_a_solution_leaves_running_holds_nothing_up() {
    let judge = Judge::with_system_tools();
    for stderr in WITHOUT_AND_WITH_RELAY {
        let arguments = ["-t99", "splay-count", "sleep 99 & splay-count"];
        Ran::from(watch(&judge, stderr, &[], &arguments, PILE)).assert(0, ALL_PASSED, &[]);
    }
    assert_stopped(
        &judge,
        &["-t0.1", "splay-count", "sleep 99; true"],
        PILE,
        "time limit of 0.1 s",
    );
}

#[test]
#[ignore = "needs GNU's timeout"]
fn the_limit_holds_even_if_timeout_is_stopped_too() {
    let arguments = ["-t0.5", "splay-count", "kill -STOP $PPID $$"];
    assert_stopped(&Judge::with_system_tools(), &arguments, PILE, "time limit of 0.5 s");
}

/// FreeBSD's is of this kind: it stays in the caller's group, and starts the command as its child.
fn with_a_timeout_that_makes_no_group() -> Judge {
    let judge = Judge::with_system_tools();
    judge.stand_in("timeout", r#"set -- --foreground "$@""#);
    judge
}

#[test]
#[ignore = "needs GNU's timeout"]
fn the_limit_needs_no_process_group() {
    let arguments = ["-t0.1", "splay-count", STUBBORN];
    assert_stopped(&with_a_timeout_that_makes_no_group(), &arguments, PILE, "time limit of 0.1 s");
}

const QUIT: i32 = 3;
const SIGNALS: [(&str, i32); 4] = [("HUP", 1), ("INT", 2), ("QUIT", QUIT), ("TERM", 15)];

fn signal_judges_group(signal: &str) -> String {
    signal_group(signal, "$JUDGE")
}

/// Gives two problems to a `solution` that signals `$JUDGE`. Only the first may be tried.
#[track_caller]
fn assert_ends_by(signal: i32, judge: &Judge, limit: &str, solution: &str) {
    for stderr in WITHOUT_AND_WITH_RELAY {
        assert_ends_with(stderr, signal, judge, limit, solution);
    }
}

#[track_caller]
fn assert_ends_with(stderr: Stderr, signal: i32, judge: &Judge, limit: &str, solution: &str) {
    // A shell cannot trap a signal that whatever started the tests has ignored.
    let launcher = ["env", "--default-signal"];
    // A line on standard error would be no sure mark, since the signal may catch it in the relay.
    judge.folder.write("tried", "");
    let solution = format!("echo once >> tried; {solution}");
    let output = watch(judge, stderr, &launcher, &[limit, "tower-tip", &solution], "0;#\n0;#\n");

    let context = format!("{stderr:?}: {solution}: {output:?}");
    let tried = fs::read_to_string(judge.folder.0.join("tried")).unwrap();
    assert_eq!((&*tried, &*output.stdout), ("once\n", &b""[..]), "{context}");
    let messages = String::from_utf8_lossy(&output.stderr);
    if signal == QUIT {
        // bash cannot be made to die of it, and other shells report a command that it has ended.
        assert_eq!(output.status.code(), Some(128 + QUIT), "{context}");
        assert!(messages.lines().all(|line| line.starts_with("Quit")), "{context}");
    } else {
        assert_eq!((output.status.signal(), &*messages), (Some(signal), ""), "{context}");
    }
}

#[test]
#[ignore = "needs GNU's timeout and env"]
fn a_signal_to_the_group_ends_the_judge_and_the_solution() {
    let judge = Judge::with_system_tools();
    for (name, number) in SIGNALS {
        let stubborn = format!("trap '' {name}; sleep 999 & {}; wait", signal_judges_group(name));
        assert_ends_by(number, &judge, "-t999", &stubborn);
    }
}

#[test]
#[ignore = "needs GNU's timeout and env, and Linux's pipes"]
fn a_signal_to_the_group_does_not_wait_for_a_paused_reader() {
    let judge = Judge::with_system_tools();
    // After QUIT, dash and busybox's sh wait to write "Quit".
    for (name, number) in SIGNALS.into_iter().filter(|&(_, number)| number != QUIT) {
        let signal = signal_judges_group(name);
        let stubborn = format!("trap '' {name}; sleep 999 & yes >&2 & sleep 0.2; {signal}; wait");
        assert_ends_with(Stderr::PausedPipe, number, &judge, "-t999", &stubborn);
    }
}

#[test]
#[ignore = "needs GNU's timeout and env"]
fn a_signal_to_the_group_does_not_wait_for_a_child_in_a_group_of_its_own() {
    let judge = Judge::with_system_tools();
    for (name, number) in SIGNALS {
        // It holds the solution's standard error for as long as the judge lasts.
        let child = format!(
            "sleep 0.2; {}; while kill -0 $JUDGE 2> /dev/null; do sleep 0.1; done",
            signal_judges_group(name)
        );
        assert_ends_by(number, &judge, "-t999", &format!("timeout 999 sh -c '{child}'; echo B"));
    }
}

#[test]
#[ignore = "needs GNU's timeout and env"]
fn a_signal_ends_the_solution_with_any_timeout() {
    for judge in [Judge::new(), with_a_timeout_that_makes_no_group()] {
        // The solution waits for the clock, since that is where its id is known.
        judge.stand_in("cat", &in_the_clock(": > timed"));
        for (name, number) in SIGNALS {
            let stubborn = format!(
                "trap '' {name} ALRM; until [ -e timed ]; do :; done; rm timed
                {}; exec sleep 999",
                signal_judges_group(name)
            );
            assert_ends_by(number, &judge, "-t999", &stubborn);
        }
    }
}

#[test]
#[ignore = "needs GNU's timeout and env"]
fn a_signal_ends_a_solution_whose_id_is_not_yet_known() {
    let judge = Judge::with_system_tools();
    // This makes no group, and the line with the solution's id never arrives.
    judge.stand_in("timeout", r#"exec > /dev/null; set -- --foreground "$@""#);
    // A signal that comes just as such a timeout starts its command may miss the command.
    let signal = signal_judges_group("TERM");
    let stubborn = format!("trap '' TERM; sleep 0.2; {signal}; exec sleep 999");
    assert_ends_by(15, &judge, "-t999", &stubborn);
}

#[test]
#[ignore = "needs GNU's env"]
fn after_a_signal_to_the_judge_alone_nothing_more_is_tried() {
    let judge = Judge::new();
    for (name, number) in SIGNALS.into_iter().chain([("KILL", 9)]) {
        assert_ends_by(number, &judge, "-t999", &format!("kill -{name} $JUDGE"));
    }
}

#[test]
#[ignore = "needs GNU's timeout and env"]
fn a_solution_is_killed_even_if_all_of_the_judge_has_been() {
    let judge = Judge::with_system_tools();
    assert_ends_by(9, &judge, "-t1", &format!("{}; {STUBBORN}", signal_judges_group("KILL")));
}
