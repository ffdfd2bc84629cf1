//! Runs commands so that no test can wait for ever.
//!
//! Whatever may block does so in a thread that is never joined. The test itself waits only in
//! [`Group::receive`].

use std::io::{self, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Output, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::SIZE_LIMIT;

/// Turns a hang into a failure. It measures nothing.
const DEADLINE: Duration = Duration::from_secs(60);

/// More than any test expects. Endless output would fill memory before the deadline.
const OUTPUT_LIMIT: u64 = 8 * SIZE_LIMIT as u64;

/// After one hang the other tests fail at once, since a deadline for each would add up to hours.
static FIRST_HANG: OnceLock<String> = OnceLock::new();

/// A command's process group. Dropping this kills all that is still in it. What has left the group
/// survives, as the judge's solutions do.
struct Group {
    id: u32,
    command: String,
    deadline: Instant,
}

impl Group {
    fn start(command: &mut Command) -> (Self, Child) {
        if let Some(hung) = FIRST_HANG.get() {
            panic!("not run, because this hung in another test: {hung}");
        }
        let child = command.process_group(0).spawn().unwrap();
        let deadline = Instant::now() + DEADLINE;
        (Self { id: child.id(), command: format!("{command:?}"), deadline }, child)
    }

    /// `None` if the sender has gone.
    fn receive<T>(&self, receiver: &Receiver<T>) -> Option<T> {
        match receiver.recv_timeout(self.deadline.saturating_duration_since(Instant::now())) {
            Ok(value) => Some(value),
            Err(RecvTimeoutError::Disconnected) => None,
            Err(RecvTimeoutError::Timeout) => {
                FIRST_HANG.get_or_init(|| self.command.clone());
                panic!("{} hangs", self.command)
            }
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let kill = signal_group("KILL", &self.id.to_string());
        let _ = Command::new("sh").args(["-c", &kill]).stderr(Stdio::null()).status();
    }
}

/// Shell that sends `signal` to a process group, but never to group 0 or 1, and only with a `kill`
/// that is built in. That of procps 4.0.2 takes -1234 for -1, which is every process of the user's.
pub fn signal_group(signal: &str, group: &str) -> String {
    format!(r#"([ "{group}" -gt 1 ] && PATH=/dev/null && kill -{signal} -{group})"#)
}

fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, receiver) = channel();
    thread::spawn(move || sender.send(work()));
    receiver
}

fn read_all(pipe: Option<impl Read>) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Some(pipe) = pipe {
        let size = pipe.take(OUTPUT_LIMIT).read_to_end(&mut bytes).unwrap();
        assert!((size as u64) < OUTPUT_LIMIT, "endless output");
    }
    bytes
}

/// Returns once the command has ended, and so has all else that holds its output open.
/// `input` may be endless, if the program is to stop by itself.
pub fn output_of(command: &mut Command, mut input: impl Read + Send + 'static) -> Output {
    let (group, mut child) = Group::start(command);
    if let Some(mut stdin) = child.stdin.take() {
        // The copy fails when the program rightly stops reading early.
        thread::spawn(move || io::copy(&mut input, &mut stdin));
    }
    let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
    let stdout = in_background(|| read_all(stdout));
    let stderr = in_background(|| read_all(stderr));
    let status = in_background(move || child.wait().unwrap());
    Output {
        stdout: group.receive(&stdout).unwrap(),
        stderr: group.receive(&stderr).unwrap(),
        status: group.receive(&status).unwrap(),
    }
}

/// A program whose input stays open while its output is read.
pub struct Coprocess {
    group: Group,
    input: Sender<String>,
    output: Receiver<u8>,
}

impl Coprocess {
    pub fn start(command: &mut Command) -> Self {
        let (group, mut child) = Group::start(command);

        let mut stdin = child.stdin.take().unwrap();
        let (input, texts) = channel::<String>();
        thread::spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));

        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, output) = sync_channel(4096);
        thread::spawn(move || {
            stdout.bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte))
        });

        thread::spawn(move || child.wait());
        Self { group, input, output }
    }

    pub fn send(&mut self, text: &str) {
        self.input.send(text.into()).unwrap();
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        let next = || self.group.receive(&self.output);
        let received: Vec<u8> = std::iter::from_fn(next).take(text.len()).collect();
        assert_eq!(String::from_utf8_lossy(&received), text);
    }

    #[track_caller]
    pub fn expect_end(&self) {
        assert_eq!(self.group.receive(&self.output), None);
    }
}
