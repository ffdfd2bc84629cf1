//! No input makes a program panic, overflow or lose count. Test builds check for overflow.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::golden::valid_records;
use crate::harness::{ALL, Filter, Ran, seeded};

fn run_in_every_mode(filter: Filter, input: &[u8], verify: impl Fn(&[&str], Ran)) {
    let one_line = filter
        .modes
        .iter()
        .flat_map(|mode| ["-n", "-ne", "-c"].map(|option| [mode, &[option][..]].concat()));
    let mut modes: Vec<_> = one_line.chain([vec!["-n", filter.several_lines]]).collect();
    if filter.name == "domino-fall" {
        modes.push(vec!["-nd0"]);
    }
    for mode in modes {
        let ran = filter.run(&mode, input);
        assert!((0..=2).contains(&ran.status), "{mode:?}: {ran:?}");
        assert!(
            ran.stderr.lines().all(|line| line.starts_with(&format!("{}: -:", filter.name))),
            "{ran:?}"
        );
        assert!(!ran.stderr.contains(|c: char| c.is_control() && c != '\n'), "{ran:?}");
        if !mode.contains(&"-c") {
            // Each error goes with one `?`, but for the one that ends a binary file.
            let errors = ran.stderr.lines().count();
            let unanswered = ran.stdout.lines().filter(|line| line.ends_with(":?")).count();
            assert_eq!(errors, unanswered + usize::from(ran.status == 2), "{ran:?}");
            assert_eq!(ran.status == 0, errors == 0);
            verify(&mode, ran);
        }
    }
}

/// The line that each answer is for.
fn lines_answered(filter: Filter, mode: &[&str], ran: &Ran) -> Vec<usize> {
    let mut lines: Vec<_> =
        ran.stdout.lines().map(|line| line.split(':').next().unwrap().parse().unwrap()).collect();
    if mode.contains(&filter.several_lines) {
        lines.dedup();
    }
    lines
}

fn fragments() -> impl Strategy<Value = Vec<u8>> {
    let known = "\n,\r,\n\n,->, -> ,;,#,##, ,\t,:,wind,1,9e17,-,.,o~~,|~~,~~o,~~|,/,\\,|,_,up,>,03#0,?,\u{feff},\u{a0},é";
    let known = select(known.split(',').map(Vec::from).collect::<Vec<_>>());
    prop_oneof![12 => known, 1 => vec(1..=255u8, 1..4)]
}

fn arbitrary_input() -> impl Strategy<Value = Vec<u8>> {
    let mark = select(vec![&b""[..], b"", b"", b"\xff\xfe", b"\xfe\xff", b"\xff"]);
    let body = prop_oneof![1 => vec(any::<u8>(), 0..600), 3 => vec(fragments(), 0..600).prop_map(|parts| parts.concat())];
    (mark, body).prop_map(|(mark, body)| [mark, &body].concat())
}

/// A one-line record with a byte or two changed, but not into a comment or two lines.
fn near_valid(filter: Filter) -> impl Strategy<Value = Vec<u8>> {
    let edits = vec(
        (any::<Index>(), select(&b"#01569e.,;-+> \to|~/\\_x\x1b\xe9"[..]), any::<bool>()),
        1..3,
    );
    let edited = (valid_records(filter), edits).prop_map(|(record, edits)| {
        let mut record = record.replace('\n', ";").into_bytes();
        for (index, byte, replace) in edits {
            let at = index.index(record.len());
            record.splice(at..at + usize::from(replace), [byte]);
        }
        record
    });
    edited.prop_filter("no record", |record| {
        record.trim_ascii_start().first().is_some_and(|&first| first != b'#')
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn arbitrary_bytes(input in arbitrary_input()) {
        for filter in ALL {
            run_in_every_mode(filter, &input, |mode, ran| {
                assert!(lines_answered(filter, mode, &ran).is_sorted_by(|a, b| a < b), "{ran:?}");
            });
        }
    }

    #[test]
    fn near_valid_records_get_one_result_each(inputs in ALL.map(|filter| vec(near_valid(filter), 1..40))) {
        for (filter, records) in ALL.into_iter().zip(inputs) {
            let odd_lines: Vec<_> = (1..).step_by(2).take(records.len()).collect();
            run_in_every_mode(filter, &records.join(&b"\n\n"[..]), |mode, ran| {
                assert_eq!(lines_answered(filter, mode, &ran), odd_lines);
            });
        }
    }
}
