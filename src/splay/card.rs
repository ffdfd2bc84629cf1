//! How cards are written, and how their icons are counted.

use crate::scan::table;

/// The icons, in the order of their digits.
const ICONS: [&str; 7] = ["castle", "crown", "leaf", "lightbulb", "factory", "clock", "avatar"];

/// How many there are of each icon. One takes a byte of input, so no sum can overflow.
pub type Counts = [u64; ICONS.len()];

/// Eight counts of one byte each, so that one addition adds them all: the `ICONS` from the low
/// end, then hexagons.
type Tally = u64;
const HEXAGON: Tally = 1 << 56;
/// A card has one hexagon and at most five icons, so no count has overflowed at this many hexagons.
const FULL: Tally = 255 / 5 * HEXAGON;

/// The part of each slot's tally that counts: top left, bottom left, bottom middle, bottom right,
/// and a city's top middle. Hexagons always count, so that covered cards are checked too.
pub type Slots = [Tally; 5];
pub const SHOWS: Tally = Tally::MAX;
pub const COVERED: Tally = 255 * HEXAGON;

/// What each byte adds to a tally. All but `bytes` count as two hexagons, which no card has.
const fn tallies(bytes: &[u8]) -> [Tally; 256] {
    table(bytes, &[HEXAGON, 1, 1 << 8, 1 << 16, 1 << 24, 1 << 32, 1 << 40, 1 << 48, 0], 2 * HEXAGON)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    Puzzle,
    /// Adds the seventh icon, `.` for a slot that counts for nothing, cities and the aslant splay.
    Ultimate,
}

impl Notation {
    pub fn icons(self) -> &'static [&'static str] {
        if self == Self::Ultimate { &ICONS } else { &ICONS[..6] }
    }

    /// Counts all of the first card in `text`, and of each other card the slots in `below`.
    /// Fails with the offset of the first word that is no card.
    #[inline(always)]
    pub(super) fn count(self, text: &[u8], below: &Slots) -> Result<Counts, usize> {
        let (mut counts, mut at, mut slots) = (Counts::default(), 0, &[SHOWS; 5]);
        while at < text.len() {
            let mut tally = 0;
            while at < text.len() && tally < FULL {
                if let Some((card, length)) = self.tally_card(&text[at..], slots) {
                    (tally, at, slots) = (tally + card, at + length + 1, below);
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

    /// The tally and the length of the word that `text` starts with, if it is a card.
    fn tally_card(self, text: &[u8], slots: &Slots) -> Option<(Tally, usize)> {
        const TALLIES: [[Tally; 256]; 2] = [tallies(b"#012345"), tallies(b"#0123456.")];
        let tally_of = |at: usize| TALLIES[self as usize][usize::from(text[at])] & slots[at];
        let usual: Tally = (text.len() >= 4).then(|| (0..4).map(tally_of).sum())?;
        let ends_at = |length| text.get(length).is_none_or(is_separator);
        if usual / HEXAGON == 1 {
            return ends_at(4).then_some((usual, 4));
        }
        let is_city = self == Self::Ultimate && text.get(5) == Some(&b'#') && ends_at(6);
        let city = is_city.then(|| usual + tally_of(4) + HEXAGON)?;
        (city / HEXAGON == 1).then_some((city, 6))
    }
}

/// The two rows of `card` as it lies on the table, with `.` where there is no slot.
pub fn face(card: &[u8]) -> [[u8; 3]; 2] {
    [[0, 4, 5], [1, 2, 3]].map(|row| row.map(|slot| *card.get(slot).unwrap_or(&b'.')))
}

pub fn is_separator(byte: &u8) -> bool {
    const SEPARATORS: [bool; 256] = table(b" \t,;", &[true; 4], false);
    SEPARATORS[usize::from(*byte)]
}
