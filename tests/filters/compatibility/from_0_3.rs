//! Files that were kept for version 0.2 or 0.3.
//!
//! The expected results are those that 0.3.4 (commit 2debb81) gives for the files as they are here.

use super::{migrate, set_off, ways_to_save};
use crate::documents::{SHARED_PAGE, display};
use crate::harness::{TOWER, read};

/// However `old` was saved, it needs the command, and then `--echo` writes this for it.
#[track_caller]
fn assert_read_as_before(options: &str, old: &str, echoed: &str) {
    for saved in ways_to_save(old) {
        assert_ne!(TOWER.run(&[options], &saved).stdout, echoed, "{saved:?}");
        assert_eq!(TOWER.run(&[options], set_off(saved)).stdout, echoed);
    }
}

#[test]
fn a_comment_of_any_script_at_either_end_of_a_picture() {
    for comment in ["## base", "# 3", "    #   # foot", "# 0~~", "#  база", "## 土台", "# ← up"]
    {
        let old = format!("{comment}\n##\n{comment}\n###\n{comment}\n");
        assert_read_as_before("-ew0", &old, "0;## -> B\n0;### -> B\n");
    }
}

#[test]
fn a_comment_in_latin_1() {
    TOWER.run(&[], set_off(b"0\n#\n##\xa0\xe9t\xe9\n")).assert(0, "B\n", &[]);
}

#[test]
fn a_number_below_a_row() {
    let old = "Wind: 0\n#\n -2,5 -> L\n#\n## tall\nWind: 0\n##\n3\n#\n";
    assert_read_as_before("-e", old, "0;# -> B\n-2.5;# -> L\n0;## -> B\n3;# -> R\n");
}

/// Cut at such a row, the picture above it would be answered.
#[test]
fn a_bad_row_that_is_like_a_comment_or_a_number_stays_in_its_picture() {
    for row in ["# é", "## ██", "# -> 1", "#3", "0~~", "#\tbase"] {
        assert_read_as_before("-e", &format!("0\n#\n{row}\n#\n0\n#\n# 3\n"), "?\n0;# -> B\n");
    }
}

/// The judge shows a note for the towers below it, as far as the next blank line.
#[test]
fn only_lines_in_doubt_are_set_off() {
    let old = "# Two towers\n0\n#\n2\n#\n# Ещё одна\nWind: 0\n\n#\n## end\n## really\n";
    assert_eq!(set_off(old), old.replace("## end", "\n## end").as_bytes());
}

#[test]
fn a_file_with_no_line_in_doubt_is_not_changed() {
    let cases = read("tests/cases/tower-corners.txt");
    let golden = TOWER.run(&["--echo"], &cases).success();
    for old in [&cases, &golden, &read("tests/cases/towers.txt"), "## only a comment\n", ""] {
        assert_eq!(set_off(old), old.as_bytes());
    }
}

#[test]
fn an_added_line_ends_as_the_one_above_it_and_no_other_byte_changes() {
    for (old, new) in [
        ("# 1\r\n#\r\n# 3\r\n", "# 1\r\n\r\n#\r\n\r\n# 3\r\n"),
        ("0\r\n#\r\n# 3", "0\r\n#\r\n\r\n# 3"),
        ("0\n#\n# 3\n0\r\n#\r\n# 6\r\n\n\n", "0\n#\n\n# 3\n0\r\n#\r\n\r\n# 6\r\n\n\n"),
        // These look like what the script itself passes to awk.
        ("status:2\nx:y:1: blank line below it", "status:2\nx:y:1: blank line below it"),
    ] {
        assert_eq!(String::from_utf8(set_off(old)).unwrap(), new);
    }
}

/// The manual of 0.4.1 had a shell function that reads these, and people may have kept it.
#[test]
fn the_messages_end_as_they_did() {
    let ran = TOWER.run(&["-w0"], "# 1\n##\n\n#\n#\n# 2\n\n#\n3\n#\n");
    let ends: Vec<_> = ran.stderr.lines().map(|it| it.rsplit(" blank line ").next()).collect();
    assert_eq!(ends, ["below it", "above it", "above it", "above it"].map(Some));
}

#[test]
fn a_row_that_was_not_mended_first_parts_its_picture() {
    assert_eq!(set_off("#\n##  <- waist\n#\n"), b"#\n\n##  <- waist\n\n#\n");
}

#[test]
fn a_golden_file_that_lacks_a_row_still_passes_and_its_source_is_refused() {
    let (source, golden) = ("Wind: 0\n###\n#  <- foot\n", "0;### -> B\n");
    TOWER.run(&["--check"], golden).assert(0, "", &[]);
    TOWER.run(&["--echo"], source).assert(1, "?\n", &["-:3:4: "]);
}

#[test]
fn the_conversion_of_cr_adds_no_line_among_other_line_ends() {
    let convert = display(SHARED_PAGE, r"gsub(/\r/");
    let converted = migrate(&format!("{} < old > new", convert.trim()), "0\r##\r\n#\n\r# 3\r");
    assert_eq!(converted, b"0\n##\n#\n\n# 3\n");
}
