//! The icons that show in a splayed pile of Innovation cards.

use std::ops::Range;

use crate::fault::Fault;
use crate::scan::table;
use crate::syntax::holds_word;

/// The icons, in the order of their digits.
pub const ICONS: [&str; 6] = ["castle", "crown", "leaf", "lightbulb", "factory", "clock"];

const CARD_RULE: &str = "a card is three icons (0 to 5) and one '#', as in 03#0";
const DIRECTION_RULE: &str =
    "a pile starts or ends with ! < > ^ or none, left, right, up, set apart";

/// Eight counts of one byte each, so that one addition adds them all. From the low end: each of the
/// `ICONS`, hexagons, and strays, which are bytes that may not be on a card.
type Tally = u64;
const HEXAGON: Tally = 1 << 48;
const STRAY: Tally = 1 << 56;
/// A card has one hexagon and three icons, so no count has overflowed at this many hexagons.
const FULL: Tally = 255 / 3 * HEXAGON;

/// What each byte adds to a tally, in a slot that shows and in one that is covered.
type Slot = &'static [Tally; 256];
const SHOWS: Slot = &slot(1);
const COVERED: Slot = &slot(0);

const fn slot(icon_count: Tally) -> [Tally; 256] {
    let one = icon_count;
    table(b"#012345", &[HEXAGON, one, one << 8, one << 16, one << 24, one << 32, one << 40], STRAY)
}

/// Top left, bottom left, bottom middle, bottom right.
#[derive(Clone, Copy)]
pub struct Card(pub [u8; 4]);

impl Card {
    /// Its two rows as they lie on the table, with `.` where there is no slot.
    pub fn face(self) -> [[u8; 3]; 2] {
        let Self([top_left, bottom @ ..]) = self;
        [[top_left, b'.', b'.'], bottom]
    }
}

/// The tally of four bytes, if they are a card.
fn tally_card(bytes: &[u8; 4], slots: &[Slot; 4]) -> Option<Tally> {
    let tally: Tally = (0..4).map(|at| slots[at][usize::from(bytes[at])]).sum();
    (tally / HEXAGON == 1).then_some(tally)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    None,
    Left,
    Right,
    Up,
}

impl Direction {
    const ALL: [Self; 4] = [Self::None, Self::Left, Self::Right, Self::Up];
    const SIGNS: [u8; 4] = *b"!<>^";
    const WORDS: [&[u8]; 4] = [b"none", b"left", b"right", b"up"];

    #[inline(always)]
    fn parse(word: &[u8]) -> Option<Self> {
        const BY_SIGN: [u8; 256] = table(&Direction::SIGNS, &[0, 1, 2, 3], u8::MAX);
        let index = match word {
            [sign] => BY_SIGN[usize::from(*sign)].into(),
            _ => Self::WORDS.iter().position(|known| word.eq_ignore_ascii_case(known))?,
        };
        Self::ALL.get(index).copied()
    }

    pub fn sign(self) -> u8 {
        Self::SIGNS[self as usize]
    }

    /// The slots of each card below the top one.
    fn slots(self) -> &'static [Slot; 4] {
        match self {
            Self::None => &[COVERED, COVERED, COVERED, COVERED],
            Self::Left => &[COVERED, COVERED, COVERED, SHOWS],
            Self::Right => &[SHOWS, SHOWS, COVERED, COVERED],
            Self::Up => &[COVERED, SHOWS, SHOWS, SHOWS],
        }
    }
}

pub struct Pile<'a> {
    pub direction: Direction,
    /// How many of each of the `ICONS` show.
    pub counts: [u32; 6],
    cards: &'a [u8],
}

impl<'a> Pile<'a> {
    pub fn parse(record: &'a [u8]) -> Result<Self, Fault> {
        let (direction, Range { start, end }) = split_direction(record);
        let cards = &record[start..end];
        // A word that is no card says more than a missing direction, so cards are read first.
        let counts = count_icons(cards, direction.unwrap_or(Direction::None))
            .map_err(|at| not_a_card(record, start + at, direction))?;
        let Some(direction) = direction else {
            return Err(Fault::new(0, format!("no direction: {DIRECTION_RULE}")));
        };
        if cards.iter().all(is_separator) {
            return Err(Fault::new(end, "no cards: list them top first, as in '> 03#0 #331'"));
        }
        Ok(Self { direction, counts, cards })
    }

    /// Top card first.
    pub fn cards(&self) -> impl DoubleEndedIterator<Item = Card> {
        self.cards.split(is_separator).filter_map(|word| word.try_into().ok().map(Card))
    }
}

/// Fails with the offset of the first word that is no card.
fn count_icons(text: &[u8], direction: Direction) -> Result<[u32; 6], usize> {
    let mut counts = [0; 6];
    let (mut slots, slots_below) = (&[SHOWS; 4], direction.slots());
    let mut at = 0;
    while at < text.len() {
        let mut tally = 0;
        while at < text.len() && tally < FULL {
            if let Some(bytes) = text[at..].first_chunk()
                && let Some(card) = tally_card(bytes, slots)
                && text.get(at + bytes.len()).is_none_or(is_separator)
            {
                tally += card;
                slots = slots_below;
                at += bytes.len() + 1;
            } else if is_separator(&text[at]) {
                at += 1;
            } else {
                return Err(at);
            }
        }
        for (count, more) in counts.iter_mut().zip(tally.to_le_bytes()) {
            *count += u32::from(more);
        }
    }
    Ok(counts)
}

fn is_separator(byte: &u8) -> bool {
    const SEPARATORS: [bool; 256] = table(b" \t,;", &[true; 4], false);
    SEPARATORS[usize::from(*byte)]
}

fn word_at(record: &[u8], start: usize) -> &[u8] {
    let rest = &record[start..];
    &rest[..rest.iter().position(is_separator).unwrap_or(rest.len())]
}

/// Takes the direction off either end, and returns it with the span that is left for cards.
fn split_direction(record: &[u8]) -> (Option<Direction>, Range<usize>) {
    let start = record.iter().take_while(|byte| is_separator(byte)).count();
    let first = word_at(record, start);
    if let Some(direction) = Direction::parse(first) {
        return (Some(direction), record.len().min(start + first.len() + 1)..record.len());
    }
    let end = record.iter().rposition(|byte| !is_separator(byte)).map_or(0, |last| last + 1);
    let last = record[..end].rsplit(is_separator).next().unwrap_or_default();
    match Direction::parse(last) {
        None => (None, 0..end),
        direction => (direction, 0..end - last.len()),
    }
}

#[cold]
fn not_a_card(record: &[u8], at: usize, direction: Option<Direction>) -> Fault {
    let word = word_at(record, at);
    let rule = match (Direction::parse(word), direction) {
        (Some(_), Some(_)) => "a pile has only one direction",
        (Some(_), None) => "the direction goes first or last",
        (None, None) if !matches!(word, [b'0'..=b'9' | b'#', ..]) => DIRECTION_RULE,
        (None, _) => CARD_RULE,
    };
    let is_card = |word: &[u8]| word.len() > 1 && count_icons(word, Direction::None).is_ok();
    let may_be_prose = match direction {
        Some(_) => holds_word(word) && !word.contains(&b'#') && Direction::parse(word).is_none(),
        None => !record.split(is_separator).any(is_card),
    };
    let fault = if may_be_prose { Fault::unexpected_or_prose } else { Fault::unexpected };
    fault(record, at..at + word.len(), rule)
}
