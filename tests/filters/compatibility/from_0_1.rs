//! Files that were kept for version 0.1, which take both steps.
//!
//! The expected results are those that 0.1 (commit bd51a9a) gives for the files as they are here.

use super::{mark_notes, set_off, ways_to_save};
use crate::harness::{DOMINO, Filter, SPLAY, TOWER, read};

fn upgrade(old: impl AsRef<[u8]>) -> Vec<u8> {
    set_off(mark_notes(old))
}

/// However `old` was saved, it needs the commands, and then gives these `results` with `-n`.
#[track_caller]
fn assert_read_as_before(filter: Filter, option: &str, old: &str, results: &str) {
    for saved in ways_to_save(old) {
        assert_ne!(filter.run(&["-n", option], &saved).stdout, results, "{saved:?}");
        filter.run(&["-n", option], upgrade(saved)).assert(0, results, &[]);
    }
}

#[test]
fn a_comment_whose_digits_follow_an_arrow() {
    assert_read_as_before(TOWER, "--moments", "0.5\n##\n#\n# -> 0.77\n", "1:R 3.5 0.5\n");
    assert_read_as_before(TOWER, "--limits", "# -> 0.77\n\n##\n", "3:-4 4\n");
    assert_read_as_before(TOWER, "--limits", "  ## # -> -1 1\n##\n", "2:-4 4\n");
}

#[test]
fn a_file_that_needs_each_step() {
    let old = "0.5\n##\n#\n# -> 0.77\nWind: 0\n##\n## flat\n";
    for after_one_step in [mark_notes(old), set_off(old)] {
        assert_eq!(TOWER.run(&[], after_one_step).status, 1);
    }
    assert_read_as_before(TOWER, "--", old, "1:R\n5:B\n");
}

#[test]
fn a_heading_whose_words_follow_an_arrow() {
    for heading in ["L -> R transitions:", "0 -> 5 knots:", "/ -> falls right:", "/ -> вправо:"]
    {
        let above = |record| format!("{heading}\n{record}\n");
        assert_read_as_before(SPLAY, "--", &above("! 113#"), "2:0 2 0 1 0 0\n");
        assert_read_as_before(TOWER, "--", &above("2\n#"), "2:R\n");
        assert_read_as_before(DOMINO, "--final", &above("/|"), "2:/__\n");
    }
}

#[test]
fn a_heading_in_latin_1() {
    DOMINO.run(&["--final"], upgrade(b"/ -> \xe9t\xe9:\n/|\n")).assert(0, "/__\n", &[]);
}

#[test]
fn no_record_is_changed() {
    let near_misses = "# -> B\n#-> -1 1\n#\t-> -1 1\n/| -> 1:\n/| -> x y:\n/| -> so: no\n\
                       ! 113# -> todo:\n#113 up -> 0 2 0 1 0 0\n0;# # -> 1\nWind:\n";
    assert_eq!(mark_notes(near_misses), near_misses.as_bytes());
    for (filter, name) in [(SPLAY, "pile"), (TOWER, "tower"), (DOMINO, "row")] {
        let cases = read(&format!("tests/cases/{name}-corners.txt"));
        let golden = filter.run(&["--echo"], cases).success();
        assert_eq!(upgrade(&golden), golden.as_bytes());
    }
}
