//! The command line: the options that all three share, help, and usage errors.

use std::process::ExitCode;

use bpaf::parsers::NamedArg;
use bpaf::{ParseFailure, Parser, construct, long, short};

use super::getopt::{Arguments, HELP, VERSION, Valued};
use super::output::{Output, Prefix, eprint_fatal};
use super::run::Job;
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
        let Some(text) = texts.last() else { return Ok(None) };
        match read(text) {
            Ok(value) => Ok(Some(value)),
            Err(rule) => Err(format!("--{} {}: {rule}", option.long, quote(text.as_bytes()))),
        }
    })
}

/// An option without a value. Unlike bpaf's own switch, it may be repeated.
pub fn switch(names: NamedArg, help: &'static str) -> impl Parser<bool> {
    names.help(help).req_flag(()).count().map(|count| count > 0)
}

/// An option's name, and whether it was given.
pub type Given = (&'static str, bool);

pub fn excludes((name, given): Given, others: &[Given]) -> Result<(), Misuse> {
    for &(other, also_given) in others {
        if given && also_given {
            return Err(format!("{name} and {other} exclude each other"));
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub struct SharedOptions {
    pub with_filename: bool,
    pub line_number: bool,
    pub echo: bool,
    pub check: bool,
}

impl SharedOptions {
    fn parser() -> impl Parser<Self> {
        let with_filename =
            switch(short('H').long("with-filename"), "start each output line with the file name");
        let line_number =
            switch(short('n').long("line-number"), "start each output line with the line number");
        let echo = switch(short('e').long("echo"), "write RECORD -> RESULT, for --check to read");
        let check =
            switch(short('c').long("check"), "compare each result with the one after its '->'");
        construct!(Self { with_filename, line_number, echo, check })
    }

    /// What `--check` writes always starts with `FILE:LINE:`.
    fn prefix(self) -> Prefix {
        Prefix {
            file: self.with_filename || self.check,
            line_number: self.line_number || self.check,
        }
    }
}

/// Reads the command line. Unless that settles it, `start` gets the program's `own` options, the
/// shared ones and the job to run.
pub fn main<O>(
    program: &Program,
    own: impl Parser<O> + 'static,
    start: impl FnOnce(O, SharedOptions, Job) -> Result<ExitCode, Misuse>,
) -> ExitCode {
    let name = program.name;
    let shared = SharedOptions::parser();
    let parser = construct!(own, shared)
        .to_options()
        .usage(format!("Usage: {name} [OPTION]... [FILE]...").as_str())
        .header(program.summary)
        .help_parser(short(HELP).long("help").help("print this help"))
        .version_parser(long("version").short(VERSION).help("print the version"))
        .version(env!("CARGO_PKG_VERSION"));
    let Arguments { options, operands } =
        Arguments::split(std::env::args_os().skip(1), program.valued);
    let files = if operands.is_empty() { vec!["-".into()] } else { operands };
    // bpaf's `run` would exit with 1 on wrong usage, and panic if help could not be written.
    let outcome = match parser.run_inner(options.as_slice()) {
        Ok((own, shared)) => {
            start(own, shared, Job { files, output: Output::new(name, shared.prefix()) })
        }
        Err(ParseFailure::Stdout(text, _)) => {
            Ok(print(name, &reword(program, &format!("{text:78}"))))
        }
        Err(failure) => Err(failure.unwrap_stderr().replace('\n', " ")),
    };
    outcome.unwrap_or_else(|misuse| eprint_fatal(name, &format!("{misuse}; try '{name} --help'")))
}

fn print(program: &'static str, text: &str) -> ExitCode {
    let mut output = Output::new(program, Prefix::default());
    let written = text.lines().try_for_each(|text| output.line(|line| line.extend(text.bytes())));
    output.finish(written)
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
