//! tests/judge, as a user runs it.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use crate::harness::{AWKWARD_NAME, Folder, Ran, root, run, search_path};

const PILE: &str = "! 113#";
const ALL_PASSED: &str = "1 of 1 passed\n";

/// Runs the judge under one shell, in a folder of its own.
struct Judge {
    shell: &'static [&'static str],
    search_path: String,
    folder: Folder,
}

impl Judge {
    fn under(shell: &'static [&'static str]) -> Self {
        Self { shell, search_path: search_path(), folder: Folder::new() }
    }

    fn run(&self, arguments: &[&str], input: &str) -> Ran {
        let mut command = Command::new(self.shell[0]);
        command.args(&self.shell[1..]).arg(root().join("tests/judge")).args(arguments);
        command.current_dir(&self.folder.0).env("PATH", &self.search_path);
        run(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), input)
    }

    /// Asserts that the one problem in `input` fails, and returns the report.
    #[track_caller]
    fn failure(&self, arguments: &[&str], input: &str, why: &str) -> String {
        let Ran { status, stdout, .. } = self.run(arguments, input);
        assert_eq!(status, 1, "{arguments:?}: {stdout}");
        assert!(stdout.starts_with(&format!("-:1: {why}\n")), "{arguments:?}: {stdout}");
        assert!(stdout.ends_with("\n0 of 1 passed\n"), "{arguments:?}: {stdout}");
        stdout
    }
}

fn right_answers_pass_in_any_form_that_the_puzzle_allows(judge: &Judge) {
    for (program, solution, problem) in [
        ("splay-count", "echo '[0, 2, 0, 1, 0, 0]'", PILE),
        ("splay-count", r"printf '%s\r\n' 0 2 0 1 0 0", PILE),
        ("splay-count -u", "splay-count -u", "/ 6#66 02200#"),
        ("tower-tip", "printf r", "2;# -> expected results are ignored"),
        ("tower-tip", "tower-tip", "2;;o~~;|~~;;#"),
        ("domino-fall", "domino-fall -d1", " /||"),
        ("domino-fall -n --frames", r"printf '%-80s\r\n\n' '/|' // /__", "/|"),
        ("domino-fall --final", r"printf '%-80s\n' ' /__'", " /|"),
        ("domino-fall --steps -w2", "echo 1", "/|"),
    ] {
        judge.run(&[program, solution], problem).assert(0, ALL_PASSED, &[]);
    }
}

fn the_solution_gets_each_problem_alone_in_the_plain_form(judge: &Judge) {
    for (program, problems, seen) in [
        (
            "splay-count",
            "# Piles\r\n#331;355#;up\r\n\r\n> 03#0 -> x",
            "^ #331 355#\n.\n> 03#0\n.\n",
        ),
        ("tower-tip", "Wind: 2,50\r\n\r\n ##\r\n #\r\n1;#", "2.5\n ##\n #\n.\n1\n#\n.\n"),
        ("domino-fall", "Rows:\n  |\\\\  \n/ -> x\n", "  |\\\\\n.\n/\n.\n"),
    ] {
        // What it writes on standard error is passed through.
        assert_eq!(judge.run(&[program, "cat >&2; echo . >&2"], problems).stderr, seen);
    }
}

fn a_failure_shows_its_place_the_problem_and_both_answers(judge: &Judge) {
    let report = "\
-:3: wrong answer
    problem: 2
              ##
              #
    right:   R
    yours:   B
2 of 3 passed
";
    judge.run(&["tower-tip", "echo B"], "0;#\n\nWind: 2\n ##\n #\n0;##").assert(1, report, &[]);

    let report = "\
-:1: wrong answer
    problem: /||
    frame:   2
    right:   //|
    yours:   ///
0 of 1 passed
";
    judge.run(&["domino-fall", r"printf '/||\r///\r//__'"], "/||").assert(1, report, &[]);
}

fn anything_more_or_less_than_the_answer_is_wrong(judge: &Judge) {
    for (program, solution, problem) in [
        ("splay-count", "true", PILE),
        ("splay-count", "echo '?'", PILE),
        ("splay-count", "echo debug; splay-count", PILE),
        ("splay-count", "splay-count --echo", PILE),
        ("splay-count", r"splay-count; printf '\0'", PILE),
        ("splay-count", "splay-count; printf 'exit status 0'", PILE),
        ("domino-fall", "true", "|"),
        ("domino-fall", "domino-fall --final", "/||"),
        ("domino-fall", "domino-fall --frames | sed '$d'", "/||"),
        ("domino-fall", "domino-fall --frames | sed '$p'", "/||"),
        ("domino-fall", "echo '|'", " |"),
        ("domino-fall --final", "domino-fall -d0", "/||"),
        ("domino-fall --final", "echo '|'", " |"),
    ] {
        judge.failure(&[program, solution], problem, "wrong answer");
    }
    let report = judge.failure(&["splay-count", r"printf '\033[2J\377'"], PILE, "wrong answer");
    assert!(report.contains("yours:   ?[2J"), "{report}");
}

