//! What is a record, however its file was saved, and what a bad one gives.

use crate::harness::{ALL, DOMINO, Folder, SPLAY, TOWER, read, run};

#[test]
fn blanks_comments_headings_and_tails_give_no_output() {
    let input = "\n \t\n# A note -> x -> y\n\t## 2\nПримеры:\n{record} -> wrong\n{record}->\n";
    for filter in ALL {
        filter.run_sample(&[], input).assert(0, &filter.fill("{result}\n{result}\n"), &[]);
        filter.run_sample(&[], "").assert(0, "", &[]);
    }
}

#[test]
fn bare_hashes_are_a_comment_unless_they_may_be_a_row() {
    for filter in [SPLAY, DOMINO] {
        filter.run_sample(&[], "#\n  ###\n{record}").assert(0, &filter.fill("{result}\n"), &[]);
    }
    TOWER.run(&["--limits"], "#").assert(0, "-1 1\n", &[]);
}

#[test]
fn a_bad_record_keeps_its_place_and_its_cause_is_named() {
    let long = "x".repeat(100);
    for (bad, column, cause) in [
        ("Some examples", 1, "a title or note starts with '# '"),
        ("Test #1:", 1, "'# '"),
        ("Testfälle", 1, "a title or note starts with '# '"),
        ("== Examples ==", 1, "'# '"),
        ("III. Examples", 1, "'# '"),
        ("1. Examples", 1, "'# '"),
        ("\x1b[1mExamples", 1, "colour code"),
        ("A:", 1, "'# '"),
        ("\x1b[1;31m{record}\x1b[0m", 1, "colour code"),
        ("“{record}”", 1, "curly quote"),
        (" \u{200b}", 2, "U+200B"),
        ("\x07", 1, "U+0007"),
        ("é", 1, "U+00E9"),
        (" -> 1", 2, "nothing before"),
        ("é -> é -> 1", 8, "second '->'"),
        (&long, 1, "'x"),
    ] {
        for filter in ALL {
            let ran = filter.run_sample(&[], &format!("{{record}}\n{bad}\n{{record}}\n"));
            let message = format!("{}: -:2:{column}: *{cause}", filter.name);
            ran.assert(1, &filter.fill("{result}\n?\n{result}\n"), &[&message]);
            assert!(
                !ran.stderr.trim_end().contains(char::is_control)
                    && !ran.stderr.contains(&long[..41])
            );
        }
    }
}

#[test]
fn a_word_after_the_arrow_makes_no_heading() {
    DOMINO.run(&["-c"], "/| -> /__\n/|| -> todo:\n").assert(
        1,
        "-:2: expected todo:, got //__\n",
        &[],
    );
    for filter in ALL {
        filter.run_sample(&["-c"], "{record} -> {result}\nIn -> out:\n? -> todo:").assert(
            1,
            "",
            &["-:3:1: "],
        );
    }
}

#[test]
fn a_bare_wind_is_no_heading() {
    for filter in ALL {
        let ran = filter.run_sample(&[], "Wind:\nWind tests:\n wind :\nWindy:\n");
        ran.assert(1, "?\n?\n", &["-:1:", "-:3:"]);
    }
}

#[test]
fn files_as_people_save_them() {
    for (filter, file) in [(SPLAY, "piles"), (TOWER, "towers"), (DOMINO, "row-corners")] {
        let clean = read(&format!("tests/cases/{file}.txt"));
        let expected = filter.run(&["-ne"], &clean).success();
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let after_title = &clean.as_bytes()[clean.find('\n').unwrap()..];
        for saved in [
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            windows.into_bytes(),
            clean.replace('\n', "\r").into(),
            clean.replace('\n', "\n\u{feff}").into(),
            format!("\u{feff}\u{feff}{clean}").into(),
            clean.replace('\n', " \t\u{a0}\n").into(),
            clean.replace(' ', "\u{a0}").into(),
            clean.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect(),
            clean.trim_end().into(),
            [b"\xcf\xf0\xe8\xec\xe5\xf0\xfb:", after_title].concat(),
            [b"# \xcf\xf0\xe8\xec\xe5\xf0\xfb", after_title].concat(),
            ["例題:".as_bytes(), after_title].concat(),
        ] {
            filter.run(&["-ne"], &saved).assert(0, &expected, &[]);
            filter.run(&["--check"], &saved).assert(0, "", &[]);
        }
    }
}

#[test]
fn files_are_read_in_order_with_their_prefixes() {
    let folder = Folder::new();
    for filter in ALL {
        folder.write("a", filter.fill("\n{record}"));
        folder.write("b", "?");
        for (option, output) in [
            ("-H", "a:{result}\n-:{result}\nb:?\n"),
            ("-n", "2:{result}\n1:{result}\n1:?\n"),
            ("-nHe", "a:2:{record} -> {result}\n-:1:{record} -> {result}\nb:1:?\n"),
        ] {
            folder.run(&filter, &[option, "a", "-", "b"]).assert(
                1,
                &filter.fill(output),
                &["b:1:1: "],
            );
        }
    }
}

#[test]
fn a_record_never_spans_two_files() {
    let folder = Folder::new();
    folder.write("top", "0\n#\n");
    folder.write("bottom", "#\n");
    folder.run(&TOWER, &["top", "bottom"]).assert(1, "B\n?\n", &["bottom:1:1: no wind"]);
}

#[test]
fn several_line_answers_are_set_apart_by_a_blank_line_or_a_prefix() {
    let folder = Folder::new();
    for filter in ALL {
        let one = filter.run(&[filter.several_lines], filter.record).success();
        folder.write("a", filter.record);
        let run_with = |options: &[&str]| {
            run(
                filter
                    .command(options)
                    .args([filter.several_lines, "a", "-", "a"])
                    .current_dir(&folder.0),
                "?",
            )
        };
        run_with(&[]).assert(1, &format!("{one}\n?\n\n{one}"), &["-:1:1: "]);
        for (option, in_file, in_input) in
            [("-H", "a:", "-:"), ("-n", "1:", "1:"), ("-Hn", "a:1:", "-:1:")]
        {
            let prefixed: String = one.lines().map(|line| format!("{in_file}{line}\n")).collect();
            let output = format!("{prefixed}{in_input}?\n{prefixed}");
            run_with(&[option]).assert(1, &output, &["-:1:1: "]);
        }
    }
}
