//! The README, the man pages and `--help` tell the truth.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::harness::{ALL, Folder, SPLAY, read, run};

/// Messages show among the results, as on a terminal. POSIX has no `seq`, so one stands by.
const PRELUDE: &str = r#"exec 2>&1
command -v seq >/dev/null || seq() { awk "BEGIN { for (n = $1; n <= $3; n += $2) print n }"; }
"#;

fn blocks<'a>(text: &'a str, open: &str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).map(move |rest| rest.split_once(close).unwrap().0)
}

/// Runs the blocks that start with `$ `, in order and in one folder. A command goes on after a
/// line that ends in ` |`. All other lines are what the commands must print.
fn run_examples(document: &str, blocks: impl Iterator<Item = String>) {
    let folder = Folder::new();
    let binaries = Path::new(SPLAY.path).parent().unwrap().display();
    let path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
    let mut commands = 0;
    for block in blocks.filter(|block| block.starts_with("$ ")) {
        let (mut script, mut printed) = (PRELUDE.to_string(), String::new());
        for line in block.split_inclusive('\n') {
            match line.strip_prefix("$ ") {
                Some(command) => (script, commands) = (script + command, commands + 1),
                None if script.ends_with(" |\n") => script += line,
                None => printed += line,
            }
        }
        let mut shell = Command::new("sh");
        shell.args(["-c", &script]).env("PATH", &path).current_dir(&folder.0);
        let ran = run(shell.stdin(Stdio::null()).stdout(Stdio::piped()), "");
        assert_eq!(ran.stdout, printed, "{script}");
    }
    let prompts = document.lines().filter(|line| line.trim_start().starts_with("$ ")).count();
    assert!(commands > 0 && commands == prompts, "ran {commands} of {prompts} commands");
}

#[test]
fn examples_in_the_readme() {
    let readme = read("README.md");
    run_examples(&readme, blocks(&readme, "```console\n", "```").map(String::from));
}

#[test]
fn examples_in_the_man_pages() {
    let names = ALL.map(|filter| format!("{}.1", filter.name));
    for name in names.iter().map(String::as_str).chain(["tabletop-filters.7"]) {
        let page = read(&format!("man/{name}"));
        let displays = blocks(&page, ".Bd -literal -offset indent\n", ".Ed\n");
        run_examples(&page, displays.map(|block| block.replace(r"\e", r"\")));
    }
}

#[test]
fn examples_in_the_help() {
    for filter in ALL {
        let help = filter.run(&["--help"], "").success();
        let unindent =
            |block: &str| block.lines().map(|line| line[4..].to_string() + "\n").collect();
        run_examples(&help, blocks(&help, "Examples:\n", "\n\n").map(unindent));
    }
}

#[test]
fn help_and_page_list_the_same_options() {
    for filter in ALL {
        let help = filter.run(&["--help"], "").success();
        let in_help: BTreeSet<_> = blocks(&help, "options:\n", "\n\n")
            .flat_map(str::lines)
            .flat_map(|line| line.split_whitespace().take_while(|word| word.starts_with('-')))
            .map(|word| word.split([',', '=']).next().unwrap().to_string())
            .collect();
        let page = read(&format!("man/{}.1", filter.name));
        let in_page: BTreeSet<_> = page
            .lines()
            .filter(|line| line.starts_with(".It Fl "))
            .flat_map(|line| line.split(" Fl ").skip(1))
            .map(|rest| format!("-{}", rest.split(' ').next().unwrap()))
            .collect();
        assert!(in_help.contains("--check"));
        assert_eq!(in_help, in_page, "{}", filter.name);
    }
}
