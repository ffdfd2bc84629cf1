//! The icons that show in a splayed pile of Innovation cards.

use std::ops::Range;

use crate::fault::Fault;

/// The icons, in the order of their digits.
pub const ICONS: [&str; 6] = ["castle", "crown", "leaf", "lightbulb", "factory", "clock"];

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

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    None,
    Left,
    Right,
    Up,
}

impl Direction {
    fn parse(word: &[u8]) -> Option<Self> {
        [Self::None, Self::Left, Self::Right, Self::Up].into_iter().find(|direction| {
            word == [direction.sign()] || word.eq_ignore_ascii_case(direction.word())
        })
    }

    pub fn sign(self) -> u8 {
        match self {
            Self::None => b'!',
            Self::Left => b'<',
            Self::Right => b'>',
            Self::Up => b'^',
        }
    }

    fn word(self) -> &'static [u8] {
        match self {
            Self::None => b"none",
            Self::Left => b"left",
            Self::Right => b"right",
            Self::Up => b"up",
        }
    }

    /// The slots that show of each card below the top one.
    fn uncovers(self) -> Range<usize> {
        match self {
            Self::None => 0..0,
            Self::Left => 3..4,
            Self::Right => 0..2,
            Self::Up => 1..4,
        }
    }
}

pub struct Pile<'a> {
    pub direction: Direction,
    /// How many of each of the `ICONS` show.
    pub counts: [u32; 6],
    record: &'a [u8],
}

impl<'a> Pile<'a> {
    pub fn parse(record: &'a [u8]) -> Result<Self, Fault> {
        let (direction, cards) = split_direction(record);
        let mut counts = [0; 6];
        let mut showing = 0..4;
        let mut any_card = false;
        for span in words(record, cards) {
            let word = &record[span.clone()];
            if !is_card(word) {
                return Err(not_a_card(record, span, direction));
            }
            for &slot in word[showing].iter().filter(|&&slot| slot != b'#') {
                counts[usize::from(slot - b'0')] += 1;
            }
            showing = direction.unwrap_or(Direction::None).uncovers();
            any_card = true;
        }
        match direction {
            None => {
                Err(Fault::new(0, format!("no direction: start or end the pile with {DIRECTIONS}")))
            }
            Some(_) if !any_card => Err(Fault::new(
                record.len(),
                "no cards: list them top card first, as in '> 03#0 #331'",
            )),
            Some(direction) => Ok(Self { direction, counts, record }),
        }
    }

    /// Top card first.
    pub fn cards(&self) -> impl DoubleEndedIterator<Item = Card> {
        let words = self.record.split(|&byte| is_separator(byte));
        words.filter_map(|word| word.try_into().ok().filter(|_| is_card(word)).map(Card))
    }
}

const DIRECTIONS: &str = "one of ! < > ^ or none, left, right, up";

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}

fn is_card(word: &[u8]) -> bool {
    word.len() == 4
        && word.iter().all(|slot| matches!(slot, b'0'..=b'5' | b'#'))
        && word.iter().filter(|&&slot| slot == b'#').count() == 1
}

fn words(record: &[u8], span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut start = span.start;
    record[span].split(|&byte| is_separator(byte)).filter_map(move |word| {
        let span = start..start + word.len();
        start = span.end + 1;
        (!word.is_empty()).then_some(span)
    })
}

/// Takes the direction off either end, and returns it with the span that is left for cards.
fn split_direction(record: &[u8]) -> (Option<Direction>, Range<usize>) {
    let all = 0..record.len();
    if let Some(first) = words(record, all.clone()).next()
        && let Some(direction) = Direction::parse(&record[first.clone()])
    {
        return (Some(direction), first.end..all.end);
    }
    let end = record.iter().rposition(|&byte| !is_separator(byte)).map_or(0, |last| last + 1);
    let start = record[..end].iter().rposition(|&byte| is_separator(byte)).map_or(0, |gap| gap + 1);
    match Direction::parse(&record[start..end]) {
        None => (None, all),
        direction => (direction, 0..start),
    }
}

#[cold]
fn not_a_card(record: &[u8], span: Range<usize>, direction: Option<Direction>) -> Fault {
    const CARD: &str = "a card is three icons (0 to 5) and one '#', as in 03#0";
    let rule = match (Direction::parse(&record[span.clone()]), direction) {
        (Some(_), Some(_)) => "a pile has only one direction".into(),
        (Some(_), None) => "the direction goes first or last".into(),
        (None, Some(_)) => CARD.into(),
        (None, None) => format!("{CARD}, and a direction is {DIRECTIONS}"),
    };
    Fault::unexpected(record, span, &rule)
}
