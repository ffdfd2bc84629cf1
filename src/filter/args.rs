//! The command line: the options that all three share, help, and usage errors.

use std::ffi::OsString;

use bpaf::parsers::NamedArg;
use bpaf::{ParseFailure, Parser, construct, long, short};

use super::Puzzle;
use super::getopt::{Valued, split_arguments};
use crate::escape::quote;

pub struct Program {
    pub name: &'static str,
    /// Stands before the options in `--help`.
    pub summary: &'static str,
    /// Stands after them.
    pub examples: &'static str,
    /// Every option that takes a value.
    pub valued: &'static [Valued],
}

/// What is wrong with a command line.
pub type Misuse = String;

/// An option with a value. `read` makes the last one given, or says what a good one looks like.
pub fn value<T: 'static>(
    option: Valued,
    help: &'static str,
    read: fn(&str) -> Result<T, &'static str>,
) -> impl Parser<Result<Option<T>, Misuse>> {
    let texts = short(option.short)
        .long(option.long)
        .help(help)
        .argument::<String>(option.placeholder)
        .many();
    texts.map(move |texts| {
        let explain =
            |text: &str, rule| format!("--{} {}: {rule}", option.long, quote(text.as_bytes()));
        texts.last().map(|text| read(text).map_err(|rule| explain(text, rule))).transpose()
    })
}

/// An option without a value. Unlike bpaf's own switch, it may be repeated.
pub fn switch(names: NamedArg, help: &'static str) -> impl Parser<bool> {
    names.help(help).req_flag(()).count().map(|count| count > 0)
}

/// Takes options that exclude each other, each with whether it was given.
pub fn at_most_one(options: &[(&str, bool)]) -> Result<(), Misuse> {
    let mut given = options.iter().filter(|(_, given)| *given);
    match (given.next(), given.next()) {
        (Some((first, _)), Some((second, _))) => {
            Err(format!("{first} and {second} exclude each other"))
        }
        _ => Ok(()),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Answer,
    Echo,
    Check,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub mode: Mode,
    pub with_filename: bool,
    pub line_number: bool,
}

pub enum Request<P> {
    Run {
        puzzle: P,
        settings: Settings,
        files: Vec<OsString>,
    },
    /// Help or the version.
    Print(String),
}

pub fn parse<P: Puzzle>(
    program: &Program,
    puzzle: impl Parser<Result<P, Misuse>> + 'static,
    arguments: impl Iterator<Item = OsString>,
) -> Result<Request<P>, Misuse> {
    let (options, mut files) = split_arguments(arguments, program.valued);
    let with_filename =
        switch(short('H').long("with-filename"), "start each output line with the file name");
    let line_number =
        switch(short('n').long("line-number"), "start each output line with the line number");
    let echo = switch(short('e').long("echo"), "write RECORD -> RESULT, for --check to read");
    let check = switch(short('c').long("check"), "compare each result with the one after its '->'");
    let parser = construct!(puzzle, with_filename, line_number, echo, check)
        .to_options()
        .usage(format!("Usage: {} [OPTION]... [FILE]...", program.name).as_str())
        .header(program.summary)
        .help_parser(short('h').long("help").help("print this help"))
        .version_parser(long("version").short('V').help("print the version"))
        .version(env!("CARGO_PKG_VERSION"));
    // bpaf's `run` would exit with 1 on wrong usage, and panic if help could not be written.
    let (puzzle, with_filename, line_number, echo, check) =
        match parser.run_inner(options.as_slice()) {
            Ok(parsed) => parsed,
            Err(ParseFailure::Stdout(text, _)) => {
                return Ok(Request::Print(reword(program, &format!("{text:78}"))));
            }
            Err(failure) => return Err(failure.unwrap_stderr().replace('\n', " ")),
        };
    let puzzle = puzzle?;
    let several_lines = puzzle.several_lines().map_or(("", false), |option| (option, true));
    at_most_one(&[("--echo", echo), ("--check", check), several_lines])?;
    let mode = match (echo, check) {
        (true, _) => Mode::Echo,
        (_, true) => Mode::Check,
        _ => Mode::Answer,
    };
    // What --check writes always starts with FILE:LINE:.
    let (with_filename, line_number) = (with_filename || check, line_number || check);
    if files.is_empty() {
        files.push("-".into());
    }
    Ok(Request::Run { puzzle, settings: Settings { mode, with_filename, line_number }, files })
}

/// Names the program in bpaf's version line, and ends its help with text that it would reflow.
fn reword(&Program { name, examples, .. }: &Program, text: &str) -> String {
    match text.trim().strip_prefix("Version:") {
        Some(version) => format!("{name}{version}"),
        None => format!(
            "{}\n\nExamples:\n{examples}\n\n\
             With no FILE, or for -, standard input is read. A bad record gives '?'.\n\
             Exit status: 0 all well, 1 a bad record or a failed check, 2 other trouble.\n\
             The manual is {name}(1) and tabletop-filters(7).",
            text.trim()
        ),
    }
}
