//! Says whether an ASCII tower stands in the wind.

use std::io;
use std::process::ExitCode;

use bpaf::{Parser, construct, long};
use tabletop_filters::fault::Fault;
use tabletop_filters::filter::{
    self, Answerer, Comparison, Job, Misuse, Output, Program, Puzzle, SharedOptions, Valued,
    excludes, switch, value,
};
use tabletop_filters::line::is_wind_label;
use tabletop_filters::tower::{Decimal, Pieces, Tower, TowerLayout, Verdict, WindSource};

const WIND: Valued = Valued { short: 'w', long: "wind", placeholder: "FORCE" };

const PROGRAM: Program = Program {
    name: "tower-tip",
    summary: "Say whether towers of # blocks tip left (L), tip right (R) or balance (B). A tower is \
              a line such as 'Wind: 1.7' and a picture below it, or one line with ';' between the \
              parts. The wind blows to the right, or as a flag points.",
    examples: r"    $ printf 'Wind: 2\n~~o\n~~|\n  #\n' | tower-tip
    L",
    valued: &[WIND],
};

struct Options {
    wind: Result<Option<Decimal>, Misuse>,
    moments: bool,
    limits: bool,
    draw: bool,
}

fn options() -> impl Parser<Options> {
    let wind = value(WIND, "use this wind for every tower", |text| Decimal::parse(text.as_bytes()));
    let moments = switch(long("moments"), "add the moments about the left and right corners");
    let limits = switch(long("limits"), "write the lowest and highest wind that it stands in");
    let draw = switch(long("draw"), "draw the tower, with pushed blocks as > or <");
    construct!(Options { wind, moments, limits, draw })
}

fn main() -> ExitCode {
    filter::main(&PROGRAM, options(), start)
}

fn start(options: Options, shared: SharedOptions, job: Job) -> Result<ExitCode, Misuse> {
    let Options { wind, moments, limits, draw } = options;
    let wind = wind?;
    let for_one_wind = [("--wind", wind.is_some()), ("--moments", moments), ("--draw", draw)];
    excludes(("--limits", limits), &for_one_wind)?;
    let wind = match wind {
        Some(force) => WindSource::Given(force),
        None if limits => WindSource::WindLineOrCalm,
        None => WindSource::WindLine,
    };
    let puzzle = TowerTip { wind, moments, limits, draw, pieces: Pieces::default() };
    Ok(job.run(puzzle, Answerer::new(shared, ("--draw", draw), Comparison::Words(b""))?))
}

struct TowerTip {
    wind: WindSource,
    moments: bool,
    limits: bool,
    draw: bool,
    pieces: Pieces,
}

impl Puzzle for TowerTip {
    type Layout = TowerLayout;
    type Problem<'a> = Tower<'a>;

    fn parse<'a>(&mut self, record: &'a [u8]) -> Result<Tower<'a>, Fault> {
        Tower::parse(record, self.wind, &mut self.pieces)
    }

    fn is_keyword(word: &[u8]) -> bool {
        is_wind_label(word)
    }

    fn write_plain(&self, tower: &Tower, line: &mut Vec<u8>) {
        tower.wind.write(line);
        for row in tower.rows() {
            line.push(b';');
            line.extend_from_slice(row);
        }
    }

    fn write_result(&self, tower: &Tower, line: &mut Vec<u8>) {
        if self.limits {
            let limits = tower.limits();
            return write_pair(limits.lowest, limits.highest, line);
        }
        let moments = tower.moments();
        line.push(match moments.verdict() {
            Verdict::TipsLeft => b'L',
            Verdict::TipsRight => b'R',
            Verdict::Balances => b'B',
        });
        if self.moments {
            line.push(b' ');
            write_pair(moments.left, moments.right, line);
        }
    }

    fn illustrate(&self, tower: &Tower, output: &mut Output) -> io::Result<()> {
        if self.draw {
            for row in tower.rows() {
                output.line(|line| line.extend(tower.mark_pushed(row)))?;
            }
        }
        Ok(())
    }
}

fn write_pair(first: Decimal, second: Decimal, line: &mut Vec<u8>) {
    first.write(line);
    line.push(b' ');
    second.write(line);
}
