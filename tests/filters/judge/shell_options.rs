//! Options that the judge's shell starts with change no verdict.

use super::{ALL_PASSED, Judge};
use crate::documents::named_shell;
use crate::harness::run;

const OPTIONS: [&str; 3] = ["allexport", "errexit", "pipefail"];

#[track_caller]
fn assert_verdicts_hold(judge: &Judge, environment: &[(&str, &str)]) {
    let judged = |program, solution, problem| {
        run(judge.command(&[program, solution]).envs(environment.iter().copied()), problem)
    };

    // A pipe cannot hold this problem, so writing it fails when the solution does not read it.
    let unread = format!("{}_\n", " ".repeat(69_999));
    judged("domino-fall --steps -w 70000", "echo 0", unread).assert(0, ALL_PASSED, &[]);

    let peeking = judged("tower-tip", "echo $right", "0;#\n".into());
    let report = "-:1: wrong answer\n    problem: 0\n             #\n    right:   B\n    \
                  yours:   (nothing)\n0 of 1 passed\n";
    peeking.assert(1, report, &[]);

    // Its frames are too long for an environment.
    let long_run = format!("/{}\n", "|".repeat(600));
    judged("domino-fall -w 700", "domino-fall -d0 -w 700", long_run).assert(0, ALL_PASSED, &[]);
}

fn has_pipefail(judge: &Judge) -> bool {
    named_shell(&judge.shell, &judge.folder, "set -o pipefail && echo on") == "on\n"
}

#[test]
fn given_on_its_command_line() {
    for option in OPTIONS {
        let mut judge = Judge::new();
        if option == "pipefail" && !has_pipefail(&judge) {
            continue;
        }
        judge.shell += &format!(" -o {option}");
        assert_verdicts_hold(&judge, &[]);
    }
}

#[test]
#[ignore = "needs bash"]
fn inherited_through_shellopts() {
    for options in OPTIONS.into_iter().chain([OPTIONS.join(":").as_str()]) {
        assert_verdicts_hold(&Judge::under_bash(), &[("SHELLOPTS", options)]);
    }
}

#[test]
#[ignore = "needs bash"]
fn inherited_through_bash_env() {
    let judge = Judge::under_bash();
    for option in OPTIONS {
        judge.folder.write("profile", format!("set -o {option}\n"));
        assert_verdicts_hold(&judge, &[("BASH_ENV", "./profile")]);
    }
}

#[test]
#[ignore = "needs bash"]
fn shellopts_does_not_pass_them_on_to_a_solution_in_bash() {
    let judge = Judge::under_bash();
    let solution = r#"bash -c 'false; false | true && mine=1 && sh -c "echo B\$mine"'"#;
    for option in OPTIONS {
        let mut command = judge.command(&["tower-tip", solution]);
        run(command.env("SHELLOPTS", option), "0;#").assert(0, ALL_PASSED, &[]);
    }
}
