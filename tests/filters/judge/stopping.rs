//! Limits and signals.
//!
//! A run is over only when nothing holds its standard error open. So a solution that outlived the
//! judge would hang these tests, and none of them needs a clock.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use super::{ALL_PASSED, Judge, PILE};
use crate::harness::{output_of, signal_group};

const STUBBORN: &str = "trap '' ALRM TERM; exec sleep 999";

#[test]
fn a_solution_that_never_ends_is_stopped() {
    let judge = Judge::new();
    for solution in ["splay-count; exec sleep 999", "trap '' TERM; exec sleep 999 >&-"] {
        judge.failure(&["-t", "0.2", "splay-count", solution], PILE, "time limit of 0.2 s");
    }
    for (program, problem) in [("splay-count", PILE), ("domino-fall", "|")] {
        for solution in ["yes $(printf %099d 0)", "cat /dev/zero"] {
            let arguments = ["-t99", program, solution];
            let report = judge.failure(&arguments, problem, "wrong answer: too much output");
            assert!(report.len() < 2000, "{report}");
        }
    }
}

/// The timeout of uutils 0.2.2 sends nothing when it is asked for KILL.
#[test]
fn the_limit_needs_no_kill_from_timeout() {
    let judge = Judge::new();
    judge.stand_in("timeout", r#"if [ "$1" = -s ]; then shift 3; set -- 999 "$@"; fi"#);
    judge.failure(&["-t0.1", "splay-count", STUBBORN], PILE, "time limit of 0.1 s");
}

#[test]
fn an_animation_has_a_second_more_for_each_frame() {
    let judge = Judge::new();
    // The clock notes what it was set to, and runs out at once.
    judge.stand_in("timeout", r#"if [ "$2" = cat ]; then echo "$1" > clock; exit 124; fi"#);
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
        judge.failure(&arguments, problem, &format!("time limit of {seconds} s"));
        let clock = fs::read_to_string(judge.folder.0.join("clock")).unwrap();
        assert_eq!(clock, format!("{seconds}\n"));
    }
}

#[test]
#[ignore = "needs GNU's timeout"]
fn what_a_solution_leaves_running_holds_nothing_up() {
    let judge = Judge::with_system_tools();
    judge.run(&["-t99", "splay-count", "sleep 99 & splay-count"], PILE).assert(0, ALL_PASSED, &[]);
    judge.failure(&["-t0.1", "splay-count", "sleep 99; true"], PILE, "time limit of 0.1 s");
}

#[test]
#[ignore = "needs GNU's timeout"]
fn the_limit_holds_even_if_timeout_is_stopped_too() {
    let arguments = ["-t0.5", "splay-count", "kill -STOP $PPID $$"];
    Judge::with_system_tools().failure(&arguments, PILE, "time limit of 0.5 s");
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
    with_a_timeout_that_makes_no_group().failure(&arguments, PILE, "time limit of 0.1 s");
}

const QUIT: i32 = 3;
const SIGNALS: [(&str, i32); 4] = [("HUP", 1), ("INT", 2), ("QUIT", QUIT), ("TERM", 15)];

fn signal_judges_group(signal: &str) -> String {
    signal_group(signal, "$JUDGE")
}

/// Gives two problems to a `solution` that signals `$JUDGE`. Only the first may be tried.
#[track_caller]
fn assert_ends_by(signal: i32, judge: &Judge, limit: &str, solution: &str) {
    // A shell cannot trap a signal that whatever started the tests has ignored.
    let launcher = ["env", "--default-signal", "sh", "-c", r#"export JUDGE=$$; exec "$@""#, "sh"];
    let solution = format!("echo tried >&2; {solution}");
    let mut command = judge.launched_by(&launcher, &[limit, "tower-tip", &solution]);
    let output = output_of(&mut command, &b"0;#\n0;#\n"[..]);
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.stdout, b"", "{output:?}");
    if signal == QUIT {
        // bash cannot be made to die of it, and other shells report a command that it has ended.
        let messages: Vec<_> = stderr.lines().filter(|line| !line.starts_with("Quit")).collect();
        assert_eq!(
            (output.status.code(), messages),
            (Some(128 + QUIT), vec!["tried"]),
            "{solution}"
        );
    } else {
        assert_eq!((output.status.signal(), &*stderr), (Some(signal), "tried\n"), "{solution}");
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
#[ignore = "needs GNU's timeout and env"]
fn a_signal_ends_the_solution_with_any_timeout() {
    for judge in [Judge::new(), with_a_timeout_that_makes_no_group()] {
        // The solution waits for the clock, since that is where its id is known.
        judge.stand_in("cat", ": > timed");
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
    let stubborn = format!("trap '' TERM; {}; exec sleep 999", signal_judges_group("TERM"));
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
