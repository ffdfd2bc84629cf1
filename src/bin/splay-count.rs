//! Counts the icons that show in a splayed pile of Innovation cards.

use std::io;
use std::process::ExitCode;

use bpaf::{construct, long, short};
use tabletop_filters::fault::Fault;
use tabletop_filters::filter::{
    self, Answerer, Comparison, LineByLine, Message, Output, Program, Puzzle, Record, Report,
    UNKNOWN, excludes, switch,
};
use tabletop_filters::number::append_number;
use tabletop_filters::splay::{Counts, Direction, Notation, Pile, face};

const PROGRAM: Program = Program {
    name: "splay-count",
    summary: "Count the icons that show in splayed piles of Innovation cards. A pile is a direction \
              (! < > ^) and cards, top one first. A card is its top left slot, then its bottom row: \
              one # and three icons, 0 to 5 (see --names).",
    examples: "    $ echo '> 03#0 #331 355# 144#' | splay-count --names
    castle=2 crown=1 leaf=0 lightbulb=3 factory=1 clock=1",
    valued: &[],
};

struct SplayCount {
    notation: Notation,
    names: bool,
    draw: bool,
}

fn main() -> ExitCode {
    let names = switch(long("names"), "write each count as NAME=COUNT");
    let draw = switch(long("draw"), "draw the pile above its counts");
    let total = switch(long("total"), "write one line for each FILE: the sum of its piles");
    let ultimate =
        switch(short('u').long("ultimate"), "allow 6 avatar, . blank, cities and / aslant");
    let options = construct!(names, draw, total, ultimate);
    filter::main(&PROGRAM, options, |(names, draw, total, ultimate), shared, run| {
        let notation = if ultimate { Notation::Ultimate } else { Notation::Puzzle };
        let puzzle = SplayCount { notation, names, draw };
        let for_each_pile = [
            ("--line-number", shared.line_number),
            ("--echo", shared.echo),
            ("--check", shared.check),
            ("--draw", draw),
        ];
        excludes(("--total", total), &for_each_pile)?;
        if total {
            return Ok(run.work(puzzle, Board::default()));
        }
        // The puzzle allows any list format.
        Ok(run.work(puzzle, Answerer::new(shared, ("--draw", draw), Comparison::Words(b"[](),;"))?))
    })
}

impl SplayCount {
    fn write_counts(&self, counts: &Counts, line: &mut Vec<u8>) {
        for (icon, &count) in self.notation.icons().iter().zip(counts) {
            if self.names {
                line.extend_from_slice(icon.as_bytes());
                line.push(b'=');
            }
            append_number(count.into(), line);
            line.push(b' ');
        }
        line.pop();
    }
}

impl Puzzle for SplayCount {
    type Reader = LineByLine;
    type Problem<'a> = Pile<'a>;

    #[inline(always)]
    fn parse<'a>(&mut self, record: &'a [u8]) -> Result<Pile<'a>, Fault> {
        Pile::parse(record, self.notation)
    }

    fn write_plain(&self, pile: &Pile, line: &mut Vec<u8>) {
        line.push(pile.direction.sign());
        for card in pile.cards() {
            line.push(b' ');
            line.extend_from_slice(card);
        }
    }

    fn write_result(&self, pile: &Pile, line: &mut Vec<u8>) {
        self.write_counts(&pile.counts, line);
    }

    fn illustrate(&self, pile: &Pile, output: &mut Output) -> io::Result<()> {
        if self.draw { draw(pile, output) } else { Ok(()) }
    }
}

fn draw(pile: &Pile, output: &mut Output) -> io::Result<()> {
    for row in 0..2 {
        let mut rows = pile.cards().map(|card| face(card)[row]);
        let top = rows.next().unwrap_or_default();
        output.line(|line| match pile.direction {
            Direction::None | Direction::Up | Direction::Aslant => line.extend(top),
            Direction::Right => {
                line.extend(rows.rev().flat_map(|[left, ..]| [left, b'|']).chain(top))
            }
            Direction::Left => {
                let mut strips = rows.flat_map(|[.., right]| [right, b'|']).peekable();
                line.extend(top.into_iter().chain(strips.peek().map(|_| b'|')).chain(strips));
            }
        })?;
    }
    if matches!(pile.direction, Direction::Up | Direction::Aslant) {
        for [[top_left, ..], bottom] in pile.cards().skip(1).map(face) {
            output.line(|line| line.extend(b"---"))?;
            if pile.direction == Direction::Aslant {
                output.line(|line| line.push(top_left))?;
            }
            output.line(|line| line.extend(bottom))?;
        }
    }
    Ok(())
}

/// The sum of a file's piles, for `--total`.
#[derive(Default)]
struct Board {
    counts: Counts,
    any_bad: bool,
}

impl Report<SplayCount> for Board {
    fn add(&mut self, _: &SplayCount, _: &Record, pile: &Pile, _: &mut Output) -> io::Result<()> {
        self.counts = std::array::from_fn(|icon| self.counts[icon] + pile.counts[icon]);
        Ok(())
    }

    fn reject(&mut self, _: &Record, message: Message, output: &mut Output) -> io::Result<()> {
        self.any_bad = true;
        output.complain(message)
    }

    fn end_file(
        &mut self,
        puzzle: &SplayCount,
        failed: bool,
        output: &mut Output,
    ) -> io::Result<()> {
        match std::mem::take(self) {
            Self { counts, any_bad: false } if !failed => {
                output.line(|line| puzzle.write_counts(&counts, line))
            }
            _ => output.line(|line| line.extend(UNKNOWN)),
        }
    }
}
