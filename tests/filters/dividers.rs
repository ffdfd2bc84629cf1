//! A line of `#` alone is a row. Above a comment it may be meant as none, and gets no answer.

use crate::harness::TOWER;

const BOTH_READINGS: &str = "a divider among comments, or a tower of one row";

fn told(place: &str) -> String {
    format!("tower-tip: -:{place}: *{BOTH_READINGS}")
}

#[test]
fn a_block_of_comments_adds_no_answer_and_the_tower_after_it_keeps_its_own() {
    for (block, places) in [
        ("# Week 1\n#\n# Easy ones", &["2:1"][..]),
        ("#\n# Week 1\n#\n# Easy ones", &["1:1", "3:1"]),
        ("########\n# Week 1", &["1:1"]),
        ("##########\n# Week 1 #\n##########\n# Easy ones", &["1:1", "3:1"]),
        ("## Week 1\n##\n## Easy ones", &["2:1"]),
        ("  # Week 1\n  # \t\n  # Easy ones", &["2:3"]),
        ("\t#\n\t# Week 1", &["1:2"]),
        ("#\n# 2026", &["1:1"]),
        ("Week 1:\n#\n# Лёгкие", &["2:1"]),
    ] {
        let messages: Vec<_> = places.iter().map(|place| told(place)).collect();
        let messages: Vec<_> = messages.iter().map(String::as_str).collect();
        for (mode, result) in [("-w2", "B"), ("--limits", "-16 16")] {
            let results = format!("{}{result}\n", "?\n".repeat(places.len()));
            TOWER.run(&[mode], format!("{block}\n\n####\n")).assert(1, &results, &messages);
        }
    }
    TOWER.run(&["-nw2"], "#\n# Easy ones\n####\n").assert(1, "1:?\n3:B\n", &[&told("1:1")]);
}

#[test]
fn it_is_a_bad_record_in_every_mode() {
    for (mode, printed) in [
        ("--", "?\n"),
        ("--check", ""),
        ("--echo", "?\n"),
        ("-ew0", "?\n"),
        ("--draw", "?\n"),
        ("--moments", "?\n"),
        ("-Hnw0", "-:2:?\n"),
    ] {
        TOWER.run(&[mode], "# Week 1\n#\n# Easy ones\n").assert(1, printed, &[&told("2:1")]);
    }
}

#[test]
fn the_message_has_a_mend_for_each_reading_and_each_works() {
    let message = TOWER.run(&[], "#\n# Easy ones\n").stderr;
    assert!(message.contains("line of '#' alone is a row, so a divider must go or hold a word"));
    assert!(message.ends_with("blank line below it\n") && !message.contains("wind"), "{message}");

    let with_a_word = message.rsplit('\'').nth(1).unwrap();
    TOWER.run(&["-w0"], format!("{with_a_word}\n# Easy ones\n")).assert(0, "", &[]);
    TOWER.run(&["-w0"], "#\n\n# Easy ones\n").assert(0, "B\n", &[]);
}

#[test]
fn its_message_wins_over_that_of_a_comment_in_doubt_on_either_side() {
    TOWER.run(&["-w0"], "## Week 1\n#\n# Easy ones\n").assert(1, "?\n", &[&told("2:1")]);
    let ran = TOWER.run(&["-nw0"], "#\n## Easy ones\n##\n");
    ran.assert(1, "1:?\n3:?\n", &[&told("1:1"), "-:2:4: *a row of the tower below"]);
}

#[test]
fn any_other_picture_beside_a_comment_is_answered() {
    for (towers, echoed) in [
        ("# slab\n####\n\n# next", "0;#### -> B\n"),
        ("# slab\n#", "0;# -> B\n"),
        ("#\n##\n# next", "0;#;## -> B\n"),
        ("Wind: 1\n#\n# next", "0;# -> B\n"),
        ("Wind: 1\n\n#\n# next", "0;# -> B\n"),
        ("1\n#\n# next", "0;# -> B\n"),
        ("## -> -1 1\n# next", "0;## -> B\n"),
        ("First:\n#\nSecond:\n##\nThird:\n# next", "0;# -> B\n0;## -> B\n"),
        ("#\n0;##\n# next", "0;# -> B\n0;## -> B\n"),
    ] {
        TOWER.run(&["-ew0"], towers).assert(0, echoed, &[]);
    }
    TOWER.run(&["-w0"], "# #\n# next").assert(1, "?\n", &["-:1:3: *separate piece"]);
}

#[test]
fn below_a_picture_it_is_the_base() {
    for below in ["", "# Part two\n"] {
        let based = format!("Wind: 2\n###\n #\n##########\n{below}");
        TOWER.run(&["-e"], based).assert(0, "2;###; #;########## -> B\n", &[]);
    }
}

/// It looks just like a tower of one row under its note.
#[test]
fn at_the_end_of_a_block_it_is_a_tower() {
    let banner = "#####\n# Part two\n#####\n";
    TOWER.run(&["-nw0"], banner).assert(1, "1:?\n3:B\n", &[&told("1:1")]);
}
