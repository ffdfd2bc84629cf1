//! splay-count, against its model.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::harness::{Folder, SIZE_LIMIT, SPLAY, seeded};
use crate::models::pile::{Pile, count_icons, piles};

fn assert_agrees_with_the_table(piles: &[Pile], options: &[&str], last_icon: char) {
    let records: Vec<_> = piles.iter().map(|pile| pile.text.clone()).collect();
    let run = |mode: &[&str]| SPLAY.answers(&[options, mode].concat(), &records);
    let seen: Vec<_> = piles.iter().map(Pile::lay_out).collect();
    let counts: Vec<_> = seen.iter().map(|seen| count_icons(seen, last_icon)).collect();
    assert_eq!(run(&[]), counts);
    assert_eq!(run(&["--total"]), [count_icons(&seen.concat(), last_icon)]);

    let lines = run(&["--draw"]);
    let drawings: Vec<_> = lines.split(String::is_empty).collect();
    assert_eq!(drawings.len(), counts.len());
    for (drawing, counts) in drawings.iter().zip(&counts) {
        let (result, picture) = drawing.split_last().unwrap();
        assert_eq!((result, &count_icons(&picture.concat(), last_icon)), (counts, counts));
    }

    let golden = run(&["--echo"]);
    assert!(SPLAY.answers(&[options, &["--check"]].concat(), &golden).is_empty());
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn counts_are_the_icons_on_the_table_and_in_the_drawing(piles in vec(piles(false), 1..60)) {
        assert_agrees_with_the_table(&piles, &[], '5');
    }

    #[test]
    fn and_so_they_are_in_the_ultimate_notation(piles in vec(piles(true), 1..60)) {
        assert_agrees_with_the_table(&piles, &["--ultimate"], '6');
    }
}

#[test]
fn drawings() {
    for (sign, drawing) in [
        ("!", "0..\n3#0\n2 0 0 1 0 0\n"),
        ("<", "0..|.|.|.|\n3#0|1|#|#|\n2 1 0 1 0 0\n"),
        (">", "1|3|#|0..\n4|5|3|3#0\n2 1 0 3 1 1\n"),
        ("^", "0..\n3#0\n---\n331\n---\n55#\n---\n44#\n2 1 0 3 2 2\n"),
    ] {
        SPLAY.run(&["--draw"], format!("{sign} 03#0 #331 355# 144#")).assert(0, drawing, &[]);
        SPLAY.run(&["--draw"], format!("{sign} 03#0")).assert(0, "0..\n3#0\n2 0 0 1 0 0\n", &[]);
    }
}

#[test]
fn ultimate_drawings() {
    for (pile, drawing) in [
        ("< 02200# 6#66 1110.#", "00#|.|#|\n220|6|0|\n4 0 2 0 0 0 1\n"),
        ("/ 03#0 #331 355#", "0..\n3#0\n---\n#\n331\n---\n3\n55#\n2 1 0 4 0 2 0\n"),
        ("/ 03#0", "0..\n3#0\n2 0 0 1 0 0 0\n"),
        ("! #...", "#..\n...\n0 0 0 0 0 0 0\n"),
    ] {
        SPLAY.run(&["-u", "--draw"], pile).assert(0, drawing, &[]);
    }
}

#[test]
fn names_and_the_plain_form() {
    let echo = "< #331 355# -> castle=0 crown=1 leaf=0 lightbulb=2 factory=0 clock=0\n";
    SPLAY.run(&["--names", "--echo"], "#331,\t355#; LEFT").assert(0, echo, &[]);
    let echo = "/ 6.601# #... -> castle=1 crown=1 leaf=0 lightbulb=0 factory=0 clock=0 avatar=2\n";
    SPLAY.run(&["--names", "-ue"], "6.601#,#... Aslant").assert(0, echo, &[]);
}

#[test]
fn the_longest_pile_overflows_no_count() {
    let cards = (SIZE_LIMIT - 1) / 5;
    let counts = format!("0 0 0 0 {} 0\n", 3 * cards);
    SPLAY.run(&[], format!("^{}", " #444".repeat(cards))).assert(0, &counts, &[]);
    let cities = format!("/{}", " 66666#".repeat(1000));
    SPLAY.run(&["-u"], cities).assert(0, "0 0 0 0 0 0 4001\n", &[]);
}

#[test]
fn a_total_is_one_line_for_each_file_and_never_a_partial_sum() {
    let folder = Folder::new();
    folder.write("me", "# my board\n> 03#0 #331\n^ 12#2 353# -> 0\n");
    folder.write("none", "# no piles yet\n");
    folder.write("bad", "! 03#0\n! 0330\n!\n! 03#0\n");
    folder.write("binary", "! 03#0\n\0");
    let totals = "me:2 1 2 3 0 1\nnone:0 0 0 0 0 0\nbad:?\n-:2 1 0 3 1 1\n";
    let ran = folder.run(&SPLAY, &["--total", "-H", "me", "none", "bad", "-"]);
    ran.assert(1, totals, &["bad:2:3: ", "bad:3:2: "]);
    let ran = folder.run(&SPLAY, &["--total", "binary", "missing", "me"]);
    ran.assert(2, "?\n?\n2 1 2 3 0 1\n", &["binary:2: ", "missing: "]);
    let named = "castle=2 crown=1 leaf=2 lightbulb=3 factory=0 clock=1 avatar=0\n";
    folder.run(&SPLAY, &["--total", "--names", "-u", "me"]).assert(0, named, &[]);
    for option in ["-n", "--echo", "--check", "--draw"] {
        folder.run(&SPLAY, &["--total", option]).assert(2, "", &["exclude each other"]);
    }
}

