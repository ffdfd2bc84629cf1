//! The command line: the options that all three share, help, and usage errors.

use std::ffi::OsString;

use bpaf::parsers::NamedArg;
use bpaf::{ParseFailure, Parser, construct, long, short};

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

#[derive(Clone, Copy, Default)]
pub struct SharedOptions {
    pub with_filename: bool,
    pub line_number: bool,
    pub echo: bool,
    pub check: bool,
}

pub enum Request<O> {
    Run {
        own: O,
        options: SharedOptions,
        files: Vec<OsString>,
    },
    /// Help or the version.
    Print(String),
}

pub fn parse<O>(program: &Program, own: impl Parser<O> + 'static) -> Result<Request<O>, Misuse> {
    let (words, mut files) = split_arguments(std::env::args_os().skip(1), program.valued);
    if files.is_empty() {
        files.push("-".into());
    }
    let with_filename =
        switch(short('H').long("with-filename"), "start each output line with the file name");
    let line_number =
        switch(short('n').long("line-number"), "start each output line with the line number");
    let echo = switch(short('e').long("echo"), "write RECORD -> RESULT, for --check to read");
    let check = switch(short('c').long("check"), "compare each result with the one after its '->'");
    let shared = construct!(SharedOptions { with_filename, line_number, echo, check });
    let parser = construct!(own, shared)
        .to_options()
        .usage(format!("Usage: {} [OPTION]... [FILE]...", program.name).as_str())
        .header(program.summary)
        .help_parser(short('h').long("help").help("print this help"))
        .version_parser(long("version").short('V').help("print the version"))
        .version(env!("CARGO_PKG_VERSION"));
    // bpaf's `run` would exit with 1 on wrong usage, and panic if help could not be written.
    match parser.run_inner(words.as_slice()) {
        Ok((own, options)) => Ok(Request::Run { own, options, files }),
        Err(ParseFailure::Stdout(text, _)) => {
            Ok(Request::Print(reword(program, &format!("{text:78}"))))
        }
        Err(failure) => Err(failure.unwrap_stderr().replace('\n', " ")),
    }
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
