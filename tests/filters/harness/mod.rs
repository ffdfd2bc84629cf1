//! Runs the binaries, and seeds the property tests.

mod folder;
mod process;

use std::fs;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use proptest::test_runner::{Config, RngSeed};

pub use folder::Folder;
pub use process::{Coprocess, output_of, signal_group};

pub const SIZE_LIMIT: usize = 16 << 20;

pub const AWKWARD_NAME: &str = "-it's a \"b\": $c\\n*";

/// One of the programs, with a sample that lets a test treat all three alike.
#[derive(Clone, Copy, Debug)]
pub struct Filter {
    pub name: &'static str,
    pub path: &'static str,
    /// The options for each one-line mode. `result` is for the first.
    pub modes: &'static [&'static [&'static str]],
    pub several_lines: &'static str,
    /// One line, in the plain form.
    pub record: &'static str,
    pub result: &'static str,
}

pub const SPLAY: Filter = Filter {
    name: "splay-count",
    path: env!("CARGO_BIN_EXE_splay-count"),
    modes: &[&[], &["--names"], &["--ultimate"]],
    several_lines: "--draw",
    record: "> 03#0 #331 355# 144#",
    result: "2 1 0 3 1 1",
};

pub const TOWER: Filter = Filter {
    name: "tower-tip",
    path: env!("CARGO_BIN_EXE_tower-tip"),
    modes: &[&[], &["--moments"], &["--limits"], &["--wind", "-0.25", "--moments"]],
    several_lines: "--draw",
    record: "2; o~~; |~~; #",
    result: "R",
};

pub const DOMINO: Filter = Filter {
    name: "domino-fall",
    path: env!("CARGO_BIN_EXE_domino-fall"),
    modes: &[&["--final"], &["--steps"], &["--final", "--width", "1000000000000"]],
    several_lines: "--frames",
    record: r" ||\/||",
    result: r"__\\//__",
};

pub const ALL: [Filter; 3] = [SPLAY, TOWER, DOMINO];

impl Filter {
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.path);
        command.args(arguments).current_dir(root()).stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
        run(&mut self.command(arguments), input)
    }

    /// A command in the first one-line mode.
    pub fn one_line(&self, arguments: &[&str]) -> Command {
        self.command(&[self.modes[0], arguments].concat())
    }

    /// Replaces `{record}` and `{result}` with the sample's.
    pub fn fill(&self, template: &str) -> String {
        template.replace("{record}", self.record).replace("{result}", self.result)
    }

    /// Runs in the first one-line mode, on a template for `fill`.
    pub fn run_sample(&self, arguments: &[&str], template: &str) -> Ran {
        run(&mut self.one_line(arguments), self.fill(template))
    }

    /// The output lines of a run that must go well.
    #[track_caller]
    pub fn answers(&self, arguments: &[&str], records: &[String]) -> Vec<String> {
        self.run(arguments, records.join("\n")).success().lines().map(String::from).collect()
    }

    /// Asserts that `record` is one bad record, whose message names `place` and `cause`.
    #[track_caller]
    pub fn assert_bad(&self, record: &str, place: &str, cause: &str) {
        self.run(&[], record).assert(1, "?\n", &[&format!("{}: -:{place}: *{cause}", self.name)]);
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().expect("killed by a signal"),
            stdout: String::from_utf8_lossy(&output.stdout).into(),
            stderr: String::from_utf8_lossy(&output.stderr).into(),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""), "{}", self.stdout);
        self.stdout
    }

    /// There must be one line of stderr for each message, holding its `*`-separated parts.
    #[track_caller]
    pub fn assert(&self, status: i32, stdout: &str, messages: &[&str]) {
        assert_eq!((self.status, self.stdout.as_str()), (status, stdout), "{}", self.stderr);
        assert_eq!(self.stderr.lines().count(), messages.len(), "{}", self.stderr);
        for (line, message) in self.stderr.lines().zip(messages) {
            assert!(
                message.split('*').all(|part| line.contains(part)),
                "{line:?} lacks {message:?}"
            );
        }
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    run_on(command, Cursor::new(input.as_ref().to_vec()))
}

pub fn run_on(command: &mut Command, input: impl Read + Send + 'static) -> Ran {
    output_of(command, input).into()
}

/// A pipe whose reader has gone. Another test's child may hold it open while it starts.
pub fn closed_pipe() -> io::PipeWriter {
    let mut writer = io::pipe().unwrap().1;
    while writer.write_all(b"?").is_ok() {}
    writer
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// `PATH`, with the three programs first.
pub fn search_path() -> String {
    let binaries = Path::new(SPLAY.path).parent().unwrap().display();
    format!("{binaries}:{}", std::env::var("PATH").unwrap())
}

pub fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

/// Where a tool is on `PATH`.
pub fn find_tool(name: &str) -> PathBuf {
    let folders = std::env::var_os("PATH").unwrap();
    let mut paths = std::env::split_paths(&folders).map(|folder| folder.join(name));
    paths.find(|path| path.is_file()).unwrap_or_else(|| panic!("{name} is not on PATH"))
}

/// Each case starts a process, so a case is usually a batch of records.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
