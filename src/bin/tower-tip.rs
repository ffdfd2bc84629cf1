//! Says whether an ASCII tower stands in the wind.

use std::io::{self, Write};
use std::process::ExitCode;

use bpaf::{Parser, construct, long};
use tabletop_filters::fault::Fault;
use tabletop_filters::filter::{self, Output, Program, Puzzle, Valued, at_most_one, switch, value};
use tabletop_filters::syntax::Role;
use tabletop_filters::tower::{self, Decimal, Pieces, Tower, Verdict, WindSource};

const WIND: Valued = Valued { short: 'w', long: "wind", placeholder: "FORCE" };

const PROGRAM: Program = Program {
    name: "tower-tip",
    summary: "Say whether towers of # blocks tip left (L), tip right (R) or balance (B) in the wind. \
              A tower is a line such as 'Wind: 1.7' with a picture directly below it, or the same on one line \
              with ';' between the parts. The wind blows toward the right, or the way a flag points.",
    examples: r"    $ printf 'Wind: 2\n~~o\n~~|\n  #\n' | tower-tip
    L
    $ echo '1.7;#;##' | tower-tip --moments
    B 5.9 -0.1",
    valued: &[WIND],
};

struct TowerTip {
    wind: WindSource,
    moments: bool,
    limits: bool,
    draw: bool,
}

fn main() -> ExitCode {
    let wind = value(WIND, "use this wind for every tower", |text| Decimal::parse(text.as_bytes()));
    let moments = switch(long("moments"), "add the moments about the left and right corners");
    let limits = switch(long("limits"), "write the lowest and highest wind that it stands in");
    let draw = switch(long("draw"), "draw the tower, with pushed blocks as > or <");
    let options = construct!(wind, moments, limits, draw).map(|(wind, moments, limits, draw)| {
        let wind = wind?;
        for other in [("--wind", wind.is_some()), ("--moments", moments), ("--draw", draw)] {
            at_most_one(&[("--limits", limits), other])?;
        }
        let wind = match wind {
            Some(force) => WindSource::Given(force),
            None if limits => WindSource::WindLineOrCalm,
            None => WindSource::WindLine,
        };
        Ok(TowerTip { wind, moments, limits, draw })
    });
    filter::main(&PROGRAM, options)
}

impl Puzzle for TowerTip {
    type Problem<'a> = Tower<'a>;
    type Scratch = Pieces;

    fn role(line: &[u8], in_paragraph: bool) -> Role {
        tower::role(line, in_paragraph)
    }

    fn sure_body(lines: &[u8]) -> &[u8] {
        tower::plain_rows(lines)
    }

    fn parse<'a>(&self, record: &'a [u8], pieces: &mut Pieces) -> Result<Tower<'a>, Fault> {
        Tower::parse(record, self.wind, pieces)
    }

    fn write_plain(&self, tower: &Tower, line: &mut Vec<u8>) -> io::Result<()> {
        write!(line, "{}", tower.wind)?;
        tower.rows().try_for_each(|row| {
            line.push(b';');
            line.write_all(row)
        })
    }

    fn write_result(&self, tower: &Tower, line: &mut Vec<u8>) -> io::Result<()> {
        if self.limits {
            let (lowest, highest) = tower.limits();
            return write!(line, "{lowest} {highest}");
        }
        let moments = tower.moments();
        line.push(match moments.verdict() {
            Verdict::TipsLeft => b'L',
            Verdict::TipsRight => b'R',
            Verdict::Balances => b'B',
        });
        if self.moments {
            write!(line, " {} {}", moments.left, moments.right)?;
        }
        Ok(())
    }

    fn illustrate(&self, tower: &Tower, output: &mut Output) -> io::Result<()> {
        if self.draw {
            for row in tower.rows() {
                output.line(|line| {
                    line.extend(tower.mark_pushed(row));
                    Ok(())
                })?;
            }
        }
        Ok(())
    }

    fn several_lines(&self) -> Option<&'static str> {
        self.draw.then_some("--draw")
    }
}
