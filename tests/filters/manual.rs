//! The README, the man pages and `--help` tell the truth.

use std::collections::BTreeSet;
use std::process::{Command, Stdio};

use crate::documents::{ESCAPES, PAGES, blocks, displays, examples, manual, shell, unescape};
use crate::harness::{ALL, Folder, read, root, run};

#[test]
fn examples_in_the_help() {
    for filter in ALL {
        let help = filter.run(&["--help"], "").success();
        let example = blocks(&help, "Examples:\n    $ ", "\n\n").next().unwrap();
        let (command, printed) = example.split_once("\n    ").unwrap();
        assert_eq!(shell(&Folder::new(), command), format!("{printed}\n"));
    }
}

#[test]
fn no_command_is_over_six_lines() {
    let displays: Vec<_> = manual().flat_map(displays).collect();
    let in_sessions = examples(&displays).into_iter().map(|it| it.command);
    let is_bare_command = |it: &String| !it.starts_with("$ ") && !it.starts_with("Wind:");
    for command in in_sessions.chain(displays.into_iter().filter(is_bare_command)) {
        assert!(command.lines().count() <= 6, "{command}");
    }
}

/// From version 1.23 on, groff prints a bare `-` as a hyphen, `'` as a curly quote, and so on.
#[test]
fn pages_escape_what_is_to_be_pasted_or_searched_for() {
    for page in PAGES {
        let mut is_literal = false;
        for line in read(page).lines() {
            if [".Bd ", ".Bl ", ".Ed"].iter().any(|start| line.starts_with(start)) {
                is_literal = line.starts_with(".Bd -literal");
                continue;
            }
            let bare = ESCAPES.iter().fold(line.to_string(), |it, (from, _)| it.replace(from, "_"));
            assert!(ALL.iter().all(|filter| !bare.contains(filter.name)), "{page}: {line}");
            for (at, found) in bare.match_indices(['-', '\'', '~', '^', '`']) {
                let is_prose = !is_literal && !line.starts_with('.');
                let is_in_word = bare[..at].ends_with(char::is_alphabetic) && "-'".contains(found);
                assert!(is_prose && is_in_word, "{page}: a bare {found} in {line}");
            }
        }
    }
}

/// fish makes its completions from the pages, and would offer `Fl \-final` as `-\-final`.
#[test]
fn pages_spell_long_options_as_fish_reads_them() {
    for page in PAGES {
        let text = read(page);
        assert!(text.contains("Fl Fl check"), "{page}");
        assert_eq!(text.lines().find(|line| line.contains(r"Fl \-")), None, "{page}");
    }
}

#[test]
#[ignore = "needs mandoc"]
fn displays_are_rendered_as_they_are_tested() {
    for page in PAGES {
        let mut mandoc = Command::new("mandoc");
        mandoc.args(["-T", "utf8", page]).current_dir(root()).stdout(Stdio::piped());
        let rendered = run(&mut mandoc, "").success();
        for line in displays(page).concat().lines() {
            assert!(rendered.lines().any(|shown| shown.ends_with(line)), "{page}: {line}");
        }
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
        let page = unescape(&read(&format!("man/{}.1", filter.name))).replace("Fl Fl ", "Fl -");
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
