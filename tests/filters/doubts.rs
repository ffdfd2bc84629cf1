//! A tower beside a line in doubt gets no answer.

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
        let ran = TOWER.run(&["-nw0"], format!("0;#\n{comment}\n##\n\n#\n"));
        ran.assert(1, "1:B\n3:?\n5:B\n", &[&told(2, "below")]);
        let ran = TOWER.run(&["-nw0"], format!("#\n#\n{comment}\n##\n"));
        ran.assert(1, "1:?\n4:?\n", &[&told(3, "above"), &told(3, "below")]);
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
            format!("{comment}\n# note\n##"),
            format!("#\n#\n# note\n{comment}"),
        ] {
            TOWER.run(&["-w0"], apart).assert(0, "B\n", &[]);
        }
    }
}

#[test]
fn a_plain_note_is_taken_for_no_row() {
    TOWER.run(&["-w0"], "# tall one\n#\n#\n# é, 2\nMore:\n#\n").assert(0, "B\nB\n", &[]);
}

#[test]
fn a_row_that_reads_as_a_plain_note_is_a_comment() {
    TOWER.run(&["-e"], "Wind: 0\n##\n# base\n").assert(0, "0;## -> B\n", &[]);
    for mode in ["-w0", "--limits"] {
        let without_top = TOWER.run(&[mode], "##\n").success();
        TOWER.run(&[mode], "# top\n##\n").assert(0, &without_top, &[]);
        TOWER.run(&[mode], "# top\n## middle\n###  <- base\n").assert(0, "", &[]);
    }
}

/// The number is below no row, so it starts a tower as any wind does.
#[test]
fn a_top_row_that_has_become_a_number_leaves_the_rest_to_be_answered() {
    TOWER.run(&[], "Wind: 0\n3\n#\n#\n").assert(1, "?\nR\n", &["-:1:8: no picture"]);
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
    let ran = TOWER.run(&["-w0"], "# 1\n\n# 3\n# 4\n#\n#\n# 7\n");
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

/// The results for each of `towers`, which all have `height` lines.
fn results_of_each(towers: &[String], height: usize) -> Vec<String> {
    let mut results = vec![String::new(); towers.len()];
    for line in TOWER.run(&["-n"], towers.join("\n\n")).stdout.lines() {
        let (number, result) = line.split_once(':').unwrap();
        results[(number.parse::<usize>().unwrap() - 1) / (height + 1)] += result;
    }
    results
}

#[test]
fn no_part_of_a_tower_with_a_typo_or_note_is_answered_unless_its_top_row_is_a_number() {
    // One more block, or one in another place, may well make another valid picture.
    let shape = |row: &str| row.replace('#', " ").trim_end().to_string();
    let (mut tried, mut exceptions) = (0, 0);
    let published = read("tests/cases/towers.txt");
    for tower in published.split("\n\n").skip(1).chain(["Wind: 0\n#\n##"]) {
        let lines: Vec<_> = tower.trim_matches('\n').lines().collect();
        let mut edited = Vec::new();
        for (index, row) in lines.iter().enumerate().skip(1) {
            for edit in edits(row).iter().filter(|edit| shape(edit) != shape(row)) {
                edited.push([&lines[..index], &[edit], &lines[index + 1..]].concat().join("\n"));
            }
        }
        for (tower, results) in edited.iter().zip(results_of_each(&edited, lines.len())) {
            let top_row = tower.lines().nth(1).unwrap();
            if top_row.trim().parse::<u8>().is_ok() && lines.len() > 2 {
                assert!(["?L", "?B", "?R"].contains(&results.as_str()), "{results} for\n{tower}");
                exceptions += 1;
            } else {
                assert!(["?", "??"].contains(&results.as_str()), "{results} for\n{tower}");
            }
        }
        tried += edited.len();
    }
    assert!(tried > 200_000 && exceptions > 0, "{tried}, {exceptions}");
}
