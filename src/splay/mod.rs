//! The icons that show in a splayed pile of Innovation cards.

mod card;

pub use card::{Counts, Notation, face};

use std::ops::Range;

use crate::fault::Fault;
use crate::scan::table;
use crate::syntax::holds_word;
use card::{COVERED, SHOWS, Slots, is_separator};

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    None,
    Left,
    Right,
    Up,
    Aslant,
}

impl Direction {
    const ALL: [Self; 5] = [Self::None, Self::Left, Self::Right, Self::Up, Self::Aslant];
    const SIGNS: [u8; 5] = *b"!<>^/";
    const WORDS: [&[u8]; 5] = [b"none", b"left", b"right", b"up", b"aslant"];

    /// What shows of each card below the top one.
    const UNCOVERS: [Slots; 5] = [
        [COVERED, COVERED, COVERED, COVERED, COVERED], // none
        [COVERED, COVERED, COVERED, SHOWS, COVERED],   // left
        [SHOWS, SHOWS, COVERED, COVERED, COVERED],     // right
        [COVERED, SHOWS, SHOWS, SHOWS, COVERED],       // up
        [SHOWS, SHOWS, SHOWS, SHOWS, COVERED],         // aslant
    ];

    pub fn sign(self) -> u8 {
        Self::SIGNS[self as usize]
    }

    #[inline(always)]
    fn parse(word: &[u8], notation: Notation) -> Option<Self> {
        const BY_SIGN: [u8; 256] = table(&Direction::SIGNS, &[0, 1, 2, 3, 4], u8::MAX);
        let index = match word {
            [sign] => BY_SIGN[usize::from(*sign)].into(),
            _ => Self::WORDS.iter().position(|known| word.eq_ignore_ascii_case(known))?,
        };
        let direction = *Self::ALL.get(index)?;
        (direction != Self::Aslant || notation == Notation::Ultimate).then_some(direction)
    }
}

pub struct Pile<'a> {
    pub direction: Direction,
    /// The icons that show.
    pub counts: Counts,
    cards: &'a [u8],
}

impl<'a> Pile<'a> {
    #[inline(always)]
    pub fn parse(record: &'a [u8], notation: Notation) -> Result<Self, Fault> {
        let (direction, Range { start, end }) = split_direction(record, notation);
        let cards = &record[start..end];
        // A word that is no card says more than a missing direction, so cards are read first.
        let counts = notation
            .count(cards, &Direction::UNCOVERS[direction.unwrap_or(Direction::None) as usize])
            .map_err(|at| not_a_card(record, start + at, direction.is_some(), notation))?;
        let Some(direction) = direction else {
            return Err(Fault::new(0, format!("no direction: {}", direction_rule(notation))));
        };
        if cards.iter().all(is_separator) {
            return Err(Fault::new(end, "no cards: list them top first, as in '> 03#0 #331'"));
        }
        Ok(Self { direction, counts, cards })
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
fn split_direction(record: &[u8], notation: Notation) -> (Option<Direction>, Range<usize>) {
    let start = record.iter().take_while(|byte| is_separator(byte)).count();
    let first = word_at(record, start);
    if let Some(direction) = Direction::parse(first, notation) {
        return (Some(direction), record.len().min(start + first.len() + 1)..record.len());
    }
    let end = record.iter().rposition(|byte| !is_separator(byte)).map_or(0, |last| last + 1);
    let last = record[..end].rsplit(is_separator).next().unwrap_or_default();
    match Direction::parse(last, notation) {
        None => (None, 0..end),
        direction => (direction, 0..end - last.len()),
    }
}

#[cold]
fn not_a_card(record: &[u8], at: usize, has_direction: bool, notation: Notation) -> Fault {
    let (word, ultimate) = (word_at(record, at), Notation::Ultimate);
    let span = at..at + word.len();
    let is_card = |word: &[u8]| !word.is_empty() && ultimate.count(word, &[SHOWS; 5]).is_ok();
    let rule = match Direction::parse(word, notation) {
        Some(_) if has_direction => "a pile has only one direction",
        Some(_) => "the direction goes first or last",
        None if is_card(word) || Direction::parse(word, ultimate).is_some() => {
            return Fault::unexpected(record, span, "that is from a later edition: use --ultimate");
        }
        None if !has_direction && !matches!(word[0], b'0'..=b'9' | b'#' | b'.') => {
            direction_rule(notation)
        }
        None if notation == ultimate => {
            "a card is one '#' and three of 0 to 6 or '.', as in 6#.0; a city is five, then '#'"
        }
        None => "a card is three icons (0 to 5) and one '#', as in 03#0",
    };
    let may_be_prose = if has_direction {
        holds_word(word) && !word.contains(&b'#') && Direction::parse(word, notation).is_none()
    } else {
        !record.split(is_separator).any(is_card)
    };
    let fault = if may_be_prose { Fault::unexpected_or_prose } else { Fault::unexpected };
    fault(record, span, rule)
}

fn direction_rule(notation: Notation) -> &'static str {
    match notation {
        Notation::Puzzle => "a pile's first or last word is ! < > ^ or none, left, right, up",
        _ => "a pile's first or last word is ! < > ^ / or none, left, right, up, aslant",
    }
}
