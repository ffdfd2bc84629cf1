//! The ways in which a pile may be splayed.

use super::card::{Notation, Slots, showing};

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    None,
    Left,
    Right,
    Up,
    Aslant,
}

pub struct Splay {
    pub direction: Direction,
    pub sign: u8,
    word: &'static str,
    /// What shows of each card below the top one.
    pub(super) uncovers: Slots,
}

const SPLAYS: [Splay; 5] = [
    Splay { direction: Direction::None, sign: b'!', word: "none", uncovers: showing(&[]) },
    Splay { direction: Direction::Left, sign: b'<', word: "left", uncovers: showing(&[4]) },
    Splay { direction: Direction::Right, sign: b'>', word: "right", uncovers: showing(&[1, 2]) },
    Splay { direction: Direction::Up, sign: b'^', word: "up", uncovers: showing(&[2, 3, 4]) },
    Splay {
        direction: Direction::Aslant,
        sign: b'/',
        word: "aslant",
        uncovers: showing(&[1, 2, 3, 4]),
    },
];

/// A search would take a branch that cannot be predicted, for every pile.
const BY_SIGN: [Option<&Splay>; 256] = {
    let mut by_sign = [None; 256];
    let mut index = 0;
    while index < SPLAYS.len() {
        by_sign[SPLAYS[index].sign as usize] = Some(&SPLAYS[index]);
        index += 1;
    }
    by_sign
};

impl Splay {
    #[inline(always)]
    pub(super) fn parse(word: &[u8], notation: Notation) -> Option<&'static Self> {
        let splay = match word {
            [sign] => BY_SIGN[usize::from(*sign)]?,
            _ => SPLAYS.iter().find(|splay| word.eq_ignore_ascii_case(splay.word.as_bytes()))?,
        };
        if splay.direction == Direction::Aslant && notation != Notation::Ultimate {
            return None;
        }
        Some(splay)
    }
}

pub fn is_direction_of_any_edition(word: &[u8]) -> bool {
    Splay::parse(word, Notation::Ultimate).is_some()
}

pub fn direction_rule(notation: Notation) -> String {
    let directions = match notation {
        Notation::Puzzle => "! < > ^ or none, left, right, up",
        Notation::Ultimate => "! < > ^ / or none, left, right, up, aslant",
    };
    format!("a pile's first or last word is {directions}")
}
