//! Whether a tower of blocks stands in the wind.

mod decimal;
mod divider;
mod flag;
mod kind;
mod layout;
mod picture;
mod pieces;
mod statics;
mod wind;

pub use decimal::Decimal;
pub use layout::TowerLayout;
pub use pieces::Pieces;
pub use statics::{Limits, Moments, Verdict};

use crate::fault::Fault;
use flag::Toward;
use picture::{BLOCK, Picture};

const NO_WIND: &str = "no wind: a picture starts right below a line such as 'Wind: 1.7' and ends \
                       at a heading, comment or blank line; --wind replaces every tower's wind";

pub struct Tower<'a> {
    /// As typed: the flag says which way it blows.
    pub wind: Decimal,
    picture: Picture<'a>,
}

/// Where a tower's wind comes from.
#[derive(Clone, Copy)]
pub enum WindSource {
    WindLine,
    WindLineOrCalm,
    /// A wind line is still validated, but this takes its place.
    Given(Decimal),
}

impl<'a> Tower<'a> {
    pub fn parse(record: &'a [u8], source: WindSource, pieces: &mut Pieces) -> Result<Self, Fault> {
        let head = wind::read_head(record)?;
        let picture = Picture::parse(record, head.picture_start, head.row_end, pieces)?;
        let wind = match source {
            WindSource::WindLine => head.wind.ok_or_else(|| Fault::new(0, NO_WIND))?,
            WindSource::WindLineOrCalm => head.wind.unwrap_or(Decimal::ZERO),
            WindSource::Given(wind) => wind,
        };
        Ok(Self { wind, picture })
    }

    pub fn moments(&self) -> Moments {
        self.picture.body.moments(self.wind_toward_right())
    }

    /// As winds would be typed: the flag says which way they blow.
    pub fn limits(&self) -> Limits {
        let limits = self.picture.body.limits();
        match self.picture.wind_toward {
            Toward::Right => limits,
            Toward::Left => Limits { lowest: -limits.highest, highest: -limits.lowest },
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &'a [u8]> {
        self.picture.rows()
    }

    /// `row` with `>` or `<` for each block that the wind pushes. A calm pushes none.
    pub fn mark_pushed(&self, row: &[u8]) -> impl Iterator<Item = u8> {
        let wind = self.wind_toward_right();
        let is_open = |column| row.get(column) != Some(&BLOCK);
        row.iter().enumerate().map(move |(column, &byte)| match byte {
            BLOCK if wind.is_positive() && is_open(column.wrapping_sub(1)) => b'>',
            BLOCK if wind.is_negative() && is_open(column + 1) => b'<',
            _ => byte,
        })
    }

    fn wind_toward_right(&self) -> Decimal {
        match self.picture.wind_toward {
            Toward::Right => self.wind,
            Toward::Left => -self.wind,
        }
    }
}