#[test]
fn what_needs_ultimate_is_told_the_rule_and_then_the_option() {
    let card = "three icons (0 to 5) and one '#', as in 03#0";
    let direction = "none, left, right, up";
    for (record, place, rule) in [
        ("> 06#0 #331", "1:3", card),
        ("! 03#0 06#0", "1:8", card),
        ("! #...", "1:3", card),
        ("> 02200#", "1:3", card),
        ("/ 03#0", "1:1", direction),
        ("03#0 ASLANT", "1:6", direction),
    ] {
        SPLAY.assert_bad(record, place, &format!("{rule}; later editions need --ultimate"));
        SPLAY.run(&["-u"], record).success();
    }
}

/// The rule for a card, as the manual gives it.
fn is_card(word: &[u8], ultimate: bool) -> bool {
    let icons: &[u8] = if ultimate { b"0123456." } else { b"012345" };
    let icon_count = word.iter().filter(|slot| icons.contains(slot)).count();
    match word {
        [_, _, _, _] => icon_count == 3 && word.contains(&b'#'),
        [_, _, _, _, _, b'#'] => ultimate && icon_count == 5,
        _ => false,
    }
}

#[test]
fn every_byte_in_every_slot_of_a_card_that_shows_or_is_hidden() {
    let mut words = Vec::new();
    for model in ["0312", "#312", "0#12", "03#2", "031#", "031245", "03124#", "03#245"] {
        for slot in 0..model.len() {
            // These three would end the line or the file.
            for byte in (0..=u8::MAX).filter(|byte| !b"\0\n\r".contains(byte)) {
                let mut word = Vec::from(model);
                word[slot] = byte;
                words.push(word);
            }
        }
    }
    for (option, ultimate) in [("--", false), ("--ultimate", true)] {
        for (before, after) in [("^ ", " #331\n"), ("! #331 ", "\n")] {
            let piles = words.iter().flat_map(|word| [before.as_bytes(), word, after.as_bytes()]);
            let results = SPLAY.run(&[option], piles.collect::<Vec<_>>().concat()).stdout;
            assert_eq!(results.lines().count(), words.len());
            for (word, result) in words.iter().zip(results.lines()) {
                let shown = word.escape_ascii();
                assert_eq!(result != "?", is_card(word, ultimate), "{option} {before}{shown}");
            }
        }
    }
}

#[test]
fn bad_ultimate_piles() {
    for card in [
        "07#0", "0220", "....", "0220#", "022000", "0220#0", "#2200#", "0220##", "0220x#",
        "02200#0", "x2200#",
    ] {
        let record = format!("! 03#0 {card} #331");
        SPLAY.run(&["-u"], &record).assert(1, "?\n", &[&format!("-:1:8: *'{card}'*a city")]);
        SPLAY.assert_bad(&record, "1:8", "(0 to 5)");
    }
    SPLAY.run(&["-u"], "#...").assert(1, "?\n", &["no direction*aslant"]);
    SPLAY.run(&["-u"], "/").assert(1, "?\n", &["no cards"]);
}

const LEAVE_A_SPACE: &str = "a space must part it from the cards";

#[test]
fn a_direction_that_touches_a_card_is_told_to_leave_a_space() {
    for direction in ["!", "<", ">", "^", "/", "none", "Left", "RIGHT", "up", "aslant"] {
        for (form, place) in [
            ("@03#0", "1:1"),
            ("@#331 03#0", "1:1"),
            ("03#0@", "1:1"),
            ("03#0 #331@", "1:6"),
            ("03#0@#331", "1:1"),
            ("@03#0@", "1:1"),
            ("> 03#0@", "1:3"),
            ("@.6#.", "1:1"),
            ("02200#@", "1:1"),
        ] {
            let record = form.replace('@', direction);
            SPLAY.assert_bad(&record, place, LEAVE_A_SPACE);
            SPLAY.run(&["-u"], record).assert(1, "?\n", &[&format!("aslant*{LEAVE_A_SPACE}")]);
        }
    }
}

#[test]
fn no_other_pile_is_told_to_leave_a_space() {
    for record in [
        "03#0 upp",
        "03#0 #331",
        "03#0upp",
        "setup03#0",
        "03#0x",
        "x03#0",
        ">> 03#0",
        ">up",
        "up1",
        "1up",
        "! 03#0#331",
    ] {
        let ran = SPLAY.run(&[], record);
        assert!(ran.status == 1 && !ran.stderr.contains("space"), "{ran:?}");
    }
}

#[test]
fn bad_piles() {
    for (record, place, cause) in [
        ("03#0 #331", "1:1", "no direction"),
        (",;", "1:1", "no direction"),
        ("up", "1:3", "no cards"),
        ("> 03#0 <", "1:8", "only one direction"),
        ("> up 03#0", "1:3", "only one direction"),
        ("03#0 up #331", "1:6", "first or last"),
        ("03#0 upp", "1:6", "'upp'*none, left, right, up"),
        (">03#0", "1:1", "'>03#0'"),
        ("! 03#0 0330", "1:8", "'0330'*one '#'"),
        ("! 03#0 03x0", "1:8", "'03x0'*one '#'"),
        ("! 03#0 #3#0", "1:8", "'#3#0'"),
        ("03#0 0330 #331", "1:6", "'0330'*one '#'"),
        ("! 03#0 3#0", "1:8", "'3#0'"),
        ("! 03#0 3#0 #331", "1:8", "'3#0'"),
        ("! 03#01 #331", "1:3", "'03#01'"),
        ("! 03#0#331", "1:3", "'03#0#331'"),
        ("03#0 #33 up", "1:6", "'#33'"),
    ] {
        SPLAY.assert_bad(record, place, cause);
    }
}