fn a_right_answer_does_not_excuse_a_crash(judge: &Judge) {
    // timeout(1) has a meaning of its own for 124.
    for (ending, status) in [("exit 3", 3), ("exit 124", 124), ("kill -KILL $$", 137)] {
        let solution = format!("splay-count; {ending}");
        judge.failure(&["splay-count", &solution], PILE, &format!("exit status {status}"));
    }
    judge.failure(&["splay-count", "./missing"], PILE, "exit status 127");
}

fn a_solution_that_never_ends_is_stopped(judge: &Judge) {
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

fn any_name_works_and_no_file_is_made_or_changed(judge: &Judge) {
    let folder = &judge.folder;
    let files = [(AWKWARD_NAME, "# A note\n2;#\n"), ("1.in", "0;#\n"), ("1.out", "L\n")];
    for (name, content) in files {
        folder.write(name, content);
    }
    symlink(AWKWARD_NAME, folder.0.join("link")).unwrap();

    let ran = judge.run(&["tower-tip", "echo B", AWKWARD_NAME, "1.in", "-", "link"], "0;##");
    let unindented: Vec<_> = ran.stdout.lines().filter(|line| !line.starts_with(' ')).collect();
    let first = format!("{AWKWARD_NAME}:2: wrong answer");
    assert_eq!(unindented, [&first, "link:2: wrong answer", "2 of 4 passed"]);
    assert_eq!(ran.status, 1);

    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), files.len() + 1);
    for (name, content) in files {
        assert_eq!(fs::read_to_string(folder.0.join(name)).unwrap(), content);
    }
}

fn nothing_is_judged_unless_all_is_in_order(judge: &Judge) {
    let solution = "echo it ran >&2";
    for (arguments, input, cause) in [
        (&[][..], PILE, "Usage: "),
        (&["splay-count"], PILE, "Usage: "),
        (&["-x", "splay-count", solution], PILE, "Usage: "),
        (&["-t0", "splay-count", solution], PILE, "seconds above 0"),
        (&["-t", "soon", "splay-count", solution], PILE, "seconds above 0"),
        (&["splay-cuont", solution], PILE, "'splay-cuont' is not"),
        (&["splay-count -x", solution], PILE, "`-x`"),
        (&["splay-count --total", solution], PILE, "one answer for each"),
        (&["splay-count --help", solution], PILE, "one answer for each"),
        (&["splay-count", solution], "# Only a note\n", "no problems"),
        (&["splay-count", solution], "! 113#\n! 113\n", "-:2:3: "),
        // What the shell makes of a glob over an empty folder.
        (&["splay-count", solution, "-", "inputs/*.in"], PILE, "No such file"),
    ] {
        let ran = judge.run(arguments, input);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{arguments:?}");
        assert!(ran.stderr.contains(cause) && !ran.stderr.contains("it ran"), "{ran:?}");
    }
}

const CHECKS: [fn(&Judge); 8] = [
    right_answers_pass_in_any_form_that_the_puzzle_allows,
    the_solution_gets_each_problem_alone_in_the_plain_form,
    a_failure_shows_its_place_the_problem_and_both_answers,
    anything_more_or_less_than_the_answer_is_wrong,
    a_right_answer_does_not_excuse_a_crash,
    a_solution_that_never_ends_is_stopped,
    any_name_works_and_no_file_is_made_or_changed,
    nothing_is_judged_unless_all_is_in_order,
];

fn check_all(judge: &Judge) {
    for check in CHECKS {
        check(judge);
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "needs timeout")]
fn under_sh() {
    check_all(&Judge::under(&["sh"]));
}

#[test]
#[ignore = "needs dash and bash"]
fn under_dash_and_bash() {
    check_all(&Judge::under(&["dash"]));
    check_all(&Judge::under(&["bash"]));
}

#[test]
#[ignore = "needs busybox"]
fn under_busybox_with_its_own_tools() {
    let tools = Folder::new();
    tools.link_busybox(&["awk", "cat", "head", "sed", "sh", "tail", "timeout", "tr"]);
    let search_path = format!("{}:{}", tools.0.display(), search_path());
    check_all(&Judge { search_path, ..Judge::under(&["busybox", "sh"]) });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "needs timeout")]
fn what_a_solution_leaves_running_holds_nothing_up() {
    let judge = Judge::under(&["sh"]);
    judge.run(&["-t99", "splay-count", "sleep 99 & splay-count"], PILE).assert(0, ALL_PASSED, &[]);
}

#[test]
fn a_missing_program_or_tool_is_named() {
    let mut judge = Judge::under(&["/bin/sh"]);
    let only_our_programs = search_path().split(':').next().unwrap().to_string();
    for (path, missing) in [("/nowhere".into(), "tower-tip"), (only_our_programs, "awk")] {
        judge.search_path = path;
        let message = format!("judge: {missing} is not on PATH");
        judge.run(&["tower-tip", "echo B"], "0;#").assert(2, "", &[&message]);
    }
}
