//! Whether a tower is one piece: a union-find over its runs of blocks.
//!
//! A flood fill would need a copy of the picture, and a stack as deep as the tower is tall.

use std::ops::Range;

/// Offsets and indices fit in 32 bits, which halves the memory for a large tower.
struct BlockRun {
    /// Offsets into the record.
    start: u32,
    end: u32,
    /// A later run of the same piece, or this one if there is none.
    link: u32,
}

#[derive(Default)]
pub struct Pieces {
    runs: Vec<BlockRun>,
    /// How many pieces the runs so far make.
    count: usize,
    /// The runs of the row above that a later run of this row may still touch.
    above: Range<usize>,
    /// The offset of this row, and how far it is from that of the row above.
    row_start: usize,
    stride: usize,
}

impl Pieces {
    /// Starts a new tower, whose first row is at `row_start`.
    pub fn reset(&mut self, row_start: usize) {
        self.runs.clear();
        self.count = 0;
        self.above = 0..0;
        self.row_start = row_start;
    }

    pub fn next_row(&mut self, row_start: usize) {
        self.above = self.above.end..self.runs.len();
        self.stride = row_start - self.row_start;
        self.row_start = row_start;
    }

    /// Adds this row's next run, and joins it to those above that it touches, if only at a corner.
    pub fn add_run(&mut self, span: Range<usize>) {
        let new = self.runs.len();
        self.runs.push(BlockRun {
            start: span.start as u32,
            end: span.end as u32,
            link: new as u32,
        });
        self.count += 1;
        for index in self.above.clone() {
            // Where that run would be in this row.
            let start = self.runs[index].start as usize + self.stride;
            let end = self.runs[index].end as usize + self.stride;
            if start > span.end {
                break;
            }
            self.above.start = index;
            if end >= span.start {
                let last = self.last_of_piece(index);
                if last != new {
                    self.runs[last].link = new as u32;
                    self.count -= 1;
                }
            }
        }
    }

    /// The columns from this row's first block to its last.
    pub fn row_extent(&self) -> Option<Range<usize>> {
        let row = &self.runs[self.above.end..];
        let column = |offset| offset as usize - self.row_start;
        Some(column(row.first()?.start)..column(row.last()?.end))
    }

    /// The offset of the first block that is not joined to this row's first one.
    pub fn loose_block(&mut self) -> Option<usize> {
        if self.count <= 1 {
            return None;
        }
        let standing = self.last_of_piece(self.above.end);
        let loose = (0..self.runs.len()).find(|&index| self.last_of_piece(index) != standing)?;
        Some(self.runs[loose].start as usize)
    }

    fn last_of_piece(&mut self, mut index: usize) -> usize {
        while self.runs[index].link as usize != index {
            // Skipping a link on each visit keeps the chains short.
            let further = self.runs[self.runs[index].link as usize].link;
            self.runs[index].link = further;
            index = further as usize;
        }
        index
    }
}
