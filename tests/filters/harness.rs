//! Runs the binaries, and seeds the property tests.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;
use std::{fs, thread};

use proptest::test_runner::{Config, RngSeed};

pub const SIZE_LIMIT: usize = 16 << 20;

pub const AWKWARD_NAME: &str = "-it's a \"b\": $c\\n*";

/// Turns a hang into a failure. It measures nothing.
const DEADLINE: Duration = Duration::from_secs(60);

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
    run_on(command, input.as_ref())
}

/// `input` may be endless, if the program is to stop by itself.
pub fn run_on(command: &mut Command, mut input: impl Read + Send) -> Ran {
    let mut child = command.spawn().unwrap();
    let (stdin, id) = (child.stdin.take(), child.id());
    let (sender, ended) = sync_channel(1);
    thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    let output = thread::scope(|scope| {
        // The copy fails when the program rightly stops reading early.
        scope.spawn(|| stdin.map(|mut stdin| std::io::copy(&mut input, &mut stdin)));
        ended.recv_timeout(DEADLINE).unwrap_or_else(|_| {
            Command::new("sh").args(["-c", &format!("kill -9 {id}")]).status().unwrap();
            panic!("{command:?} hangs")
        })
    });
    Ran {
        status: output.status.code().expect("killed by a signal"),
        stdout: String::from_utf8_lossy(&output.stdout).into(),
        stderr: String::from_utf8_lossy(&output.stderr).into(),
    }
}

/// A program whose input stays open while its output is read.
pub struct Coprocess {
    child: Child,
    output: Receiver<u8>,
}

impl Coprocess {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let stdout = std::io::BufReader::new(child.stdout.take().unwrap());
        let (sender, output) = sync_channel(4096);
        thread::spawn(move || {
            stdout.bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte))
        });
        Self { child, output }
    }

    pub fn send(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        let next = || self.output.recv_timeout(DEADLINE).ok();
        let received: Vec<u8> = std::iter::from_fn(next).take(text.len()).collect();
        assert_eq!(String::from_utf8_lossy(&received), text);
    }
}

impl Drop for Coprocess {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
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

/// An empty folder that belongs to the calling test.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{}-{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn write(&self, name: impl AsRef<OsStr>, content: impl AsRef<[u8]>) {
        fs::write(self.0.join(name.as_ref()), content).unwrap();
    }

    /// Puts busybox here under the name of each of these tools.
    pub fn link_busybox(&self, tools: &[&str]) {
        let found = Command::new("sh").args(["-c", "command -v busybox"]).output().unwrap();
        let busybox = String::from_utf8(found.stdout).unwrap();
        for tool in tools {
            std::os::unix::fs::symlink(busybox.trim_end(), self.0.join(tool)).unwrap();
        }
    }

    /// Runs here, in the first one-line mode, with the sample record on standard input.
    pub fn run(&self, filter: &Filter, arguments: &[&str]) -> Ran {
        run(filter.one_line(arguments).current_dir(&self.0), filter.record)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Each case starts a process, so a case is usually a batch of records.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
