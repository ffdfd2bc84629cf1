//! tests/judge, as a user runs it.

mod recipes;
mod reports;
mod setting;
mod stopping;
mod terminal;
mod verdicts;

use std::process::{Command, Stdio};

use crate::harness::{Folder, Ran, find_tool, root, run, search_path};

const PILE: &str = "! 113#";
const ALL_PASSED: &str = "1 of 1 passed\n";

/// Runs the judge under one shell, in a folder of its own.
struct Judge {
    shell: &'static [&'static str],
    search_path: String,
    folder: Folder,
    /// First on the search path.
    tools: Folder,
}

impl Judge {
    fn under(shell: &'static [&'static str]) -> Self {
        let tools = Folder::new();
        if shell[0] == "busybox" {
            tools.link_busybox(&["awk", "cat", "head", "sed", "sh", "tail", "timeout", "tr"]);
        }
        let search_path = format!("{}:{}", tools.0.display(), search_path());
        Self { shell, search_path, folder: Folder::new(), tools }
    }

    /// Puts a script in the place of `tool`, which runs `prelude` and then the real one.
    fn stand_in(&self, tool: &str, prelude: &str) {
        let real = match self.shell[0] {
            "busybox" => format!("busybox {tool}"),
            _ => format!("'{}'", find_tool(tool).display()),
        };
        self.tools.write_script(tool, &format!("{prelude}\nexec {real} \"$@\""));
    }

    fn launched_by(&self, launcher: &[&str], arguments: &[&str]) -> Command {
        let words = [launcher, self.shell].concat();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).arg(root().join("tests/judge")).args(arguments);
        command.current_dir(&self.folder.0).env("PATH", &self.search_path);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn command(&self, arguments: &[&str]) -> Command {
        self.launched_by(&[], arguments)
    }

    fn run(&self, arguments: &[&str], input: &str) -> Ran {
        run(&mut self.command(arguments), input)
    }

    /// Asserts that the one problem in `input` fails, and returns the report.
    #[track_caller]
    fn failure(&self, arguments: &[&str], input: &str, why: &str) -> String {
        let Ran { status, stdout, .. } = self.run(arguments, input);
        assert_eq!(status, 1, "{arguments:?}: {stdout}");
        assert!(stdout.starts_with(&format!("-:1: {why}\n")), "{arguments:?}: {stdout}");
        assert!(stdout.ends_with("\n0 of 1 passed\n"), "{arguments:?}: {stdout}");
        stdout
    }
}

/// These hold with any system's tools.
const CHECKS: &[fn(&Judge)] = &[
    verdicts::right_answers_pass_in_any_form_that_the_puzzle_allows,
    verdicts::anything_more_or_less_than_the_answer_is_wrong,
    verdicts::a_right_answer_does_not_excuse_a_crash,
    reports::a_failure_shows_its_place_the_problem_and_both_answers,
    reports::what_cannot_be_seen_is_shown_escaped,
    reports::a_failure_shows_the_note_that_it_stands_under,
    reports::a_report_that_is_lost_is_no_verdict,
    setting::the_solution_gets_each_problem_alone_in_the_plain_form,
    setting::the_solution_gets_the_users_environment,
    setting::any_name_works_and_no_file_is_made_or_changed,
    setting::nothing_is_judged_unless_all_is_in_order,
    setting::help_is_no_error,
    setting::a_tool_that_lacks_an_option_is_named,
    stopping::a_solution_that_never_ends_is_stopped,
    stopping::the_limit_needs_no_kill_from_timeout,
    stopping::an_animation_has_a_second_more_for_each_frame,
    recipes::the_problem_as_an_argument,
    recipes::a_tower_as_two_arguments,
    recipes::a_tower_padded_to_a_rectangle,
    recipes::counts_in_another_format,
    recipes::an_exit_status_that_means_nothing,
    recipes::a_last_frame_that_is_written_twice,
];

const CHECKS_WITH_GNU_TOOLS: &[fn(&Judge)] = &[
    stopping::what_a_solution_leaves_running_holds_nothing_up,
    stopping::a_signal_to_the_group_ends_the_judge_and_the_solution,
    stopping::after_a_signal_to_the_judge_alone_nothing_more_is_tried,
    terminal::progress_is_shown_and_leaves_no_trace,
    terminal::ctrl_c_ends_the_judge,
];

fn check_all(checks: &[fn(&Judge)], shell: &'static [&'static str]) {
    for check in checks {
        check(&Judge::under(shell));
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "needs timeout")]
fn under_sh() {
    check_all(CHECKS, &["sh"]);
}

#[test]
#[ignore = "needs dash and bash"]
fn under_dash_and_bash() {
    check_all(CHECKS, &["dash"]);
    check_all(CHECKS, &["bash"]);
}

#[test]
#[ignore = "needs busybox"]
fn under_busybox_with_its_own_tools() {
    check_all(CHECKS, &["busybox", "sh"]);
}

#[test]
#[ignore = "needs dash, bash, GNU's timeout and env, and util-linux's script"]
fn process_groups_signals_and_terminals() {
    check_all(CHECKS_WITH_GNU_TOOLS, &["dash"]);
    check_all(CHECKS_WITH_GNU_TOOLS, &["bash"]);
}
