//! The part that each line plays, where a tower is a paragraph or the same on one line, and when
//! that part is in doubt.

use super::decimal::Decimal;
use super::divider;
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

#[derive(Default)]
pub struct TowerLayout {
    /// The line above.
    above: Kind,
    /// The first line of the latest paragraph.
    opener: Kind,
    /// The line above the latest picture that has no wind line.
    above_picture: Kind,
    /// About the latest comment, in case a row comes right below it.
    comment_doubt: Option<Doubt>,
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

    #[inline(always)]
    fn doubt_alone(&self, only_line: &Line) -> Option<Doubt> {
        // At the end of the file, this is `only_line` itself, which is no comment either.
        let below = self.above;
        divider::doubt(self.above_picture, only_line, below)
    }
}

impl TowerLayout {
    /// A line beside a row may have been meant as one. It spoils each tower that may have lost it.
    #[inline(always)]
    fn with_doubts(&mut self, role: Role, kind: Kind, line: &Line) -> Reading {
        let mut reading = Reading { role, doubt_above: None, doubt_below: None };
        let is_below_row = self.above == Kind::Row;
        match kind {
            Kind::Comment => {
                if is_below_row {
                    reading.doubt_above = Some(doubt(line, COMMENT_BELOW_ROW));
                }
                self.comment_doubt = Some(doubt(line, COMMENT_ABOVE_ROW));
            }
            Kind::Row if role == Role::FirstLine => {
                if self.above == Kind::Comment {
                    reading.doubt_below = self.comment_doubt;
                }
                self.above_picture = self.above;
            }
            Kind::BareWind if is_below_row && self.opener != Kind::BareWind && is_number(line) => {
                reading.doubt_above = Some(doubt(line, NUMBER_BELOW_ROW));
                reading.doubt_below = reading.doubt_above;
            }
            _ => {}
        }
        reading
    }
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
