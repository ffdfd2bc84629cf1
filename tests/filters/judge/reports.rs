//! How a failure is explained.

use super::{Judge, PILE};
use crate::harness::{closed_pipe, run};

#[test]
fn a_failure_shows_its_place_the_problem_and_both_answers() {
    let judge = Judge::new();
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

#[test]
fn what_cannot_be_seen_is_shown_escaped() {
    let judge = Judge::new();
    for (program, problem, written, shown) in [
        ("tower-tip", "2;#", r"\357\273\277R\n", r"\xef\xbb\xbfR"),
        ("tower-tip", "2;#", r"\033[2J\377R", r"\x1b[2J\xffR"),
        ("tower-tip", "2;#", r"R\0\1?\177\r\n", r"R\x00\x01?\x7f"),
        ("domino-fall", r"\|", r"\t\134|\0", r"\x09\|\x00"),
        ("domino-fall --final", "| |", r"|\302\240|", r"|\xc2\xa0|"),
    ] {
        let solution = format!("printf '{written}'");
        let report = judge.failure(&[program, &solution], problem, "wrong answer");
        assert!(report.contains(&format!("\n    yours:   {shown}\n0 of")), "{report}");
    }
}

/// The note of each failure, or "" where it has none.
fn notes(report: &str) -> Vec<&str> {
    let failures = report.split("    problem: ").skip(1);
    let note = |failure| str::lines(failure).find_map(|line| line.strip_prefix("    note:    "));
    failures.map(|failure| note(failure).unwrap_or("")).collect()
}

#[test]
fn a_failure_shows_the_note_that_it_stands_under() {
    let judge = Judge::new();
    let clean = "# First\n0;#\n# Far\n# Near\n# 2 is no letter\nHeading:\n0;#\n0\n#\n \n\
                 0;#\n  # Indented\n0;#\n# Last\n0\n#\n# Below\n";
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let saved: [(&str, Vec<u8>); 7] = [
        ("clean", clean.into()),
        ("a=b: \n\t", clean.into()),
        ("windows", windows.as_str().into()),
        ("cr", clean.replace('\n', "\r").into()),
        ("pasted", clean.replace(' ', "\u{a0}").into()),
        ("little", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("big", windows.encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ];
    for (name, content) in saved {
        judge.folder.write(name, content);
        let report = judge.run(&["tower-tip", "echo L", name], "").stdout;
        assert_eq!(notes(&report), ["First", "Near", "Near", "", "", "Last"], "{name}");
    }

    // Each file has its own notes, and standard input cannot be read again.
    judge.folder.write("-", "# Not standard input\n0;#\n");
    judge.folder.write("empty", "");
    judge.folder.write("other", "# Ветер\x1b[2J\u{9b}é\n# ──── no note\n0;#\n");
    let files = ["tower-tip", "echo L", "empty", "-", "other", "./-"];
    let report = judge.run(&files, "# Piped\n0;#\n").stdout;
    assert_eq!(notes(&report), ["", "Ветер [2J é", "Not standard input"]);
}

#[test]
fn a_report_that_is_lost_is_no_verdict() {
    let judge = Judge::new();
    for arguments in [&["splay-count", "splay-count"][..], &["splay-count", "true"], &["-h"]] {
        if cfg!(target_os = "linux") {
            let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
            run(judge.command(arguments).stdout(full), PILE).assert(2, "", &["cannot write"]);
        }
        run(judge.command(arguments).stdout(closed_pipe()), PILE).assert(2, "", &[]);
    }
}
