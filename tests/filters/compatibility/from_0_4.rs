//! A file that was kept for version 0.4.
//!
//! The expected results are those that 0.4.5 (commit 6d4f004) gives for the file as it is here.

use super::{assert_refused_until_set_off, set_off};

const KEPT: &str = "\
#######
# Week 1
#
# Slabs, each under its note
##
# wider
  ####
# and one that leans
##
#

Wind: 0.5
###
# the end
";

#[test]
fn each_divider_stays_the_tower_that_it_was() {
    for (mode, results) in [
        ("-w2", "B\nR\nB\nB\nR\nB\n"),
        ("--limits", "-49 49\n-1 1\n-4 4\n-16 16\n-1.25 0.25\n-9 9\n"),
        ("--", "?\n?\n?\n?\n?\nB\n"),
    ] {
        assert_refused_until_set_off(mode, KEPT, results);
    }
}

#[test]
fn a_blank_line_goes_below_each_wide_divider_and_nowhere_else() {
    assert_eq!(set_off("# Week 1\n##\n# Easy\n##\n"), b"# Week 1\n##\n\n# Easy\n##\n");
}
