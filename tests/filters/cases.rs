//! The files in tests/cases, among them the 46 examples published with the puzzles.

use crate::harness::{DOMINO, SPLAY, TOWER, read};

#[test]
fn case_files_pass_check_and_give_their_results() {
    for (filter, file, count) in [
        (SPLAY, "piles.txt", 20),
        (TOWER, "towers.txt", 21),
        (TOWER, "tower-ties.txt", 8),
        (DOMINO, "row-corners.txt", 9),
    ] {
        let path = format!("tests/cases/{file}");
        filter.run(&["--check", &path], "").assert(0, "", &[]);

        // Compared here too, so that a broken --check could hide nothing.
        let text = read(&path);
        let expected: Vec<_> =
            text.lines().filter_map(|line| Some(line.split_once(" -> ")?.1)).collect();
        assert_eq!(expected.len(), count);
        filter.run_sample(&[&path], "").assert(0, &(expected.join("\n") + "\n"), &[]);
    }
}

#[test]
fn published_rows_give_their_frames_and_their_animation() {
    let frames = read("tests/cases/rows.frames");
    DOMINO.run(&["--frames", "tests/cases/rows.txt"], "").assert(0, &frames, &[]);

    let animate = |frames: &str| frames.trim_end().replace('\n', "\r") + "\n";
    let animation: String = frames.split("\n\n").map(animate).collect();
    assert_eq!(animation.lines().count(), 5);
    DOMINO.run(&["--delay", "0", "tests/cases/rows.txt"], "").assert(0, &animation, &[]);
}
