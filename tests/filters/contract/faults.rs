//! Files that cannot be read, streams that cannot be written, and the size limit.

use std::fs::{self, File};
use std::io::{self, Read};

use crate::harness::{ALL, Folder, SIZE_LIMIT, SPLAY, TOWER, closed_pipe, run, run_on};

/// Repeats some text for ever.
struct Endless(std::iter::Cycle<std::vec::IntoIter<u8>>);

fn endless(text: &str) -> Endless {
    Endless(Vec::from(text).into_iter().cycle())
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn a_file_that_fails_costs_no_other_answers() {
    let folder = Folder::new();
    for filter in ALL {
        folder.write("binary", filter.fill("{record}\n{record}\0\n{record}\n"));
        folder.write("bad", "?");
        let ran = folder.run(&filter, &["-H", "missing", ".", "binary", "bad", "-"]);
        let messages = [
            ": missing: No such file",
            ": .: Is a directory",
            ": binary:2: *binary",
            ": bad:1:1: ",
        ];
        ran.assert(2, &filter.fill("binary:{result}\nbad:?\n-:{result}\n"), &messages);
        folder.run(&filter, &["--check", "missing"]).assert(2, "", &["No such file"]);
    }
}

#[test]
fn the_highest_status_is_returned_whatever_the_order() {
    let folder = Folder::new();
    for filter in ALL {
        folder.write("right", filter.fill("{record} -> {result}"));
        folder.write("wrong", filter.fill("{record} -> x"));
        folder.write("bad", "?");
        let earned = [("right", 0), ("wrong", 1), ("bad", 1), ("missing", 2)];
        for (first, a) in earned {
            for (second, b) in earned {
                for (third, c) in earned {
                    let ran = folder.run(&filter, &["--check", first, second, third]);
                    assert_eq!(ran.status, a.max(b).max(c), "{first} {second} {third}: {ran:?}");
                }
            }
        }
    }
}

#[test]
fn an_operand_that_is_a_record_is_pointed_to_standard_input() {
    for filter in ALL {
        filter.run(&[filter.record], "").assert(2, "", &["No such file*standard input"]);
        for name in ["missing", "", "# a note", &filter.fill("{record}\n?")] {
            let ran = filter.run(&[name], "");
            assert!(ran.status == 2 && ran.stderr.ends_with("or directory\n"), "{ran:?}");
        }
    }
}

#[test]
fn an_operand_that_is_a_spoiled_tower_is_only_a_missing_file() {
    let ran = TOWER.run(&["0\n#\n# 3"], "");
    ran.assert(2, "", &["No such file"]);
    assert!(ran.stderr.ends_with("or directory\n"), "{ran:?}");
}

#[test]
fn a_file_that_is_also_the_output_is_refused() {
    let folder = Folder::new();
    let path = folder.0.join("out");
    let appended = || File::options().append(true).open(&path).unwrap();
    for filter in ALL {
        folder.write("in", filter.record);
        let start = |content: &str, names: &[&str]| {
            folder.write("out", filter.fill(content));
            let mut command = filter.one_line(names);
            command.current_dir(&folder.0);
            command
        };
        let assert_holds = |text| assert_eq!(fs::read_to_string(&path).unwrap(), filter.fill(text));

        let ran = run(start("{record}\n", &["./out", "in"]).stdout(appended()), "");
        ran.assert(2, "", &["./out: *also the output"]);
        assert_holds("{record}\n{result}\n");

        let mut command = start("{record}\n", &[]);
        run(command.stdin(File::open(&path).unwrap()).stdout(appended()), "").assert(
            2,
            "",
            &["-: "],
        );
        assert_holds("{record}\n");

        // As after `* > out`: the order of the operands makes no difference.
        let ran = run(start("", &["out", "in", "out", "in"]).stdout(appended()), "");
        ran.assert(2, "", &["out: *also the output"; 2]);
        assert_holds("{result}\n{result}\n");

        let ran = run(start("?\n", &["out", "in"]).stderr(appended()), "");
        ran.assert(2, &filter.fill("{result}\n"), &[]);
        assert_eq!(fs::read_to_string(&path).unwrap().lines().count(), 2);

        let null = || File::options().read(true).write(true).open("/dev/null").unwrap();
        run(filter.command(&[]).stdin(null()).stdout(null()), "").assert(0, "", &[]);
    }
}

/// As in `domino-fall --echo golden > golden`.
#[test]
fn a_file_that_the_shell_has_just_emptied_is_refused() {
    let folder = Folder::new();
    let emptied = || File::create(folder.0.join("golden")).unwrap();
    let written = || fs::read_to_string(folder.0.join("golden")).unwrap();
    for filter in ALL {
        for mode in ["--echo", "--check"] {
            let start = || {
                let mut command = filter.command(&[mode, "golden"]);
                command.current_dir(&folder.0);
                command
            };
            run(start().stdout(emptied()), "").assert(2, "", &["golden: *also the output"]);
            assert_eq!(written(), "");
            run(start().stderr(emptied()), "").assert(2, "", &[]);
            assert!(written().contains("also the output"));
        }
    }
    let ran = run(SPLAY.command(&["--total"]).stdin(emptied()).stdout(emptied()), "");
    ran.assert(2, "", &["-: *also the output"]);
    assert_eq!(written(), "?\n");
}

#[test]
fn a_paragraph_cut_short_by_a_failure_is_not_answered() {
    TOWER.run(&[], "0;#\n0\n#\n#\0\n").assert(2, "B\n", &["-:4: *binary"]);
}

#[test]
fn control_characters_in_names_are_escaped() {
    let folder = Folder::new();
    for filter in ALL {
        folder.write("a\n\x1b\u{9b}é", "?");
        let ran = folder.run(&filter, &["-H", "a\n\x1b\u{9b}é", "b\r"]);
        ran.assert(2, "a\\n\\x1b\\xc2\\x9bé:?\n", &["a\\n\\x1b\\xc2\\x9bé:1:1: ", "b\\r: "]);
        // This joiner cannot be seen, but is part of how Persian is spelt.
        folder.run(&filter, &["a\u{200c}b"]).assert(2, "", &["a\u{200c}b: "]);
        folder.run(&filter, &["--x\x1b"]).assert(2, "", &["--x\\x1b"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_need_not_be_utf8_but_its_latin_1_controls_are_escaped() {
    use std::os::unix::ffi::OsStrExt;

    use crate::harness::output_of;

    let (folder, name) = (Folder::new(), std::ffi::OsStr::from_bytes(b"caf\xe9 \x80\x9f\xa0"));
    for filter in ALL {
        folder.write(name, filter.record);
        let ran = output_of(filter.one_line(&["-H"]).arg(name).current_dir(&folder.0), io::empty());
        let shown = b"caf\xe9 \\x80\\x9f\xa0:";
        assert_eq!(ran.stdout, [shown, filter.fill("{result}\n").as_bytes()].concat());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_ends_the_run_with_a_message() {
    let full = || File::options().write(true).open("/dev/full").unwrap();
    for filter in ALL {
        for arguments in
            [&[][..], &["-", "missing"], &["--help"], &["--version"], &[filter.several_lines]]
        {
            run(filter.command(arguments).stdout(full()), filter.record).assert(
                2,
                "",
                &["No space left"],
            );
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_run_silently_with_the_status_so_far() {
    for filter in ALL {
        let records = || endless(&filter.fill("{record} -> x\n"));
        let into_closed_pipe = |arguments, start: &'static [u8]| {
            run_on(filter.command(arguments).stdout(closed_pipe()), start.chain(records()))
        };
        into_closed_pipe(&[], b"").assert(0, "", &[]);
        into_closed_pipe(&["--help"], b"").assert(0, "", &[]);
        into_closed_pipe(&["--check"], b"").assert(1, "", &[]);
        into_closed_pipe(&[], b"?\n").assert(1, "", &["-:1:1: "]);
    }
}

#[test]
fn a_message_that_cannot_be_written_is_dropped() {
    for filter in ALL {
        let ran = run(filter.one_line(&[]).stderr(closed_pipe()), filter.fill("?\n{record}"));
        ran.assert(1, &filter.fill("?\n{result}\n"), &[]);
        run(filter.command(&["-x"]).stderr(closed_pipe()), "").assert(2, "", &[]);
    }
}

#[test]
fn a_line_may_reach_the_limit_but_not_pass_it() {
    for filter in ALL {
        let full = filter.record.to_string() + &" ".repeat(SIZE_LIMIT - filter.record.len());
        let ran = run(&mut filter.one_line(&[]), format!("{full}\r\n{full} \n{}", filter.record));
        ran.assert(2, &filter.fill("{result}\n"), &["-:2: *16 MiB"]);
    }
}

#[test]
fn a_paragraph_may_reach_the_limit_but_not_pass_it() {
    let full = "#\n".repeat(SIZE_LIMIT / 2 - 1) + "##";
    let second = format!("-:{}: *16 MiB", SIZE_LIMIT / 2 + 2);
    TOWER.run(&["-w0"], format!("{full}\n\n{full}#\n")).assert(2, "B\n", &[&second]);
}

#[test]
fn the_limit_is_for_each_paragraph_and_not_for_their_sum() {
    let tower = format!("0\n{0}\n{0}\n", "#".repeat(80));
    let count = 2 * SIZE_LIMIT / tower.len();
    assert!(TOWER.run(&[], tower.repeat(count)).success() == "B\n".repeat(count));
}

#[test]
fn endless_input_is_refused_and_the_next_file_is_read() {
    let folder = Folder::new();
    let padded_row = format!("#{}\n", " ".repeat(1000));
    for (filter, text) in
        ALL.map(|filter| (filter, "|")).into_iter().chain([(TOWER, "#\n"), (TOWER, &padded_row)])
    {
        folder.write("next", filter.record);
        let ran = run_on(filter.one_line(&["-", "next"]).current_dir(&folder.0), endless(text));
        ran.assert(2, &filter.fill("{result}\n"), &["16 MiB"]);
    }
}
