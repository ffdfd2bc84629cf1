//! Animates a row of dominoes as it topples.

use std::io;
use std::num::NonZeroU64;
use std::process::ExitCode;
use std::time::Duration;

use bpaf::{construct, long};
use tabletop_filters::domino::{AT_REST, Row};
use tabletop_filters::fault::Fault;
use tabletop_filters::filter::{
    self, Answerer, Comparison, LineByLine, Output, Program, Puzzle, Valued, excludes, switch,
    value,
};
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

fn main() -> ExitCode {
    let frames = switch(long("frames"), "write every frame on its own line, with no delay");
    let last = switch(long("final"), "write the last frame alone");
    let steps = switch(long("steps"), "write the number of steps until rest");
    let delay = value(DELAY, "milliseconds between frames (default 100)", |text| {
        text.parse().or(Err("give a whole number of milliseconds, 0 or more"))
    });
    let width = value(WIDTH, "distance between the walls (default 80)", |text| {
        text.parse::<NonZeroU64>().or(Err("give a whole number of cells, from 1 to 2^64 - 1"))
    });
    let options = construct!(frames, last, steps, delay, width);
    filter::main(&PROGRAM, options, |(frames, last, steps, delay, width), shared, run| {
        excludes(("--frames", frames), &[("--final", last), ("--steps", steps)])?;
        excludes(("--final", last), &[("--steps", steps)])?;
        let delay = Duration::from_millis(delay?.unwrap_or(100));
        let view = match (frames, last, steps) {
            (true, _, _) => View::Frames,
            (_, true, _) => View::Final,
            (_, _, true) => View::Steps,
            _ => View::Animation { delay },
        };
        let puzzle = DominoFall { view, width: width?.map_or(80, u64::from) };
        let comparison = if steps { Comparison::Words(b"") } else { Comparison::Exact };
        Ok(run.work(puzzle, Answerer::new(shared, ("--frames", frames), comparison)?))
    })
}

impl Puzzle for DominoFall {
    type Reader = LineByLine;
    type Problem<'a> = Row<'a>;

    fn parse<'a>(&mut self, record: &'a [u8]) -> Result<Row<'a>, Fault> {
        Row::parse(record, self.width)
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
            View::Animation { delay } => (0..row.steps()).try_for_each(|step| {
                output.passing_line(|line| row.write_frame(step, line))?;
                std::thread::sleep(delay);
                Ok(())
            }),
            View::Frames => (0..row.steps())
                .try_for_each(|step| output.line(|line| row.write_frame(step, line))),
            View::Final | View::Steps => Ok(()),
        }
    }
}
