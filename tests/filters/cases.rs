//! The files in tests/cases, among them the 46 examples published with the puzzles.

use std::collections::BTreeSet;
use std::fs;

use crate::documents::blocks;
use crate::harness::{DOMINO, Filter, SPLAY, TOWER, read, root};
use crate::models::pile::{Pile, count_icons};
use crate::models::row;
use crate::models::tower::{SIDES, Tower, cells, steps};

/// The problems in all the files that `tests/cases/PREFIX*.txt` names, in their plain form.
fn problems(filter: Filter, prefix: &str) -> Vec<String> {
    let mut problems = Vec::new();
    for entry in fs::read_dir(root().join("tests/cases")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.starts_with(prefix) && name.ends_with(".txt") {
            let echo = filter.run(&["--echo", &format!("tests/cases/{name}")], "").success();
            problems.extend(echo.lines().map(|line| line.split_once(" -> ").unwrap().0.into()));
        }
    }
    assert!(problems.len() > 50, "{prefix}");
    problems
}

/// Each problem in `file`, which must be in the plain form, and its expected result.
fn expectations(file: &str) -> Vec<(String, String)> {
    let text = read(&format!("tests/cases/{file}"));
    let pairs = text.lines().filter_map(|line| line.split_once(" -> "));
    let pairs: Vec<_> = pairs.map(|(problem, result)| (problem.into(), result.into())).collect();
    assert!(!pairs.is_empty(), "{file}");
    pairs
}

#[test]
fn case_files_pass_check_and_give_their_results() {
    for (filter, file) in [
        (SPLAY, "piles.txt"),
        (SPLAY, "pile-corners.txt"),
        (TOWER, "towers.txt"),
        (TOWER, "tower-corners.txt"),
        (TOWER, "tower-ties.txt"),
        (DOMINO, "row-corners.txt"),
    ] {
        let path = format!("tests/cases/{file}");
        filter.run(&["--check", &path], "").assert(0, "", &[]);

        // Compared here too, so that a broken --check could hide nothing.
        let results: String = expectations(file).into_iter().map(|(_, it)| it + "\n").collect();
        filter.run_sample(&[&path], "").assert(0, &results, &[]);
    }
    assert_eq!([expectations("piles.txt").len(), expectations("towers.txt").len()], [20, 21]);
}

#[test]
fn our_own_cases_agree_with_the_models() {
    for (pile, counts) in expectations("pile-corners.txt") {
        assert_eq!(count_icons(&Pile::from_plain(&pile).lay_out(), '5'), counts, "{pile}");
    }
    for (tower, letter) in ["tower-corners.txt", "tower-ties.txt"].map(expectations).concat() {
        assert_eq!(Tower::from_plain(&tower).result_with_moments()[..1], letter, "{tower}");
    }
    for (row, last) in expectations("row-corners.txt") {
        assert_eq!(row::frames(&row, 80).last(), Some(&last), "{row}");
    }
}

/// The smallest push is on the bottom row, with a lever of half a block.
#[test]
fn one_push_decides_each_tower_with_several_pushed_blocks_in_a_row() {
    let corners = read("tests/cases/tower-corners.txt");
    let section = blocks(&corners, "Several pushed blocks in a row:\n", "\n\n").next().unwrap();
    let mut crowded_heights = BTreeSet::new();
    for (plain, _) in section.lines().filter_map(|line| line.split_once(" -> ")) {
        let tower = Tower::from_plain(plain);
        let result = tower.result_with_moments();
        let leeward_moment = result.split(' ').nth(if tower.flag < 0 { 1 } else { 2 }).unwrap();
        let margin = steps(leeward_moment).abs();
        assert!(0 < margin && margin < tower.wind / 2, "{plain}: {result}");

        let pushed = tower.blocks.iter().filter(|&&block| tower.is_pushed(block));
        let mut heights = BTreeSet::new();
        crowded_heights.extend(pushed.map(|block| block.1).filter(|&y| !heights.insert(y)));
    }
    assert_eq!(crowded_heights, BTreeSet::from([0, 1, 2, 4]));
}

/// A solution is never blamed for lacking our extensions. Piles need no test: without `-u`,
/// splay-count takes only the puzzle's own.
#[test]
fn towers_are_all_ones_that_the_puzzle_allows() {
    for plain in problems(TOWER, "tower") {
        let tower = Tower::from_plain(&plain);
        assert_eq!(tower.standing_piece(&SIDES), tower.blocks, "{plain}");
        assert_eq!(tower.wind.signum(), tower.flag.abs(), "{plain}");

        let is_held = |&(x, y): &(i128, i128)| {
            y == 0 || SIDES.iter().any(|(right, up)| tower.blocks.contains(&(x + right, y + up)))
        };
        let mut flag = cells(&plain);
        flag.retain(|_, cell| "o|~".contains(*cell));
        assert!(flag.is_empty() || flag.keys().any(is_held), "{plain}");
    }
}

#[test]
fn rows_are_all_ones_that_the_puzzle_allows_and_animate_in_a_minute() {
    let mut steps = 0;
    for row in problems(DOMINO, "row") {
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
