//! The flag, which shows the way that the wind blows.

use crate::fault::Fault;

/// The width of a flag.
pub const WIDTH: usize = 3;

const BROKEN: &str = "a broken flag: a flag is 'o~~' right above '|~~', or '~~o' right above '~~|'";
const SECOND: &str = "a second flag: a tower has at most one";

#[derive(Clone, Copy)]
pub enum Toward {
    Left,
    Right,
}

pub struct Spot {
    /// An offset into the record.
    pub at: usize,
    pub row: usize,
    pub column: usize,
}

/// How much of a flag has been read.
pub enum Flag {
    Absent,
    Top(Toward, Spot),
    Whole(Toward),
}

impl Flag {
    /// Takes the top or bottom half of a flag, which `record` must have at `spot`.
    pub fn add_half(self, record: &[u8], spot: Spot) -> Result<Self, Fault> {
        let fits_below = |top: &Spot| (spot.row, spot.column) == (top.row + 1, top.column);
        match (self, record[spot.at..].first_chunk::<WIDTH>()) {
            (Self::Absent, Some(b"o~~")) => Ok(Self::Top(Toward::Right, spot)),
            (Self::Absent, Some(b"~~o")) => Ok(Self::Top(Toward::Left, spot)),
            (Self::Top(toward @ Toward::Right, top), Some(b"|~~"))
            | (Self::Top(toward @ Toward::Left, top), Some(b"~~|"))
                if fits_below(&top) =>
            {
                Ok(Self::Whole(toward))
            }
            (_, Some(b"o~~" | b"~~o")) => Err(Fault::new(spot.at, SECOND)),
            _ => Err(Fault::new(spot.at, BROKEN)),
        }
    }

    /// Where a wind above zero blows, once the whole picture has been read.
    pub fn wind_toward(self) -> Result<Toward, Fault> {
        match self {
            Self::Absent => Ok(Toward::Right),
            Self::Top(_, spot) => Err(Fault::new(spot.at, BROKEN)),
            Self::Whole(toward) => Ok(toward),
        }
    }
}
