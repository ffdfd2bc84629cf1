//! How cards are written, and how their icons are counted.
//!
//! Counting a card and checking it are one sum. Here is `03#0`, below the top of a pile splayed
//! right, with each tally in hexadecimal:
//!
//! ```text
//!                   hexagons  6  5  4  3  2  1  0
//! slot 1  0  shows        00 00 00 00 00 00 00 01
//! slot 2  3  shows        00 00 00 00 01 00 00 00
//! slot 3  #  covered      01 00 00 00 00 00 00 00   a hexagon counts even so
//! slot 4  0  covered      00 00 00 00 00 00 00 00
//! sum                     01 00 00 00 01 00 00 01   one hexagon: it is a card
//! ```

use crate::scan::table;

/// The icons, in the order of their digits.
const ICONS: [&str; 7] = ["castle", "crown", "leaf", "lightbulb", "factory", "clock", "avatar"];

/// How many there are of each icon. One takes a byte of input, so no sum can overflow.
pub type Counts = [u64; ICONS.len()];

/// Eight counts of one byte each, so that one addition adds them all: the `ICONS` from the low
/// end, then hexagons.
type Tally = u64;

const fn icon(digit: usize) -> Tally {
    1 << (8 * digit)
}

const HEXAGON: Tally = icon(ICONS.len());
const BLANK: Tally = 0;
/// Any other byte counts as two hexagons, so that a word with one in it is no card.
const NO_SLOT: Tally = 2 * HEXAGON;

/// A card has one hexagon and at most five icons, so no count has overflowed at this many hexagons.
const FULL: Tally = 255 / 5 * HEXAGON;

/// Whether the slots in `tally` are exactly one `#`, and otherwise icons or blanks.
fn has_one_hexagon(tally: Tally) -> bool {
    tally / HEXAGON == 1
}

/// The part of each slot's tally that counts: top left, bottom left, bottom middle, bottom right,
/// and a city's top middle.
pub type Slots = [Tally; 5];

pub const WHOLE_CARD: Slots = showing(&[1, 2, 3, 4, 5]);

/// Slots are numbered from 1. Hexagons count in the others too, so that covered cards are checked.
pub const fn showing(numbers: &[usize]) -> Slots {
    let mut slots = [0xff * HEXAGON; 5];
    let mut index = 0;
    while index < numbers.len() {
        slots[numbers[index] - 1] = Tally::MAX;
        index += 1;
    }
    slots
}

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    Puzzle,
    /// Adds the seventh icon, `.` for a slot that counts for nothing, cities and the aslant splay.
    Ultimate,
}

struct Card {
    tally: Tally,
    /// In bytes.
    length: usize,
}

impl Notation {
    pub fn icons(self) -> &'static [&'static str] {
        if self == Self::Ultimate { &ICONS } else { &ICONS[..6] }
    }

    /// What each byte adds to a tally.
    fn tallies(self) -> &'static [Tally; 256] {
        const VALUES: [Tally; 9] =
            [HEXAGON, icon(0), icon(1), icon(2), icon(3), icon(4), icon(5), icon(6), BLANK];
        match self {
            Self::Puzzle => &const { table(b"#012345", &VALUES, NO_SLOT) },
            Self::Ultimate => &const { table(b"#0123456.", &VALUES, NO_SLOT) },
        }
    }

    /// Counts all of the first card in `text`, and of each other card the slots in `below`.
    /// Fails with the offset of the first word that is no card.
    #[inline(always)]
    pub(super) fn count(self, text: &[u8], below: &Slots) -> Result<Counts, usize> {
        let mut counts = Counts::default();
        let mut slots = &WHOLE_CARD;
        let mut at = 0;
        while at < text.len() {
            let mut tally = 0;
            while at < text.len() && tally < FULL {
                if let Some(card) = self.read_card(&text[at..], slots) {
                    tally += card.tally;
                    slots = below;
                    // Past the separator that ends it, too.
                    at += card.length + 1;
                } else if is_separator(&text[at]) {
                    at += 1;
                } else {
                    return Err(at);
                }
            }
            for (count, more) in counts.iter_mut().zip(tally.to_le_bytes()) {
                *count += u64::from(more);
            }
        }
        Ok(counts)
    }

    /// The word that `text` starts with, if it is a card.
    fn read_card(self, text: &[u8], slots: &Slots) -> Option<Card> {
        if text.len() < 4 {
            return None;
        }
        let tally_of = |slot: usize| self.tallies()[usize::from(text[slot])] & slots[slot];
        let ends_at = |length| text.get(length).is_none_or(is_separator);
        let usual: Tally = (0..4).map(tally_of).sum();
        if has_one_hexagon(usual) && ends_at(4) {
            return Some(Card { tally: usual, length: 4 });
        }
        // A city has two more slots, and its hexagon is the last.
        if self == Self::Ultimate && text.get(5) == Some(&b'#') && ends_at(6) {
            let city = usual + tally_of(4) + HEXAGON;
            if has_one_hexagon(city) {
                return Some(Card { tally: city, length: 6 });
            }
        }
        None
    }
}

/// The two rows of `card` as it lies on the table, with `.` where there is no slot.
pub fn face(card: &[u8]) -> [[u8; 3]; 2] {
    let slot = |number: usize| card.get(number - 1).copied().unwrap_or(b'.');
    [[slot(1), slot(5), slot(6)], [slot(2), slot(3), slot(4)]]
}

pub fn is_separator(byte: &u8) -> bool {
    const SEPARATORS: [bool; 256] = table(b" \t,;", &[true; 4], false);
    SEPARATORS[usize::from(*byte)]
}
