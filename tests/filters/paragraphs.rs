//! How tower-tip cuts lines into towers, and that it loses no row in silence.

use std::collections::BTreeSet;

use crate::harness::{TOWER, read};

#[test]
fn where_a_paragraph_ends() {
    for (between, results, messages) in [
        ("", "1:B\n4:R\n", &[][..]),
        ("\n", "1:B\n5:R\n", &[]),
        (" \t\n", "1:B\n5:R\n", &[]),
        ("# на\n", "1:B\n5:R\n", &[]),
        ("# 1\n", "1:B\n5:R\n", &["-:4:3: warning"]),
        ("Wind tests:\n", "1:B\n5:R\n", &[]),
        ("-2;#\n", "1:B\n4:L\n5:R\n", &[]),
    ] {
        TOWER.run(&["-n"], format!("0\n# #\n###\n{between}2\n#")).assert(0, results, messages);
    }
}

#[test]
fn a_picture_below_the_end_of_a_paragraph_is_another_tower() {
    for end in ["", " \t", "# на", "Wind tests:"] {
        TOWER.run(&["-nw0"], format!("#\n{end}\n#")).assert(0, "1:B\n3:B\n", &[]);
    }
}

#[test]
fn a_comment_may_be_spelled_with_the_letter_of_a_flag() {
    TOWER.run(&["-n"], "0\n#\n#\n# oo\n0\n#  \n#\t\n#\n").assert(0, "1:B\n5:B\n", &[]);
}

#[test]
fn a_mistake_spoils_only_its_own_tower() {
    for (above, mistake, place) in [
        ("0\n#", "1.2.3\n#", "-:3:1:"),
        ("0\n#", "Wind:\n#", "-:3:6:"),
        ("0\n#", "0\n#\n1##\n#", "-:5:1:"),
        ("0;#", "nan;#", "-:2:1:"),
        ("0;#", "A title", "-:2:1:"),
    ] {
        TOWER.run(&[], format!("{above}\n{mistake}\n2;#")).assert(1, "B\n?\nR\n", &[place]);
    }
}

#[test]
fn a_one_line_tower_with_no_usable_wind_does_not_swallow_the_next_line() {
    TOWER.run(&["-w0"], "nan;#\ninf;#\n#").assert(1, "?\n?\nB\n", &["-:1:1:", "-:2:1:"]);
}

#[test]
fn prose_that_is_a_little_like_a_wind_starts_no_tower() {
    TOWER.run(&[], "0\n#\nwindy\n#").assert(1, "?\n", &["-:3:1: "]);
    TOWER.run(&["-w0"], "this;that\n#").assert(1, "?\n", &["-:1:1: "]);
}

#[test]
fn a_mistyped_wind_spoils_its_own_tower_and_not_the_one_above() {
    for wind in ["1.O", "5 m/s", "Wnd: 5", "\u{2212}3", "1,234", "x1 -> B"] {
        // Below the second of these, a number would get a warning.
        for above in ["0\n#", "Wind: 0\n#"] {
            let towers = format!("{above}\n{wind}\n#\n2\n#\n");
            TOWER.run(&[], towers).assert(1, "B\n?\nR\n", &["-:3:1: "]);
        }
    }
    TOWER.run(&[], "Wind: 0\n#\n1.O;#\n1.O\n#").assert(1, "B\n?\n?\n", &["-:3:1: ", "-:4:1: "]);
    for row in ["#1", "0~~"] {
        TOWER.run(&[], format!("0\n#\n{row}\n#\n")).assert(1, "?\n", &["-:3:"]);
    }
}

#[test]
fn blank_lines_may_follow_the_word_wind_but_not_a_bare_number() {
    TOWER.run(&[], "Wind: 1\n\n#\n").assert(0, "B\n", &[]);
    TOWER.run(&["-ne"], "wind 1 -> B\n   \n\t\n\n #\n\n").assert(0, "1:1; # -> B\n", &[]);
    TOWER.assert_bad("Wind: 1\n\n\n#x", "4:2", "'x'");
    TOWER.assert_bad("Wind: 1\n\n\n", "1:8", "no picture");
    for parted in ["1\n\n#", "Wind: 1\n\n# a note\n#"] {
        TOWER.run(&[], parted).assert(1, "?\n?\n", &["no picture", "no wind"]);
    }
    TOWER.run(&[], "Wind: 1\n\n#\n\n#").assert(1, "B\n?\n", &["-:5:1: no wind"]);
    TOWER.run(&[], "Wind: 1\n\nWind: 2\n#").assert(1, "?\nR\n", &["-:1:8: no picture"]);
}

#[test]
fn a_digit_after_the_arrow_makes_no_comment() {
    TOWER.run(&["--limits", "-c"], "## -> -1 1\n\n# -> -1 1").assert(
        1,
        "-:1: expected -1 1, got -4 4\n",
        &[],
    );
    TOWER.run(&["--limits", "-c"], "# #;### -> 9 9\n0;# -> -1 1\n").assert(1, "", &["-:1:4: "]);
    TOWER.run(&[], "# -> see below\n# 2 -> 3\n0;#").assert(0, "B\n", &[]);
}

