//! Scripts may cut a large file into parts, and answer each part by itself.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::harness::{ALL, Filter, Folder, TOWER, run, seeded};

const NO_RECORDS: &[&str] = &["", " ", "# a note", "## base", "# 3", "Next:"];
const WITH_THE_WORD_WIND: &[&str] = &["Wind: 0", "wind 1 -> #", "WIND=2;#", "Wind:", "Wind speed:"];
const OTHER_TOWER_LINES: &[&str] = &["#", "##", "o~~", "0~~", "windy", "1", " 3", "1e", "0;#"];

/// Some of these lines, each with its end.
fn lines(choices: &[&[&'static str]]) -> impl Strategy<Value = Vec<String>> + use<> {
    let line = (select(choices.concat()), select(&["\n", "\r\n", "\r"][..]));
    vec(line.prop_map(|(text, end)| format!("{text}{end}")), 300)
}

fn assert_parts_give_the_same(filter: Filter, options: &str, parts: &[String]) {
    let folder = Folder::new();
    let mut command = filter.command(&[options]);
    for (number, part) in parts.iter().enumerate() {
        folder.write(number.to_string(), part);
        command.arg(number.to_string());
    }
    let in_parts = run(command.current_dir(&folder.0), "");
    let whole = filter.run(&[options], parts.concat());
    assert!(parts.len() > 25 && whole.stdout.contains(" -> "));
    assert_eq!((in_parts.status, in_parts.stdout), (whole.status, whole.stdout));
}

proptest! {
    #![proptest_config(seeded(20))]

    /// Unless it is UTF-16, a file of piles or rows may be cut after any line, and so may one whose
    /// towers all have the form `WIND;ROWS`. Any other file of towers may be cut before a line that
    /// starts with the word `wind`. The parts then give the results and the status of the whole,
    /// but not under `-n`, `--total` or `--check`, which take each part for a file.
    #[test]
    fn a_cut_between_records_changes_no_result(
        one_liners in lines(&[NO_RECORDS, &["{record}", "{record} -> x", "\u{feff}{record}", "x;#"]]),
        towers in lines(&[NO_RECORDS, WITH_THE_WORD_WIND, OTHER_TOWER_LINES, &["#"; 9]]),
    ) {
        for filter in ALL {
            let parts: Vec<_> = one_liners.iter().map(|line| filter.fill(line)).collect();
            assert_parts_give_the_same(filter, "--echo", &parts);
        }
        let paragraphs = towers.chunk_by(|_, next| !WITH_THE_WORD_WIND.contains(&next.trim_end()));
        let parts: Vec<_> = paragraphs.map(<[_]>::concat).collect();
        for options in ["--echo", "-ew1"] {
            assert_parts_give_the_same(TOWER, options, &parts);
        }
    }
}
