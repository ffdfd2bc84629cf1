//! Moments, and the winds that a tower can bear. Moments count clockwise; winds, toward the right.

use std::ops::Range;

use super::decimal::{Decimal, Halves};

/// The decimals to which limits are rounded. No tower stands in a narrower range than 10^-7.
const LIMIT_PLACES: i64 = 9;

/// Running sums over a tower's blocks, top row first. They are all that its balance depends on.
///
/// A *run* is a row's blocks from one gap to the next. Whichever way the wind blows, it pushes
/// exactly one block of each run.
#[derive(Default)]
pub struct Sums {
    blocks: i64,
    /// Of each block's distance from the left margin, in halves.
    offsets: i64,
    runs: i64,
    /// Of each run's row, counted from 0 at the top.
    depths: i64,
}

impl Sums {
    pub fn add_run(&mut self, row: usize, columns: Range<usize>) {
        let start = columns.start as i64;
        let end = columns.end as i64;
        self.blocks += end - start;
        self.offsets += (end - start) * (start + end);
        self.runs += 1;
        self.depths += row as i64;
    }

    /// Puts the tower on the ground, with its outer corners at the ends of `base`.
    pub fn stand(&self, bottom_row: usize, base: Range<usize>) -> Body {
        let weight_about = |corner: usize| Halves(self.offsets - 2 * self.blocks * corner as i64);
        Body {
            weight_about_left: weight_about(base.start),
            weight_about_right: weight_about(base.end),
            wind_lever: Halves(self.runs * (2 * bottom_row as i64 + 1) - 2 * self.depths),
        }
    }
}

pub struct Body {
    weight_about_left: Halves,
    weight_about_right: Halves,
    /// The moment of a wind of 1, about either corner. It is above zero.
    wind_lever: Halves,
}

impl Body {
    pub fn moments(&self, wind: Decimal) -> Moments {
        let weights = [self.weight_about_left, self.weight_about_right];
        let [left, right] = wind.times_plus(self.wind_lever, weights);
        Moments { left, right }
    }

    /// The winds at which each moment is zero, rounded inward.
    pub fn limits(&self) -> Limits {
        let per_lever =
            |moment| Decimal::ratio_rounded_down(moment, self.wind_lever.0, LIMIT_PLACES);
        Limits {
            lowest: -per_lever(self.weight_about_left.0),
            highest: per_lever(-self.weight_about_right.0),
        }
    }
}

/// The winds between which a tower stands.
pub struct Limits {
    pub lowest: Decimal,
    pub highest: Decimal,
}

/// About the two outer ground corners.
pub struct Moments {
    pub left: Decimal,
    pub right: Decimal,
}

pub enum Verdict {
    TipsLeft,
    TipsRight,
    Balances,
}

impl Moments {
    pub fn verdict(&self) -> Verdict {
        if self.left.is_negative() {
            Verdict::TipsLeft
        } else if self.right.is_positive() {
            Verdict::TipsRight
        } else {
            Verdict::Balances
        }
    }
}
