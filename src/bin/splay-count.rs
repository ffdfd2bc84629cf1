//! Counts the icons that show in a splayed pile of Innovation cards.

use std::io;
use std::process::ExitCode;

use bpaf::{construct, long};
use tabletop_filters::fault::Fault;
use tabletop_filters::filter::{
    self, Answerer, Comparison, LineByLine, Output, Program, Puzzle, switch,
};
use tabletop_filters::number::append_number;
use tabletop_filters::splay::{Card, Direction, ICONS, Pile};

const PROGRAM: Program = Program {
    name: "splay-count",
    summary: "Count the icons that show in splayed piles of Innovation cards. A pile is one line: \
              a direction (! < > ^ or none, left, right, up) and cards, top card first. A card is its top left \
              slot, then its bottom row: one # and three of 0 castle, 1 crown, 2 leaf, 3 lightbulb, 4 factory, 5 clock.",
    examples: "    $ echo '> 03#0 #331 355# 144#' | splay-count
    2 1 0 3 1 1
    $ echo '03#0 #331 up' | splay-count --names
    castle=2 crown=1 leaf=0 lightbulb=3 factory=0 clock=0",
    valued: &[],
};

struct SplayCount {
    names: bool,
    draw: bool,
}

fn main() -> ExitCode {
    let names = switch(long("names"), "write each count as NAME=COUNT");
    let draw = switch(long("draw"), "draw the pile above its counts");
    filter::main(&PROGRAM, construct!(SplayCount { names, draw }), |puzzle, run| {
        // The puzzle allows any list format.
        let comparison = Comparison::Words(b"[](),;");
        let report = Answerer::new(run.options, ("--draw", puzzle.draw), comparison)?;
        Ok(run.work(puzzle, report))
    })
}

impl Puzzle for SplayCount {
    type Reader = LineByLine;
    type Problem<'a> = Pile<'a>;

    fn parse<'a>(&mut self, record: &'a [u8]) -> Result<Pile<'a>, Fault> {
        Pile::parse(record)
    }

    fn write_plain(&self, pile: &Pile, line: &mut Vec<u8>) {
        line.push(pile.direction.sign());
        line.extend(pile.cards().flat_map(|Card([a, b, c, d])| [b' ', a, b, c, d]));
    }

    fn write_result(&self, pile: &Pile, line: &mut Vec<u8>) {
        for (icon, &count) in pile.counts.iter().enumerate() {
            if icon > 0 {
                line.push(b' ');
            }
            if self.names {
                line.extend_from_slice(ICONS[icon].as_bytes());
                line.push(b'=');
            }
            append_number(count.into(), line);
        }
    }

    fn illustrate(&self, pile: &Pile, output: &mut Output) -> io::Result<()> {
        if self.draw { draw(pile, output) } else { Ok(()) }
    }
}

fn draw(pile: &Pile, output: &mut Output) -> io::Result<()> {
    for row in 0..2 {
        output.line(|line| {
            let mut rows = pile.cards().map(|card| card.face()[row]);
            let top = rows.next().unwrap_or_default();
            match pile.direction {
                Direction::None | Direction::Up => line.extend(top),
                Direction::Right => {
                    line.extend(rows.rev().flat_map(|[left, ..]| [left, b'|']).chain(top))
                }
                Direction::Left => {
                    let mut strips = rows.flat_map(|[.., right]| [right, b'|']).peekable();
                    line.extend(top.into_iter().chain(strips.peek().map(|_| b'|')).chain(strips));
                }
            }
        })?;
    }
    if pile.direction == Direction::Up {
        for [_, bottom] in pile.cards().skip(1).map(|card| card.face()) {
            output.line(|line| line.extend(b"---"))?;
            output.line(|line| line.extend(bottom))?;
        }
    }
    Ok(())
}
