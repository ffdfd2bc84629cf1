//! How a failure is explained.

use super::{Judge, PILE};
use crate::harness::{closed_pipe, read, root, run};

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
fn with_x_nothing_is_tried_after_the_first_failure() {
    let judge = Judge::new();
    judge.folder.write("more", "2;#\n0;#\n");
    for (input, files, tried, place, summary) in [
        ("0;#\n2;#\n2;#\n", &["-", "more"][..], 2, "-:2", "1 of 5 passed, 3 not tried"),
        ("0;#\n", &["-", "more"], 2, "more:1", "1 of 3 passed, 1 not tried"),
        ("0;#\n2;#\n", &[], 2, "-:2", "1 of 2 passed"),
    ] {
        let arguments = [&["-xt9", "tower-tip", "echo tried >&2; echo B"], files].concat();
        let failure = "    problem: 2\n             #\n    right:   R\n    yours:   B\n";
        let report = format!("{place}: wrong answer\n{failure}{summary}\n");
        judge.run(&arguments, input).assert(1, &report, &vec!["tried"; tried]);
    }
    judge.run(&["-x", "tower-tip", "echo B"], "0;#\n0;##\n").assert(0, "2 of 2 passed\n", &[]);
}

#[test]
fn a_missing_or_extra_frame_is_shown_beside_nothing() {
    let judge = Judge::new();
    for (solution, shown) in [
        ("true", "frame:   1\n    right:   /\n    yours:   (nothing)\n"),
        ("echo /", "frame:   2\n    right:   __\n    yours:   (nothing)\n"),
        ("echo /; echo __; echo __", "frame:   3\n    right:   (nothing)\n    yours:   __\n"),
    ] {
        let report = judge.failure(&["domino-fall", solution], "/", "wrong answer");
        assert!(report.contains(shown), "{report}");
    }
}

#[test]
fn a_crash_after_the_right_frames_shows_the_last() {
    let arguments = ["domino-fall", "domino-fall -d0; exit 3"];
    let report = Judge::new().failure(&arguments, "/|", "exit status 3");
    assert!(report.contains("frame:   3\n    right:   /__\n    yours:   /__\n"), "{report}");
}

/// What the report on one problem gives as the solution's answer, without the indent.
fn yours(report: &str) -> Vec<&str> {
    let (_, rest) = report.split_once("    yours:").unwrap();
    rest.lines().map_while(|line| line.strip_prefix(' ')).map(str::trim_start).collect()
}

#[test]
fn a_long_answer_for_one_word_is_cut_to_five_short_lines() {
    let judge = Judge::new();
    let longest = "0".repeat(200 + "B".len());
    for (solution, shown) in [
        (r"printf '%s\n\n' 1 2 3 4 5", &["1", "2", "3", "4", "5"][..]),
        (r"printf '%s\n' 1 2 3 4 5 6", &["1", "2", "3", "4", "5", "(6 lines in all)"]),
        (&format!("echo {longest}; echo {longest}1"), &[&longest, &format!("{longest}...")]),
    ] {
        assert_eq!(yours(&judge.failure(&["tower-tip", solution], "0;#", "wrong answer")), shown);
    }
}

#[test]
fn a_row_with_gaps_is_one_word() {
    let arguments = ["domino-fall --final", "yes 0 | head -n 30"];
    let report = Judge::new().failure(&arguments, "| | | | | | | | | |", "wrong answer");
    assert_eq!(yours(&report), ["0", "0", "0", "0", "0", "(30 lines in all)"]);
}

#[test]
fn an_answer_with_a_line_for_each_count_is_shown_whole() {
    let judge = Judge::new();
    for (program, lines) in [
        ("splay-count", "2 0 0 1 0 9"),
        ("splay-count -u", "2 0 0 1 0 0 9"),
        ("splay-count -u", "[ 2, 0, 0, 1, 0, 0, 9 ]"),
        ("splay-count -u", "[ 2 , 0 , 0 , 1 , 0 , 0 , 9 ]"),
    ] {
        let solution = format!(r"printf '%s\r\n' {lines}");
        let report = judge.failure(&[program, &solution], "! 03#0", "wrong answer");
        assert_eq!(yours(&report).join(" "), lines);
    }
    let report = judge.failure(&["splay-count", "yes 0 | head -n 99"], "! 03#0", "wrong answer");
    assert_eq!(yours(&report)[14..], ["0", "(99 lines in all)"]);
}

