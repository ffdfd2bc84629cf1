//! The command line: the options that all three share, help, and usage errors.

use std::process::ExitCode;

use bpaf::parsers::NamedArg;
use bpaf::{ParseFailure, Parser, construct, long, short};

use super::getopt::{Valued, split_arguments};
use super::output::{Output, abort};
use super::run::Run;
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

/// An option's name, and whether it was given.
pub type Given = (&'static str, bool);

pub fn excludes((name, given): Given, others: &[Given]) -> Result<(), Misuse> {
    let clash = others.iter().find(|(_, also_given)| given && *also_given);
    clash.map_or(Ok(()), |(other, _)| Err(format!("{name} and {other} exclude each other")))
}

#[derive(Clone, Copy, Default)]
pub struct SharedOptions {
    pub with_filename: bool,
    pub line_number: bool,
    pub echo: bool,
    pub check: bool,
}

/// Reads the command line. Unless that settles it, `start` gets the program's `own` options, the
/// shared ones and the run.
pub fn main<O>(
    program: &Program,
    own: impl Parser<O> + 'static,
    start: impl FnOnce(O, SharedOptions, Run) -> Result<ExitCode, Misuse>,
) -> ExitCode {
    let name = program.name;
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
        .usage(format!("Usage: {name} [OPTION]... [FILE]...").as_str())
        .header(program.summary)
        .help_parser(short('h').long("help").help("print this help"))
        .version_parser(long("version").short('V').help("print the version"))
        .version(env!("CARGO_PKG_VERSION"));
    // bpaf's `run` would exit with 1 on wrong usage, and panic if help could not be written.
    let outcome = match parser.run_inner(words.as_slice()) {
        Ok((own, shared)) => start(own, shared, Run { files, output: Output::new(name, shared) }),
        Err(ParseFailure::Stdout(text, _)) => {
            let mut output = Output::new(name, SharedOptions::default());
            let text = reword(program, &format!("{text:78}"));
            let written =
                text.lines().try_for_each(|it| output.line(|line| line.extend(it.bytes())));
            Ok(output.finish(written))
        }
        Err(failure) => Err(failure.unwrap_stderr().replace('\n', " ")),
    };
    outcome.unwrap_or_else(|misuse| abort(name, &format!("{misuse}; try '{name} --help'")))
}

/// Names the program in bpaf's version line, and ends its help with text that it would reflow.
fn reword(&Program { name, examples, .. }: &Program, text: &str) -> String {
    match text.trim().strip_prefix("Version:") {
        Some(version) => format!("{name}{version}"),
        None => format!(
            "{}\n\nExamples:\n{examples}\n\n\
             With no FILE, standard input is read. See {name}(1), tabletop-filters(7).",
            text.trim()
        ),
    }
}
