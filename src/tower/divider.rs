//! A line of `#` alone that is a whole picture, and when it may be part of a block of comments.

use super::kind::Kind;
use crate::layout::Doubt;
use crate::line::{Line, indent, may_be_divider, trim_start};

// tests/upgrade reads the ends of these, from "blank line" on.
const ABOVE_COMMENT: &str = "the line below is read as a comment, but any line of '#' alone is a \
                             row: if this is a divider, remove it; if a whole tower, put a blank \
                             line below it";
const BELOW_COMMENT: &str = "the line above is read as a comment, but any line of '#' alone is a \
                             row: if this is a divider, remove it; if a whole tower, put a blank \
                             line above it";

/// `only_line` is a whole paragraph, and `above` and `below` are the lines beside it.
pub fn doubt(above: Kind, only_line: &Line, below: Kind) -> Option<Doubt> {
    if !may_be_divider(only_line.text) {
        return None;
    }
    let width = trim_start(only_line.text).len();
    let text = if below.is_comment() {
        ABOVE_COMMENT
    } else if above.is_comment() && width == 1 {
        // A wider one is far more often a slab under its note.
        BELOW_COMMENT
    } else {
        return None;
    };
    Some(Doubt { line: only_line.number, column: indent(only_line.text).len() + 1, text })
}
