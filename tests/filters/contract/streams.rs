//! When output is written, and in what pieces.

use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::Command;
use std::thread;

use crate::harness::{ALL, Coprocess, DOMINO, Folder, TOWER, run};

#[test]
fn an_answer_is_out_before_the_next_wait_for_input() {
    for filter in ALL {
        let mut coprocess = Coprocess::start(&mut filter.one_line(&["-n"]));
        for (line, input) in (1..).zip(["{record}\n", "{record}\r", "\n{record}\r\n "]) {
            coprocess.send(&filter.fill(input));
            coprocess.expect(&format!("{line}:{}\n", filter.result));
        }
    }
}

#[test]
fn a_paragraph_is_answered_as_soon_as_it_ends() {
    let mut coprocess = Coprocess::start(&mut TOWER.command(&[]));
    for end in ["\n", "# a note\n", "More:\n", "Wind: 1\n"] {
        coprocess.send(&format!("0\n#\n{end}"));
        coprocess.expect("B\n");
    }
}

#[test]
fn an_answer_is_out_before_the_wait_for_a_named_pipe() {
    let folder = Folder::new();
    run(Command::new("mkfifo").arg(folder.0.join("pipe")), "").success();
    for filter in ALL {
        folder.write("unended", filter.record);
        let coprocess =
            Coprocess::start(filter.one_line(&["unended", "pipe"]).current_dir(&folder.0));
        coprocess.expect(&filter.fill("{result}\n"));
    }
}

/// Each write to stdout or stderr, in order. A datagram socket keeps them apart.
///
/// Where Linux makes a sender wait, macOS and the BSDs fail it. They queue about 4 KiB, so there
/// a test must write less than that in all.
fn writes(mut command: Command, input: String) -> Vec<String> {
    const END_MARK: &[u8] = b"\0";
    let (ours, theirs) = UnixDatagram::pair().unwrap();
    let stream = || OwnedFd::from(theirs.try_clone().unwrap());
    command.stdout(stream()).stderr(stream());
    // This thread is joined only once its end mark has been sent.
    let receiver = thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        let mut writes = Vec::new();
        loop {
            let length = ours.recv(&mut buffer).unwrap();
            if buffer[..length] == *END_MARK {
                return writes;
            }
            writes.push(String::from_utf8_lossy(&buffer[..length]).into_owned());
            assert!(writes.len() < 1000, "endless output");
        }
    });
    run(&mut command, input);
    theirs.send(END_MARK).unwrap();
    receiver.join().unwrap()
}

#[test]
fn messages_and_results_come_in_input_order() {
    for filter in ALL {
        let input = filter.fill("{record}\n?\n{record}");
        let merged = writes(filter.one_line(&["-n", "-", "missing"]), input).concat();
        let message = |about| format!("{}: {about}", filter.name);
        let starts = ["1:".into(), message("-:2:"), "2:?".into(), "3:".into(), message("missing")];
        assert_eq!(merged.lines().count(), starts.len());
        assert!(
            merged.lines().zip(starts).all(|(line, start)| line.starts_with(&start)),
            "{merged}"
        );
    }
}

#[test]
fn each_write_holds_whole_lines_and_fits_a_pipe() {
    let pipe_buf = if cfg!(target_os = "linux") { 4096 } else { 512 };
    for filter in ALL {
        let long_line = filter.fill(&format!("?\n{{record}} -> {}\n", "x".repeat(pipe_buf)));
        for options in ["-ne", "-c", filter.several_lines, "--help"] {
            // Enough records to fill two writes, and not many more.
            let record = filter.fill("{record} -> x\n");
            let answer = filter.run(&[options], &record).stdout;
            let input = record.repeat(2 * pipe_buf / answer.len() + 1) + &long_line + &record;
            let writes = writes(filter.command(&[options]), input);
            let written = writes.concat().len();
            assert!(options == "--help" || written > 2 * pipe_buf, "{written}");
            assert!(written < 6 * pipe_buf, "{written}");
            for write in writes {
                assert!(write.ends_with('\n'), "{write}");
                assert!(write.len() <= pipe_buf || write.lines().count() == 1, "{write}");
            }
        }
    }
}

#[test]
fn a_frame_of_an_animation_is_written_whole_and_ends_its_write() {
    let writes = writes(DOMINO.command(&["-Hd0"]), "|\n/|\n".into());
    assert_eq!(writes, ["-:|\n-:/|\r", "-://\r", "-:/__\n"]);
}

#[test]
fn lines_that_are_ready_together_share_a_write() {
    let folder = Folder::new();
    for filter in ALL {
        folder.write("many", filter.fill("{record}\n").repeat(20));
        let mut command = filter.one_line(&["many"]);
        command.current_dir(&folder.0);
        assert_eq!(writes(command, String::new()), [filter.fill("{result}\n").repeat(20)]);
    }
}

#[test]
fn a_doubt_is_told_right_before_each_result_that_it_spoils() {
    let merged = writes(TOWER.command(&["-nw0"]), "#\n#\n# 3\n\n# 5\n##\n7\n#".into()).concat();
    let starts: Vec<_> =
        merged.lines().map(|line| &line.trim_start_matches("tower-tip: -:")[..3]).collect();
    assert_eq!(starts, ["3:3", "1:?", "5:3", "6:?", "7:1", "7:?"]);
}
