//! A line of `#` alone is a row. Beside a comment it may be meant as none, and gets no answer.

use crate::harness::TOWER;

/// The message for the divider at `place`, whose comment is on that `side` of it.
fn told(place: &str, side: &str) -> String {
    format!("tower-tip: -:{place}: the line {side} is read as a comment*divider*line {side} it")
}

#[test]
fn a_block_of_comments_adds_no_answer_and_the_tower_after_it_keeps_its_own() {
    for (block, places) in [
        ("# Week 1\n#\n# Easy ones", &[("2:1", "below")][..]),
        ("#\n# Week 1\n#\n# Easy ones", &[("1:1", "below"), ("3:1", "below")]),
        ("########\n# Week 1", &[("1:1", "below")]),
        ("##########\n# Week 1 #\n##########\n# Easy ones", &[("1:1", "below"), ("3:1", "below")]),
        ("## Week 1\n##\n## Easy ones", &[("2:1", "below")]),
        ("  # Week 1\n  # \t\n  # Easy ones", &[("2:3", "below")]),
        ("\t#\n\t# Week 1", &[("1:2", "below")]),
        ("#\n# 2026", &[("1:1", "below")]),
        ("Week 1:\n#\n# Лёгкие", &[("2:1", "below")]),
        ("#\n# Week 1\n#", &[("1:1", "below"), ("3:1", "above")]),
        ("# Week 1\n#", &[("2:1", "above")]),
        ("  # Week 1\n  # \t", &[("2:3", "above")]),
        ("# 2026\n\t#", &[("2:2", "above")]),
    ] {
        let messages: Vec<_> = places.iter().map(|(place, side)| told(place, side)).collect();
        let messages: Vec<_> = messages.iter().map(String::as_str).collect();
        for (mode, result) in [("-w2", "B"), ("--limits", "-16 16")] {
            let results = format!("{}{result}\n", "?\n".repeat(places.len()));
            TOWER.run(&[mode], format!("{block}\n\n####\n")).assert(1, &results, &messages);
        }
    }
    let ran = TOWER.run(&["-nw2"], "#\n# Easy ones\n####\n");
    ran.assert(1, "1:?\n3:B\n", &[&told("1:1", "below")]);
}

#[test]
fn a_single_one_below_a_comment_is_bad_whatever_ends_it() {
    for (after, results) in [
        ("", "2:?\n"),
        ("\n", "2:?\n"),
        ("\n\n####", "2:?\n4:B\n"),
        ("\nSlabs:\n####", "2:?\n4:B\n"),
        ("\nWind: 1\n####", "2:?\n3:B\n"),
        ("\n1;####", "2:?\n3:B\n"),
    ] {
        let ran = TOWER.run(&["-nw2"], format!("# Week 1\n#{after}"));
        ran.assert(1, results, &[&told("2:1", "above")]);
    }
}

#[test]
fn one_that_comes_after_a_tower_of_several_lines_is_bad_too() {
    let ran = TOWER.run(&["-nw0"], "#\n##\n\n####\n# Part two\n##\n");
    ran.assert(1, "1:B\n4:?\n6:B\n", &[&told("4:1", "below")]);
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
        ("--limits", "?\n"),
        ("-Hnw0", "-:2:?\n"),
    ] {
        for (block, side) in [("# Week 1\n#\n# Easy ones\n", "below"), ("# Week 1\n#\n", "above")] {
            TOWER.run(&[mode], block).assert(1, printed, &[&told("2:1", side)]);
        }
    }
}

/// The comment may be a row with a note, which a blank line would cut off.
#[test]
fn the_message_names_the_comment_and_offers_a_blank_line_only_to_a_whole_tower() {
    for (lines, place, side) in
        [("#\n### <- base\n", "1:1", "below"), ("### <- top\n#\n", "2:1", "above")]
    {
        let message = format!(
            "tower-tip: -:{place}: the line {side} is read as a comment, but any line of '#' alone \
             is a row: if this is a divider, remove it; if a whole tower, put a blank line {side} it\n"
        );
        assert_eq!(TOWER.run(&["-w2"], lines).stderr, message);
    }
}

#[test]
fn the_mend_for_each_reading_works() {
    for (mended, results) in [
        ("# Easy ones\n", ""),
        ("# Part two\n# Easy ones\n", ""),
        ("#\n\n# Easy ones\n", "B\n"),
        ("# Easy ones\n\n#\n", "B\n"),
    ] {
        TOWER.run(&["-w0"], mended).assert(0, results, &[]);
    }
}

#[test]
fn its_message_wins_over_that_of_any_other_line_in_doubt() {
    let (above, below) = (told("2:1", "above"), told("2:1", "below"));
    TOWER.run(&["-w0"], "## Week 1\n#\n# Easy ones\n").assert(1, "?\n", &[&below]);
    TOWER.run(&["-w0"], "## Week 1\n#\n").assert(1, "?\n", &[&above]);
    let ran = TOWER.run(&["-nw0"], "#\n## Easy ones\n##\n");
    ran.assert(1, "1:?\n3:?\n", &[&told("1:1", "below"), "-:2:4: *a row of the tower below"]);
    let ran = TOWER.run(&["-nw0"], "# Week 1\n#\n3\n##\n");
    ran.assert(1, "2:?\n3:?\n", &[&above, "-:3:1: *a new tower's wind"]);
}

