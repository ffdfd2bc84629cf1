//! A tower, with its moments summed block by block.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;

/// Winds and moments are counted in the finest steps that a wind can take.
pub const UNIT: i128 = 10i128.pow(22);

pub const SIDES: [(i128, i128); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
pub const SIDES_AND_CORNERS: [(i128, i128); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone, Debug)]
pub struct Tower {
    /// Column, and height above the ground.
    pub blocks: BTreeSet<(i128, i128)>,
    /// -1 toward the left, 1 toward the right, 0 for none.
    pub flag: i128,
    pub wind: i128,
}

/// Blocks anywhere on a small grid, with at least one on the ground.
pub fn scatterings() -> impl Strategy<Value = Tower> {
    let wind =
        prop_oneof![(-12..=12i128).prop_map(|quarters| quarters * UNIT / 4), -3 * UNIT..3 * UNIT];
    let blocks = (0..9i128, vec((0..9i128, 0..6i128), 0..50), prop_oneof![Just(1), 1..40i128]);
    (blocks, -1..=1i128, wind).prop_map(|((foot, blocks, stretch), flag, wind)| {
        let stretched = |(x, y)| (0..stretch).map(move |part| (x * stretch + part, y));
        Tower {
            blocks: blocks.into_iter().chain([(foot, 0)]).flat_map(stretched).collect(),
            flag,
            wind,
        }
    })
}

pub fn towers() -> impl Strategy<Value = Tower> {
    scatterings()
        .prop_map(|tower| Tower { blocks: tower.standing_piece(&SIDES_AND_CORNERS), ..tower })
}

pub fn decimal(steps: i128) -> String {
    let sign = if steps < 0 { "-" } else { "" };
    let text = format!("{sign}{}.{:022}", steps.abs() / UNIT, steps.abs() % UNIT);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

pub fn steps(text: &str) -> i128 {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    format!("{whole}{fraction:0<22}").parse().unwrap()
}

/// Each character of a one-line tower's picture, by its column and its height above the ground.
pub fn cells(plain: &str) -> BTreeMap<(i128, i128), char> {
    let (_, picture) = plain.split_once(';').unwrap();
    let mut cells = BTreeMap::new();
    for (y, row) in (0..).zip(picture.rsplit(';')) {
        cells.extend((0..).zip(row.chars()).map(|(x, cell)| ((x, y), cell)));
    }
    cells
}

impl Tower {
    pub fn from_plain(plain: &str) -> Self {
        let blocks = cells(plain).into_iter().filter(|(_, cell)| *cell == '#');
        Self {
            blocks: blocks.map(|(place, _)| place).collect(),
            flag: i128::from(plain.contains("o~~")) - i128::from(plain.contains("~~o")),
            wind: steps(plain.split_once(';').unwrap().0),
        }
    }

    pub fn text(&self, row_end: &str) -> String {
        let top = self.blocks.iter().map(|block| block.1).max().unwrap();
        let right = self.blocks.last().unwrap().0;
        let mut lines = vec![decimal(self.wind)];
        match self.flag {
            1 => lines.extend(["o~~".into(), "|~~".into()]),
            -1 => lines.extend([" ~~o".into(), " ~~|".into()]),
            _ => {}
        }
        let cell = |x, y| if self.blocks.contains(&(x, y)) { '#' } else { ' ' };
        lines.extend((0..=top).rev().map(|y| (0..=right).map(|x| cell(x, y)).collect::<String>()));
        lines.join(row_end)
    }

    fn base(&self) -> impl Iterator<Item = i128> {
        self.blocks.iter().filter(|block| block.1 == 0).map(|block| block.0)
    }

    /// The blocks that can be reached from the ground's first one, by these `moves`.
    pub fn standing_piece(&self, moves: &[(i128, i128)]) -> BTreeSet<(i128, i128)> {
        let mut piece = BTreeSet::new();
        let mut next = vec![(self.base().min().unwrap(), 0)];
        while let Some((x, y)) = next.pop() {
            if self.blocks.contains(&(x, y)) && piece.insert((x, y)) {
                next.extend(moves.iter().map(|(right, up)| (x + right, y + up)));
            }
        }
        piece
    }

    pub fn wind_toward_right(&self) -> i128 {
        if self.flag < 0 { -self.wind } else { self.wind }
    }

    pub fn is_pushed(&self, (x, y): (i128, i128)) -> bool {
        !self.blocks.contains(&(x - self.wind_toward_right().signum(), y))
    }

    /// Twice the moment, in steps.
    fn moment_about(&self, corner: i128) -> i128 {
        let of_block = |&(x, y): &(i128, i128)| {
            let push = if self.is_pushed((x, y)) { self.wind_toward_right() } else { 0 };
            UNIT * (2 * (x - corner) + 1) + push * (2 * y + 1)
        };
        self.blocks.iter().map(of_block).sum()
    }

    pub fn result_with_moments(&self) -> String {
        let left = self.moment_about(self.base().min().unwrap());
        let right = self.moment_about(self.base().max().unwrap() + 1);
        let letter = if left < 0 {
            'L'
        } else if right > 0 {
            'R'
        } else {
            'B'
        };
        let half = |moment: i128| match moment % 2 {
            0 => decimal(moment / 2),
            _ => {
                let (sign, size) = (if moment < 0 { "-" } else { "" }, moment.abs() / 2);
                format!("{sign}{}.{:022}5", size / UNIT, size % UNIT)
            }
        };
        format!("{letter} {} {}", half(left), half(right))
    }

    pub fn moved(&self, to: impl Fn(i128) -> i128) -> Self {
        Self { blocks: self.blocks.iter().map(|&(x, y)| (to(x), y)).collect(), ..*self }
    }
}
