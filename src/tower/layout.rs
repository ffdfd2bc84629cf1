//! The part that each line plays, where a tower is a paragraph or the same on one line, and when
//! that part is in doubt.

use super::decimal::Decimal;
use super::kind::{Kind, kind};
use super::picture::BLOCK;
use crate::layout::{Doubt, Layout, Reading, Role};
use crate::line::{Line, is_blank, trim_start};

// tests/upgrade and scripts that users keep read the ends of these, from "blank line" on.
const COMMENT_BELOW_ROW: &str = "this line may be a comment, or a row of the tower above: \
                                 if it is a row, mend it; if not, put a blank line above it";
const COMMENT_ABOVE_ROW: &str = "this line may be a comment, or a row of the tower below: \
                                 if it is a row, mend it; if not, put a blank line below it";
const NUMBER_BELOW_ROW: &str = "this number may be a new tower's wind, or a row of the tower above: \
                                if it is a row, mend it; if not, put a blank line above it";
const DIVIDER_ABOVE_COMMENT: &str = "this line may be a divider among comments, or a tower of one \
                                     row: any line of '#' alone is a row, so a divider must go or \
                                     hold a word, as in '# Part two'; if it is a tower, put a \
                                     blank line below it";

#[derive(Default)]
pub struct TowerLayout {
    /// The line above.
    above: Kind,
    /// The first line of the latest paragraph.
    opener: Kind,
    /// About the latest comment, in case a row comes right below it.
    comment_doubt: Option<Doubt>,
    /// About the latest picture to start with `#` alone, in case a comment comes right below that.
    divider_doubt: Option<Doubt>,
}

impl Layout for TowerLayout {
    #[inline(always)]
    fn classify(&mut self, line: &Line) -> Reading {
        let kind = kind(line, self.above);
        let role = match kind {
            Kind::Blank | Kind::Heading | Kind::Note | Kind::Comment => Role::Skipped,
            Kind::OneLineTower => Role::WholeRecord,
            Kind::LabelledWind | Kind::BareWind => Role::FirstLine,
            Kind::Row | Kind::Stray if !self.above.is_in_paragraph() => Role::FirstLine,
            // A gap is kept, so that places in the picture below it are right.
            Kind::Row | Kind::Stray | Kind::Gap => Role::LaterLine,
        };
        let reading = self.with_doubts(role, kind, line);
        self.above = kind;
        if role == Role::FirstLine {
            self.opener = kind;
        }
        reading
    }
}

impl TowerLayout {
    /// A line beside a row may have been meant as one. It spoils each tower that may have lost it.
    /// A line of `#` alone above a comment may have been meant as a divider. It spoils its own tower.
    #[inline(always)]
    fn with_doubts(&mut self, role: Role, kind: Kind, line: &Line) -> Reading {
        let mut reading = Reading { role, doubt_above: None, doubt_below: None };
        let is_below_row = self.above == Kind::Row;
        match kind {
            Kind::Note => reading.doubt_above = self.divider_above(line),
            Kind::Comment => {
                if is_below_row {
                    let lost_row = doubt(line, COMMENT_BELOW_ROW);
                    reading.doubt_above = Some(self.divider_above(line).unwrap_or(lost_row));
                }
                self.comment_doubt = Some(doubt(line, COMMENT_ABOVE_ROW));
            }
            Kind::Row if role == Role::FirstLine => {
                if self.above == Kind::Comment {
                    reading.doubt_below = self.comment_doubt;
                }
                if let Some(column) = divider_column(line.text) {
                    self.divider_doubt =
                        Some(Doubt { line: line.number, column, text: DIVIDER_ABOVE_COMMENT });
                }
            }
            Kind::BareWind if is_below_row && self.opener != Kind::BareWind && is_number(line) => {
                reading.doubt_above = Some(doubt(line, NUMBER_BELOW_ROW));
                reading.doubt_below = reading.doubt_above;
            }
            _ => {}
        }
        reading
    }

    #[inline(always)]
    fn divider_above(&self, line: &Line) -> Option<Doubt> {
        self.divider_doubt.filter(|divider| divider.line + 1 == line.number)
    }
}

/// Where a row starts, if it is `#` and nothing else after any indent.
fn divider_column(row: &[u8]) -> Option<usize> {
    let drawn = trim_start(row);
    if drawn.iter().any(|&byte| byte != BLOCK) {
        return None;
    }
    Some(row.len() - drawn.len() + 1)
}

#[inline(always)]
fn is_number(line: &Line) -> bool {
    Decimal::parse(trim_start(line.before_arrow())).is_ok()
}

/// Points at where the line stops looking like a row.
#[inline(always)]
fn doubt(line: &Line, text: &'static str) -> Doubt {
    let drawn = line.text.iter().take_while(|&&byte| is_blank(byte) || byte == BLOCK).count();
    Doubt { line: line.number, column: drawn + 1, text }
}
