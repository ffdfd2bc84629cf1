//! Counts the icons that show in a splayed pile of Innovation cards.

use std::io;
use std::process::ExitCode;

use bpaf::{Parser, construct, long, short};
use tabletop_filters::fault::Fault;
use tabletop_filters::filter::{
    self, Answerer, Comparison, Job, Misuse, Output, Program, Puzzle, Record, Report,
    SharedOptions, UNKNOWN, excludes, switch,
};
use tabletop_filters::layout::LineByLine;
use tabletop_filters::message::Message;
use tabletop_filters::number::append_number;
use tabletop_filters::splay::{
    Counts, Direction, Notation, Pile, face, is_direction_of_any_edition,
};

const PROGRAM: Program = Program {
    name: "splay-count",
    summary: "Count the icons that show in splayed piles of Innovation cards. A pile is a direction \
              (! < > ^) and cards, top one first. A card is its top left slot, then its bottom row: \
              one # and three icons, 0 to 5 (see --names).",
    examples: "    $ echo '> 03#0 #331 355# 144#' | splay-count --names
    castle=2 crown=1 leaf=0 lightbulb=3 factory=1 clock=1",
    valued: &[],
};

struct Options {
    names: bool,
    draw: bool,
    total: bool,
    ultimate: bool,
}

fn options() -> impl Parser<Options> {
    let names = switch(long("names"), "write each count as NAME=COUNT");
    let draw = switch(long("draw"), "draw the pile above its counts");
    let total = switch(long("total"), "write one line for each FILE: the sum of its piles");
    let ultimate =
        switch(short('u').long("ultimate"), "allow 6 avatar, . blank, cities and / aslant");
    construct!(Options { names, draw, total, ultimate })
}

fn main() -> ExitCode {
    filter::main(&PROGRAM, options(), start)
}

fn start(options: Options, shared: SharedOptions, job: Job) -> Result<ExitCode, Misuse> {
    let Options { names, draw, total, ultimate } = options;
    let for_each_pile = [
        ("--line-number", shared.line_number),
        ("--echo", shared.echo),
        ("--check", shared.check),
        ("--draw", draw),
    ];
    excludes(("--total", total), &for_each_pile)?;
    let notation = if ultimate { Notation::Ultimate } else { Notation::Puzzle };
    let puzzle = SplayCount { notation, names, draw };
    if total {
        return Ok(job.run(puzzle, Board::default()));
    }
    // The puzzle allows any list format.
    let comparison = Comparison::Words(b"[](),;");
    Ok(job.run(puzzle, Answerer::new(shared, ("--draw", draw), comparison)?))
}

struct SplayCount {
    notation: Notation,
    names: bool,
    draw: bool,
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
    type Layout = LineByLine;
    type Problem<'a> = Pile<'a>;

    #[inline(always)]
    fn parse<'a>(&mut self, record: &'a [u8]) -> Result<Pile<'a>, Fault> {
        Pile::parse(record, self.notation)
    }

    fn is_keyword(word: &[u8]) -> bool {
        is_direction_of_any_edition(word)
    }

    fn write_plain(&self, pile: &Pile, line: &mut Vec<u8>) {
        line.push(pile.splay.sign);
        for card in pile.cards() {
            line.push(b' ');
            // `extend_from_slice` would call memcpy, which costs more than these few bytes.
            line.extend(card.iter().copied());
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
    let direction = pile.splay.direction;
    for row in 0..2 {
        let rows = pile.cards().map(|card| face(card)[row]);
        output.line(|line| draw_across(rows, direction, line))?;
    }
    if matches!(direction, Direction::Up | Direction::Aslant) {
        for [[top_left, ..], bottom] in pile.cards().skip(1).map(face) {
            output.line(|line| line.extend(b"---"))?;
            if direction == Direction::Aslant {
                output.line(|line| line.push(top_left))?;
            }
            output.line(|line| line.extend(bottom))?;
        }
    }
    Ok(())
}

/// Draws one row of the top card, and what shows beside it of the same row of the others.
fn draw_across(
    mut rows: impl DoubleEndedIterator<Item = [u8; 3]>,
    direction: Direction,
    line: &mut Vec<u8>,
) {
    let top = rows.next().unwrap_or_default();
    match direction {
        Direction::None | Direction::Up | Direction::Aslant => line.extend(top),
        Direction::Right => {
            for [left, ..] in rows.rev() {
                line.extend([left, b'|']);
            }
            line.extend(top);
        }
        Direction::Left => {
            line.extend(top);
            let mut below = rows.peekable();
            if below.peek().is_some() {
                line.push(b'|');
            }
            for [.., right] in below {
                line.extend([right, b'|']);
            }
        }
    }
}

/// The sum of a file's piles, for `--total`.
#[derive(Default)]
struct Board {
    counts: Counts,
    any_bad: bool,
}

impl Report<SplayCount> for Board {
    fn add(&mut self, _: &SplayCount, _: &Record, pile: &Pile, _: &mut Output) -> io::Result<()> {
        for (sum, count) in self.counts.iter_mut().zip(pile.counts) {
            *sum += count;
        }
        Ok(())
    }

    fn reject(&mut self, _: &Record, message: Message, output: &mut Output) -> io::Result<()> {
        self.any_bad = true;
        output.eprint_failure(&message)
    }

    fn end_file(
        &mut self,
        puzzle: &SplayCount,
        failed: bool,
        output: &mut Output,
    ) -> io::Result<()> {
        let board = std::mem::take(self);
        if failed || board.any_bad {
            output.line(|line| line.extend(UNKNOWN))
        } else {
            output.line(|line| puzzle.write_counts(&board.counts, line))
        }
    }
}
