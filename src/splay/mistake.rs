//! Which rule is broken by a word that stands where a card should.

use super::card::{Notation, WHOLE_CARD};
use super::direction::{Splay, direction_rule, is_direction_of_any_edition};

const CARD_RULE: &str = "a card is three icons (0 to 5) and one '#', as in 03#0";
const LATER_EDITIONS: &str = "later editions need --ultimate";

/// `has_direction` is whether the pile has one at either end.
pub fn broken_rule(word: &[u8], has_direction: bool, notation: Notation) -> String {
    let is_direction = Splay::parse(word, notation).is_some();
    if is_direction && has_direction {
        "a pile has only one direction".into()
    } else if is_direction {
        "the direction goes first or last".into()
    } else if is_direction_of_any_edition(word) {
        format!("{}; {LATER_EDITIONS}", direction_rule(notation))
    } else if is_card_of_any_edition(word) {
        format!("{CARD_RULE}; {LATER_EDITIONS}")
    } else if direction_touches_card(word) {
        direction_rule(notation) + ", and a space must part it from the cards"
    } else if !has_direction && !looks_like_slot(word[0]) {
        direction_rule(notation)
    } else if notation == Notation::Ultimate {
        "a card is one '#' and three of 0 to 6 or '.', as in 6#.0; a city is five, then '#'".into()
    } else {
        CARD_RULE.into()
    }
}

/// Cuts `word` into runs of slots, runs of letters and single signs, and tries each two neighbours.
fn direction_touches_card(word: &[u8]) -> bool {
    let same_part = |&left: &u8, &right: &u8| {
        (looks_like_slot(left) && looks_like_slot(right))
            || (left.is_ascii_alphabetic() && right.is_ascii_alphabetic())
    };
    word.chunk_by(same_part).zip(word.chunk_by(same_part).skip(1)).any(|(left, right)| {
        (is_direction_of_any_edition(left) && is_card_of_any_edition(right))
            || (is_card_of_any_edition(left) && is_direction_of_any_edition(right))
    })
}

fn looks_like_slot(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'#' | b'.')
}

/// `word` is not empty, and holds no separator.
fn is_card_of_any_edition(word: &[u8]) -> bool {
    Notation::Ultimate.count(word, &WHOLE_CARD).is_ok()
}
