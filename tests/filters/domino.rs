//! domino-fall, against its model.

use std::time::{Duration, Instant};

use proptest::collection::vec;
use proptest::prelude::*;

use crate::harness::{Coprocess, DOMINO, seeded};
use crate::models::row;

fn assert_agrees_with_model(rows: &[String], width: usize) {
    let run = |mode| DOMINO.answers(&[mode, "--width", &width.to_string()], rows);
    let (lines, finals, steps) = (run("--frames"), run("--final"), run("--steps"));
    let frames: Vec<_> = lines.split(String::is_empty).collect();
    assert_eq!([frames.len(), finals.len(), steps.len()], [rows.len(); 3]);
    for (index, row) in rows.iter().enumerate() {
        let expected = row::frames(row, width);
        assert_eq!(frames[index], expected);
        assert_eq!(Some(&finals[index]), expected.last(), "{row:?}");
        assert_eq!(steps[index], (expected.len() - 1).to_string(), "{row:?}");
    }
}

#[test]
fn every_row_of_up_to_eight_cells_between_walls() {
    let mut rows = vec![String::new()];
    for width in 1..=8 {
        rows = rows
            .iter()
            .flat_map(|row| r" |/\_".chars().map(move |cell| format!("{row}{cell}")))
            .collect();
        // The first is blank, and so no record.
        assert_agrees_with_model(&rows[1..], width);
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn long_rows(rows in vec(r"([/\\ ]|[/\\ _]\|{1,9}|\|{1,150}){0,30}[/\\|]", 1..8), room in 0..3usize) {
        assert_agrees_with_model(&rows, rows.iter().map(String::len).max().unwrap() + room);
    }
}

#[test]
fn ten_million_dominoes_and_a_far_wall() {
    // At one pass over the row for each step, this would never end.
    let row = format!("/{}", "|".repeat(9_999_999));
    DOMINO.run(&["--steps", "-w1000000000000"], &row).assert(0, "10000000\n", &[]);
    let last = DOMINO.run(&["--final", "-w1000000000000"], &row).success();
    assert!(last == format!("{}__\n", "/".repeat(9_999_999)));
}

#[test]
fn frames_are_written_as_they_are_made() {
    // All the frames together would fill ten gigabytes.
    let uprights = "|".repeat(100_000);
    let mut domino = Coprocess::start(&mut DOMINO.command(&["--frames", "-w", "200000"]));
    domino.send(&format!("/|{uprights}\n"));
    domino.expect(&format!("/|{uprights}\n//{uprights}\n"));
}

#[test]
fn the_right_wall_stands_after_column_80() {
    let row = |length: usize, end: &str| format!("{}{end}\n", "|".repeat(length - 1));
    DOMINO.run(&["--final"], row(79, "/")).assert(0, &row(79, "__"), &[]);
    DOMINO.run(&["--final"], row(80, "/")).assert(0, &row(80, "/"), &[]);
    DOMINO.assert_bad(&row(83, "/"), "1:81", "apart: it fits with --width 83 or more");
    DOMINO.assert_bad(
        &format!("  {}", row(80, "/")),
        "1:81",
        "apart: it fits without its indent, or with --width 82 or more",
    );
    DOMINO.assert_bad(
        &format!("  {}", row(81, "/")),
        "1:81",
        "apart: it fits with --width 83 or more",
    );
}

#[test]
fn the_animation_repeats_its_prefix_and_marks_a_bad_row() {
    DOMINO.run(&["-nd0"], "/|\nx\n|\n").assert(1, "1:/|\r1://\r1:/__\n2:?\n3:|\n", &["-:2:1: "]);
}

#[test]
fn a_frame_is_out_before_its_delay_and_the_last_has_none() {
    let mut domino = Coprocess::start(&mut DOMINO.command(&["--delay", "999999999"]));
    domino.send("|\n/\\\n/|\n");
    domino.expect("|\n/\\\n/|\r");
}

#[test]
fn each_step_takes_at_least_the_delay() {
    for (arguments, delay) in [(&[][..], 100), (&["-d", "150"], 150)] {
        let start = Instant::now();
        DOMINO.run(arguments, "/||").assert(0, "/||\r//|\r///\r//__\n", &[]);
        assert!(start.elapsed() >= Duration::from_millis(3 * delay));
    }
}

#[test]
fn the_default_delay_is_no_longer_than_it_says() {
    let frame = |step: usize| format!("{:|<80}\r", "/".repeat(step + 1));
    let mut domino = Coprocess::start(&mut DOMINO.command(&[]));
    domino.send(&frame(0));
    domino.expect(&frame(0));
    // A busy machine stretches some pauses, so one short one is enough.
    assert!((1..79).any(|step| {
        let start = Instant::now();
        domino.expect(&frame(step));
        start.elapsed() < Duration::from_millis(120)
    }));
}

#[test]
fn echo_and_check_imply_final_and_compare_rows_exactly() {
    DOMINO.run(&["--echo"], "  /|  ").assert(0, "  /| ->   /__\n", &[]);
    DOMINO.run(&["--check"], "  /| ->   /__").assert(0, "", &[]);
    DOMINO.run(&["--check"], "  /| ->  /__").assert(1, "-:1: expected  /__, got   /__\n", &[]);
    DOMINO.run(&["--check", "--steps"], "  /| ->   2").assert(0, "", &[]);
}

#[test]
fn bad_rows_and_options() {
    DOMINO.assert_bad("||l|", "1:3", "'l'");
    DOMINO.assert_bad("/\t|", "1:2", "tab");
    for arguments in [
        "-w0",
        "-w -1",
        "-w 1e3",
        "-d -1",
        "-d 0.5",
        "--final --steps",
        "--frames --final",
        "--frames --steps",
    ] {
        DOMINO.run(&arguments.split(' ').collect::<Vec<_>>(), "|").assert(2, "", &["--help"]);
    }
}
