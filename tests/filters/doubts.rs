//! A tower that may have lost a row gets no answer.

use std::collections::BTreeSet;

use crate::harness::{TOWER, read};

/// Comments that may be rows, each with the column where it stops looking like one.
const DOUBTFUL_COMMENTS: [(&str, usize); 8] = [
    ("#    <- base", 6),
    ("    #   # foot", 11),
    ("# 3", 3),
    ("# 0~~", 3),
    ("# oo~~", 3),
    (" # base", 4),
    ("## base", 4),
    ("#  база", 4),
];

#[test]
fn a_comment_spoils_the_tower_of_each_row_that_it_touches() {
    for (comment, column) in DOUBTFUL_COMMENTS {
        let told = |line, side| {
            format!("tower-tip: -:{line}:{column}: *a comment, or a row of the tower {side}")
        };
        let ran = TOWER.run(&["-n"], format!("Wind: 0\n#####\n{comment}\n2\n#\n"));
        ran.assert(1, "1:?\n4:R\n", &[&told(3, "above")]);
        let ran = TOWER.run(&["-nw0"], format!("0;#\n{comment}\n#\n\n#\n"));
        ran.assert(1, "1:B\n3:?\n5:B\n", &[&told(2, "below")]);
        let ran = TOWER.run(&["-nw0"], format!("#\n{comment}\n#\n"));
        ran.assert(1, "1:?\n3:?\n", &[&told(2, "above"), &told(2, "below")]);
    }
}

#[test]
fn a_comment_that_touches_no_row_is_harmless() {
    for (comment, _) in DOUBTFUL_COMMENTS {
        for apart in [
            format!("{comment}\n\n#"),
            format!("#\n\n{comment}"),
            format!("{comment}\n0\n#"),
            format!("0;#\n{comment}"),
            format!("{comment}\n# note\n#"),
            format!("#\n# note\n{comment}"),
        ] {
            TOWER.run(&["-w0"], apart).assert(0, "B\n", &[]);
        }
    }
}

#[test]
fn a_plain_note_is_harmless_anywhere() {
    TOWER.run(&["-w0"], "# tall one\n#\n# é, 2\nMore:\n#\n").assert(0, "B\nB\n", &[]);
}

#[test]
fn a_bare_number_below_a_row_spoils_the_tower_above_and_its_own() {
    let told = "tower-tip: -:3:2: *a new tower's wind, or a row of the tower above";
    let ran = TOWER.run(&["-n"], "Wind: 0\n###\n 3\n ##\n2\n#\n");
    ran.assert(1, "1:?\n3:?\n5:R\n", &[told, told]);
    TOWER.run(&["-w0"], "#\n###\n 3\n ##\n").assert(1, "?\n?\n", &[told, told]);
}

#[test]
fn a_bare_number_is_harmless_if_the_tower_above_has_one_or_no_row_is_above_it() {
    for towers in ["0\n###\n 3\n ##", "Wind: 0\n###\n\n3\n##", "0;#\n3\n##", "Wind: 0\n#\n3;##"] {
        TOWER.run(&[], towers).assert(0, "B\nB\n", &[]);
    }
    TOWER.run(&[], "A title\n0\n#").assert(1, "?\nB\n", &["-:1:1: *'# '"]);
}

#[test]
fn a_tower_is_told_of_the_first_line_that_touches_it() {
    let ran = TOWER.run(&["-w0"], "# 1\n\n# 3\n# 4\n#\n# 6\n");
    ran.assert(1, "?\n", &["-:4:3: *the tower below"]);
}

#[test]
fn a_doubt_comes_before_any_other_fault() {
    for tower in ["Wind: x\n#", "Wind: 0\n# #", "0 -> B -> L\n#", "#\n#"] {
        TOWER.run(&[], format!("{tower}\n# 3\n")).assert(1, "?\n", &["-:3:3: *a comment"]);
    }
    TOWER.run(&[], "Wind: 0\n#\n3\n").assert(1, "?\n?\n", &["-:3:1: *a row", "-:3:1: *a row"]);
}

#[test]
fn a_bad_row_is_a_row_too() {
    for row in ["#x", "x~", "|", "o", " | o|", "# o o"] {
        TOWER.run(&[], format!("0\n#\n{row}\n# 3\n")).assert(1, "?\n", &["-:4:3: "]);
    }
    for no_row in ["x", "|x", "oo", "o o", "|\t|"] {
        TOWER.run(&[], format!("0\n#\n{no_row}\n# 3\n")).assert(1, "?\n", &["-:3:"]);
    }
}

#[test]
fn a_spoiled_tower_is_a_bad_record_in_every_mode() {
    let tower = "Wind: 0 -> B\n#\n# 3\n";
    for (mode, printed) in [
        ("--check", ""),
        ("--echo", "?\n"),
        ("--draw", "?\n"),
        ("--moments", "?\n"),
        ("--limits", "?\n"),
        ("-Hn", "-:1:?\n"),
    ] {
        TOWER.run(&[mode], tower).assert(1, printed, &["-:3:3: "]);
    }
    TOWER.run(&["--check"], tower.replace('B', "?")).assert(0, "", &[]);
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
fn every_typo_or_note_in_a_published_tower_makes_a_bad_record() {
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
        let results = TOWER.run(&["-n"], edited.join("\n\n")).stdout;
        let bad_lines = results.lines().filter_map(|result| result.strip_suffix(":?"));
        let bad: BTreeSet<_> =
            bad_lines.map(|it| (it.parse::<usize>().unwrap() - 1) / (lines.len() + 1)).collect();
        for (index, tower) in edited.iter().enumerate() {
            assert!(bad.contains(&index), "no bad record in\n{tower}");
        }
        tried += edited.len();
    }
    assert!(tried > 200_000, "{tried}");
}