#[test]
fn a_comment_beside_a_row_gets_one_warning() {
    for (comment, column) in [
        ("#    <- base", 6),
        ("# 3", 3),
        ("# 0~~", 3),
        ("# oo~~", 3),
        (" # base", 4),
        ("## base", 4),
        ("#  base", 4),
    ] {
        let warning = |line| format!("tower-tip: -:{line}:{column}: warning: *read as a comment");
        TOWER.run(&[], format!("Wind: 0\n#####\n{comment}\n")).assert(0, "B\n", &[&warning(3)]);
        TOWER.run(&["-w0"], format!("{comment}\n#\n")).assert(0, "B\n", &[&warning(1)]);
        TOWER.run(&["-w0"], format!("#\n{comment}\n#\n")).assert(0, "B\nB\n", &[&warning(2)]);
        for apart in [
            format!("{comment}\n\n#"),
            format!("#\n\n{comment}"),
            format!("{comment}\n0\n#"),
            format!("0;#\n{comment}"),
            format!("{comment}\n# note\n#"),
        ] {
            TOWER.run(&["-w0"], apart).assert(0, "B\n", &[]);
        }
    }
}

#[test]
fn a_comment_between_rows_brings_back_no_warning_about_an_earlier_one() {
    let ran = TOWER.run(&["-w0"], "# 1\n\n#\n# 2\n#\n");
    ran.assert(0, "B\nB\n", &["-:4:3: warning"]);
}

/// The warning about the comment below tells whether a line was taken for a row.
#[test]
fn a_bad_row_is_a_row_too() {
    for row in ["#x", "x~", "|", "o", " | o|", "# o o"] {
        TOWER.run(&[], format!("0\n#\n{row}\n# 3\n")).assert(1, "?\n", &["-:3:", "-:4:3: warning"]);
    }
    for no_row in ["x", "|x", "oo", "o o", "|\t|"] {
        TOWER.run(&[], format!("0\n#\n{no_row}\n# 3\n")).assert(1, "?\n", &["-:3:"]);
    }
}

#[test]
fn a_plain_note_beside_a_row_is_quiet() {
    TOWER.run(&["-w0"], "# a note\n#\n# é, 2\nMore:\n#\n").assert(0, "B\nB\n", &[]);
}

#[test]
fn a_bare_number_below_a_row_gets_a_warning_unless_the_tower_above_has_one() {
    let warning = "tower-tip: -:3:2: warning: *wind";
    TOWER.run(&[], "Wind: 0\n###\n 3\n ##\n").assert(0, "B\nB\n", &[warning]);
    TOWER.run(&["-w0"], "#\n###\n 3\n ##\n").assert(0, "B\nB\n", &[warning]);
    for quiet in ["0\n###\n 3\n ##", "Wind: 0\n###\n\n3\n##", "0;#\n3\n##", "Wind: 0\n#\n3;##"] {
        TOWER.run(&[], quiet).assert(0, "B\nB\n", &[]);
    }
    TOWER.run(&[], "A title\n0\n#").assert(1, "?\nB\n", &["-:1:1: *'# '"]);
}

#[test]
fn warnings_come_in_every_mode() {
    for mode in ["--check", "--echo", "--draw", "--moments", "--limits", "-Hn"] {
        let clean = TOWER.run(&[mode], "Wind: 0 -> B\n#\n").success();
        TOWER.run(&[mode], "Wind: 0 -> B\n#\n# 3\n").assert(0, &clean, &["-:3:3: warning"]);
    }
}

/// Every change of one character in `row`, and notes after it.
fn edits(row: &str) -> Vec<String> {
    let mut edits: Vec<_> = [" <- base", "   top", " 2", " # a note", " (é):"]
        .map(|note| format!("{row}{note}"))
        .into();
    for typo in ('!'..='~').chain(['é']) {
        for at in 0..=row.len() {
            edits.push(format!("{}{typo}{}", &row[..at], &row[at..]));
            edits.extend(row.get(at + 1..).map(|rest| format!("{}{typo}{rest}", &row[..at])));
        }
    }
    edits
}

#[test]
fn no_typo_or_note_in_a_published_tower_passes_in_silence() {
    // One more block, or one in another place, may well make another valid picture.
    let shape = |row: &str| row.replace('#', " ").trim_end().to_string();
    let mut tried = 0;
    for tower in read("tests/cases/towers.txt").split("\n\n").skip(1) {
        let lines: Vec<_> = tower.trim_matches('\n').lines().collect();
        let mut edited = Vec::new();
        for (index, row) in lines.iter().enumerate().skip(1) {
            for edit in edits(row).iter().filter(|edit| shape(edit) != shape(row)) {
                edited.push([&lines[..index], &[edit], &lines[index + 1..]].concat().join("\n"));
            }
        }
        let stderr = TOWER.run(&[], edited.join("\n\n")).stderr;
        let line_of = |message: &str| message.split(':').nth(2).unwrap().parse::<usize>().unwrap();
        let told: BTreeSet<_> =
            stderr.lines().map(|it| (line_of(it) - 1) / (lines.len() + 1)).collect();
        for (index, tower) in edited.iter().enumerate() {
            assert!(told.contains(&index), "no message for\n{tower}");
        }
        tried += edited.len();
    }
    assert!(tried > 200_000, "{tried}");
}