#[test]
fn any_other_picture_beside_a_comment_is_answered() {
    for (towers, echoed) in [
        ("# slab\n####\n\n# next", "0;#### -> B\n"),
        ("# slab\n##", "0;## -> B\n"),
        ("# post\n#\n#", "0;#;# -> B\n"),
        ("# post\n#\n#\n\n# next", "0;#;# -> B\n"),
        ("Dot:\n#", "0;# -> B\n"),
        ("# dot\nDot:\n#", "0;# -> B\n"),
        ("# dot\n# -> B", "0;# -> B\n"),
        ("# dot\nWind: 1\n#", "0;# -> B\n"),
        ("# dot\n0;#", "0;# -> B\n"),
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
}

#[test]
fn a_row_that_holds_anything_else_is_no_divider() {
    TOWER.run(&["-w0"], "# #\n# next").assert(1, "?\n", &["-:1:3: *separate piece"]);
    for (row, fault) in [
        ("# #", "separate piece"),
        ("#~~", "broken flag"),
        ("#|", "broken flag"),
        ("#o", "broken flag"),
        ("~", "broken flag"),
        ("|", "broken flag"),
    ] {
        for lines in [format!("{row}\n# next"), format!("# note\n{row}")] {
            let ran = TOWER.run(&["-w0"], lines);
            ran.assert(1, "?\n", &[fault]);
            assert!(!ran.stderr.contains("divider"), "{}", ran.stderr);
        }
    }
}

/// A wind alone would make it a tower, with no message.
#[test]
fn a_bad_record_of_nothing_else_is_told_that_it_may_be_one() {
    let hint = "; if this is a divider, remove it, since any line of '#' alone is a row\n";
    for (lines, fault) in [
        ("# Homework\n####\n", "-:2:1: no wind"),
        ("#", "-:1:1: no wind"),
        ("  #####", "-:1:1: no wind"),
        ("####\n#\n# Homework", "-:1:1: no wind"),
        ("  ####\n  # \t", "-:1:1: no wind"),
        ("\t####", "-:1:1: unexpected tab"),
        ("\t####\n\t#", "-:1:1: unexpected tab"),
    ] {
        let ran = TOWER.run(&[], lines);
        ran.assert(1, "?\n", &[fault]);
        assert!(ran.stderr.ends_with(hint) && !ran.stderr.contains("note"), "{}", ran.stderr);
    }
    for lines in ["#### -> B", "# -> B\n#", "#\n# -> B", "###\n# #", "# #\n###", "1\n#\n  #"] {
        let ran = TOWER.run(&[], lines);
        ran.assert(1, "?\n", &["tower-tip"]);
        assert!(!ran.stderr.contains("divider"), "{}", ran.stderr);
    }
    let in_doubt = TOWER.run(&[], "## Homework\n####\n").stderr;
    assert!(in_doubt.ends_with("blank line below it\n"), "{in_doubt}");
}

#[test]
fn lines_at_different_indents_are_a_drawing_and_get_no_such_hint() {
    for (mode, lines, fault) in [
        ("--", " #\n###\n", "-:1:1: no wind"),
        ("--", "###\n###\n #\n", "-:1:1: no wind"),
        ("--", "#\n   ##", "separate piece"),
        ("--", " #\n\t#", "-:2:1: unexpected tab"),
        ("-w1", "###\n    #\n###\n", "separate piece"),
    ] {
        let ran = TOWER.run(&[mode], lines);
        ran.assert(1, "?\n", &[fault]);
        assert!(!ran.stderr.contains("divider"), "{}", ran.stderr);
    }
}

#[test]
fn above_a_picture_it_is_the_top_row() {
    let topped = "# Week 1\n#\n# #\n###\n";
    TOWER.run(&["-e", "--limits"], topped).assert(
        0,
        "0;#;# #;### -> -1.333333333 1.666666666\n",
        &[],
    );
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
fn a_wide_one_at_the_end_of_a_block_is_a_tower() {
    let banner = "#####\n# Part two\n#####\n";
    TOWER.run(&["-nw0"], banner).assert(1, "1:?\n3:B\n", &[&told("1:1", "below")]);
}

#[test]
fn one_that_is_not_in_doubt_joins_a_waiting_wind_or_is_a_tower() {
    for (lines, listed) in [
        ("Wind: 1\n\n####\n", "1:0;#### -> B\n"),
        ("###\nPart two:\n###\n\nWind: 1\n##\n", "1:0;### -> B\n3:0;### -> B\n5:0;## -> B\n"),
        ("####\nWind: 1\n##\n", "1:0;#### -> B\n2:0;## -> B\n"),
        ("1;#\n####\n1;##\n", "1:0;# -> B\n2:0;#### -> B\n3:0;## -> B\n"),
    ] {
        TOWER.run(&["-enw0"], lines).assert(0, listed, &[]);
    }
}

/// COMPATIBILITY offers these options to find the dividers that get no message.
#[test]
fn each_shows_in_the_list_of_towers() {
    let file = "####\n#\n# Title\n#\n####\n\nWind: 2\n#\n####\n";
    TOWER.run(&["-enw0"], file).assert(
        0,
        "1:0;####;# -> R\n4:0;#;#### -> B\n7:0;#;#### -> B\n",
        &[],
    );
}
