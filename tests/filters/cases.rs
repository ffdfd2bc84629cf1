//! The files in tests/cases, among them the 46 examples published with the puzzles.

use std::fs;

use crate::documents::blocks;
use crate::harness::{DOMINO, Filter, SPLAY, TOWER, read, root};
use crate::models::pile::{Pile, count_icons};
use crate::models::row;
use crate::models::tower::{SIDES, Tower, UNIT, cells, steps};

/// How the names of each program's files start.
const PREFIXES: [(Filter, &str); 3] = [(SPLAY, "pile"), (TOWER, "tower"), (DOMINO, "row")];

/// What `tests/cases/PREFIX*.txt` names.
fn files(prefix: &str) -> Vec<String> {
    let entries = fs::read_dir(root().join("tests/cases")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names = names.filter(|name| name.starts_with(prefix) && name.ends_with(".txt"));
    let paths: Vec<_> = names.map(|name| format!("tests/cases/{name}")).collect();
    assert!(!paths.is_empty(), "{prefix}");
    paths
}

/// What stands before and after each arrow.
fn pairs(text: &str) -> Vec<(String, String)> {
    let pairs = text.lines().filter_map(|line| line.split_once(" -> "));
    let pairs: Vec<_> = pairs.map(|(problem, result)| (problem.into(), result.into())).collect();
    assert!(!pairs.is_empty(), "{text}");
    pairs
}

/// Each problem in the file, in the plain form, and the program's result.
fn solve(filter: Filter, path: &str) -> Vec<(String, String)> {
    pairs(&filter.run(&["--echo", path], "").success())
}

fn solve_all(filter: Filter, prefix: &str) -> Vec<(String, String)> {
    files(prefix).iter().flat_map(|path| solve(filter, path)).collect()
}

/// tower-tip's moments about the left and the right corner.
fn moments(plain: &str) -> [i128; 2] {
    let result = TOWER.run(&["--moments"], plain).success();
    let words: Vec<_> = result.split_whitespace().collect();
    [steps(words[1]), steps(words[2])]
}

#[test]
fn case_files_pass_check_and_give_their_results() {
    for (filter, prefix) in PREFIXES {
        for path in files(prefix) {
            filter.run(&["--check", &path], "").assert(0, "", &[]);
            // Compared here too, so that a broken --check could hide nothing.
            let results: String =
                pairs(&read(&path)).into_iter().map(|(_, it)| it + "\n").collect();
            filter.run_sample(&[&path], "").assert(0, &results, &[]);
        }
    }
    let published = |(filter, prefix)| solve(filter, &format!("tests/cases/{prefix}s.txt")).len();
    assert_eq!(PREFIXES.map(published), [20, 21, 5]);
}

#[test]
fn all_cases_agree_with_the_models() {
    for (pile, counts) in solve_all(SPLAY, "pile") {
        assert_eq!(count_icons(&Pile::from_plain(&pile).lay_out(), '5'), counts, "{pile}");
    }
    for (tower, letter) in solve_all(TOWER, "tower") {
        assert_eq!(Tower::from_plain(&tower).result_with_moments()[..1], letter, "{tower}");
    }
    for (row, last) in solve_all(DOMINO, "row") {
        assert_eq!(row::frames(&row, 80).last(), Some(&last), "{row}");
    }
}

/// The note that the judge shows for each problem, if any.
fn notes(text: &str) -> Vec<Option<&str>> {
    let mut notes = Vec::new();
    let mut note = None;
    for line in text.lines() {
        if line.contains(" -> ") {
            notes.push(note);
        } else if line.is_empty() {
            note = None;
        } else if let Some(text) = line.strip_prefix("# ") {
            note = Some(text).filter(|text| text.starts_with(char::is_alphabetic)).or(note);
        }
    }
    notes
}

#[test]
fn each_rung_has_a_short_note_and_a_published_example_has_none() {
    for (_, prefix) in PREFIXES {
        for note in notes(&read(&format!("tests/cases/{prefix}-corners.txt"))) {
            assert!(note.is_some_and(|note| note.len() <= 160), "{prefix}: {note:?}");
        }
        let published = read(&format!("tests/cases/{prefix}s.txt"));
        assert!(notes(&published).iter().all(Option::is_none), "{prefix}");
    }
}

#[test]
fn no_row_reaches_column_80_above_the_rule_about_it() {
    let corners = read("tests/cases/row-corners.txt");
    let (above, _) = corners.split_once("# Column 80 is the last cell").unwrap();
    for (row, last) in pairs(above) {
        assert!(last.len() < 80, "{row}");
    }
}

/// So a solution that counts one push too many or too few cannot pass them all. The smallest push
/// is on the bottom row, with a lever of half a block.
#[test]
fn one_push_decides_each_tower_with_several_pushed_blocks_in_a_row() {
    let corners = read("tests/cases/tower-corners.txt");
    let rung = blocks(&corners, "# Where a row has several pushed blocks", "\n\n").next().unwrap();
    for (plain, _) in pairs(rung) {
        let margin = moments(&plain).map(i128::abs).into_iter().min().unwrap();
        assert!(0 < margin && margin < Tower::from_plain(&plain).wind / 2, "{plain}");
    }
}

#[test]
fn only_the_ties_need_more_than_double_precision() {
    for path in files("tower").iter().filter(|path| !path.ends_with("tower-ties.txt")) {
        for (plain, _) in solve(TOWER, path) {
            let is_exact_in_binary = Tower::from_plain(&plain).wind % (UNIT / 1024) == 0;
            let is_clear = moments(&plain).iter().all(|moment| moment.abs() > UNIT / 10i128.pow(9));
            assert!(is_exact_in_binary || is_clear, "{path}: {plain}");
        }
    }
}

/// A solution is never blamed for lacking our extensions. Piles need no test: without `-u`,
/// splay-count takes only the puzzle's own.
#[test]
fn towers_are_all_ones_that_the_puzzle_allows() {
    for (plain, _) in solve_all(TOWER, "tower") {
        let tower = Tower::from_plain(&plain);
        assert_eq!(tower.standing_piece(&SIDES), tower.blocks, "{plain}");
        assert_eq!(tower.wind.signum(), tower.flag.abs(), "{plain}");
    }
}

/// The published towers stay as published, wherever their flags stand.
#[test]
fn our_flagpoles_stand_on_the_ground_or_on_a_block() {
    for path in files("tower").iter().filter(|path| !path.ends_with("/towers.txt")) {
        for (plain, _) in solve(TOWER, path) {
            let cells = cells(&plain);
            if let Some((&(x, y), _)) = cells.iter().find(|(_, cell)| **cell == '|') {
                assert!(y == 0 || cells.get(&(x, y - 1)) == Some(&'#'), "{path}: {plain}");
            }
        }
    }
}

#[test]
fn rows_are_all_ones_that_the_puzzle_allows_and_animate_in_a_minute() {
    let mut steps = 0;
    for (row, _) in solve_all(DOMINO, "row") {
        assert!(row.contains(['|', '/', '\\']), "{row}");
        assert!(!row.replace("__", "").contains('_'), "{row}");
        steps += row::frames(&row, 80).len();
    }
    assert!(steps <= 600, "{steps}");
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
