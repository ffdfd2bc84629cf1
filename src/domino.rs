//! A row of dominoes toppling.
//!
//! Nothing is simulated. Each domino that leans at the start sets off a wave, which tips one upright
//! domino a step. Where a wave ends follows from the starting row alone, and so does every frame.

use crate::fault::Fault;

const UPRIGHT: u8 = b'|';
const LEANS_RIGHT: u8 = b'/';
const LEANS_LEFT: u8 = b'\\';
const FALLEN: u8 = b'_';
const EMPTY: u8 = b' ';

pub struct Row<'a> {
    cells: &'a [u8],
    /// Whether an empty cell follows the last one. More than one makes no difference.
    room_at_end: bool,
}

struct Wave {
    start: usize,
    lean: u8,
    tips: usize,
    /// Whether its last domino falls flat, which takes one more step.
    lands: bool,
}

impl<'a> Row<'a> {
    pub fn parse(cells: &'a [u8], width: u64) -> Result<Self, Fault> {
        let is_cell =
            |&byte: &u8| matches!(byte, UPRIGHT | LEANS_RIGHT | LEANS_LEFT | FALLEN | EMPTY);
        if let Some(at) = cells.iter().position(|byte| !is_cell(byte)) {
            return Err(Fault::unexpected(
                cells,
                at..at + 1,
                r"a row holds only | / \ _ and spaces",
            ));
        }
        let length = cells.len() as u64;
        if length > width {
            let message = format!(
                "the row is {length} cells wide but the walls are {width} apart: use --width {length}"
            );
            return Err(Fault::new(width as usize, message));
        }
        Ok(Self { cells, room_at_end: length < width })
    }

    /// The number of steps until rest.
    pub fn steps(&self) -> usize {
        self.waves().map(|wave| wave.tips + usize::from(wave.lands)).max().unwrap_or(0)
    }

    /// Appends the row as it is after `step` steps.
    pub fn write_frame(&self, step: usize, line: &mut Vec<u8>) {
        let start = line.len();
        line.extend_from_slice(self.cells);
        line.push(EMPTY);
        let frame = &mut line[start..];
        for wave in self.waves() {
            let tipped = wave.tips.min(step);
            let (first, gap) = if wave.lean == LEANS_RIGHT {
                (wave.start, wave.start + tipped)
            } else {
                (wave.start - tipped, (wave.start - tipped).wrapping_sub(1))
            };
            frame[first..=first + tipped].fill(wave.lean);
            if wave.lands && step > wave.tips {
                frame[gap..gap + 2].fill(FALLEN);
            }
        }
        line.pop_if(|&mut cell| cell == EMPTY);
    }

    fn waves(&self) -> impl Iterator<Item = Wave> {
        memchr::memchr2_iter(LEANS_RIGHT, LEANS_LEFT, self.cells).map(|start| {
            let lean = self.cells[start];
            let (stride, opposite) =
                if lean == LEANS_RIGHT { (1, LEANS_LEFT) } else { (-1, LEANS_RIGHT) };
            let (uprights, stop) = self.look(start, stride);
            let tips = if self.cell(stop) == opposite { uprights / 2 } else { uprights };
            let lands = self.cell(stop) == EMPTY && {
                let (theirs, rival) = self.look(stop, stride);
                self.cell(rival) != opposite
                    || uprights < theirs
                    || uprights == theirs && lean == LEANS_RIGHT
            };
            Wave { start, lean, tips, lands }
        })
    }

    /// Counts the upright dominoes next to `from`, and finds the cell beyond them.
    fn look(&self, from: usize, stride: isize) -> (usize, usize) {
        let (mut count, mut at) = (0, from.wrapping_add_signed(stride));
        while self.cell(at) == UPRIGHT {
            (count, at) = (count + 1, at.wrapping_add_signed(stride));
        }
        (count, at)
    }

    /// A wall stops a wave just as a fallen domino does.
    fn cell(&self, at: usize) -> u8 {
        let beyond = if at == self.cells.len() && self.room_at_end { EMPTY } else { FALLEN };
        self.cells.get(at).copied().unwrap_or(beyond)
    }
}
