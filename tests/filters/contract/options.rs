//! getopt's habits, help, and wrong usage.

use crate::documents::shell;
use crate::harness::{ALL, DOMINO, Folder, TOWER};

#[test]
fn help_and_version() {
    for filter in ALL {
        for option in ["-V", "--version"] {
            let version = format!("{} {}\n", filter.name, env!("CARGO_PKG_VERSION"));
            filter.run(&[option], "").assert(0, &version, &[]);
        }
        let help = filter.run(&["--help"], "").success();
        assert!(help.starts_with(&format!("Usage: {} ", filter.name)));
        // It must fit a terminal of 24 lines by 80 columns, with a line left for the next prompt.
        assert!(help.lines().count() < 24 && help.lines().all(|line| line.len() < 80), "{help}");
        filter.run(&["missing", "-nh"], "").assert(0, &help, &[]);
    }
}

#[test]
fn options_cluster_repeat_follow_operands_and_end_at_two_dashes() {
    let folder = Folder::new();
    for filter in ALL {
        folder.write("-x", filter.record);
        folder.write("--", filter.record);
        let ran = folder.run(&filter, &["-", "-nHn", "--line-number", "--", "-x", "--"]);
        ran.assert(0, &filter.fill("-:1:{result}\n-x:1:{result}\n--:1:{result}\n"), &[]);
    }
}

#[test]
fn a_value_may_be_attached_or_start_with_a_dash_and_the_last_wins() {
    for arguments in ["-nw-3", "-nw -3", "-n --wind -3", "--wind=-3 -n", "-w5 -n --wind 4 -w -3"] {
        TOWER.run(&arguments.split(' ').collect::<Vec<_>>(), "#").assert(0, "1:L\n", &[]);
    }
    DOMINO.run(&["-w9", "-nw1"], "/").assert(0, "1:/\n", &[]);
}

#[test]
fn each_option_that_help_shows_with_a_value_takes_the_next_word() {
    let mut tried = 0;
    for filter in ALL {
        let help = filter.run(&["--help"], "").success();
        for line in help.lines().filter(|line| line.trim_start().starts_with('-')) {
            let Some((names, _)) = line.trim_start().split("  ").next().unwrap().split_once('=')
            else {
                continue;
            };
            for name in names.split(", ") {
                filter.run(&[name, "--help"], "").assert(2, "", &["'--help': "]);
                filter.run(&[name], "").assert(2, "", &["requires"]);
                tried += 1;
            }
        }
    }
    assert_eq!(tried, 6);
}

#[test]
fn wrong_usage_reads_nothing() {
    let folder = Folder::new();
    for filter in ALL {
        for unknown in ["-x", "-nx", "-n-", "-1", "--ech", "--echo=yes", "-n=1"] {
            folder.write(unknown, filter.record);
            folder.run(&filter, &[unknown]).assert(2, "", &["--help"]);
        }
        folder.run(&filter, &["-n-"]).assert(2, "", &["`-n-`"]);
        for pair in [["-e", "-c"], ["-e", filter.several_lines], ["-c", filter.several_lines]] {
            filter.run(&pair, filter.record).assert(2, "", &["exclude each other"]);
        }
    }
}

#[test]
fn a_mistyped_cluster_is_wrong_usage_even_if_it_holds_h_or_v() {
    for filter in ALL {
        for cluster in ["-check", "-chekc", "-echo", "-xh", "-nhx", "-cVx", "-xV", "-nh-", "-éh"] {
            let ran = filter.run_sample(&[cluster], "{record} -> x");
            ran.assert(2, "", &[&format!("`{cluster}`")]);
        }
        for cluster in ["-n=h", "-nh=1", "-=h", "-xhw1"] {
            filter.run_sample(&[cluster], "{record}").assert(2, "", &["--help"]);
        }
    }
}

#[test]
fn a_plain_request_for_help_or_the_version_is_met_beside_any_mistake() {
    for filter in ALL {
        for (answer, requests) in [
            ("--help", &["-help", "-hx", "-h-", "-Vxh", "-nh", "-check -h", "--help -check"][..]),
            ("--version", &["-Version", "-Vx", "-nV", "-nx -V"]),
        ] {
            let answer = filter.run(&[answer], "").success();
            for request in requests {
                filter.run(&request.split(' ').collect::<Vec<_>>(), "").assert(0, &answer, &[]);
            }
        }
    }
}

#[test]
fn many_operands_use_up_no_descriptors() {
    let folder = Folder::new();
    for filter in ALL {
        folder.write("a", filter.record);
        let (name, options) = (filter.name, filter.modes[0].join(" "));
        let script = format!("ulimit -n 32 && {name} {options} {}", "a ".repeat(100));
        assert_eq!(shell(&folder, &script), filter.fill("{result}\n").repeat(100));
    }
}
