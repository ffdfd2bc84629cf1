//! A reader follows the README and then all the pages, in one shell and one folder.

use std::process::{Command, Stdio};

use crate::documents::{JUDGE_PAGE, blocks, display, displays, examples, manual};
use crate::harness::{Folder, read, run, search_path};

/// setsid keeps these from taking over the terminal of whoever runs the tests.
const INTERACTIVE: [&str; 2] = ["setsid -w bash --norc -i", "setsid -w zsh -fi"];

const ALIASES: &str = "alias cp='cp -i' mv='mv -i' rm='rm -i' grep='grep --color=auto'\n";

/// What each command prints. `messages` is a redirection, since prompts go to standard error too.
fn type_in(shell: &str, folder: &Folder, commands: &[&str], messages: &str) -> Vec<String> {
    let typed = commands.iter().map(|command| format!("{{ {command}}} {messages}\necho @@\n"));
    let mut reader = Command::new("env");
    reader.args(shell.split(' ')).current_dir(&folder.0);
    reader.env("PATH", search_path()).env("HISTFILE", "");
    reader.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let printed = run(&mut reader, ALIASES.to_string() + &typed.collect::<String>()).stdout;
    let printed: Vec<_> = printed.split_terminator("@@\n").map(String::from).collect();
    assert_eq!(printed.len(), commands.len(), "{shell}: {printed:?}");
    printed
}

fn assert_examples_hold(shell: &str) {
    let examples = examples(&manual().flat_map(displays).collect::<Vec<_>>());
    let text: String = manual().map(read).collect();
    let prompts = text.lines().filter(|line| line.trim_start().starts_with("$ ")).count();
    assert_eq!(examples.len(), prompts);
    let commands: Vec<_> = examples.iter().map(|it| it.command.as_str()).collect();

    let folder = Folder::like_the_source();
    for (printed, example) in type_in(shell, &folder, &commands, "2>&1").iter().zip(&examples) {
        assert_eq!(*printed, example.printed, "{shell}: {}", example.command);
    }

    // Now the files of those names are the user's own.
    for (name, _) in folder.files().iter().filter(|(_, content)| content.is_some()) {
        folder.write_script(name, ": > was-run");
    }
    let users_files = folder.files();
    for (printed, example) in type_in(shell, &folder, &commands, "").iter().zip(&examples) {
        assert!(printed.is_empty() || *printed == example.printed, "{shell}: {printed}");
    }
    assert_eq!(folder.files(), users_files, "{shell}");
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "needs timeout")]
fn examples_in_sh() {
    assert_examples_hold("sh");
}

#[test]
#[ignore = "needs bash, setsid and zsh"]
fn examples_in_interactive_shells() {
    INTERACTIVE.into_iter().for_each(assert_examples_hold);
}

/// Interactive zsh takes a comment for words.
#[test]
#[ignore = "needs bash, setsid and zsh"]
fn commands_that_show_no_output_do_in_interactive_shells_what_they_do_in_sh() {
    let (readme, trial) = (read("README.md"), display(JUDGE_PAGE, "pile*.txt"));
    let stand_in = "cargo() { echo \"$@\"; }; CARGO_HOME=.\n";
    let commands = blocks(&readme, "```sh\n", "```");
    let commands: Vec<_> = [stand_in, &trial].into_iter().chain(commands).collect();
    let in_sh = type_in("sh", &Folder::like_the_source(), &commands, "2>&1");
    assert!(in_sh.concat().contains("\ninstall --locked --path .\n"), "{in_sh:?}");
    for shell in INTERACTIVE {
        assert_eq!(type_in(shell, &Folder::like_the_source(), &commands, "2>&1"), in_sh, "{shell}");
    }
}
