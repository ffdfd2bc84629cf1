//! `--echo` and `--check`.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::harness::{ALL, DOMINO, Filter, Folder, SIZE_LIMIT, SPLAY, TOWER, seeded};
use crate::models::{pile, row, tower};

pub fn valid_records(filter: Filter) -> BoxedStrategy<String> {
    match filter.name {
        "splay-count" => pile::piles(false).prop_map(|pile| pile.text).boxed(),
        "tower-tip" => (tower::towers(), "[\n;]").prop_map(|(tower, end)| tower.text(&end)).boxed(),
        _ => row::rows().boxed(),
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn what_echo_writes_passes_check_and_echoes_unchanged(inputs in ALL.map(|filter| vec(valid_records(filter), 1..40))) {
        for (filter, records) in ALL.iter().zip(inputs) {
            for mode in filter.modes {
                let [echo, check] = ["--echo", "--check"].map(|option| [mode, &[option][..]].concat());
                let golden = filter.answers(&echo, &records);
                prop_assert_eq!(golden.len(), records.len());
                filter.run(&check, golden.join("\n")).assert(0, "", &[]);
                prop_assert_eq!(filter.answers(&echo, &golden), golden);
            }
        }
    }
}

#[test]
fn check_names_the_file_and_line_of_each_difference() {
    let input = "{record} -> {result}\n{record} -> x\x1by\n\n{record} -> ?\n";
    let report = "-:2: expected x\\x1by, got {result}\n-:4: expected ?, got {result}\n";
    for filter in ALL {
        for options in ["-c", "-cHn"] {
            filter.run_sample(&[options], input).assert(1, &filter.fill(report), &[]);
        }
    }
}

#[test]
fn a_difference_that_cannot_be_seen_is_shown_escaped() {
    let folder = Folder::new();
    for filter in ALL {
        folder.write("été", filter.fill("{record} -> {result}\u{200b}"));
        let report = filter.fill("été:1: expected {result}\\xe2\\x80\\x8b, got {result}\n");
        folder.run(&filter, &["-c", "été"]).assert(1, &report, &[]);
    }
    // A Cyrillic B, a byte that is not UTF-8, and ASCII that needs no escape.
    for (expected, shown) in
        [("\u{412}".as_bytes(), r"\xd0\x92"), (b"\xc2", r"\xc2"), (b"'\\\"\x7f", r#"'\"\x7f"#)]
    {
        let report = format!("-:1: expected {shown}, got B\n");
        TOWER.run(&["-c"], [b"0;# -> ", expected].concat()).assert(1, &report, &[]);
    }
}

#[test]
fn the_arrows_own_blank_may_be_a_tab_or_missing() {
    for filter in ALL {
        filter.run_sample(&["-c"], "{record} ->{result}\n{record} ->\t{result}").assert(0, "", &[]);
    }
}

#[test]
fn words_are_compared_one_by_one_in_any_case() {
    TOWER.run(&["-c", "--moments"], "0;# ->  b\t0.5  -0.5").assert(0, "", &[]);
    for wrong in ["3 0 0 0 0", "3 0 0 0 0 0 0", "30 0 0 0 0"] {
        let report = format!("-:1: expected {wrong}, got 3 0 0 0 0 0\n");
        SPLAY.run(&["-c"], format!("! 000# -> {wrong}")).assert(1, &report, &[]);
    }
}

#[test]
fn counts_may_be_expected_in_any_list_format() {
    for list in ["[0, 2, 0, 1, 0, 0]", "(0;2;0;1;0;0)", "0,2,0,1,0,0"] {
        SPLAY.run(&["-c"], format!("! 113# -> {list}")).assert(0, "", &[]);
    }
    let report = "-:1: expected [0, 2, 0, 1, 0], got 0 2 0 1 0 0\n";
    SPLAY.run(&["-c"], "! 113# -> [0, 2, 0, 1, 0]").assert(1, report, &[]);
    // Elsewhere a comma may be a decimal one.
    TOWER.run(&["-c", "--limits"], "# -> -1,1").assert(1, "-:1: expected -1,1, got -1 1\n", &[]);
}

#[test]
fn a_bad_record_passes_only_where_that_is_expected() {
    for filter in ALL {
        filter.run_sample(&["-c"], "x -> ?\n\nx ->  ?\n\nx ->?").assert(0, "", &[]);
        for bad in ["x -> {result}", "x", "x -> ? -> ?"] {
            filter.run_sample(&["-c"], bad).assert(1, "", &["-:1:"]);
        }
    }
}

#[test]
fn an_expected_question_mark_hides_no_later_expectation() {
    TOWER.run(&["-c"], "Wind: 1 -> ?\n##\n2 #\n").assert(0, "", &[]);
    for later in ["2 # -> L", "2 # -> ?", "# ->", "-> L\n#"] {
        TOWER.run(&["-c"], format!("Wind: 1 -> ?\n##\n{later}\n")).assert(1, "", &["-:3:"]);
    }
    TOWER.run(&["-c"], "Wind: 1 -> ?\n##\n2 # -> L\n# 4\n").assert(1, "", &["-:4:3: "]);
}

#[test]
fn a_check_never_passes_by_checking_nothing() {
    let folder = Folder::new();
    for filter in ALL {
        for unchecked in ["{record}", "{record} -> "] {
            filter.run_sample(&["-c"], unchecked).assert(1, "", &["-:1:*no expected result"]);
        }
        filter.run_sample(&["-c"], "").assert(1, "", &["-: no records"]);
        folder.write("good", filter.fill("{record} -> {result}"));
        folder.write("notes", "# only a note");
        folder.run(&filter, &["-c", "good", "notes", "good"]).assert(1, "", &["notes: no records"]);
    }
}

#[test]
fn echo_refuses_a_line_that_check_could_not_read() {
    let row = "|".repeat(SIZE_LIMIT / 2 - 2);
    let golden = DOMINO.run(&["-ew99999999"], &row).success();
    DOMINO.run(&["-cw99999999"], golden).assert(0, "", &[]);
    DOMINO.run(&["-ew99999999"], row + "|").assert(1, "?\n", &["-:1:1: *16 MiB"]);
}
