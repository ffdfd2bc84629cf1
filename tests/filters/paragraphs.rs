//! How tower-tip cuts lines into towers.

use crate::harness::TOWER;

#[test]
fn where_a_paragraph_ends() {
    for (between, results) in [
        ("", "1:B\n4:R\n"),
        ("\n", "1:B\n5:R\n"),
        (" \t\n", "1:B\n5:R\n"),
        ("# на\n", "1:B\n5:R\n"),
        ("Wind tests:\n", "1:B\n5:R\n"),
        ("-2;#\n", "1:B\n4:L\n5:R\n"),
    ] {
        TOWER.run(&["-n"], format!("0\n# #\n###\n{between}2\n#")).assert(0, results, &[]);
    }
}

#[test]
fn a_picture_below_the_end_of_a_paragraph_is_another_tower() {
    for end in ["", " \t", "# на", "Wind tests:"] {
        TOWER.run(&["-nw0"], format!("#\n#\n{end}\n##")).assert(0, "1:B\n4:B\n", &[]);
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
        // Below the second of these, a number would be in doubt.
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
    for parted in ["1\n\n#", "Wind: 1\n\n# a note\n##"] {
        TOWER.run(&[], parted).assert(1, "?\n?\n", &["no picture", "no wind"]);
    }
    TOWER.run(&[], "Wind: 1\n\n#\n\n#").assert(1, "B\n?\n", &["-:5:1: no wind"]);
    TOWER.run(&[], "Wind: 1\n\nWind: 2\n#").assert(1, "?\nR\n", &["-:1:8: no picture"]);
}

const NO_WIND: &str = "no wind: a picture starts right below a line such as 'Wind: 1.7' and ends \
                       at a heading, comment or blank line; --wind replaces every tower's wind";

#[test]
fn a_picture_with_no_wind_is_told_that_the_option_changes_other_towers() {
    let towers = "Wind: 145\no~~\n|~~\n############\n\n#####\n   #\n";
    TOWER.run(&[], towers).assert(1, "R\n?\n", &[&format!("-:6:1: {NO_WIND}")]);
    TOWER.run(&["--wind", "0"], towers).assert(0, "B\nL\n", &[]);
}

#[test]
fn the_rest_of_a_picture_that_was_cut_is_told_what_ends_one() {
    for cut in ["# weak spot", "", "Weak spot:"] {
        let ran = TOWER.run(&[], format!("Wind: 2\n###\n{cut}\n #\n###\n"));
        ran.assert(1, "B\n?\n", &[&format!("-:4:1: {NO_WIND}")]);
    }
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
