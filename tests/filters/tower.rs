//! tower-tip, against its model.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::harness::{SIZE_LIMIT, TOWER, seeded};
use crate::models::tower::{SIDES_AND_CORNERS, Tower, UNIT, decimal, scatterings, steps, towers};

fn answers(arguments: &[&str], towers: impl IntoIterator<Item = Tower>) -> Vec<String> {
    TOWER.answers(arguments, &towers.into_iter().map(|tower| tower.text("\n")).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn moments_are_the_sums_over_blocks_in_both_forms(towers in vec(towers(), 1..80)) {
        let expected: Vec<_> = towers.iter().map(Tower::result_with_moments).collect();
        for row_end in ["\n", ";"] {
            let records: Vec<_> = towers.iter().map(|tower| tower.text(row_end)).collect();
            prop_assert_eq!(&TOWER.answers(&["--moments"], &records), &expected);
        }
    }

    #[test]
    fn a_tower_is_bad_just_when_a_flood_fill_misses_a_block(towers in vec(scatterings(), 1..80)) {
        let records: Vec<_> = towers.iter().map(|tower| tower.text(";")).collect();
        let refused: Vec<_> = TOWER.run(&[], records.join("\n")).stdout.lines().map(|line| line == "?").collect();
        let in_pieces: Vec<_> = towers.iter().map(|tower| tower.standing_piece(&SIDES_AND_CORNERS) != tower.blocks).collect();
        prop_assert_eq!(refused, in_pieces);
    }

    #[test]
    fn a_mirror_swaps_left_and_right(towers in vec(towers(), 1..80)) {
        let mirrored = towers.iter().map(|tower| match tower.moved(|x| 360 - x) {
            image @ Tower { flag: 0, .. } => Tower { wind: -tower.wind, ..image },
            image => Tower { flag: -tower.flag, ..image },
        });
        let swap = |letter: char| match letter { 'L' => 'R', 'R' => 'L', same => same };
        let swapped: String = answers(&[], mirrored).concat().chars().map(swap).collect();
        prop_assert_eq!(answers(&[], towers).concat(), swapped);
    }

    #[test]
    fn an_indent_changes_nothing(towers in vec(towers(), 1..80), indent in 1..100i128) {
        let indented = answers(&["--moments"], towers.iter().map(|tower| tower.moved(|x| x + indent)));
        prop_assert_eq!(answers(&["--moments"], towers), indented);
    }

    #[test]
    fn the_drawing_marks_the_pushed_blocks(tower in towers()) {
        let lines = answers(&["--draw", "--moments"], [tower.clone()]);
        let (result, picture) = lines.split_last().unwrap();
        prop_assert_eq!(result, &tower.result_with_moments());
        let mark = if tower.wind_toward_right() < 0 { b'<' } else { b'>' };
        for &(x, y) in &tower.blocks {
            let drawn = picture[picture.len() - 1 - y as usize].as_bytes()[x as usize];
            prop_assert_eq!(drawn, if tower.is_pushed((x, y)) { mark } else { b'#' });
        }
    }

    #[test]
    fn a_tower_stands_at_its_limits_and_no_further(tower in towers()) {
        for flag in -1..=1 {
            let tower = Tower { flag, ..tower.clone() };
            let limits = answers(&["--limits"], [tower.clone()]).concat();
            let (lowest, highest) = limits.split_once(' ').unwrap();
            for (limit, outward) in [(lowest, -1), (highest, 1)] {
                prop_assert_eq!(answers(&["--wind", limit], [tower.clone()]), ["B"]);
                let beyond = decimal(steps(limit) + outward * UNIT / 1_000_000_000);
                prop_assert_ne!(answers(&["--wind", &beyond], [tower.clone()]), ["B"]);
            }
        }
    }
}

const WORKED: &str = "  # #\n  ###\n ###\n # #\n#####\n ###\n ###\n";

#[test]
fn the_worked_tower() {
    TOWER.run(&["--moments"], format!("Wind: 1\n  o~~\n  |~~\n{WORKED}")).assert(
        0,
        "R 71 8\n",
        &[],
    );
    TOWER.run(&["--moments"], format!("Wind: 1\n~~o\n~~|\n{WORKED}")).assert(0, "B 2 -61\n", &[]);
    TOWER.run(&["--limits"], WORKED).assert(0, "-1.057971014 0.768115942\n", &[]);
}

#[test]
fn drawings() {
    let towers = "1;# # o~~;### |~~\n1;# # ~~o;### ~~|\n0;##\n";
    let drawings = "> > o~~\n>## |~~\nB\n\n< < ~~o\n##< ~~|\nB\n\n##\nB\n";
    TOWER.run(&["--draw"], towers).assert(0, drawings, &[]);
}

#[test]
fn moments_are_exact_at_the_extremes() {
    const LARGEST: &str = "999999999999999999.9999999999999999999999";
    // For n = 2^23 blocks in a column, the moments are ±n/2 + wind n²/2.
    let tallest = "#\n".repeat(SIZE_LIMIT / 2);
    // For n = 2^24 blocks in a row, they are ±n²/2 + wind/2.
    let widest = "#".repeat(SIZE_LIMIT);
    for (picture, wind, result) in [
        (
            &tallest,
            LARGEST,
            "R 35184372088832000000000004194303.9999999964815627911168 35184372088831999999999995805695.9999999964815627911168",
        ),
        (&tallest, "1e-22", "B 4194304.0000000035184372088832 -4194303.9999999964815627911168"),
        (
            &widest,
            &format!("-{LARGEST}"),
            "L -499859262511644671.99999999999999999999995 -500140737488355327.99999999999999999999995",
        ),
        (
            &widest,
            "1e-22",
            "B 140737488355328.00000000000000000000005 -140737488355327.99999999999999999999995",
        ),
    ] {
        TOWER.run(&["--moments", "--wind", wind], picture).assert(0, &format!("{result}\n"), &[]);
    }
    TOWER.run(&["--limits"], tallest).assert(0, "-0.000000119 0.000000119\n", &[]);
}

#[test]
fn winds_as_typed_and_in_the_plain_form() {
    for (typed, plain) in [
        ("Wind: 1.70", "1.7"),
        ("  WIND=.5", "0.5"),
        ("wind\t2.", "2"),
        ("wind : +3", "3"),
        ("-3", "-3"),
        ("-0.0", "0"),
        ("1e-3", "0.001"),
        ("-12.5E+2", "-1250"),
        ("1,7", "1.7"),
        ("0,768", "0.768"),
        ("1,2345", "1.2345"),
        ("1234,567", "1234.567"),
        ("1.234", "1.234"),
        ("0e99999999999999999999999", "0"),
        ("0000000000000000000000007.100000000000000000000000000000", "7.1"),
        ("0.00000000000000000000000000005e29", "5"),
        ("100e-24", "0.0000000000000000000001"),
    ] {
        let echo = format!("{plain}; # -> -1 1\n");
        TOWER.run(&["--echo", "--limits"], format!("{typed}\n #\n{typed} ; # ")).assert(
            0,
            &echo.repeat(2),
            &[],
        );
    }
}

#[test]
fn the_plain_form_has_no_spaces_at_the_end_of_any_row() {
    TOWER.run(&["--echo"], "0;#  ;##").assert(0, "0;#;## -> B\n", &[]);
}

#[test]
fn the_wind_option_replaces_the_wind_line() {
    let echo = "-2;# -> L\n-2;~~o;~~|;# -> R\n";
    TOWER.run(&["-e", "-w", "-2"], "#\nWind: 0\n~~o\n~~|\n#\n").assert(0, echo, &[]);
    TOWER.run(&["-e", "--limits"], "#").assert(0, "0;# -> -1 1\n", &[]);
    TOWER.run(&["-w1"], "Wind: x\n#").assert(1, "?\n", &["-:1:7: "]);
}

#[test]
fn a_bar_on_two_million_legs_is_one_piece() {
    // If each leg were traced back through all those before it, this would never end.
    let tower = format!("0\n{}#\n{}#", "##".repeat(2_000_000), "# ".repeat(2_000_000));
    TOWER.run(&[], tower).assert(0, "B\n", &[]);
}

#[test]
fn bad_towers() {
    for (record, place, cause) in [
        ("#\n##", "1:1", "no wind*--wind"),
        ("Wind:\n#", "1:6", "no wind"),
        ("Wind: 1", "1:8", "no picture"),
        ("1;", "1:3", "no picture"),
        ("Wind: 1 m/s\n#", "1:7", "a number"),
        ("Wind: 1e\n#", "1:7", "a number"),
        ("Wind: .\n#", "1:7", "a number"),
        ("Wind: 1,234\n#", "1:7", "thousands"),
        ("-999,000e0;#", "1:1", "thousands"),
        ("1e18;#", "1:1", "10^18"),
        ("1e99999999999999999999999;#", "1:1", "10^18"),
        ("1e-23;#", "1:1", "22 decimals"),
        ("1\n#\n o~~\n |~~", "4:1", "bottom row"),
        ("1;#;", "1:5", "bottom row"),
        ("1\n  #\n#", "2:3", "separate piece"),
        ("1;#;;#", "1:3", "separate piece"),
        ("1 -> B\n# #", "2:3", "separate piece"),
        ("1\no~~\n#", "2:1", "broken flag"),
        ("1\n|~~\n#", "2:1", "broken flag"),
        ("1\no~\n|~\n#", "2:1", "broken flag"),
        ("1\no~~\n |~~\n#", "3:2", "broken flag"),
        ("1\no~~\n~~|\n#", "3:1", "broken flag"),
        ("1\no~~~\n|~~~\n#", "2:4", "broken flag"),
        ("1\no~~#\n   #\n|~~#", "4:1", "broken flag"),
        ("1\no~~ ~~o\n|~~ ~~|\n#", "2:5", "second flag"),
        ("1\n#\n\t#", "3:1", "tab"),
        ("1\n#x#", "2:2", "'x'"),
        ("1\n#;#", "2:2", "one-line"),
        ("1\n## -> B", "2:4", "wind line"),
        ("once upon a time", "1:2", "rows of #*'# '"),
        ("Test 1", "1:1", "a number*'# '"),
        ("Wind tests", "1:6", "a number*'# '"),
        ("Wnd: 5\n#", "1:1", "a number"),
        ("1.O", "1:1", "a number"),
    ] {
        TOWER.assert_bad(record, place, cause);
    }
}

#[test]
fn wrong_usage() {
    for arguments in [
        &["--limits", "-w1"][..],
        &["--limits", "--moments"],
        &["--limits", "--draw"],
        &["-w", "1,234"],
    ] {
        TOWER.run(arguments, "0;#").assert(2, "", &["--help"]);
    }
}
