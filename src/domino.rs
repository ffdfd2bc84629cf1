//! A row of dominoes toppling.
//!
//! Nothing is simulated. A domino that leans at the start sets off a *wave* along the *run* of
//! upright ones in front of it, and tips one more in each step. The cell that ends the run decides
//! how the wave ends, and every frame follows from the waves.

use crate::fault::Fault;
use crate::scan::{first, positions};

const UPRIGHT: u8 = b'|';
const LEANS_RIGHT: u8 = b'/';
const LEANS_LEFT: u8 = b'\\';
const FALLEN: u8 = b'_';
const EMPTY: u8 = b' ';
/// A wall holds a leaning domino just as a fallen one does.
const WALL: u8 = FALLEN;

pub type Step = usize;
pub const AT_REST: Step = Step::MAX;

/// Counted from 0, so the left wall is at -1.
type Column = isize;

/// What a step of one cell adds to a column.
type Way = isize;
const LEFT: Way = -1;
const RIGHT: Way = 1;

pub struct Row<'a> {
    cells: &'a [u8],
    /// What comes after the last cell. One empty cell is as good as any number.
    beyond: u8,
}

/// Upright dominoes, maybe none, and the column and the content of the cell that ends them.
struct Run {
    length: usize,
    end: Column,
    stop: u8,
}

struct Wave {
    /// How many upright dominoes it tips.
    tips: usize,
    /// Whether its last domino falls flat, which takes one more step.
    falls: bool,
}

impl<'a> Row<'a> {
    pub fn parse(cells: &'a [u8], width: u64) -> Result<Self, Fault> {
        let is_domino = |cell| (cell == UPRIGHT) | leans(cell) | (cell == FALLEN);
        if let Some(at) = first(cells, |cell| !is_domino(cell) & (cell != EMPTY)) {
            let rule = r"a row holds only | / \ _ and spaces";
            return Err(Fault::unexpected(cells, at..at + 1, rule));
        }
        let length = cells.len() as u64;
        if length > width {
            // An indent is mostly pasted along by mistake, and wider walls would change the fall.
            let fits_unindented = cells.trim_ascii_start().len() as u64 <= width;
            let or_indent = if fits_unindented { "without its indent, or " } else { "" };
            let cause = format!("the row is {length} cells wide but the walls are {width} apart");
            let message = format!("{cause}: it fits {or_indent}with --width {length} or more");
            return Err(Fault::new(width as usize, message));
        }
        Ok(Self { cells, beyond: if length < width { EMPTY } else { WALL } })
    }

    /// The number of steps until rest.
    pub fn steps(&self) -> Step {
        self.leaning()
            .map(|origin| self.wave_from(origin))
            .map(|wave| wave.tips + usize::from(wave.falls))
            .max()
            .unwrap_or(0)
    }

    /// Appends the row as it is after `step` steps.
    pub fn write_frame(&self, step: Step, line: &mut Vec<u8>) {
        let start = line.len();
        line.extend_from_slice(self.cells);
        // The last domino may fall past the end of the row.
        line.push(EMPTY);
        let frame = &mut line[start..];
        for origin in self.leaning() {
            let Wave { tips, falls } = self.wave_from(origin);
            let (lean, tipped) = (self.cells[origin], tips.min(step));
            let leftmost = if lean == LEANS_RIGHT { origin } else { origin - tipped };
            frame[leftmost..][..tipped + 1].fill(lean);
            if falls && step > tips {
                let fallen = if lean == LEANS_RIGHT { origin + tips } else { leftmost - 1 };
                frame[fallen..][..2].fill(FALLEN);
            }
        }
        line.pop_if(|cell| *cell == EMPTY);
    }

    fn leaning(&self) -> impl Iterator<Item = usize> {
        positions(self.cells, |_, cell| leans(cell))
    }

    #[inline(always)]
    fn wave_from(&self, origin: usize) -> Wave {
        let way = if self.cells[origin] == LEANS_RIGHT { RIGHT } else { LEFT };
        let opposite = if way == RIGHT { LEANS_LEFT } else { LEANS_RIGHT };
        let run = self.run_from(origin as Column, way);
        // Waves that meet share the run, and an odd domino in the middle stays up.
        let tips = if run.stop == opposite { run.length / 2 } else { run.length };
        // An empty cell goes to the first wave to reach it, and on a tie to the rightward one.
        let falls = run.stop == EMPTY && {
            let rival = self.run_from(run.end, way);
            rival.stop != opposite || run.length < rival.length + usize::from(way == RIGHT)
        };
        Wave { tips, falls }
    }

    fn run_from(&self, column: Column, way: Way) -> Run {
        let (mut length, mut end) = (0, column + way);
        while self.cell(end) == UPRIGHT {
            (length, end) = (length + 1, end + way);
        }
        Run { length, end, stop: self.cell(end) }
    }

    fn cell(&self, column: Column) -> u8 {
        match self.cells.get(column as usize) {
            Some(&cell) => cell,
            None if column < 0 => WALL,
            None => self.beyond,
        }
    }
}

fn leans(cell: u8) -> bool {
    (cell == LEANS_RIGHT) | (cell == LEANS_LEFT)
}
