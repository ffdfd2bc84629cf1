//! A file that was kept for version 0.5.
//!
//! The expected results are those that 0.5.0 (commit ffbe14e) gives for the file as it is here.

use super::{assert_refused_until_set_off, set_off};

const KEPT: &str = "\
# Week 1
#

# a slab
####

# a dot, and then a heading
  #
Posts:
#
#

# a dot, and then a wind
#
Wind: 0.5
###
# a dot, and then a one-line tower
#
3;##
# the end
#
";

#[test]
fn each_single_block_below_a_comment_stays_the_tower_that_it_was() {
    for (mode, results) in [
        ("-w2", "R\nB\nR\nR\nR\nB\nR\nB\nR\n"),
        ("--limits", "-1 1\n-16 16\n-1 1\n-0.5 0.5\n-1 1\n-9 9\n-1 1\n-4 4\n-1 1\n"),
        ("--", "?\n?\n?\n?\n?\nB\n?\nB\n?\n"),
    ] {
        assert_refused_until_set_off(mode, KEPT, results);
    }
}

#[test]
fn a_blank_line_goes_on_each_side_that_is_in_doubt() {
    for (old, new) in [
        ("# Week 1\n#", "# Week 1\n\n#"),
        ("# Week 1\n#\n# Easy\n#\n", "# Week 1\n\n#\n\n# Easy\n\n#\n"),
        ("## Week 1\n#\n## Easy\n#\n3\n##\n", "## Week 1\n\n#\n\n## Easy\n\n#\n\n3\n##\n"),
    ] {
        assert_eq!(String::from_utf8(set_off(old)).unwrap(), new);
    }
}
