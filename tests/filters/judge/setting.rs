//! What the judge needs, and what it gives the solution.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::symlink;

use super::{ALL_PASSED, Judge, NEEDED_TOOLS, PILE, link_tools};
use crate::harness::{AWKWARD_NAME, TOWER, find_tool, read, run};

#[test]
fn the_solution_gets_each_problem_alone_in_the_plain_form() {
    let judge = Judge::new();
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

#[test]
fn the_solution_reads_a_pipe_and_writes_to_one() {
    let solution = "[ -p /dev/stdin ] && [ -p /dev/stdout ] && splay-count";
    Judge::new().run(&["splay-count", solution], PILE).assert(0, ALL_PASSED, &[]);
}

#[test]
fn the_solution_gets_the_users_environment() {
    let judge = Judge::new();
    // Every lower-case word in the script, so that a name that it takes up later is tried too.
    let script = read("tests/judge");
    let words = script.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let names: BTreeSet<_> = words.filter(|it| it.starts_with(char::is_lowercase)).collect();
    assert!(names.contains("program"));
    let value = "it's \"$a\" \\n\nexport é*";

    let differs = |name| format!("[ \"${name}\" = \"$VALUE\" ] || echo {name} differs\n");
    let checks: String = names.iter().map(differs).collect();
    let solution = checks + "echo ${LC_ALL-unset} >&2; echo *.rows >&2; domino-fall -d0";
    judge.folder.write("some.rows", "");
    for locale in [None, Some("POSIX")] {
        let mut command = judge.command(&["-t9", "domino-fall", &solution]);
        command.envs(names.iter().map(|name| (name, value))).env("VALUE", value);
        // In bash this is read-only, and follows the script's own options.
        command.env("SHELLOPTS", "posix");
        command.env_remove("LC_ALL").envs(locale.map(|it| ("LC_ALL", it)));
        run(&mut command, "/|").assert(0, ALL_PASSED, &[locale.unwrap_or("unset"), "some.rows"]);
    }

    // A problem or an answer that is too long for an environment must not get into one.
    let mut command = judge.command(&["splay-count", "printf %200000s; splay-count"]);
    let long_pile = format!("!{}", " 113#".repeat(40_000));
    run(command.envs(names.iter().map(|name| (name, value))), long_pile).assert(0, ALL_PASSED, &[]);
}

#[test]
fn the_solution_gets_the_users_descriptors_but_for_3() {
    let judge = Judge::new();
    let line = r#"exec "$@" 3>&2 4>&2 9>&2"#;
    let solution = "for n in 3 4 9; do (echo got $n >&$n) 2>/dev/null; done; splay-count";
    let mut command = judge.in_line(line, &["splay-count", solution]);
    run(&mut command, PILE).assert(0, ALL_PASSED, &["got 4", "got 9"]);
}

#[test]
fn any_name_works_and_no_file_is_made_or_changed() {
    let judge = Judge::new();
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

#[test]
fn nothing_is_judged_unless_all_is_in_order() {
    let judge = Judge::new();
    let solution = "echo it ran >&2";
    for (arguments, input, cause) in [
        (&[][..], PILE, "Usage: "),
        (&["splay-count"], PILE, "Usage: "),
        (&["-y", "splay-count", solution], PILE, "Usage: "),
        (&["--helper", "splay-count", solution], PILE, "Usage: "),
        (&["-t", "", "splay-count", solution], PILE, "seconds above 0"),
        (&["-t0", "splay-count", solution], PILE, "seconds above 0"),
        (&["-t", "soon", "splay-count", solution], PILE, "seconds above 0"),
        (&["splay-cuont", solution], PILE, "'splay-cuont' is not"),
        (&["splay-count -x", solution], PILE, "`-x`"),
        (&["splay-count --total", solution], PILE, "one answer for each"),
        (&["splay-count --help", solution], PILE, "one answer for each"),
        (&["splay-count", solution], "# Only a note\n", "no problems"),
        (&["splay-count", solution], "! 113#\n! 113\n", "-:2:3: "),
        (&["splay-count", solution, "missing", "-"], PILE, "No such file"),
        // What the shell makes of a glob over an empty folder.
        (&["splay-count", solution, "-", "inputs/*.in"], PILE, "No such file"),
    ] {
        let ran = judge.run(arguments, input);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{arguments:?}");
        assert!(ran.stderr.contains(cause) && !ran.stderr.contains("it ran"), "{ran:?}");
    }
}

#[test]
fn an_option_after_the_program_is_named_and_told_where_to_go() {
    let judge = Judge::new();
    let solution = "echo it ran >&2";
    judge.folder.write("towers", "0;#\n");
    judge.folder.write("-file", "0;#\n");
    for (arguments, word) in [
        (&["tower-tip", solution, "towers", "-x"][..], "-x"),
        (&["tower-tip", solution, "-t", "5", "-x", "towers"], "-t"),
        (&["tower-tip", solution, "--", "towers"], "--"),
        (&["tower-tip", "-x", solution, "towers"], "-x"),
        (&["tower-tip", "-x", "towers"], "-x"),
        (&["domino-fall", "--final", solution, "rows"], "--final"),
        (&["splay-count", "awk", "-f", "mine.awk", "piles"], "-f"),
        // Only a FILE may be one of these.
        (&["tower-tip", "-"], "-"),
        (&["tower-tip", "-file"], "-file"),
    ] {
        let rules = "go before PROGRAM*PROGRAM's go in the same word*SOLUTION is one word too";
        let message = format!("judge: '{word}' *{rules}* 'awk -f mine.awk' ");
        judge.run(arguments, "0;#").assert(2, "", &[&message]);
    }
    judge.run(&["tower-tip", "echo B", "-file", "-"], "0;#").assert(0, "2 of 2 passed\n", &[]);
}

#[test]
fn help_is_no_error() {
    let judge = Judge::new();
    for arguments in [&["-h"][..], &["--help"], &["-t", "5", "--help"]] {
        let help = judge.run(arguments, "").success();
        assert!(help.starts_with("Usage: judge ") && help.contains("tabletop-judge(1)"));
    }
}

#[test]
fn a_tool_that_lacks_an_option_is_named() {
    for (tool, lacks) in [("head", "*-c*"), ("timeout", "*-s*"), ("timeout", "*.5*")] {
        let judge = Judge::new();
        judge.stand_in(tool, &format!("case $* in {lacks}) echo illegal >&2; exit 1 ;; esac"));
        let ran = judge.run(&["-t9.5", "splay-count", "splay-count"], PILE);
        ran.assert(2, "", &[&format!("judge: {tool} ")]);
    }
}

#[test]
fn a_solution_gets_the_memory_limit_that_the_user_has() {
    let line = r#"ulimit -v > users && exec "$@""#;
    let arguments = ["splay-count", r#"[ "$(ulimit -v)" = "$(cat users)" ] && splay-count"#];
    run(&mut Judge::new().in_line(line, &arguments), PILE).assert(0, ALL_PASSED, &[]);
}

#[test]
fn a_missing_program_or_tool_is_named() {
    for missing in NEEDED_TOOLS.into_iter().chain([TOWER.name]) {
        let mut judge = Judge::with_system_tools();
        link_tools(&judge.tools, &[]);
        fs::remove_file(judge.tools.0.join(missing)).unwrap();
        judge.search_path = judge.tools.0.display().to_string();
        // The shell is not on that path.
        let shell = judge.shell.split(' ').next().unwrap();
        judge.shell = judge.shell.replacen(shell, find_tool(shell).to_str().unwrap(), 1);

        let message = format!("judge: {missing} is not on PATH");
        judge.run(&["tower-tip", "echo B"], "0;#").assert(2, "", &[&message]);
    }
}
