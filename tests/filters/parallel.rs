//! The manual's recipes for GNU parallel find places to cut a file, and change no result.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::documents::{SHARED_PAGE, display, named_shell, quote, shell};
use crate::harness::{Folder, TOWER, read, run, seeded};

/// The page's command for the file called `name`. That for rows is the one for piles, changed as the
/// page says.
fn recipe(name: &str) -> String {
    match name {
        "rows" => recipe("piles").replace("piles splay-count", "rows domino-fall --final"),
        _ => display(SHARED_PAGE, &format!("-a {name} ")),
    }
}

/// What the recipe prints when `stand_in` takes the place of parallel.
fn cook(folder: &Folder, name: &str, stand_in: &str) -> String {
    named_shell("bash", folder, &format!("parallel() {{ {stand_in}; }}\n{}", recipe(name)))
}

/// A dry run writes `program` once for each part. Any other line is a complaint of parallel's.
fn count_parts(folder: &Folder, name: &str, program: &str) -> usize {
    let printed = cook(folder, name, r#"command parallel -j3 --dry-run "$@""#);
    assert!(printed.lines().all(|line| line == program), "{printed}");
    printed.lines().count()
}

#[test]
#[ignore = "needs GNU parallel"]
fn a_file_is_cut_up_and_no_result_changes() {
    let towers = read("tests/cases/towers.txt");
    let one_line = TOWER.run(&["--echo"], &towers).success();
    let piles = ("piles", "splay-count");
    let rows = ("rows", "domino-fall --final");
    let tower_tip = ("towers", "tower-tip");
    for ((name, program), text) in [
        (piles, "# Piles\r\n#331;355#;up\r\n\r\n> 03#0 -> x\r\n".into()),
        (piles, "! 113#\r".into()),
        (rows, "# Rows\r\n |\\\r\n\r\n/|\\ -> x\r\n".into()),
        (tower_tip, towers.replace('\n', "\r\n")),
        (tower_tip, towers.replace("-> B\n", "\n\n\n")),
        (tower_tip, towers.replace("\n\n", "\n").replace('\n', "\r")),
        (tower_tip, towers.replace("Wind: ", "").replace('\n', "\r\n")),
        (tower_tip, one_line),
        (tower_tip, "WIND=-3\n#\n".into()),
        (tower_tip, "+1,7;#\n".into()),
        (tower_tip, "\n-.5E-3\n#\n".into()),
        // This is longer than one of parallel's reads.
        (tower_tip, format!("\n1.5\n{}", "#\n".repeat(70_000))),
        // Most lines that start like a wind are mistyped rows, and a cut there would add a result.
        (tower_tip, format!("\n1\n{}#\n", "0~~ #\n1#;\nwindy\n| -> 1\n".repeat(500))),
        // A cut at the 3 would get two towers answered that may have lost a row.
        (tower_tip, format!("Wind: 0\n#\n3\n{}", "#\n".repeat(2500))),
        // Blank lines below the word wind are inside a record.
        (tower_tip, format!("Wind: 0\n\n0~~\n{}", "#\n".repeat(2500))),
    ] {
        let folder = Folder::new();
        folder.write(name, text.repeat(1_000_000 / text.len()));
        let whole = shell(&folder, &format!("{program} {name} 2>/dev/null"));
        let in_parts = cook(&folder, name, r#"command parallel -j3 "$@" 2>/dev/null"#);
        assert!(!whole.is_empty() && in_parts == whole, "{text}");
        assert!(count_parts(&folder, name, program) > 1, "{text}");
    }
}

/// A place to cut that is more than a read from the end was searched before, so none is found.
/// The benchmark shows the time that this saves.
#[test]
#[ignore = "needs bash and perl"]
fn the_search_goes_back_over_one_read_and_little_more_even_with_no_line_end() {
    let search = r#"perl -e '
        1 until shift eq "--recend";
        print +("\n1;" . "x" x $_) =~ /^.*(?:$ARGV[0])/s ? "found " : "not " for 131072, 140000;
        ' -- "$@""#;
    for name in ["piles", "towers"] {
        assert_eq!(cook(&Folder::new(), name, search), "found not ");
    }
}

#[test]
#[ignore = "needs GNU parallel, zsh and /dev/full"]
fn a_failed_write_a_bad_record_and_a_shell_without_pipefail_all_fail() {
    let folder = Folder::new();
    for (name, record, result) in
        [("piles", "! 113#\n", "0 2 0 1 0 0\n"), ("towers", "0;#\n", "B\n")]
    {
        let command = recipe(name).trim_end().to_string();
        for shell in ["bash -O expand_aliases", "zsh -f"] {
            let paste = |input: &str, rest: &str| {
                folder.write(name, input);
                let line = quote(&format!("{command} {rest} || echo failed"));
                named_shell(shell, &folder, &format!("alias cat='cat -n'; eval {line}"))
            };
            assert_eq!(paste(record, ""), result);
            assert_eq!(paste("x\n", "2> /dev/null"), "?\nfailed\n");
            assert!(paste(record, "> /dev/full").ends_with("device\nfailed\n"));
        }
        let refused = format!("set() {{ false; }}; {command} || echo failed");
        assert_eq!(named_shell("bash", &folder, &refused), "failed\n");
    }
}

/// Lines that the pattern looks for, and lines that are nearly those.
#[rustfmt::skip]
const LINES: &[&str] = &[
    "Wind: 0", "wind 1 -> #", " Wind: 2", "Wind:", "Wind speed:", "windy", "o~~", "0~~", "#x",
    "0", " 3", "+3 -> B", "1 -> a;#", "1e", "1ee -> x:", "1 #", "0;#", "1e;", "e;#", "1#;",
    "# a note", "## base", "# 3", "Next:", " ", "\u{a0}", "\u{feff}", "\u{c}", "\u{85}",
];

fn awkward_text() -> impl Strategy<Value = String> {
    let line = prop_oneof![select(LINES), select(&["#", "##", "", "", "1"][..])];
    let end = select(&["\n", "\n", "\r\n", "\r"][..]);
    vec((line, end).prop_map(|(line, end)| format!("{line}{end}")), 3000).prop_map(|it| it.concat())
}

/// parallel reads a block that may end anywhere, and cuts after the last match in it. This takes
/// parallel's arguments, and writes where it would cut `towers` for each such end.
const FIND_CUTS: &str = r#"perl -e '
    1 until shift eq "--recend";
    $pattern = shift;
    $text = `cat towers`;
    for $start (0 .. length $text) {
        print $start + length $1, "\n" if substr($text, $start, 60) =~ /^(.*(?:$pattern))/s;
    }' -- "$@""#;

proptest! {
    #![proptest_config(seeded(20))]

    /// The real parallel would try one place in 128 KiB.
    #[test]
    #[ignore = "needs bash and perl"]
    fn no_place_to_cut_changes_a_result(text in awkward_text().no_shrink()) {
        let folder = Folder::new();
        folder.write("towers", &text);
        let found = cook(&folder, "towers", FIND_CUTS);
        let cuts = found.lines().map(|cut| cut.parse().unwrap()).chain([0, text.len()]);
        let cuts = Vec::from_iter(BTreeSet::from_iter(cuts));
        assert!(cuts.len() > 200, "{}", cuts.len());

        let mut parts = Vec::new();
        for part in cuts.windows(2) {
            let name = format!("from-{}", part[0]);
            folder.write(&name, &text[part[0]..part[1]]);
            parts.push(name);
        }
        for mode in ["--echo", "-ew1"] {
            let in_parts = run(TOWER.command(&[mode]).args(&parts).current_dir(&folder.0), "");
            assert_eq!(in_parts.stdout, TOWER.run(&[mode], &text).stdout);
        }
    }
}
