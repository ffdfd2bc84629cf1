//! A row of dominoes toppling.
//!
//! Nothing is simulated. Each domino that leans at the start sets off a *wave*, which tips one
//! upright domino a step until it meets a *stop*: a cell that holds anything else. What a wave does
//! follows from the next two stops in its way, and every frame follows from the waves.
//!
//! A processor cannot predict which way a domino leans, so this code seldom branches on it. It has
//! `&`, `|` and `select_unpredictable` where `&&`, `||` and `if` would give the same results.

use std::hint::select_unpredictable;

use crate::fault::Fault;
use crate::scan::positions;

const UPRIGHT: u8 = b'|';
const LEANS_RIGHT: u8 = b'/';
const LEANS_LEFT: u8 = b'\\';
const FALLEN: u8 = b'_';
const EMPTY: u8 = b' ';
/// A wall holds a leaning domino just as a fallen one does.
const WALL: u8 = FALLEN;

pub type Step = usize;
pub const AT_REST: Step = Step::MAX;

/// Packed, since a row may have sixteen million.
#[derive(Clone, Copy)]
#[repr(Rust, packed)]
struct Stop {
    column: i32,
    cell: u8,
}

/// Room for a `Row`, as large as the longest one so far has needed.
#[derive(Default)]
pub struct Scratch {
    stops: Vec<Stop>,
    leaning: Vec<u32>,
}

pub struct Row<'a> {
    cells: &'a [u8],
    /// With two more at each end, for waves to look at.
    stops: &'a [Stop],
    /// Which of the `stops` start a wave.
    leaning: &'a [u32],
}

impl<'a> Row<'a> {
    pub fn parse(cells: &'a [u8], width: u64, scratch: &'a mut Scratch) -> Result<Self, Fault> {
        let (length, room) = (cells.len(), cells.len() + 4);
        if scratch.stops.len() < room {
            scratch.stops.resize(room, Stop { column: -1, cell: WALL });
            scratch.leaning.resize(room, 0);
        }
        let (stops, leaning) = (&mut scratch.stops[..room], &mut scratch.leaning[..room]);
        // The first two stops stay as the left wall.
        let (mut stop_count, mut leaning_count) = (2, 0);
        for at in positions(cells, |_, cell| cell != UPRIGHT) {
            let cell = cells[at];
            let Some(leans) = LEANS[usize::from(cell)] else {
                let rule = r"a row holds only | / \ _ and spaces";
                return Err(Fault::unexpected(cells, at..at + 1, rule));
            };
            stops[stop_count] = Stop { column: at as i32, cell };
            // Written for every stop, but kept only if it leans.
            leaning[leaning_count] = stop_count as u32;
            stop_count += 1;
            leaning_count += usize::from(leans);
        }
        if length as u64 > width {
            let message = format!(
                "the row is {length} cells wide but the walls are {width} apart: use --width {length}"
            );
            return Err(Fault::new(width as usize, message));
        }
        // One empty cell after the row is as good as any number.
        let beyond = if (length as u64) < width { EMPTY } else { WALL };
        stops[stop_count] = Stop { column: length as i32, cell: beyond };
        stops[stop_count + 1] = Stop { column: length as i32 + 1, cell: WALL };
        Ok(Self { cells, stops: &stops[..stop_count + 2], leaning: &leaning[..leaning_count] })
    }

    /// The number of steps until rest.
    pub fn steps(&self) -> Step {
        self.waves().map(|wave| wave.tips + usize::from(wave.lands)).max().unwrap_or(0)
    }

    /// Appends the row as it is after `step` steps.
    pub fn write_frame(&self, step: Step, line: &mut Vec<u8>) {
        let (offset, length) = (line.len(), self.cells.len());
        line.extend_from_slice(self.cells);
        line.extend_from_slice(&[EMPTY; STROKE]);
        let frame = &mut line[offset..];
        // A wave that does not land marks these cells instead, which are cut off again.
        let out_of_sight = length + 1;
        for wave in self.waves() {
            let (tipped, rightward) = (wave.tips.min(step), wave.lean == LEANS_RIGHT);
            let first = wave.start - select_unpredictable(rightward, 0, tipped);
            fill(&mut frame[first..], tipped + 1, wave.lean);
            let landing = (first + select_unpredictable(rightward, tipped + 1, 0)).wrapping_sub(1);
            let at = select_unpredictable(wave.lands & (step > wave.tips), landing, out_of_sight);
            frame[at..at + 2].fill(FALLEN);
        }
        let fell_past_end = frame[length] != EMPTY;
        line.truncate(offset + length + usize::from(fell_past_end));
    }

    fn waves(&self) -> impl Iterator<Item = Wave> {
        self.leaning.iter().map(|&index| Wave::new(&self.stops[index as usize - 2..][..5]))
    }
}

/// Whether each kind of stop leans. Other bytes are no cells.
const LEANS: [Option<bool>; 256] = {
    let mut table = [None; 256];
    (table[LEANS_RIGHT as usize], table[LEANS_LEFT as usize]) = (Some(true), Some(true));
    (table[FALLEN as usize], table[EMPTY as usize]) = (Some(false), Some(false));
    table
};

struct Wave {
    start: usize,
    lean: u8,
    tips: usize,
    /// Whether its last domino falls flat, which takes one more step.
    lands: bool,
}

impl Wave {
    /// The wave from the middle one of five stops.
    #[inline(always)]
    fn new(stops: &[Stop]) -> Self {
        let origin = stops[2];
        let rightward = origin.cell == LEANS_RIGHT;
        let next = stops[select_unpredictable(rightward, 3, 1)];
        let after = stops[select_unpredictable(rightward, 4, 0)];
        let opposite = select_unpredictable(rightward, LEANS_LEFT, LEANS_RIGHT);
        let (ours, theirs) =
            (origin.column.abs_diff(next.column), after.column.abs_diff(next.column));
        // Waves that meet share the dominoes between them, and an odd one in the middle stays up.
        let tips = (ours as usize - 1) >> u8::from(next.cell == opposite);
        // An empty cell goes to the first wave to reach it, and on a tie to the rightward one.
        let wins = (after.cell != opposite) | (ours < theirs + u32::from(rightward));
        Self {
            start: origin.column as usize,
            lean: origin.cell,
            tips,
            lands: (next.cell == EMPTY) & wins,
        }
    }
}

const STROKE: usize = 16;
const ONES_THEN_ZEROS: [[u8; STROKE]; 2] = [[0xff; STROKE], [0; STROKE]];

/// Fills the first `count` cells. A short fill is one masked stroke of fixed size, which spares the
/// branches that `slice::fill` takes on its length.
fn fill(cells: &mut [u8], count: usize, cell: u8) {
    match cells.first_chunk_mut::<STROKE>() {
        Some(stroke) if count <= STROKE => {
            let mask = &ONES_THEN_ZEROS.as_flattened()[STROKE - count..][..STROKE];
            *stroke = std::array::from_fn(|at| cell & mask[at] | stroke[at] & !mask[at]);
        }
        _ => cells[..count].fill(cell),
    }
}
