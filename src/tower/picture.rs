//! Reads a picture in one pass, into its body and its flag.

use super::flag::{self, Flag, Spot, Toward};
use super::pieces::Pieces;
use super::statics::{Body, Sums};
use crate::fault::Fault;
use crate::line::ARROW;
use crate::scan::positions;

pub const BLOCK: u8 = b'#';
pub const KNOB: u8 = b'o';

/// All that a row may hold: blocks, spaces and the parts of a flag.
pub const CHARACTERS: [u8; 5] = [BLOCK, b' ', KNOB, b'|', b'~'];

const TOWER_RULE: &str =
    "a tower is a wind, then rows of #, spaces and maybe a flag, as in '1.7;o~~;|~~;#;##'";
const NO_BASE: &str = "no block on the bottom row: a tower stands on its last row, \
                       and each ';' starts a row, so '1.7;#;##' has two";
const LOOSE_BLOCK: &str = "this block is in a separate piece: \
                           a tower is one piece, joined by sides or corners, as in '1.7;#; ##'";

pub struct Picture<'a> {
    pub body: Body,
    /// Where a wind above zero blows.
    pub wind_toward: Toward,
    text: &'a [u8],
    row_end: u8,
}

impl<'a> Picture<'a> {
    /// Reads `record` from `start` on, with `row_end` between rows. `pieces` is room to work in.
    pub fn parse(
        record: &'a [u8],
        start: usize,
        row_end: u8,
        pieces: &mut Pieces,
    ) -> Result<Self, Fault> {
        let text = &record[start..];
        let mut sums = Sums::default();
        let mut flag = Flag::Absent;
        let mut row = 0;
        let mut row_start = start;
        pieces.reset(start);
        // The two ends of each run of blocks, and every byte that is neither a block nor a space.
        let mut marks = positions(text, |before, byte| {
            ((before == BLOCK) != (byte == BLOCK)) | (byte != BLOCK) & (byte != b' ')
        });
        while let Some(mark) = marks.next() {
            let mut at = start + mark;
            if record[at] == BLOCK {
                let end = start + marks.next().unwrap_or(text.len());
                sums.add_run(row, at - row_start..end - row_start);
                pieces.add_run(at..end);
                at = end;
            }
            match record.get(at) {
                Some(&byte) if byte == row_end => {
                    row += 1;
                    row_start = at + 1;
                    pieces.next_row(row_start);
                }
                None | Some(b' ') => {}
                Some(_) => {
                    let half = flag.add_half(record, Spot { at, row, column: at - row_start });
                    flag =
                        half.map_err(|fault| find_stray(record, at, row_end).unwrap_or(fault))?;
                    // Its other characters are marks too.
                    for _ in 1..flag::WIDTH {
                        marks.next();
                    }
                }
            }
        }
        let wind_toward = flag.wind_toward()?;
        let Some(base) = pieces.row_extent() else { return Err(Fault::new(row_start, NO_BASE)) };
        if let Some(at) = pieces.loose_block() {
            return Err(Fault::new(at, LOOSE_BLOCK));
        }
        Ok(Self { body: sums.stand(row, base), wind_toward, text, row_end })
    }

    /// Top row first, without trailing spaces.
    pub fn rows(&self) -> impl Iterator<Item = &'a [u8]> {
        let Self { text, row_end, .. } = *self;
        let ends = positions(text, move |_, byte| byte == row_end).chain([text.len()]);
        let mut start = 0;
        ends.map(move |end| {
            let row = &text[start..end];
            start = end + 1;
            row.trim_ascii_end()
        })
    }
}

/// A character that has no place in a picture says more than the flag that it breaks.
#[cold]
fn find_stray(record: &[u8], from: usize, row_end: u8) -> Option<Fault> {
    let at = (from..record.len())
        .find(|&at| record[at] != row_end && !CHARACTERS.contains(&record[at]))?;
    if record[at..].starts_with(ARROW) {
        return Some(Fault::new(
            at,
            "an arrow in the picture: move the expected result to the wind line",
        ));
    }
    let rule = match record[at] {
        b';' => "only a one-line tower has ';', and it starts with its wind, as in '1.7;#;##'",
        _ => TOWER_RULE,
    };
    Some(Fault::unexpected(record, at..at + 1, rule))
}
