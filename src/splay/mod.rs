//! The icons that show in a splayed pile of Innovation cards.

mod card;
mod direction;

pub use card::{Counts, Notation, face};
pub use direction::{Direction, Splay};

use std::ops::Range;

use crate::fault::Fault;
use crate::line::holds_word;
use card::{WHOLE_CARD, is_separator};
use direction::direction_rule;

pub struct Pile<'a> {
    pub splay: &'static Splay,
    /// The icons that show.
    pub counts: Counts,
    cards: &'a [u8],
}

impl<'a> Pile<'a> {
    #[inline(always)]
    pub fn parse(record: &'a [u8], notation: Notation) -> Result<Self, Fault> {
        let (splay, Range { start, end }) = split_direction(record, notation);
        let cards = &record[start..end];
        // A word that is no card says more than a missing direction, so cards are read first.
        let counts = notation
            .count(cards, splay.map_or(&WHOLE_CARD, |splay| &splay.uncovers))
            .map_err(|at| not_a_card(record, start + at, splay.is_some(), notation))?;
        let Some(splay) = splay else {
            return Err(Fault::new(0, format!("no direction: {}", direction_rule(notation))));
        };
        if cards.iter().all(is_separator) {
            return Err(Fault::new(end, "no cards: list them top first, as in '> 03#0 #331'"));
        }
        Ok(Self { splay, counts, cards })
    }

    /// Top card first.
    pub fn cards(&self) -> impl DoubleEndedIterator<Item = &'a [u8]> {
        self.cards.split(is_separator).filter(|word| !word.is_empty())
    }
}

fn word_at(record: &[u8], start: usize) -> &[u8] {
    record[start..].split(is_separator).next().unwrap_or_default()
}

/// Takes the direction off either end, and returns it with the span that is left for cards.
#[inline(always)]
fn split_direction(record: &[u8], notation: Notation) -> (Option<&'static Splay>, Range<usize>) {
    let start = record.iter().take_while(|byte| is_separator(byte)).count();
    let first = word_at(record, start);
    if let Some(splay) = Splay::parse(first, notation) {
        let past_separator = record.len().min(start + first.len() + 1);
        return (Some(splay), past_separator..record.len());
    }
    let end = record.iter().rposition(|byte| !is_separator(byte)).map_or(0, |last| last + 1);
    let last = record[..end].rsplit(is_separator).next().unwrap_or_default();
    match Splay::parse(last, notation) {
        Some(splay) => (Some(splay), 0..end - last.len()),
        None => (None, 0..end),
    }
}

#[cold]
fn not_a_card(record: &[u8], at: usize, has_direction: bool, notation: Notation) -> Fault {
    let word = word_at(record, at);
    let span = at..at + word.len();
    let is_direction = Splay::parse(word, notation).is_some();
    let starts_like_card = matches!(word[0], b'0'..=b'9' | b'#' | b'.');
    let ends_with_sign = Splay::parse(&word[word.len() - 1..], notation).is_some();
    let rule = if is_direction && has_direction {
        "a pile has only one direction"
    } else if is_direction {
        "the direction goes first or last"
    } else if is_card_of_any_edition(word) || Splay::parse(word, Notation::Ultimate).is_some() {
        return Fault::unexpected(record, span, "that is from a later edition: use --ultimate");
    } else if !has_direction && (!starts_like_card || ends_with_sign) {
        &direction_rule(notation)
    } else if notation == Notation::Ultimate {
        "a card is one '#' and three of 0 to 6 or '.', as in 6#.0; a city is five, then '#'"
    } else {
        "a card is three icons (0 to 5) and one '#', as in 03#0"
    };
    let may_be_prose = if has_direction {
        holds_word(word) && !word.contains(&b'#') && !is_direction
    } else {
        !record.split(is_separator).any(is_card_of_any_edition)
    };
    if may_be_prose {
        Fault::unexpected_or_prose(record, span, rule)
    } else {
        Fault::unexpected(record, span, rule)
    }
}

fn is_card_of_any_edition(word: &[u8]) -> bool {
    !word.is_empty() && Notation::Ultimate.count(word, &WHOLE_CARD).is_ok()
}
