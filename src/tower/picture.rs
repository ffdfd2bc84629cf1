//! A picture to its body and its flag.

use super::pieces::Pieces;
use super::statics::{Body, Sums};
use crate::fault::Fault;
use crate::syntax::ARROW;

pub const BLOCK: u8 = b'#';

#[derive(Clone, Copy, PartialEq)]
pub enum Toward {
    Left,
    Right,
}

pub struct Picture<'a> {
    pub body: Body,
    /// Where a wind above zero blows.
    pub wind_toward: Toward,
    text: &'a [u8],
    row_end: u8,
}

impl<'a> Picture<'a> {
    /// Reads `record` from `start` on. `row_end` stands between rows. `pieces` is only room to work in.
    pub fn parse(
        record: &'a [u8],
        start: usize,
        row_end: u8,
        pieces: &mut Pieces,
    ) -> Result<Self, Fault> {
        let is_known = |byte| byte == row_end || is_drawing(byte);
        if let Some(at) = (start..record.len()).find(|&at| !is_known(record[at])) {
            return Err(stray(record, at));
        }
        let (mut sums, mut flag) = (Sums::default(), Flag::Absent);
        let (mut row, mut row_start) = (0, start);
        pieces.reset(start);
        let mut at = start;
        while let Some(&byte) = record.get(at) {
            let column = at - row_start;
            at += match byte {
                b' ' => 1,
                BLOCK => {
                    let length = record[at..].iter().take_while(|&&byte| byte == BLOCK).count();
                    sums.add_run(row, column..column + length);
                    pieces.add_run(at..at + length);
                    length
                }
                _ if byte == row_end => {
                    (row, row_start) = (row + 1, at + 1);
                    pieces.next_row(row_start);
                    1
                }
                _ => {
                    flag = flag.add_half(&record[at..], Spot { at, row, column })?;
                    HALF_FLAG
                }
            };
        }
        let wind_toward = match flag {
            Flag::Absent => Toward::Right,
            Flag::Top(_, spot) => return Err(Fault::new(spot.at, BROKEN_FLAG)),
            Flag::Whole(toward) => toward,
        };
        let Some(base) = pieces.row_extent() else {
            return Err(Fault::new(
                row_start,
                "no block on the bottom row: a tower stands on the '#'s of its last row",
            ));
        };
        if let Some(at) = pieces.loose_block() {
            return Err(Fault::new(
                at,
                "this block is in a separate piece: join it to the tower by a side or a corner",
            ));
        }
        Ok(Self { body: sums.stand(row, base), wind_toward, text: &record[start..], row_end })
    }

    /// Top row first, without trailing spaces.
    pub fn rows(&self) -> impl Iterator<Item = &'a [u8]> {
        self.text.split(|&byte| byte == self.row_end).map(<[u8]>::trim_ascii_end)
    }
}

pub fn is_drawing(byte: u8) -> bool {
    matches!(byte, b' ' | BLOCK | b'o' | b'|' | b'~')
}

#[cold]
fn stray(record: &[u8], at: usize) -> Fault {
    let rule = match &record[at..] {
        rest if rest.starts_with(ARROW) => {
            return Fault::new(
                at,
                "an arrow in the picture: move the expected result to the wind line",
            );
        }
        [b';', ..] => {
            "only a one-line tower has ';', and it starts with its wind, as in '1.7;#;##'"
        }
        _ => "a picture holds only blocks (#), spaces and a flag, below a line such as 'Wind: 1.7'",
    };
    Fault::unexpected(record, at..at + 1, rule)
}

const HALF_FLAG: usize = 3;
const BROKEN_FLAG: &str = "a broken flag: draw 'o~~' right above '|~~', or '~~o' right above '~~|'";

struct Spot {
    at: usize,
    row: usize,
    column: usize,
}

/// How much of a flag has been read.
enum Flag {
    Absent,
    Top(Toward, Spot),
    Whole(Toward),
}

impl Flag {
    /// Takes the half of a flag that `text`, at `spot`, must start with.
    fn add_half(self, text: &[u8], spot: Spot) -> Result<Self, Fault> {
        let fits_below = |top: &Spot| (spot.row, spot.column) == (top.row + 1, top.column);
        match (self, text.first_chunk::<HALF_FLAG>()) {
            (Self::Absent, Some(b"o~~")) => Ok(Self::Top(Toward::Right, spot)),
            (Self::Absent, Some(b"~~o")) => Ok(Self::Top(Toward::Left, spot)),
            (Self::Top(toward @ Toward::Right, top), Some(b"|~~"))
            | (Self::Top(toward @ Toward::Left, top), Some(b"~~|"))
                if fits_below(&top) =>
            {
                Ok(Self::Whole(toward))
            }
            (_, Some(b"o~~" | b"~~o")) => Err(Fault::new(spot.at, "a second flag: keep only one")),
            _ => Err(Fault::new(spot.at, BROKEN_FLAG)),
        }
    }
}