#[test]
#[ignore = "needs setsid"]
fn an_answer_holds_just_what_the_solution_wrote() {
    let judge = Judge::new();
    // The child leaves the group, outlives the solution, and holds its output open past the limit.
    let child = "setsid sh -c ': > gone; sleep 0.2; echo late; exec sleep 3' 2>&- &";
    let solution = format!("echo B; {child} until [ -e gone ]; do :; done");
    let report = judge.failure(&["-t2", "tower-tip", &solution], "0;#", "time limit of 2 s");
    assert_eq!(yours(&report), ["B", "late"]);

    let words = r"printf '%s\n' 'time limit' 'too much output' 'exit status 1' .";
    let report = judge.failure(&["tower-tip", words], "0;#", "wrong answer");
    assert_eq!(yours(&report), ["time limit", "too much output", "exit status 1", "."]);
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
fn a_mistake_about_column_80_is_shown_the_rule_that_it_breaks() {
    let judge = Judge::new();
    let ladder = root().join("tests/cases/row-corners.txt");
    for (mistake, rule) in [
        (r"s/^\(.\{79\}\).*/\1/", "Column 80 is the last cell"),
        // As from an index of -1, in a row that is padded to 80 cells.
        (r"s/^\(\\.\{78\}\)|/\1\\/", "does not come round to a domino in column 80"),
    ] {
        let solution = format!("domino-fall --frames | sed '{mistake}'");
        let report = judge.run(&["-x", "domino-fall", &solution, ladder.to_str().unwrap()], "");
        assert!(notes(&report.stdout)[0].contains(rule), "{report:?}");
    }
}

#[test]
fn the_note_on_frames_is_true_with_and_without_final() {
    let ladder = root().join("tests/cases/row-corners.txt");
    for (ours, theirs, rule) in [
        ("domino-fall --final", "domino-fall --frames", "--final takes only the last"),
        ("domino-fall", "domino-fall --final", "the starting row, then each changed row"),
    ] {
        let report = Judge::new().run(&["-x", ours, theirs, ladder.to_str().unwrap()], "");
        assert!(notes(&report.stdout)[0].contains(rule), "{report:?}");
    }
}

#[test]
fn a_flag_that_is_not_found_is_shown_the_rule_that_it_breaks() {
    let judge = Judge::new();
    let ladder = read("tests/cases/tower-corners.txt");
    let (rungs, _) = ladder.split_once("# Blocks that share their rows with the flag").unwrap();
    let (_, flags) = rungs.split_once("The flag:").unwrap();
    judge.folder.write("flags", flags);
    // Where each solution looks. All but the first would find every published flag.
    let near_top = "NR - 1 <= 7";
    let near_ground = "rows - NR < 9";
    let near_left = "index($0, knob) <= 20";
    let near_any = format!("{near_top} || {near_ground} || {near_left}");
    for looks in ["NR - 1 <= 2", near_top, near_left, &near_any] {
        for (knob, seen, unseen) in [("~~o", "-", ""), ("o~~", "", "-")] {
            let script = format!(
                r#"NR == 1 {{ wind = $0; sign = "{unseen}"; next }}
                index($0, knob) && ({looks}) {{ sign = "{seen}" }}
                {{ gsub(/[o|~]/, " "); picture = picture ";" $0 }}
                END {{ print sign wind picture }}"#
            );
            judge.folder.write("mine.awk", script);
            let solution = format!(
                "cat > tower; awk -v rows=$(sed -n '$=' tower) -v knob='{knob}' -f mine.awk tower |
                tower-tip"
            );
            let report = judge.run(&["-x", "tower-tip", &solution, "flags"], "").stdout;
            let note = notes(&report).concat();
            assert!(note.contains("in any rows and columns"), "{knob}, {looks}: {report}");
        }
    }
}

/// To open it again would be to wait for a writer that has gone.
#[test]
fn a_named_pipe_is_not_read_again_for_its_note() {
    let judge = Judge::new();
    let feed = r#"mkfifo pipe; printf '# A note\n0;#\n' > pipe & exec "$@""#;
    let mut command = judge.in_line(feed, &["tower-tip", "echo L", "pipe"]);
    let ran = run(&mut command, "");
    assert_eq!((ran.status, notes(&ran.stdout)), (1, vec![""]));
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

/// Some CI runners start their commands so. A write to a closed pipe then fails with a message.
#[test]
fn the_report_comes_alone_where_pipe_is_ignored() {
    let judge = Judge::new();
    let line = r#"trap '' PIPE; exec "$@""#;
    for program in ["domino-fall", "domino-fall --final", "domino-fall --steps"] {
        let arguments = [program, "exec yes /"];
        let report = judge.failure(&arguments, "/||", "wrong answer: too much output");
        run(&mut judge.in_line(line, &arguments), "/||").assert(1, &report, &[]);
    }
}
