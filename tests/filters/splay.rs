//! splay-count, against cards laid out on a grid.

use std::collections::HashMap;

use proptest::collection::vec;
use proptest::prelude::*;

use crate::harness::{SIZE_LIMIT, SPLAY, seeded};

/// Sign, word, and how far each card lies from the one below it, to the right and down.
const DIRECTIONS: [(&str, &str, (i32, i32)); 4] =
    [("!", "none", (0, 0)), ("<", "Left", (-1, 0)), (">", "RIGHT", (1, 0)), ("^", "up", (0, -1))];

#[derive(Clone, Debug)]
pub struct Pile {
    pub text: String,
    shift: (i32, i32),
    cards: Vec<String>,
}

pub fn piles() -> impl Strategy<Value = Pile> {
    let card = ("[0-5]{3}", 0..4usize).prop_map(|(mut card, hexagon)| {
        card.insert(hexagon, '#');
        card
    });
    let cards = prop_oneof![9 => vec(card.clone(), 1..12), 1 => vec(card, 1..400)];
    let separators = (prop_oneof![Just(" ".to_string()), "[ \t,;]{1,3}"], "[ \t,;]{0,2}");
    (0..4usize, any::<(bool, bool)>(), cards, separators).prop_map(
        |(direction, (as_word, first), cards, (between, around))| {
            let (sign, word, shift) = DIRECTIONS[direction];
            let mut words = cards.clone();
            words.insert(
                if first { 0 } else { cards.len() },
                if as_word { word } else { sign }.into(),
            );
            Pile { text: format!("{around}{}{around}", words.join(&between)), shift, cards }
        },
    )
}

fn count_icons(seen: &str) -> String {
    let counts: Vec<_> = ('0'..='5').map(|icon| seen.matches(icon).count().to_string()).collect();
    counts.join(" ")
}

/// Lays the cards down, bottom one first, and counts what is left to see.
fn model(pile: &Pile) -> String {
    let mut table = HashMap::new();
    for (height, card) in (0..).zip(pile.cards.iter().rev()) {
        let face = format!("{}..{}", &card[..1], &card[1..]);
        for (cell, slot) in (0..).zip(face.chars()) {
            table
                .insert((cell % 3 + height * pile.shift.0, cell / 3 + height * pile.shift.1), slot);
        }
    }
    count_icons(&table.into_values().collect::<String>())
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn counts_are_the_icons_on_the_table_and_in_the_drawing(piles in vec(piles(), 1..60)) {
        let records: Vec<_> = piles.iter().map(|pile| pile.text.clone()).collect();
        let counts: Vec<_> = piles.iter().map(model).collect();
        prop_assert_eq!(&SPLAY.answers(&[], &records), &counts);

        let lines = SPLAY.answers(&["--draw"], &records);
        let drawings: Vec<_> = lines.split(String::is_empty).collect();
        prop_assert_eq!(drawings.len(), counts.len());
        for (drawing, counts) in drawings.iter().zip(&counts) {
            let (result, picture) = drawing.split_last().unwrap();
            prop_assert_eq!((result, &count_icons(&picture.concat())), (counts, counts));
        }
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
fn names_and_the_plain_form() {
    let echo = "< #331 355# -> castle=0 crown=1 leaf=0 lightbulb=2 factory=0 clock=0\n";
    SPLAY.run(&["--names", "--echo"], "#331,\t355#; LEFT").assert(0, echo, &[]);
}

#[test]
fn the_longest_pile_overflows_no_count() {
    let cards = (SIZE_LIMIT - 1) / 5;
    let counts = format!("0 0 0 0 {} 0\n", 3 * cards);
    SPLAY.run(&[], format!("^{}", " #444".repeat(cards))).assert(0, &counts, &[]);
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
        ("! 03#0 #3#0", "1:8", "'#3#0'"),
        ("! 03#0 06#0", "1:8", "'06#0'"),
        ("! 03#0 3#0", "1:8", "'3#0'"),
        ("! 03#0 3#0 #331", "1:8", "'3#0'"),
        ("! 03#01 #331", "1:3", "'03#01'"),
        ("! 03#0#331", "1:3", "'03#0#331'"),
        ("03#0 #33 up", "1:6", "'#33'"),
    ] {
        SPLAY.assert_bad(record, place, cause);
    }
}
