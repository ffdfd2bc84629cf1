//! A folder for one test's files.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Filter, Ran, find_tool, root, run};

/// An empty folder that belongs to the calling test.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{}-{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        Self::at(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name))
    }

    /// Has links to the project's `man` and `tests`, which the manual's commands name.
    pub fn like_the_source() -> Self {
        let folder = Self::new();
        for name in ["man", "tests"] {
            symlink(root().join(name), folder.0.join(name)).unwrap();
        }
        folder
    }

    /// A run that was killed may have left a folder here, since process ids come round again.
    fn at(path: PathBuf) -> Self {
        if path.exists() {
            fs::remove_dir_all(&path).unwrap();
        }
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn write(&self, name: impl AsRef<OsStr>, content: impl AsRef<[u8]>) {
        let path = self.0.join(name.as_ref());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// The path and content of all that is here, at any depth. Only a file has content.
    pub fn files(&self) -> BTreeMap<String, Option<Vec<u8>>> {
        let mut files = BTreeMap::new();
        let mut folders = vec![self.0.clone()];
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                let name = path.strip_prefix(&self.0).unwrap().to_str().unwrap();
                files.insert(name.into(), path.is_file().then(|| fs::read(&path).unwrap()));
                if path.is_dir() && !path.is_symlink() {
                    folders.push(path);
                }
            }
        }
        files
    }

    /// A shell writes it. If we did, another test's child could inherit it open, and it could
    /// not then be run.
    pub fn write_script(&self, name: &str, body: &str) {
        let mut sh = Command::new("sh");
        sh.args(["-c", r#"rm -f "$0" && cat > "$0" && chmod +x "$0""#]).arg(self.0.join(name));
        run(sh.stdin(Stdio::piped()), format!("#!/bin/sh\n{body}\n")).success();
    }

    /// Puts busybox here under the name of each of these tools.
    pub fn link_busybox(&self, tools: &[&str]) {
        for tool in tools {
            symlink(find_tool("busybox"), self.0.join(tool)).unwrap();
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

#[test]
fn what_a_killed_run_left_is_cleared_away() {
    let left = Folder::new();
    left.write("pipe", "");
    let folder = Folder::at(left.0.clone());
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0);
}
