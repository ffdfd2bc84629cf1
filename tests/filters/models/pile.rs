//! A pile of cards, laid out on a grid.

use std::collections::HashMap;

use proptest::collection::vec;
use proptest::prelude::*;

/// Sign, word, and how far each card lies from the one below it, to the right and down.
const DIRECTIONS: [(&str, &str, (i32, i32)); 5] = [
    ("!", "none", (0, 0)),
    ("<", "Left", (-1, 0)),
    (">", "RIGHT", (1, 0)),
    ("^", "up", (0, -1)),
    ("/", "aslant", (1, -1)),
];

#[derive(Clone, Debug)]
pub struct Pile {
    pub text: String,
    shift: (i32, i32),
    cards: Vec<String>,
}

pub fn piles(ultimate: bool) -> impl Strategy<Value = Pile> {
    let slots = if ultimate { "[0-6.]{3}|[0-6.]{5}|0{5}" } else { "[0-5]{3}" };
    let card = (slots, 0..4usize).prop_map(|(mut card, hexagon)| {
        card.insert(if card.len() == 5 { 5 } else { hexagon }, '#');
        card
    });
    let cards = prop_oneof![9 => vec(card.clone(), 1..12), 1 => vec(card, 1..400)];
    let separators = (prop_oneof![Just(" ".to_string()), "[ \t,;]{1,3}"], "[ \t,;]{0,2}");
    (0..4 + usize::from(ultimate), any::<(bool, bool)>(), cards, separators).prop_map(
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

pub fn count_icons(seen: &str, last_icon: char) -> String {
    let counts: Vec<_> =
        ('0'..=last_icon).map(|icon| seen.matches(icon).count().to_string()).collect();
    counts.join(" ")
}

impl Pile {
    pub fn from_plain(text: &str) -> Self {
        let (sign, cards) = text.split_once(' ').unwrap();
        let (_, _, shift) = DIRECTIONS.into_iter().find(|direction| direction.0 == sign).unwrap();
        Self { text: text.into(), shift, cards: cards.split(' ').map(String::from).collect() }
    }

    /// Lays the cards down, bottom one first, and returns what is left to see.
    pub fn lay_out(&self) -> String {
        let mut table = HashMap::new();
        for (height, card) in (0..).zip(self.cards.iter().rev()) {
            let face = format!("{}{:.<2}{}", &card[..1], &card[4..], &card[1..4]);
            for (cell, slot) in (0..).zip(face.chars()) {
                let place = (cell % 3 + height * self.shift.0, cell / 3 + height * self.shift.1);
                table.insert(place, slot);
            }
        }
        table.into_values().collect()
    }
}
