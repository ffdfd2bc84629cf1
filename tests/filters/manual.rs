//! The README, the man pages and `--help` tell the truth.

use std::collections::BTreeSet;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use crate::documents::{ESCAPES, JUDGE_PAGE, PAGES, blocks, displays, examples, shell, unescape};
use crate::harness::{ALL, Folder, read, root, run};

/// Runs all the examples of `document`, in order and in one shell. Then runs them again, as if
/// the files that they made were the user's own.
fn assert_examples_hold(document: &str, displays: &[String]) {
    let examples = examples(displays);
    let prompts = document.lines().filter(|line| line.trim_start().starts_with("$ ")).count();
    assert!(prompts > 0 && examples.len() == prompts, "found {} of {prompts}", examples.len());
    let functions = displays.iter().filter(|display| display.contains("() (\n")).cloned();
    let commands = examples.iter().map(|it| it.command.clone() + "echo ==\n");
    let script: String = functions.chain(commands).collect();
    let printed: String = examples.iter().map(|it| it.printed.clone() + "==\n").collect();
    let folder = Folder::new();
    symlink(root().join("tests"), folder.0.join("tests")).unwrap();
    assert_eq!(shell(&folder, &script), printed, "{script}");

    for name in folder.files().keys() {
        folder.write(name, "# Mine\n");
    }
    let users_files = folder.files();
    shell(&folder, &script);
    assert_eq!(folder.files(), users_files, "{script}");
}

#[test]
fn examples_in_the_man_pages() {
    for page in PAGES.into_iter().filter(|&page| page != JUDGE_PAGE) {
        assert_examples_hold(&read(page), &displays(page));
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "needs timeout")]
fn examples_in_the_judges_page() {
    assert_examples_hold(&read(JUDGE_PAGE), &displays(JUDGE_PAGE));
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "needs timeout")]
fn examples_in_the_readme() {
    assert_examples_hold(&read("README.md"), &displays("README.md"));
}

#[test]
fn examples_in_the_help() {
    for filter in ALL {
        let help = filter.run(&["--help"], "").success();
        let unindent =
            |block: &str| block.lines().map(|line| line[4..].to_string() + "\n").collect();
        let displays: Vec<_> = blocks(&help, "Examples:\n", "\n\n").map(unindent).collect();
        assert_examples_hold(&help, &displays);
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
