//! The icons that show in a splayed pile of Innovation cards.

mod card;
mod direction;
mod mistake;

pub use card::{Counts, Notation, face};
pub use direction::{Direction, Splay, is_direction_of_any_edition};

use std::ops::Range;

use crate::fault::Fault;
use card::{WHOLE_CARD, is_separator};
use direction::direction_rule;
use mistake::broken_rule;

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
    Fault::unexpected(record, at..at + word.len(), &broken_rule(word, has_direction, notation))
}
