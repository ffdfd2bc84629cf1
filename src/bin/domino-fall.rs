//! Animates a row of dominoes as it topples.

use std::io;
use std::num::NonZeroU64;
use std::process::ExitCode;
use std::time::Duration;

use bpaf::{Parser, construct, long};
use tabletop_filters::domino::{AT_REST, Row};
use tabletop_filters::fault::Fault;
use tabletop_filters::filter::{
    self, Answerer, Comparison, Job, Misuse, Output, Program, Puzzle, SharedOptions, Valued,
    excludes, switch, value,
};
use tabletop_filters::layout::LineByLine;
use tabletop_filters::number::append_number;

const DELAY: Valued = Valued { short: 'd', long: "delay", placeholder: "MS" };
const WIDTH: Valued = Valued { short: 'w', long: "width", placeholder: "N" };

const PROGRAM: Program = Program {
    name: "domino-fall",
    summary: "Animate rows of dominoes as they topple. A row starts at the left wall, with \
              | upright, / and \\ leaning, __ fallen and a space empty.",
    examples: "    $ echo '|/|||' | domino-fall --final
    |///__",
    valued: &[DELAY, WIDTH],
};

struct Options {
    frames: bool,
    /// `--final`, whose name Rust keeps for itself.
    last: bool,
    steps: bool,
    delay: Result<Option<u64>, Misuse>,
    width: Result<Option<NonZeroU64>, Misuse>,
}

fn options() -> impl Parser<Options> {
    let frames = switch(long("frames"), "write every frame on its own line, with no delay");
    let last = switch(long("final"), "write the last frame alone");
    let steps = switch(long("steps"), "write the number of steps until rest");
    let delay = value(DELAY, "milliseconds between frames (default 100)", |text| {
        text.parse().or(Err("give a whole number of milliseconds, 0 or more"))
    });
    let width = value(WIDTH, "distance between the walls (default 80)", |text| {
        text.parse().or(Err("give a whole number of cells, from 1 to 2^64 - 1"))
    });
    construct!(Options { frames, last, steps, delay, width })
}

fn main() -> ExitCode {
    filter::main(&PROGRAM, options(), start)
}

fn start(options: Options, shared: SharedOptions, job: Job) -> Result<ExitCode, Misuse> {
    let Options { frames, last, steps, delay, width } = options;
    excludes(("--frames", frames), &[("--final", last), ("--steps", steps)])?;
    excludes(("--final", last), &[("--steps", steps)])?;
    let delay = Duration::from_millis(delay?.unwrap_or(100));
    let view = if frames {
        View::Frames
    } else if last {
        View::Final
    } else if steps {
        View::Steps
    } else {
        View::Animation { delay }
    };
    let puzzle = DominoFall { view, width: width?.map_or(80, u64::from) };
    let comparison = if steps { Comparison::Words(b"") } else { Comparison::Exact };
    Ok(job.run(puzzle, Answerer::new(shared, ("--frames", frames), comparison)?))
}

enum View {
    Animation { delay: Duration },
    Frames,
    Final,
    Steps,
}

struct DominoFall {
    view: View,
    width: u64,
}

impl Puzzle for DominoFall {
    type Layout = LineByLine;
    type Problem<'a> = Row<'a>;

    fn parse<'a>(&mut self, record: &'a [u8]) -> Result<Row<'a>, Fault> {
        Row::parse(record, self.width)
    }

    fn is_keyword(_: &[u8]) -> bool {
        false
    }

    fn write_plain(&self, row: &Row, line: &mut Vec<u8>) {
        row.write_frame(0, line);
    }

    fn write_result(&self, row: &Row, line: &mut Vec<u8>) {
        match self.view {
            View::Steps => append_number(row.steps() as u128, line),
            _ => row.write_frame(AT_REST, line),
        }
    }

    /// Every frame but the last, which is the result.
    fn illustrate(&self, row: &Row, output: &mut Output) -> io::Result<()> {
        match self.view {
            View::Animation { delay } => {
                for step in 0..row.steps() {
                    output.passing_line(|line| row.write_frame(step, line))?;
                    std::thread::sleep(delay);
                }
            }
            View::Frames => {
                for step in 0..row.steps() {
                    output.line(|line| row.write_frame(step, line))?;
                }
            }
            View::Final | View::Steps => {}
        }
        Ok(())
    }
}
